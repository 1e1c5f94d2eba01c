package io.github.tilepath.internal.hierarchy;

/**
 * What one search knows about one cluster. The visit has a slot for each entrance, or for each cell
 * if the cluster is searched cell by cell. A state of the search is a visit and a slot, packed in
 * an int.
 */
final class Visit {
  private static final int SLOT_BITS = 9;

  final int index;

  Cluster cluster;
  Detail detail = Detail.ENTRANCES;
  boolean mayHoldTargets;

  /** The index of the first slot in the frontier's arrays. */
  int first;

  // The sets of entrances that are on the open list, and that have been expanded.
  long open;
  long closed;

  /** The set of entrances that are set aside until a clearly cheaper path reaches them. */
  long idle;

  /** The f-cost at which the search first came to the cluster. */
  long firstKey;

  /** The f-cost of the best open entrance, under which the visit is queued. */
  long key;

  Visit(int index, Cluster cluster) {
    this.index = index;
    this.cluster = cluster;
  }

  int state(int slot) {
    return index << SLOT_BITS | slot;
  }

  static int indexOf(int state) {
    return state >> SLOT_BITS;
  }

  static int slotOf(int state) {
    return state & ((1 << SLOT_BITS) - 1);
  }

  /**
   * The x of a slot. On the last border of a grid that wraps, this is the grid's width and not 0.
   */
  int x(int slot) {
    return cluster.left
        + (detail == Detail.CELLS
            ? slot % Level1Cluster.SIDE
            : Entrance.column(cluster.entrance(slot)));
  }

  int y(int slot) {
    return cluster.top
        + (detail == Detail.CELLS
            ? slot / Level1Cluster.SIDE
            : Entrance.row(cluster.entrance(slot)));
  }
}
