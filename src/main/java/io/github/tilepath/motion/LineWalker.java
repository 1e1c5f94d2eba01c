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
 * Walks a straight line cell by cell, to find whether a unit can follow it and at what cost. The
 * coordinates of a line may lie outside the grid, where they count on past a seam.
 *
 * <p>A <em>breakable</em> cell is a wall that a view lets units break into. It blocks any line that
 * misses its centre, because a line that only clipped the wall would pay next to nothing.
 */
final class LineWalker {
  static final double BLOCKED = Double.POSITIVE_INFINITY;

  /** Allows for rounding, so that a straight line never seems to cost more than its own steps. */
  private static final double TOLERANCE = 1 + 1e-10;

  final Terrain terrain;
  final Moves moves;
  final Plane plane;
  final EdgeTester edgeTester;
  private final Line line;

  LineWalker(Terrain terrain, Moves moves) {
    moves.checkFits(terrain);
    this.terrain = terrain;
    this.moves = moves;
    plane = new Plane(moves);
    edgeTester = new EdgeTester(terrain, plane);
    line = BoardLines.on(terrain, plane);
  }

  static boolean costsNoMore(double cost, double replaced) {
    return cost != BLOCKED && cost <= replaced * TOLERANCE;
  }

  /** Whether another movement has cells of the same shape: squares, or hexes in the same layout. */
  boolean hasShapeOf(Moves other) {
    return moves.equals(other) || !(moves.isHex() || other.isHex());
  }

  /** Whether a unit can walk one of the shortest lines between two cells of the grid. */
  boolean canWalk(UnitRules unit, int fromX, int fromY, int toX, int toY) {
    int choice = line.resetShortest(0, fromX, fromY, toX, toY);
    while (choice != 0 && costOfLine(unit, 0, true) == BLOCKED) {
      choice = line.resetShortest(choice, fromX, fromY, toX, toY);
    }
    return choice != 0;
  }

  /**
   * Returns the cost of a line, or {@link #BLOCKED}. The cost is the line's length within each cell
   * times the cost of that cell, plus the costs of the edges that it crosses.
   *
   * @param done the fraction of the line that lies behind the unit, and is not tested
   */
  double cost(UnitRules unit, int fromX, int fromY, int toX, int toY, double done) {
    line.reset(fromX, fromY, toX, toY);
    return costOfLine(unit, done, true);
  }

  double cost(UnitRules unit, Polyline points, int from, int to) {
    return cost(unit, points.x(from), points.y(from), points.x(to), points.y(to), 0);
  }

  /**
   * Returns the cost of a line that smoothing proposes. Such a line is also blocked if it goes more
   * than halfway around a grid that wraps, or through a breakable wall.
   */
  double shortcutCost(UnitRules unit, Polyline points, int from, int to) {
    line.reset(points.x(from), points.y(from), points.x(to), points.y(to));
    return isShortWay(points, from, to) ? costOfLine(unit, 0, false) : BLOCKED;
  }

  boolean isShortWay(Polyline points, int from, int to) {
    return plane.isShortWay(terrain, points.x(from), points.y(from), points.x(to), points.y(to));
  }

