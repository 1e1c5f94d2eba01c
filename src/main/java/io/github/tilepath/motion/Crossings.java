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
 * What a grid's edges mean to lines and bodies, at a unit's positions. A line pays for the edges
 * that it crosses. A body is on an edge while it overlaps the cells on both its sides, and may be
 * there only if the edge is open in the direction in which it moves.
 */
final class Crossings {
  private static final int STRAIGHT_SIDES = (1 << Directions.STRAIGHT_COUNT) - 1;

  private final Terrain terrain;
  private final Moves moves;
  private final Plane plane;

  /** The corner rule that needs both ways round. */
  private final Moves strict;

  Crossings(Terrain terrain, Plane plane) {
    this.terrain = terrain;
    this.plane = plane;
    moves = plane.moves();
    strict = moves.isHex() ? moves : Moves.of(NeighborPolicy.EIGHT_WAY);
  }

  /**
   * What a line's last step pays in hundredths: {@link EdgeRule#BARRED} or more if it is closed.
   */
  long toll(UnitRules unit, Line line) {
    if (terrain.edges().isEmpty() || (!line.hasTwin && isFarFromEdges(unit, line.x, line.y))) {
      return 0;
    }
    int step = Directions.of(line.dx, line.dy);
    long toll = toll(unit, line.x, line.y, step);
    if (line.hasTwin) {
      // Like a diagonal, a line between two hexes pays for the dearer way round.
      int toTwin = Directions.of(line.twinX - line.x, line.twinY - line.y);
      toll +=
          Math.max(0, tollRound(unit, line, toTwin, step) - tollRound(unit, line, step, toTwin));
    }
    return toll;
  }

  /** The toll of a step from the line's hex, and of one more with the heading of another. */
  private long tollRound(UnitRules unit, Line line, int first, int other) {
    int x = line.x + Directions.dx(first);
    int y = line.y + Directions.dy(first);
    int heading = moves.heading(moves.phase(line.x, line.y), other);
    return (long) toll(unit, line.x, line.y, first)
        + toll(unit, x, y, moves.direction(moves.phase(x, y), heading));
  }

  private int toll(UnitRules unit, int x, int y, int step) {
    int openWays =
        Directions.isDiagonal(step) && !moves.squeezes()
            ? EdgeRule.ways(
                unit.mayBrush(terrain, moves, x + Directions.dx(step), y),
                unit.mayBrush(terrain, moves, x, y + Directions.dy(step)))
            : EdgeRule.BOTH_WAYS;
    return unit.toll(terrain, moves.hasDiagonals() ? moves : strict, x, y, step, openWays);
  }

  /** Whether a step is forbidden, and not by walls alone. */
  boolean closesStep(UnitRules unit, int x, int y, int dx, int dy) {
    int step = Directions.of(dx, dy);
    return !terrain.edges().isEmpty()
        && unit.toll(terrain, strict, x, y, step, EdgeRule.BOTH_WAYS) == EdgeRule.BARRED
        && toll(unit, x, y, step) == EdgeRule.BARRED;
  }

  /** The set of a position's sides that are closed or have a toll, in either direction. */
  int markedSides(UnitRules unit, int x, int y) {
    if (isFarFromEdges(unit, x, y)) {
      return 0;
    }
    int marked = 0;
    int sides = moves.isHex() ? plane.ring(x, y) : STRAIGHT_SIDES;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (toll(unit, x, y, side) != 0 || tollInto(unit, x, y, side) != 0) {
        marked |= 1 << side;
      }
    }
    return marked;
  }

  private int tollInto(UnitRules unit, int x, int y, int side) {
    return toll(unit, x + Directions.dx(side), y + Directions.dy(side), Directions.opposite(side));
  }

  /** False if an edge may lie within the ring of a position. */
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

  /** Whether any marked side lies between two cells of a position's ring, or is its own. */
  boolean isBesideMarkedSide(UnitRules unit, int x, int y) {
    if (isFarFromEdges(unit, x, y)) {
      return false;
    }
    for (int ring = plane.ring(x, y); ring != 0; ring &= ring - 1) {
      int nearX = x + Directions.dx(Directions.first(ring));
      int nearY = y + Directions.dy(Directions.first(ring));
      for (int rest = markedSides(unit, nearX, nearY); rest != 0; rest &= rest - 1) {
        int side = Directions.first(rest);
        if (touches(x, y, nearX + Directions.dx(side), nearY + Directions.dy(side))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a cell is another, or in its ring. */
  boolean touches(int x, int y, int otherX, int otherY) {
    int dx = otherX - x;
    int dy = otherY - y;
    return Math.max(Math.abs(dx), Math.abs(dy)) <= 1
        && ((dx == 0 && dy == 0) || Directions.has(plane.ring(x, y), Directions.of(dx, dy)));
  }

  /** Those marked sides of a cell which a line sweeps that its body is on at some time. */
  int sidesSwept(UnitRules unit, int x, int y, Line line) {
    int sides = markedSides(unit, x, y);
    return sides == 0
        ? 0
        : overlapped(
            sides, x, y, line.offsetX(0, x, y), line.offsetY(0, x, y), line.spanX(), line.spanY());
  }

  /**
   * Those of a cell's sides whose neighbours a body overlaps, moving from a point measured from the
   * cell's centre.
   */
  int overlapped(int sides, int x, int y, double fromX, double fromY, double moveX, double moveY) {
    int overlapped = 0;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (plane.overlaps(fromX - towardX(x, y, side), fromY - towardY(x, y, side), moveX, moveY)) {
        overlapped |= 1 << side;
      }
    }
    return overlapped;
  }

  /** Whether a move leads into a cell through a closed one of these sides, or along it. */
  boolean closesWayIn(UnitRules unit, int sides, int x, int y, double moveX, double moveY) {
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      if (plane.dot(towardX(x, y, side), towardY(x, y, side), moveX, moveY) <= 0
          && tollInto(unit, x, y, side) == EdgeRule.BARRED) {
        return true;
      }
    }
    return false;
  }

  private double towardX(int x, int y, int side) {
    return plane.centreX(x + Directions.dx(side), y + Directions.dy(side)) - plane.centreX(x, y);
  }

  private double towardY(int x, int y, int side) {
    return plane.centreY(x + Directions.dx(side), y + Directions.dy(side)) - plane.centreY(x, y);
  }
}
