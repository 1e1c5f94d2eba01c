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
 * What jumps read: a scanner for each straight direction, and the <em>halts</em>, where a jump must
 * end although no wall does. Cells that are not level are halts, and a search may add its own.
 */
final class JumpTables {
  /** The corners along 64 cells from which jumping does not pay. */
  private static final int CLUTTER = 14;

  /** Likewise, the ends of runs of halts. */
  private static final int CLUTTER_OF_STOPS = 10;

  private final Terrain terrain;
  private final Moves moves;
  private final DirtyBlocks dirty;
  private final LineScanner[] scanners = new LineScanner[Directions.STRAIGHT_COUNT];

  // A bit is set where a cell is no halt.
  private final BitLines clearRows;
  private final BitLines clearColumns;

  /** For each 64 cells of a row. */
  private final boolean[] cluttered;

  /** The rectangles of halts that a search has added: left, top, right and bottom. */
  private final IntArrayList added = new IntArrayList();

  private int stopCount;
  private int clutteredWords;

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

  /** Whether so little is free of clutter that it does not pay to look. */
  boolean isAllClutter() {
    return clutteredWords > cluttered.length - cluttered.length / 16;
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
      // An edit shows in the cells beside it too.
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

  /** Makes halts of a rectangle's cells, as far as they are on the grid. It includes its ends. */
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
        if (hasClutter(x, y) != isCluttered(x, y)) {
          cluttered[wordOf(x, y)] ^= true;
          clutteredWords += isCluttered(x, y) ? 1 : -1;
        }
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
