package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.EdgeRule;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * Applies the movement rules to straight lines, whose coordinates may run on past a seam.
 *
 * <p>A <em>breach</em> is a wall that a view lets units break into. It is a wall to any line that
 * misses its centre, since a line that only clipped it would pay next to nothing.
 */
final class LineWalker {
  static final double BLOCKED = Double.POSITIVE_INFINITY;

  /** Lets a straight run count as no dearer than its own steps, in spite of rounding. */
  private static final double TOLERANCE = 1 + 1e-10;

  final Terrain terrain;
  final Moves moves;
  final Plane plane;
  final Crossings crossings;
  private final Line line;

  LineWalker(Terrain terrain, Moves moves) {
    moves.checkFits(terrain);
    this.terrain = terrain;
    this.moves = moves;
    plane = new Plane(moves);
    crossings = new Crossings(terrain, plane);
    line = BoardLines.on(terrain, plane);
  }

  static boolean isNoDearer(double cost, double replaced) {
    return cost != BLOCKED && cost <= replaced * TOLERANCE;
  }

  /** Whether another board has these cells: squares, or hexes in the same layout. */
  boolean hasShapeOf(Moves other) {
    return moves.equals(other) || !(moves.isHex() || other.isHex());
  }

  /** Whether a unit can walk a shortest line between two cells of the grid. */
  boolean canWalk(UnitRules unit, int fromX, int fromY, int toX, int toY) {
    int way = line.resetShortWay(0, fromX, fromY, toX, toY);
    while (way != 0 && costOfLine(unit, 0, true) == BLOCKED) {
      way = line.resetShortWay(way, fromX, fromY, toX, toY);
    }
    return way != 0;
  }

  /**
   * The length of the line within each cell times that cell's cost, plus its tolls; or {@link
   * #BLOCKED}. The fraction {@code done} of the line is behind the unit and is not tested.
   */
  double cost(UnitRules unit, int fromX, int fromY, int toX, int toY, double done) {
    line.reset(fromX, fromY, toX, toY);
    return costOfLine(unit, done, true);
  }

  double cost(UnitRules unit, Polyline points, int from, int to) {
    return cost(unit, points.x(from), points.y(from), points.x(to), points.y(to), 0);
  }

  /**
   * As {@link #cost}, but blocked if it goes more than half-way round the grid, or through a
   * breach.
   */
  double shortcutCost(UnitRules unit, Polyline points, int from, int to) {
    line.reset(points.x(from), points.y(from), points.x(to), points.y(to));
    return isShortWay(points, from, to) ? costOfLine(unit, 0, false) : BLOCKED;
  }

  boolean isShortWay(Polyline points, int from, int to) {
    return plane.isShortWay(terrain, points.x(from), points.y(from), points.x(to), points.y(to));
  }

  private double costOfLine(UnitRules unit, double done, boolean mayPassBreaches) {
    int cellCost = startCost(unit, line.x, line.y);
    double entered = 0;
    double sum = 0;
    long tolls = 0;
    while (line.step()) {
      double progress = line.progress();
      if (progress < done) {
        continue;
      }
      sum += (progress - entered) * cellCost;
      entered = progress;
      cellCost =
          line.passesCorner()
              ? cornerCost(unit, line.x, line.y, line.dx, line.dy)
              : stepCost(unit, line.x, line.y, line.dx, line.dy);
      long toll = crossings.toll(unit, line);
      if (cellCost == Costs.CLOSED || toll >= EdgeRule.BARRED || !clears(unit, mayPassBreaches)) {
        return BLOCKED;
      }
      tolls += toll;
      if (line.hasTwin) {
        cellCost = Math.max(cellCost, unit.positionCost(terrain, moves, line.twinX, line.twinY));
      }
    }
    return (sum + (1 - entered) * cellCost) * line.length() + tolls;
  }

  /** The start is never tested, so it has a cost even if the unit does not fit there. */
  private int startCost(UnitRules unit, int x, int y) {
    int cost = unit.positionCost(terrain, moves, x, y);
    return cost == Costs.CLOSED ? terrain.cost(terrain.cell(column(x), row(y))) : cost;
  }

  private int stepCost(UnitRules unit, int x, int y, int dx, int dy) {
    return unit.stepCost(terrain, moves, x, y, x + dx, y + dy);
  }

