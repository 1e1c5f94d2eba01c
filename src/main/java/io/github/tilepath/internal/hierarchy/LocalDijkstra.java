package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import java.util.Arrays;

/**
 * Dijkstra's algorithm from one cell of a {@link LocalGrid} to all others. Most of the time after
 * an edit is spent here, so it has its own loop, whose buckets are bit sets of cells. A bucket is
 * wider than a step, so a cell is sometimes improved and expanded again.
 */
final class LocalDijkstra {
  private static final int MASK = LocalGrid.CAPACITY - 1;
  private static final int WORDS = (Level1Cluster.CELL_COUNT + 63) / 64;
  private static final int BUCKETS = Integer.SIZE;
  private static final long NO_COST = 1L << 62;

  /** A bucket is about 2 to this power times as wide as the cheapest step. */
  private static final int WIDTH_SHIFT = 2;

  private final LocalGrid copy;
  private final Moves moves;
  private final long[] gCosts = new long[LocalGrid.CAPACITY];
  private final byte[] arrivals = new byte[LocalGrid.CAPACITY];

  /** A ring of buckets. Each is a bit set of cells, padded to eight words. */
  private final long[] buckets = new long[BUCKETS * 8];

  /** The cells that have improved since they were last expanded. */
  private final long[] waiting = new long[8];

  /** One bit for each bucket that is not empty, starting from the current bucket. */
  private int occupied;

  private long current;
  private int shift;

  LocalDijkstra(LocalGrid copy, Moves moves) {
    this.copy = copy;
    this.moves = moves;
  }

  void searchFrom(int source) {
    Arrays.fill(gCosts, 0, Level1Cluster.CELL_COUNT, NO_COST);
    Arrays.fill(arrivals, 0, Level1Cluster.CELL_COUNT, (byte) Level1Cluster.UNREACHED);
    shift = 63 - Long.numberOfLeadingZeros((long) copy.cheapest * Costs.STRAIGHT) + WIDTH_SHIFT;
    current = 0;
    open(source, 0, Directions.NONE);
    while (occupied != 0) {
      int passed = Integer.numberOfTrailingZeros(occupied);
      current += passed;
      occupied = (occupied >>> passed) & ~1;
      drain(((int) current & (BUCKETS - 1)) * 8);
    }
  }

  private void drain(int bucket) {
    for (int word = 0; word < WORDS; word++) {
      long locals = buckets[bucket + word] & waiting[word];
      buckets[bucket + word] = 0;
      for (; locals != 0; locals &= locals - 1) {
        waiting[word] &= ~(locals & -locals);
        expand((word << 6 | Long.numberOfTrailingZeros(locals)) & MASK);
      }
    }
  }

  private void open(int local, long g, int arrival) {
    gCosts[local & MASK] = g;
    arrivals[local & MASK] = (byte) arrival;
    // A cost beyond the end of the ring goes in its last bucket.
    int ahead = Math.max((int) Branchless.min((g >> shift) - current, BUCKETS - 1), 0);
    occupied |= 1 << ahead;
    buckets[(((int) current + ahead) & (BUCKETS - 1)) * 8 + (local >> 6 & 7)] |= 1L << local;
    waiting[local >> 6 & 7] |= 1L << local;
  }

  private void expand(int local) {
    long g = gCosts[local];
    if (copy.level[local]) {
      int onward =
          moves.canonical(copy.phases[local], arrivals[local], copy.openNeighbors[local] & 0xFF);
      for (; onward != 0; onward &= onward - 1) {
        run(local, g, Directions.first(onward));
      }
      return;
    }
    for (int rest = copy.steps[local] & 0xFF; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int next = (local + Level1Cluster.offset(direction)) & MASK;
      long nextG = g + copy.costs[next] * moves.length(direction);
      if (copy.highestToll != 0) {
        nextG += (long) copy.tolls[local * Directions.COUNT + direction] * Costs.STRAIGHT;
      }
      if (nextG < gCosts[next]) {
        open(next, nextG, direction);
      }
    }
  }

  /**
   * Follows a straight line without queueing its cells, for as long as the only useful step is
   * straight on.
   */
  private void run(int from, long fromG, int direction) {
    long stepCost = copy.costs[from] * moves.length(direction);
    int offset = Level1Cluster.offset(direction);
    int local = (from + offset) & MASK;
    for (long g = fromG + stepCost; g < gCosts[local]; g += stepCost) {
      int onward = moves.canonical(copy.phases[local], direction, copy.openNeighbors[local] & 0xFF);
      if (!copy.level[local] || (onward & ~(1 << direction)) != 0) {
        open(local, g, direction);
        return;
      }
      gCosts[local] = g;
      arrivals[local] = (byte) direction;
      if (onward == 0) {
        return;
      }
      local = (local + offset) & MASK;
    }
  }

  /** The cost from the source of the last search, or {@link Costs#INFINITE}. */
  long cost(int local) {
    return gCosts[local] == NO_COST ? Costs.INFINITE : gCosts[local];
  }

  /** Writes the paths of the last search as a shortest path tree. */
  void writeTree(int[] ints, int tree) {
    for (int i = 0; i < Level1Cluster.TREE_INTS; i++) {
      int packed = 0;
      for (int local = 0; local < 8; local++) {
        packed |= arrivals[(8 * i + local) & MASK] << (4 * local);
      }
      ints[tree + i] = packed;
    }
  }
}
