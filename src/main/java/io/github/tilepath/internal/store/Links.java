package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * A grid's links as seen from one of their ends, sorted by that end and then by the other. Their
 * order therefore depends only on the grid's content, and not on the order of edits.
 */
public final class Links {
  private long[] ends = {};
  private int[] costs = {};
  private int size;
  private long fingerprint;

  Links() {}

  public int size() {
    return size;
  }

  /** The cell at this end of a link. */
  public int cell(int link) {
    return (int) (ends[link] >> 32);
  }

  public int otherEnd(int link) {
    return (int) ends[link];
  }

  /** Returns a link's cost in hundredths. */
  public int cost(int link) {
    return costs[link];
  }

  /**
   * Returns the index of a cell's first link. Its other links follow for as long as {@link #isAt}
   * is true.
   */
  public int first(int cell) {
    int link = find(cell, 0);
    return link < 0 ? ~link : link;
  }

  public boolean isAt(int link, int cell) {
    return link < size && cell(link) == cell;
  }

  public boolean anyAt(int cell) {
    return size > 0 && isAt(first(cell), cell);
  }

  /** The cost of the link between two cells, or {@link Costs#CLOSED} if there is none. */
  public int cost(int cell, int otherEnd) {
    int link = find(cell, otherEnd);
    return link < 0 ? Costs.CLOSED : costs[link];
  }

  /** A hash of the links and their costs, which does not depend on the order of edits. */
  public long fingerprint() {
    return fingerprint;
  }

  private int find(int cell, int otherEnd) {
    return Arrays.binarySearch(ends, 0, size, (long) cell << 32 | otherEnd);
  }

  /** Adds or changes a link. A cost of {@link Costs#CLOSED} removes the link, which must exist. */
  void set(int cell, int otherEnd, int cost) {
    int link = find(cell, otherEnd);
    fingerprint ^=
        Fingerprints.of(cell, otherEnd, cost(cell, otherEnd))
            ^ Fingerprints.of(cell, otherEnd, cost);
    if (cost == Costs.CLOSED) {
      shift(link + 1, link);
      return;
    }
    if (link < 0) {
      link = ~link;
      ends = LongArrays.grow(ends, size + 1);
      costs = IntArrays.grow(costs, size + 1);
      shift(link, link + 1);
      ends[link] = (long) cell << 32 | otherEnd;
    }
    costs[link] = cost;
  }

  private void shift(int from, int to) {
    System.arraycopy(ends, from, ends, to, size - from);
    System.arraycopy(costs, from, costs, to, size - from);
    size += to - from;
  }

  void copyFrom(Links other) {
    ends = other.ends.clone();
    costs = other.costs.clone();
    size = other.size;
    fingerprint = other.fingerprint;
  }
}
