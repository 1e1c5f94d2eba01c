package io.github.tilepath.motion;

import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.EdgeRule;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * Applies a grid's edges, such as fences and rivers, to straight lines and to moving bodies.
 *
 * <p>A line pays for each edge that it crosses. A body touches an edge while it overlaps the cells
 * on both sides, and that is allowed only if the edge is open in the direction in which the body
 * moves. A set of a cell's sides is a bit mask of the directions in which they lie.
 */
final class EdgeTester {
  private static final int STRAIGHT_SIDES = (1 << Directions.STRAIGHT_COUNT) - 1;

  private final Terrain terrain;
  private final Moves moves;
  private final Plane plane;

  /** Movement under the strictest corner rule, where both sides of a diagonal must be open. */
  private final Moves strictMoves;

  EdgeTester(Terrain terrain, Plane plane) {
    this.terrain = terrain;
    this.plane = plane;
    moves = plane.moves();
    strictMoves = moves.isHex() ? moves : Moves.of(NeighborPolicy.EIGHT_WAY);
  }

  /**
   * Returns what edges add to the last step of a line, in hundredths. The result is {@link
   * EdgeRule#BARRED} or more if the step is closed.
   */
  long edgeCost(UnitRules unit, Line line) {
    if (terrain.edges().isEmpty() || (!line.hasTwin && isFarFromEdges(unit, line.x, line.y))) {
      return 0;
    }
    int step = Directions.of(line.dx, line.dy);
    long edgeCost = edgeCost(unit, line.x, line.y, step);
    if (line.hasTwin) {
      // This step runs between two hexes. Like a diagonal, it pays for the more expensive side.
      int toOtherHex = Directions.of(line.twinX - line.x, line.twinY - line.y);
      edgeCost +=
          Math.max(
              0,
              costOfTwoSteps(unit, line, toOtherHex, step)
                  - costOfTwoSteps(unit, line, step, toOtherHex));
    }
    return edgeCost;
  }

  /** The edge costs of a step from the line's hex, and of a second step in another heading. */
  private long costOfTwoSteps(UnitRules unit, Line line, int first, int other) {
    int x = line.x + Directions.dx(first);
    int y = line.y + Directions.dy(first);
    int heading = moves.heading(moves.phase(line.x, line.y), other);
    return (long) edgeCost(unit, line.x, line.y, first)
        + edgeCost(unit, x, y, moves.direction(moves.phase(x, y), heading));
  }

  private int edgeCost(UnitRules unit, int x, int y, int step) {
    int openSides = unit.openSides(terrain, moves, x, y, step);
    return unit.toll(terrain, moves.hasDiagonals() ? moves : strictMoves, x, y, step, openSides);
  }

  /** Whether an edge forbids a step. A step that only blocked cells forbid does not count. */
  boolean closesStep(UnitRules unit, int x, int y, int dx, int dy) {
    int step = Directions.of(dx, dy);
    return !terrain.edges().isEmpty()
        && unit.toll(terrain, strictMoves, x, y, step, EdgeRule.BOTH_SIDES) == EdgeRule.BARRED
        && edgeCost(unit, x, y, step) == EdgeRule.BARRED;
  }

  /** Returns the sides of a position that are closed or have a cost, in either direction. */
  int sidesWithEdges(UnitRules unit, int x, int y) {
    if (isFarFromEdges(unit, x, y)) {
      return 0;
    }
    int withEdges = 0;
    int sides = moves.isHex() ? plane.ring(x, y) : STRAIGHT_SIDES;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (edgeCost(unit, x, y, side) != 0 || costOfEntering(unit, x, y, side) != 0) {
        withEdges |= 1 << side;
      }
    }
    return withEdges;
  }

  private int costOfEntering(UnitRules unit, int x, int y, int side) {
    return edgeCost(
        unit, x + Directions.dx(side), y + Directions.dy(side), Directions.opposite(side));
  }

  /** A quick test, which is true only if no edge lies among a position and its neighbours. */
  private boolean isFarFromEdges(UnitRules unit, int x, int y) {
    if (terrain.edges().isEmpty()) {
      return true;
    }
    int cell = terrain.cellAt(x, y);
    return !unit.isLarge()
        && cell != Lattice.NO_CELL
        && terrain.isOpen(cell)
        && terrain.isClearOfBarriers(cell);
  }

  /** Whether a closed or costly edge lies between any two of a position and its neighbours. */
  boolean isBesideEdge(UnitRules unit, int x, int y) {
    if (isFarFromEdges(unit, x, y)) {
      return false;
    }
    for (int around = plane.ring(x, y); around != 0; around &= around - 1) {
      int nearX = x + Directions.dx(Directions.first(around));
      int nearY = y + Directions.dy(Directions.first(around));
      for (int rest = sidesWithEdges(unit, nearX, nearY); rest != 0; rest &= rest - 1) {
        int side = Directions.first(rest);
        if (touches(x, y, nearX + Directions.dx(side), nearY + Directions.dy(side))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether two cells are the same, or share a side or a corner. */
  boolean touches(int x, int y, int otherX, int otherY) {
    int dx = otherX - x;
    int dy = otherY - y;
    return Math.max(Math.abs(dx), Math.abs(dy)) <= 1
        && ((dx == 0 && dy == 0) || Directions.has(plane.ring(x, y), Directions.of(dx, dy)));
  }

  /** Returns the sides of a cell that have edges, and that a body touches as it follows a line. */
  int sidesSwept(UnitRules unit, int x, int y, Line line) {
    int sides = sidesWithEdges(unit, x, y);
    return sides == 0
        ? 0
        : overlapped(
            sides, x, y, line.offsetX(0, x, y), line.offsetY(0, x, y), line.spanX, line.spanY);
  }

  /**
   * Returns those of some sides of a cell whose neighbours a moving body overlaps. The move starts
   * at a point that is measured from the cell's centre.
   */
  int overlapped(int sides, int x, int y, double fromX, double fromY, double moveX, double moveY) {
    int overlapped = 0;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (plane.overlaps(
          fromX - plane.stepX(x, y, side), fromY - plane.stepY(x, y, side), moveX, moveY)) {
        overlapped |= 1 << side;
      }
    }
    return overlapped;
  }

  /** Whether one of these sides is closed to a move that enters the cell by it or runs along it. */
  boolean blocksEntry(UnitRules unit, int sides, int x, int y, double moveX, double moveY) {
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (plane.dot(plane.stepX(x, y, side), plane.stepY(x, y, side), moveX, moveY) <= 0
          && costOfEntering(unit, x, y, side) == EdgeRule.BARRED) {
        return true;
      }
    }
    return false;
  }
}
