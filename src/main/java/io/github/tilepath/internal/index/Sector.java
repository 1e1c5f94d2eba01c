package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.BitLines;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.UnionFind;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A square of 64 by 64 cells, and its <em>local</em> connected components, which use only two-way
 * steps inside the square. They are labelled by a union-find over the horizontal runs of open
 * cells.
 */
final class Sector {
  static final int SIDE = 64;

  // Spare capacity for what edits add, so that a game's frames seldom allocate.
  private static final int SPARE_RUNS = 64;
  private static final int SPARE_EDGES = 12;

  final int left;
  final int top;
  final int width;
  final int height;

  /** The {@link ComponentEdge edges} to local components across the east and south borders. */
  final IntArrayList edges = new IntArrayList(SPARE_EDGES);

  /** The edges between this sector's own local components, which are all one-way. */
  final IntArrayList innerEdges = new IntArrayList();

  /** The id of this sector's first local component, among those of all sectors. */
  int firstId;

  private final BitLines rows;
  private final char[] firstRunOfRow;
  private final CharArrayList localIdOfRun = new CharArrayList();

  /** For each row, the cells that an edge of the grid separates from the cell before them. */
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

  /** A count that rises whenever the local components may have changed. */
  long labellings() {
    return labellings;
  }

  /** Returns the local component of an open cell of this sector. */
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

  /** Labels the local components, given the steps of this sector. */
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
        // It is enough to test one of the cells that join the same two runs.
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

  /** Lists the one-way steps between the local components, which must have been labelled. */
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

  /** Writes the size of each local component to the start of an array. */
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
