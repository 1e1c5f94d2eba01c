package io.github.tilepath.internal.jump;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The tables that jumps read: a scanner for each straight direction, and the <em>forced stops</em>.
 * A forced stop is a cell that counts as a jump point although no wall gives it a forced neighbour.
 * Every cell that is not level is one, and a search adds more for its goals and callbacks.
 */
final class JumpTables {
  /** With this many wall corners along 64 cells, jumping is slower than single steps. */
  private static final int CLUTTER = 14;

  /** The same limit for the ends of runs of forced stops. */
  private static final int CLUTTER_OF_STOPS = 10;

  private final Terrain terrain;
  private final Moves moves;
  private final DirtyBlocks dirty;
  private final LineScanner[] scanners = new LineScanner[Directions.STRAIGHT_COUNT];

  // A set bit for each cell that is not a forced stop.
  private final BitLines clearRows;
  private final BitLines clearColumns;

  /** Whether each word of 64 cells in a row is cluttered. */
  private final boolean[] cluttered;

  /**
   * The rectangles of forced stops that a search has added, each as left, top, right and bottom.
   */
  private final IntArrayList added = new IntArrayList();

  private int stopCount;

  JumpTables(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    dirty = new DirtyBlocks(terrain);
    clearRows = new BitLines(terrain.height(), terrain.width());
    clearColumns = new BitLines(terrain.width(), terrain.height());
    cluttered = new boolean[(terrain.width() + 63) / 64 * terrain.height()];
    for (int direction = 0; direction < scanners.length; direction++) {
      scanners[direction] =
          new LineScanner(
              terrain, moves, direction, Directions.dy(direction) == 0 ? clearRows : clearColumns);
    }
  }

  LineScanner scanner(int direction) {
    return scanners[direction];
  }

  boolean hasForcedStops() {
    return stopCount > 0;
  }

  boolean isForcedStop(int x, int y) {
    return !clearRows.get(y, x);
  }

  /** Whether there are so many corners here that single steps are cheaper than such short jumps. */
  boolean isCluttered(int x, int y) {
    return cluttered[wordOf(x, y)];
  }

  private int wordOf(int x, int y) {
    return (x >> 6) * terrain.height() + y;
  }

  private boolean hasClutter(int x, int y) {
    BitLines rows = terrain.rows();
    long above = rows.word(y, x) ^ rows.word(y - 1, x);
    long below = rows.word(y, x) ^ rows.word(y + 1, x);
    return Math.min(edges(above), edges(below)) >= CLUTTER
        || edges(clearRows.word(y, x)) >= CLUTTER_OF_STOPS;
  }

  private static int edges(long bits) {
    return Long.bitCount(bits ^ bits << 1);
  }

  /** Catches up with the grid's edits. Returns false if the deadline passes first. */
  boolean catchUp(Deadline deadline) {
    if (dirty.isCaughtUp()) {
      return true;
    }
    ChangeLog log = terrain.changes();
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      // An edit also affects the cells beside it.
      int left = log.left(block);
      int top = log.top(block);
      write(left - 1, top - 1, left + ChangeLog.BLOCK, top + ChangeLog.BLOCK, false);
      if (deadline.hasPassed()) {
        return false;
      }
    }
    writeAdded(true);
    return true;
  }

  /**
   * Makes forced stops of those cells of a rectangle that are on the grid. The rectangle includes
   * its borders.
   */
  void addStops(int left, int top, int right, int bottom) {
    added.add(left);
    added.add(top);
    added.add(right);
    added.add(bottom);
    write(left, top, right, bottom, true);
  }

  void removeAddedStops() {
    writeAdded(false);
    added.clear();
  }

  private void writeAdded(boolean allStop) {
    for (int i = 0; i < added.size(); i += 4) {
      write(
          added.getInt(i), added.getInt(i + 1), added.getInt(i + 2), added.getInt(i + 3), allStop);
    }
  }

  private void write(int fromX, int fromY, int toX, int toY, boolean allStop) {
    int left = Math.max(fromX, 0);
    int top = Math.max(fromY, 0);
    int right = Math.min(toX, terrain.width() - 1);
    int bottom = Math.min(toY, terrain.height() - 1);
    if (left > right || top > bottom) {
      return;
    }
    boolean mayChange = allStop || stopCount > 0 || !terrain.isUniform();
    for (int y = top; y <= bottom && mayChange; y++) {
      for (int x = left; x <= right; x++) {
        boolean stop =
            allStop || (!terrain.isLevel(moves, terrain.cell(x, y)) && terrain.isOpen(x, y));
        if (stop != isForcedStop(x, y)) {
          clearRows.flip(y, x);
          clearColumns.flip(x, y);
          stopCount += stop ? 1 : -1;
        }
      }
    }
    for (int x = left & -64; x <= right; x += 64) {
      for (int y = top; y <= bottom; y++) {
        cluttered[wordOf(x, y)] = hasClutter(x, y);
      }
    }
    for (LineScanner scanner : scanners) {
      if (!allStop) {
        scanner.readEdges(left, top, right, bottom);
      }
      scanner.update(left, top, right, bottom);
    }
  }
}
