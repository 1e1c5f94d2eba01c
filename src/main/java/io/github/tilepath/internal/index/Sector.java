package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The <em>pieces</em> within 64 by 64 cells: the open cells that steps join both ways. They are
 * labelled by runs of such cells in a row.
 */
final class Sector {
  static final int SIDE = 64;

  // Room for what edits add, so that a game's frames seldom allocate.
  private static final int SPARE_RUNS = 64;
  private static final int SPARE_EDGES = 12;

  final int left;
  final int top;
  final int width;
  final int height;

  /** Its {@link ComponentEdge contacts} across its east and south borders. */
  final IntArrayList edges = new IntArrayList(SPARE_EDGES);

  /** Those within it, which are all one-way. */
  final IntArrayList innerEdges = new IntArrayList();

  /** The number, among the pieces of all sectors, of this one's first. */
  int firstId;

  private final BitLines rows;
  private final char[] firstRunOfRow;
  private final CharArrayList localIdOfRun = new CharArrayList();

  /** For each row, the cells that an edge parts from the one before. Empty while there are none. */
  private final long[] runBreaks;

  private int localCount;
  private long labellings;

  Sector(Terrain terrain, int left, int top) {
    this.left = left;
    this.top = top;
    rows = terrain.rows();
    width = Math.min(SIDE, terrain.width() - left);
    height = Math.min(SIDE, terrain.height() - top);
    firstRunOfRow = new char[height];
    runBreaks = new long[height];
  }

  int localCount() {
    return localCount;
  }

  /** Rises whenever the pieces may have changed. */
  long labellings() {
    return labellings;
  }

  /** The piece of an open cell of this sector. */
  int localId(int x, int y) {
    return localIdOfRun.getChar(run(y - top, runStarts(y - top), x - left));
  }

  private int run(int row, long runStarts, int column) {
    return firstRunOfRow[row] + Long.bitCount(runStarts << (63 - column)) - 1;
  }

  private long runStarts(int row) {
    return firstOfEachRun(rows.word(top + row, left)) | runBreaks[row];
  }

  static long firstOfEachRun(long bits) {
    return bits & ~(bits << 1);
  }

  /** Finds the pieces, given the steps of this sector. */
  void label(SectorSteps steps, UnionFind runs) {
    runs.clear();
    int spread = steps.needDiagonals() ? 1 : 0;
    long startsAbove = 0;
    for (int row = 0; row < height; row++) {
      runBreaks[row] = steps.runBreaks(row);
      long starts = runStarts(row);
      firstRunOfRow[row] = (char) runs.size();
      runs.add(Long.bitCount(starts));
      for (int dx = -spread; dx <= spread && row > 0; dx++) {
        long joined = steps.twoWay(row, Directions.of(dx, -1));
        // One cell speaks for all that join the same two runs.
        long changes = starts | (dx < 0 ? startsAbove << 1 : startsAbove >>> dx);
        for (long rest = firstOfEachRun(joined) | (joined & changes); rest != 0; rest &= rest - 1) {
          int column = Long.numberOfTrailingZeros(rest);
          runs.join(run(row, starts, column), run(row - 1, startsAbove, column + dx));
        }
      }
      startsAbove = starts;
    }
    labellings++;
    localCount = 0;
    localIdOfRun.clear();
    if (localIdOfRun.elements().length < runs.size() + 1) {
      localIdOfRun.ensureCapacity(runs.size() + runs.size() / 4 + SPARE_RUNS);
    }
    for (int run = 0; run < runs.size(); run++) {
      int root = runs.root(run);
      localIdOfRun.add(root == run ? (char) localCount++ : localIdOfRun.getChar(root));
    }
  }

  /** Lists the one-way steps between its pieces, once they are labelled. */
  void listInnerEdges(SectorSteps steps, IntArrayList into) {
    for (int row = 0; row < height && steps.anyOneWay(); row++) {
      for (int direction = 0; direction < Directions.COUNT; direction++) {
        for (long rest = steps.oneWay(row, direction); rest != 0; rest &= rest - 1) {
          int x = left + Long.numberOfTrailingZeros(rest);
          int from = localId(x, top + row);
          int to = localId(x + Directions.dx(direction), top + row + Directions.dy(direction));
          if (from != to) {
            into.add(ComponentEdge.of(from, Directions.NONE, to, ComponentEdge.OUTWARD));
          }
        }
      }
    }
  }

  /** Counts each piece's cells into the first items of an array. */
  void countCells(int[] sizes) {
    Arrays.fill(sizes, 0, localCount, 0);
    for (int row = 0; row < height; row++) {
      long rest = rows.word(top + row, left);
      int run = firstRunOfRow[row];
      for (long starts = runStarts(row); starts != 0; run++) {
        starts &= starts - 1;
        long cells = rest & (Long.lowestOneBit(starts) - 1);
        sizes[localIdOfRun.getChar(run)] += Long.bitCount(cells);
        rest ^= cells;
      }
    }
  }
}
