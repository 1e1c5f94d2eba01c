package io.github.tilepath.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * An open list for Dijkstra's algorithm, as a ring of buckets. A bucket is no wider than the
 * cheapest step, so its states cannot improve one another and need no sorting (Dial, 1969; Dinitz,
 * 1978).
 */
public final class BucketOpenList extends OpenList {
  private static final int BUCKETS = 256;

  private final IntArrayList[] buckets = new IntArrayList[BUCKETS];
  private int mask;
  private int shift;
  private long current;
  private IntArrayList draining;
  private int next;

  public BucketOpenList() {
    for (int i = 0; i < BUCKETS; i++) {
      buckets[i] = new IntArrayList();
    }
    draining = buckets[0];
  }

  /**
   * Empties the list, for steps within a range of costs. Returns false if that range is too wide
   * for the ring.
   */
  public boolean reset(long cheapestStep, long costliestStep) {
    for (int i = 0; i <= mask; i++) {
      buckets[i].clear();
    }
    shift = 63 - Long.numberOfLeadingZeros(cheapestStep);
    long span = (costliestStep >> shift) + 1;
    mask = (int) Math.min(2 * Long.highestOneBit(span), BUCKETS) - 1;
    current = 0;
    draining = buckets[0];
    next = 0;
    return span <= mask;
  }

  /** Makes a search that has just begun use this list. */
  public void serve(Search search) {
    search.use(this);
  }

  @Override
  public void push(long key, int state) {
    buckets[(int) (key >> shift) & mask].add(state);
  }

  @Override
  public int pop() {
    for (int passed = 0; next == draining.size(); passed++) {
      if (passed > mask) {
        return EMPTY;
      }
      draining.clear();
      draining = buckets[(int) ++current & mask];
      next = 0;
    }
    return draining.getInt(next++);
  }

  @Override
  public long lastKey() {
    return current << shift;
  }
}
