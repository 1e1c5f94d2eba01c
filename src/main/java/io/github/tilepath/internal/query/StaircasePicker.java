package io.github.tilepath.internal.query;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.BitLines;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * Chooses a staircase near the straight line, on a board without diagonals. There, all paths that
 * never turn back are equally long. A search finds an outermost one, and pulling that tight would
 * leave it caught on the first wall. This class instead floods the cells that such paths reach, 64
 * at a time, and traces a path near the line.
 */
final class StaircasePicker {
  /** A path through a narrower box is already near the line. */
  private static final int LEAST_SIDE = 8;

  /** A path through a box of more words is left as it is. */
  private static final int MOST_WORDS = 1 << 16;

  private final BitLines rows;

  /** For each row of the box, the cells that are reached from its western corner. */
  private long[] reached = {};

  private int wordsPerRow;

  StaircasePicker(BitLines rows) {
    this.rows = rows;
  }

  /**
   * Replaces the path between two indices. Its steps must all cost the same, and use only two
   * directions.
   */
  void bringNearLine(Route route, int first, int last) {
    int west = route.x(first) < route.x(last) ? first : last;
    int east = first + last - west;
    int left = route.x(west);
    int columns = route.x(east) - left;
    int height = Math.abs(route.y(east) - route.y(west));
    int dy = Integer.signum(route.y(east) - route.y(west));
    wordsPerRow = (route.x(east) >> 6) - (left >> 6) + 1;
    if (Math.min(columns, height) < LEAST_SIDE || wordsPerRow * (height + 1) > MOST_WORDS) {
      return;
    }
    int top = route.y(west);
    flood(left, top, dy, height);
    int margin = left & 63;
    int sense = Integer.signum(west - east);
    // The error is above 0 while the line passes west of the cell's far corner.
    long error = (long) columns - height;
    for (int i = east + sense, column = columns, row = height; i != west; i += sense) {
      boolean mayGoWest = column > 0 && isReached(margin + column - 1, row);
      if (mayGoWest && (error > 0 || row == 0 || !isReached(margin + column, row - 1))) {
        column--;
        error -= 2L * height;
      } else {
        row--;
        error += 2L * columns;
      }
      route.setCell(i, left + column, top + dy * row);
    }
  }

  private void flood(int left, int top, int dy, int height) {
    reached = LongArrays.grow(reached, wordsPerRow * (height + 1));
    for (int row = 0, at = 0; row <= height; row++) {
      long entering = row == 0 ? 1L << left : 0;
      for (int word = 0; word < wordsPerRow; word++, at++) {
        long open = rows.word(top + dy * row, left + 64 * word);
        long seeds = open & (row == 0 ? entering : entering | reached[at - wordsPerRow]);
        // The carry of the sum runs from each seed to the end of its run of open cells.
        reached[at] = (((open + seeds) ^ open) | seeds) & open;
        entering = reached[at] >>> 63;
      }
    }
  }

  private boolean isReached(int bit, int row) {
    return (reached[row * wordsPerRow + (bit >> 6)] >>> bit & 1) != 0;
  }
}
