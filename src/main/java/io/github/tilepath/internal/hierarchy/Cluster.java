package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.store.ChangeLog;
import org.jspecify.annotations.Nullable;

/**
 * A square of cells that shares its border lines with its neighbours, and the cheapest costs within
 * it from each of its <em>doors</em> to each of its <em>stops</em>. The doors are the first stops.
 *
 * <p>Its table has a {@link Entrance} for each stop, and then a row for each door: the set of doors
 * that it leads to, and an <em>entry</em> for each stop.
 */
abstract class Cluster {
  /** A set of doors is a long. */
  static final int MOST_ENTRANCES = Long.SIZE;

  /** An entry is a cost, and below that so many bits for the last hop of the way. */
  static final int EDGE_BITS = 7;

  static final int LAST_EDGE = (1 << EDGE_BITS) - 1;
  static final int NO_PATH = Integer.MAX_VALUE;

  private static final int SET_INTS = 2;
  private static final int COST_BITS = 31 - EDGE_BITS;

  /** Under a tenth of the cheapest step. */
  private static final int FINEST_SHIFT = 10;

  // The position of its top left tile among all tiles, and of its top left cell.
  final int firstColumn;
  final int firstRow;
  final int left;
  final int top;

  /** The steps from one border line to the next. */
  final int span;

  /** Whether an edit may have changed it. */
  boolean dirty = true;

  int entranceCount;
  int nodeCount;

  /** A byte for each side: the index of its first door. Doors come in order of side. */
  long firstEntrances;

  /** Costs are in multiples of {@code 1 << costShift}. */
  int costShift;

  // Where the arena keeps its table, and the area whose table comes before that.
  int[] page = {};
  int pageIndex;
  int base;
  int length;
  @Nullable Cluster before;

  /** Its place among the visits of the last search that came to it. */
  int visit;

  Cluster(int firstColumn, int firstRow, int span) {
    this.firstColumn = firstColumn;
    this.firstRow = firstRow;
    left = firstColumn * ChangeLog.BLOCK;
    top = firstRow * ChangeLog.BLOCK;
    this.span = span;
  }

  /** The index of a door of one of its tiles, among its own stops. */
  abstract int node(int child, int side, int rank);

  /** The shift that lets an entry hold twice this cost. */
  static int shiftFor(long cost) {
    return Math.max(FINEST_SHIFT, Long.SIZE - Long.numberOfLeadingZeros(2 * cost) - COST_BITS);
  }

  /** Of its doors and rows. */
  final int tableLength() {
    return nodeCount + entranceCount * (SET_INTS + nodeCount);
  }

  final int firstEntrance(int side) {
    return (int) (firstEntrances >> (side << 3)) & 0xFF;
  }

  /** The set of the doors on a side that is a direction, and has any. */
  final long entranceSet(int side) {
    return (-1L << firstEntrance(side)) & (-1L >>> -firstEntrance(side + 1));
  }

  final int entrance(int node) {
    return page[base + node];
  }

  final void setEntrance(int node, int entrance) {
    page[base + node] = entrance;
  }

  /** Where in the page the entries from a door begin. */
  final int row(int entrance) {
    return base + nodeCount + entrance * (SET_INTS + nodeCount) + SET_INTS;
  }

  /** The other doors that a row has a way to. */
  final long reachable(int row) {
    return (long) page[row - 2] << 32 | (page[row - 1] & 0xFFFF_FFFFL);
  }

  /** Derives {@link #reachable} from a door's entries. */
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