  private int cornerCost(UnitRules unit, int x, int y, int dx, int dy) {
    if (moves.hasDiagonals()) {
      boolean allowed =
          moves.allowsDiagonal(
              unit.mayBrush(terrain, moves, x + dx, y), unit.mayBrush(terrain, moves, x, y + dy));
      return allowed ? stepCost(unit, x, y, dx, dy) : Costs.CLOSED;
    }
    // A four-way unit knows no diagonal step, so both ways round the corner must be open to it.
    if (stepCost(unit, x, y, dx, 0) == Costs.CLOSED
        || stepCost(unit, x, y, 0, dy) == Costs.CLOSED) {
      return Costs.CLOSED;
    }
    int one = stepCost(unit, x + dx, y, 0, dy);
    int other = stepCost(unit, x, y + dy, dx, 0);
    return one == Costs.CLOSED || other == Costs.CLOSED ? Costs.CLOSED : Math.max(one, other);
  }

  /**
   * Whether the unit clears all that its centre, or its body, is about to meet round the line's
   * cell.
   */
  private boolean clears(UnitRules unit, boolean mayPassBreaches) {
    if (!hasBody()) {
      return !hitsBreach(unit, line.x + line.dx, line.y + line.dy, mayPassBreaches);
    }
    for (int rest = line.sweptAhead(); rest != 0; rest &= rest - 1) {
      int x = line.x + Directions.dx(Directions.first(rest));
      int y = line.y + Directions.dy(Directions.first(rest));
      if (isWall(unit, x, y)
          || (terrain.hasBarriers()
              && (hitsBreach(unit, x, y, mayPassBreaches) || hitsEdge(unit, x, y)))) {
        return false;
      }
    }
    return true;
  }

  private boolean hitsBreach(UnitRules unit, int x, int y, boolean mayPass) {
    if (!isBreach(unit, x, y) || (x == line.endX && y == line.endY)) {
      return false;
    }
    return !mayPass || line.offsetX(0, x, y) * line.spanY() != line.offsetY(0, x, y) * line.spanX();
  }

  private boolean hitsEdge(UnitRules unit, int x, int y) {
    int sides = crossings.sidesSwept(unit, x, y, line);
    return crossings.closesWayIn(unit, sides, x, y, line.spanX(), line.spanY());
  }

  /** Whether a unit's whole body must clear the walls, and not just its centre. */
  boolean hasBody() {
    return moves.isHex() || !moves.cutsCorners();
  }

  /** A body may reach into the notches of a hex map's ragged edge, so those are no walls. */
  boolean isWall(UnitRules unit, int x, int y) {
    return !unit.fits(terrain, moves, x, y) && !(moves.isHex() && isOffGrid(unit, x, y));
  }

  /** Whether the unit fits in a position only by breaking in. */
  boolean isBreach(UnitRules unit, int x, int y) {
    int cell = terrain.hasBarriers() ? terrain.cellAt(x, y) : Lattice.NO_CELL;
    return cell != Lattice.NO_CELL
        && (unit.isLarge() ? !unit.mayBrush(terrain, moves, x, y) : terrain.isBreach(cell))
        && unit.fits(terrain, moves, x, y);
  }

  /** Whether a unit in this position would reach over an edge that does not wrap. */
  boolean isOffGrid(UnitRules unit, int x, int y) {
    return (!terrain.wrapsX() && (x < 0 || x > terrain.width() - unit.width(terrain)))
        || (!terrain.wrapsY() && (y < 0 || y > terrain.height() - unit.height(terrain)));
  }

  /** Whether a position is a wall, or ground of another cost than a given one. */
  boolean isObstacle(UnitRules unit, int x, int y, int level) {
    return ground(unit, x, y) != level && !isOffGrid(unit, x, y);
  }

  /**
   * What the unit pays to enter a position; closed if it cannot, must break in, or that depends on
   * the step.
   */
  int ground(UnitRules unit, int x, int y) {
    int positionCost =
        isBreach(unit, x, y) ? Costs.CLOSED : unit.positionCost(terrain, moves, x, y);
    if (positionCost == Costs.CLOSED || !unit.hasStepCosts()) {
      return positionCost;
    }
    int cost = Costs.CLOSED;
    for (int rest = moves.legal(moves.phase(x, y), 0xFF); rest != 0; rest &= rest - 1) {
      int fromX = terrain.wrapX(x + Directions.dx(Directions.first(rest)));
      int fromY = terrain.wrapY(y + Directions.dy(Directions.first(rest)));
      if (unit.fits(terrain, moves, fromX, fromY)) {
        int entry =
            unit.stepCost(terrain, fromX, fromY, terrain.wrapX(x), terrain.wrapY(y), positionCost);
        if (entry == Costs.CLOSED || (cost != Costs.CLOSED && entry != cost)) {
          return Costs.CLOSED;
        }
        cost = entry;
      }
    }
    return cost;
  }

  /** Brings an x onto the grid, even if the seam that a path crossed has been parted since. */
  int column(int x) {
    return modulo(x, terrain.width());
  }

  int row(int y) {
    return modulo(y, terrain.height());
  }

  private static int modulo(int value, int period) {
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
  }
}
