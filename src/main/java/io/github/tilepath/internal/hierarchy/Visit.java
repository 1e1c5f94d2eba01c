package io.github.tilepath.internal.hierarchy;

/**
 * One search's business with one area. Each of the area's doors is a <em>slot</em> of the visit; or
 * each place, if it goes cell by cell. A <em>state</em> names a visit and a slot.
 */
final class Visit {
  private static final int SLOT_BITS = 9;

  final int index;

  Cluster cluster;
  Detail detail = Detail.ENTRANCES;
  boolean mayHoldTargets;

  /** Where its slots begin in the frontier's arrays. */
  int first;

  // The doors that have a label and wait for their turn, and those that have had it.
  long open;
  long closed;

  /** The doors that are set aside until a clearly cheaper path reaches them. */
  long idle;

  /** The f-cost at which the search first came to the area. */
  long firstKey;

  /** That of its best open door, under which it is queued. */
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

  /** Where a slot lies. On the last line of a grid that wraps, that is past its end. */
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
