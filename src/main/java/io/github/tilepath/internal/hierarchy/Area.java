package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * A square of cells that shares its border lines with its neighbours, and the cheapest costs within
 * it between its <em>doors</em>: a few cells of each line. A door is also a <em>node</em> of the
 * whole graph.
 */
abstract class Area {
  /** An edge is a cost, and below that the door that it leads to. */
  static final int DOOR_BITS = 6;

  static final int MOST_DOORS = (1 << DOOR_BITS) - 1;

  final int left;
  final int top;

  /** The steps from one border line to the next. */
  final int span;

  /** Whether an edit may have changed it. */
  boolean dirty = true;

  /** Of the content that it was built from, or 0 if it never was. */
  long contentHash;

  /** The doors from this one on lie on the south and east lines, which the neighbours number. */
  int firstSouth;

  int doorCount;

  /** Costs are in multiples of {@code 1 << costShift}. */
  private int costShift;

  private long highestCost;

  /**
   * For each door its node; for each its row and column; for each where its edges begin; and the
   * edges. A search reads all of them, and one array is fewer cache misses.
   */
  private int[] table = {};

  Area(int left, int top, int span) {
    this.left = left;
    this.top = top;
    this.span = span;
  }

  /** Takes the costs from each door to each, row by row. {@link #setDoor} must follow for each. */
  final void setCosts(int count, long[] costs) {
    int edges = 0;
    long highest = 0;
    for (int i = 0; i < count * count; i++) {
      edges += costs[i] == Costs.INFINITE ? 0 : 1;
      highest = costs[i] == Costs.INFINITE ? highest : Math.max(highest, costs[i]);
    }
    doorCount = count;
    costShift = Math.max(0, 34 + DOOR_BITS - Long.numberOfLeadingZeros(highest));
    highestCost = -(-highest >> costShift) << costShift;
    int edge = 3 * count + 1;
    table = IntArrays.ensureCapacity(table, edge + edges - count, 0);
    for (int from = 0; from < count; from++) {
      table[2 * count + from] = edge;
      for (int to = 0; to < count; to++) {
        long cost = costs[from * count + to];
        if (to != from && cost != Costs.INFINITE) {
          // Rounded up, so that no estimate exceeds it.
          table[edge++] = (int) -(-cost >> costShift) << DOOR_BITS | to;
        }
      }
    }
    table[3 * count] = edge;
  }

  /** As {@link #setCosts}, with those of an area that is just like this one. */
  final void copyCosts(Area twin) {
    doorCount = twin.doorCount;
    costShift = twin.costShift;
    highestCost = twin.highestCost;
    int length = twin.firstEdge(doorCount);
    table = IntArrays.ensureCapacity(table, length, 0);
    System.arraycopy(twin.table, 0, table, 0, length);
  }

  final void setDoor(int door, int node, int column, int row) {
    table[door] = node;
    table[doorCount + door] = row << 8 | column;
  }

  /** A hash of its doors and edges, which many an edit of its cells leaves as they were. */
  final long edgeHash() {
    long hash = costShift;
    for (int i = 0, end = firstEdge(doorCount); i < end; i++) {
      hash = HashCommon.mix(hash + table[i]) + 1;
    }
    return hash;
  }

  final int node(int door) {
    return table[door];
  }

  final int column(int door) {
    return table[doorCount + door] & 0xFF;
  }

  final int row(int door) {
    return table[doorCount + door] >> 8;
  }

  /** A door's edges run from this one up to the first of the next door. */
  final int firstEdge(int door) {
    return table[2 * doorCount + door];
  }

  /** That of the dearest edge. */
  final long highestCost() {
    return highestCost;
  }

  final int target(int edge) {
    return table[edge] & MOST_DOORS;
  }

  final long cost(int edge) {
    return (long) (table[edge] >> DOOR_BITS) << costShift;
  }
}
