package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.store.ChangeLog;
import org.jspecify.annotations.Nullable;

/**
 * A square of cells that shares its border cells with its neighbours. It stores the cheapest cost,
 * within the square, from each of its entrances to each of its nodes. The nodes are the cluster's
 * own entrances, followed on level 2 by the inner entrances of its children.
 *
 * <p>The table starts with an {@link Entrance} for each node. A row for each entrance follows,
 * which holds the set of entrances that it can reach and then one entry for each node.
 */
abstract class Cluster {
  /** A set of entrances is stored as the bits of a long. */
  static final int MOST_ENTRANCES = Long.SIZE;

  /**
   * An entry holds a cost. On level 2, this many low bits name the last abstract edge of the path.
   */
  static final int EDGE_BITS = 7;

  static final int LAST_EDGE = (1 << EDGE_BITS) - 1;
  static final int NO_PATH = Integer.MAX_VALUE;

  private static final int SET_INTS = 2;
  private static final int COST_BITS = 31 - EDGE_BITS;

  /**
   * Costs are never stored more finely than this, which is under a tenth of the cheapest possible
   * step.
   */
  private static final int FINEST_SHIFT = 10;

  // The position of the top left corner, counted in level 1 clusters and then in cells.
  final int firstColumn;
  final int firstRow;
  final int left;
  final int top;

  /** The number of steps from one border to the opposite one. */
  final int span;

  /** Whether an edit may have changed the cluster since it was built. */
  boolean dirty = true;

  int entranceCount;
  int nodeCount;

  /** One byte for each side holds the index of its first entrance. Entrances are sorted by side. */
  long firstEntrances;

  /** Costs are stored in multiples of {@code 1 << costShift}. */
  int costShift;

  // Where the arena stores the table, and which cluster's table comes before it in the same page.
  int[] page = {};
  int pageIndex;
  int base;
  int length;
  @Nullable Cluster before;

  /** The index of this cluster's {@link Visit} in the last search that came to it. */
  int visit;

  Cluster(int firstColumn, int firstRow, int span) {
    this.firstColumn = firstColumn;
    this.firstRow = firstRow;
    left = firstColumn * ChangeLog.BLOCK;
    top = firstRow * ChangeLog.BLOCK;
    this.span = span;
  }

  /** Returns the node of an entrance of a child. A level 1 cluster counts as its own child 0. */
  abstract int node(int child, int side, int rank);

  /** Returns a {@link #costShift} with which an entry can hold twice the given cost. */
  static int shiftFor(long cost) {
    return Math.max(FINEST_SHIFT, Long.SIZE - Long.numberOfLeadingZeros(2 * cost) - COST_BITS);
  }

  /** The length of the table's nodes and rows. */
  final int tableLength() {
    return nodeCount + entranceCount * (SET_INTS + nodeCount);
  }

  final int firstEntrance(int side) {
    return (int) (firstEntrances >> (side << 3)) & 0xFF;
  }

  /** The set of entrances on one of the four borders, which must have at least one. */
  final long entranceSet(int side) {
    return (-1L << firstEntrance(side)) & (-1L >>> -firstEntrance(side + 1));
  }

  final int entrance(int node) {
    return page[base + node];
  }

  final void setEntrance(int node, int entrance) {
    page[base + node] = entrance;
  }

  /** The index in the page of the first entry of an entrance's row. */
  final int row(int entrance) {
    return base + nodeCount + entrance * (SET_INTS + nodeCount) + SET_INTS;
  }

  /** The set of other entrances to which a row has a path. */
  final long reachable(int row) {
    return (long) page[row - 2] << 32 | (page[row - 1] & 0xFFFF_FFFFL);
  }

  /** Computes {@link #reachable} from the entries of an entrance's row. */
  final void listReachable(int entrance) {
    int row = row(entrance);
    long reachable = 0;
    for (int other = 0; other < entranceCount; other++) {
      reachable |= page[row + other] == NO_PATH || other == entrance ? 0 : 1L << other;
    }
    page[row - 2] = (int) (reachable >> 32);
    page[row - 1] = (int) reachable;
  }

  final long cost(int row, int node) {
    return (long) (page[row + node] >> EDGE_BITS) << costShift;
  }
}
