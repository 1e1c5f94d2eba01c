package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Crossing;
import io.github.tilepath.internal.store.Edges;

/**
 * Applies edges to a unit of any size. The unit may take a step only if each of its cells may, and
 * it pays the highest toll that any of them would. Coordinates may lie across a seam.
 */
public final class EdgeRule {
  /** The toll of a step that is not allowed. */
  public static final int BARRED = Integer.MAX_VALUE;

  // The two sides on which a diagonal step can pass its corner, as bits of a set. The first goes
  // through the neighbour in the start's row, and the second through the neighbour in its column.
  public static final int BY_ROW = 1;
  public static final int BY_COLUMN = 2;
  public static final int BOTH_SIDES = BY_ROW | BY_COLUMN;

  private EdgeRule() {}

  /**
   * Returns the toll of a step in hundredths, or {@link #BARRED}. For a diagonal on squares, {@code
   * openSides} is the set of sides whose position counts as open for the corner rule.
   */
  public static int toll(
      Edges edges,
      Moves moves,
      int left,
      int top,
      int width,
      int height,
      int direction,
      int openSides) {
    int highest = 0;
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        highest = Math.max(highest, tollOfCell(edges, moves, x, y, direction, openSides));
      }
    }
    return highest;
  }

  private static int tollOfCell(
      Edges edges, Moves moves, int x, int y, int direction, int openSides) {
    if (moves.isHex() || !Directions.isDiagonal(direction)) {
      // On hexes, every second line of a footprint may move to a cell with which it shares no side.
      return moves.heading(moves.phase(x, y), direction) < 0
          ? 0
          : tollOf(edges.crossing(x, y, direction));
    }
    int byRow = crossingVia(edges, x, y, direction, BY_ROW);
    int byColumn = crossingVia(edges, x, y, direction, BY_COLUMN);
    if (!passesCorner(moves, !Crossing.isClosed(byRow), !Crossing.isClosed(byColumn), openSides)) {
      return BARRED;
    }
    return Math.max(
        Crossing.isClosed(byRow) ? 0 : Crossing.toll(byRow),
        Crossing.isClosed(byColumn) ? 0 : Crossing.toll(byColumn));
  }

  private static int tollOf(int crossing) {
    return Crossing.isClosed(crossing) ? BARRED : Crossing.toll(crossing);
  }

  /** Returns the two edges on one side of a diagonal step, combined into one {@link Crossing}. */
  public static int crossingVia(Edges edges, int x, int y, int diagonal, int side) {
    int dx = Directions.dx(diagonal);
    int dy = Directions.dy(diagonal);
    int firstX = side == BY_ROW ? dx : 0;
    int firstY = side == BY_ROW ? 0 : dy;
    return Crossing.both(
        edges.crossing(x, y, Directions.of(firstX, firstY)),
        edges.crossing(x + firstX, y + firstY, Directions.of(dx - firstX, dy - firstY)));
  }

  /**
   * Applies the corner rule, given which sides the edges leave free. Even a squeeze between two
   * walls needs one free side.
   */
  public static boolean passesCorner(
      Moves moves, boolean freeByRow, boolean freeByColumn, int openSides) {
    return (freeByRow || freeByColumn)
        && moves.allowsDiagonal(
            freeByRow && (openSides & BY_ROW) != 0, freeByColumn && (openSides & BY_COLUMN) != 0);
  }

  /** Returns the set of a diagonal's sides, given which of them are open. */
  public static int sides(boolean byRow, boolean byColumn) {
    return (byRow ? BY_ROW : 0) | (byColumn ? BY_COLUMN : 0);
  }

  /** Whether a fence runs between two cells of a footprint, so that no unit may stand there. */
  public static boolean isAstride(
      Edges edges, Moves moves, int left, int top, int width, int height) {
    if (edges.hasFenceIn(left, top, width, height)) {
      return true;
    }
    // On hexes, one of the two diagonal pairs in each 2 by 2 cells also shares a side.
    for (int y = top; moves.isHex() && y < top + height - 1; y++) {
      for (int x = left; x < left + width - 1; x++) {
        int falling = Directions.of(1, 1);
        if (moves.heading(moves.phase(x, y), falling) >= 0
            ? edges.isFence(x, y, falling)
            : edges.isFence(x + 1, y, Directions.of(-1, 1))) {
          return true;
        }
      }
    }
    return false;
  }
}