  private double costOfLine(UnitRules unit, double done, boolean mayBreakWalls) {
    int cellCost = startCost(unit, line.x, line.y);
    double entered = 0;
    double sum = 0;
    long edgeCosts = 0;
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
      long edgeCost = edgeTester.edgeCost(unit, line);
      if (cellCost == Costs.CLOSED || edgeCost >= EdgeRule.BARRED || !clears(unit, mayBreakWalls)) {
        return BLOCKED;
      }
      edgeCosts += edgeCost;
      if (line.hasTwin) {
        cellCost = Math.max(cellCost, unit.positionCost(terrain, moves, line.twinX, line.twinY));
      }
    }
    return (sum + (1 - entered) * cellCost) * line.length() + edgeCosts;
  }

  /** The start is never tested, so it has a cost even if the unit does not fit there. */
  private int startCost(UnitRules unit, int x, int y) {
    int cost = unit.positionCost(terrain, moves, x, y);
    return cost == Costs.CLOSED ? terrain.cost(terrain.cell(column(x), row(y))) : cost;
  }

  private int stepCost(UnitRules unit, int x, int y, int dx, int dy) {
    return unit.stepCost(terrain, moves, x, y, x + dx, y + dy);
  }

  /** The cost of the cell that a line enters exactly through a corner, by the corner rule. */
  private int cornerCost(UnitRules unit, int x, int y, int dx, int dy) {
    if (moves.hasDiagonals()) {
      boolean allowed =
          moves.allowsDiagonal(
              unit.isOpenForCorner(terrain, moves, x + dx, y),
              unit.isOpenForCorner(terrain, moves, x, y + dy));
      return allowed ? stepCost(unit, x, y, dx, dy) : Costs.CLOSED;
    }
    // A four-way unit has no diagonal step, so it must be able to pass the corner on both sides.
    if (stepCost(unit, x, y, dx, 0) == Costs.CLOSED
        || stepCost(unit, x, y, 0, dy) == Costs.CLOSED) {
      return Costs.CLOSED;
    }
    int one = stepCost(unit, x + dx, y, 0, dy);
    int other = stepCost(unit, x, y + dy, dx, 0);
    return one == Costs.CLOSED || other == Costs.CLOSED ? Costs.CLOSED : Math.max(one, other);
  }

  /**
   * Whether the unit's body, or else its centre, misses the obstacles around the line's last step.
   */
  private boolean clears(UnitRules unit, boolean mayBreakWalls) {
    if (!hasBody()) {
      return !hitsBreakableWall(unit, line.x + line.dx, line.y + line.dy, mayBreakWalls);
    }
    for (int rest = line.sweptAhead(); rest != 0; rest &= rest - 1) {
      int x = line.x + Directions.dx(Directions.first(rest));
      int y = line.y + Directions.dy(Directions.first(rest));
      if (isWall(unit, x, y)
          || (terrain.hasBarriers()
              && (hitsBreakableWall(unit, x, y, mayBreakWalls) || hitsEdge(unit, x, y)))) {
        return false;
      }
    }
    return true;
  }

  private boolean hitsBreakableWall(UnitRules unit, int x, int y, boolean mayPass) {
    if (!isBreakable(unit, x, y) || (x == line.endX && y == line.endY)) {
      return false;
    }
    return !mayPass || line.offsetX(0, x, y) * line.spanY != line.offsetY(0, x, y) * line.spanX;
  }

  private boolean hitsEdge(UnitRules unit, int x, int y) {
    int sides = edgeTester.sidesSwept(unit, x, y, line);
    return edgeTester.blocksEntry(unit, sides, x, y, line.spanX, line.spanY);
  }

  /** Whether the unit's whole body must stay clear of walls, and not just its centre. */
  boolean hasBody() {
    return moves.isHex() || !moves.cutsCorners();
  }

  /** Whether a body must stay out of a position. It may reach past a hex map's ragged border. */
  boolean isWall(UnitRules unit, int x, int y) {
    return !unit.fits(terrain, moves, x, y) && !(moves.isHex() && isOffGrid(unit, x, y));
  }

  /** Whether the unit fits in a position only by breaking a wall. */
  boolean isBreakable(UnitRules unit, int x, int y) {
    int cell = terrain.hasBarriers() ? terrain.cellAt(x, y) : Lattice.NO_CELL;
    return cell != Lattice.NO_CELL
        && (unit.isLarge()
            ? !unit.isOpenForCorner(terrain, moves, x, y)
            : terrain.isBreakable(cell))
        && unit.fits(terrain, moves, x, y);
  }

  /** Whether a unit in this position would reach over a border that does not wrap. */
  boolean isOffGrid(UnitRules unit, int x, int y) {
    return (!terrain.wrapsX() && (x < 0 || x > terrain.width() - unit.width(terrain)))
        || (!terrain.wrapsY() && (y < 0 || y > terrain.height() - unit.height(terrain)));
  }

  /** Whether a position is a wall, or has a cost other than {@code groundCost}. */
  boolean isObstacle(UnitRules unit, int x, int y, int groundCost) {
    return entryCost(unit, x, y) != groundCost && !isOffGrid(unit, x, y);
  }

  /**
   * Returns what the unit pays to enter a position. The result is {@link Costs#CLOSED} if the unit
   * cannot enter, if it must break a wall, or if the cost depends on where it comes from.
   */
  int entryCost(UnitRules unit, int x, int y) {
    int positionCost =
        isBreakable(unit, x, y) ? Costs.CLOSED : unit.positionCost(terrain, moves, x, y);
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

  /**
   * Wraps an x onto the grid. This works even if the grid has stopped wrapping since the search.
   */
  int column(int x) {
    return Lattice.modulo(x, terrain.width());
  }

  int row(int y) {
    return Lattice.modulo(y, terrain.height());
  }
}
