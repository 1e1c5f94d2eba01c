package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.IntTable;
import java.util.BitSet;

/**
 * Counts the cells or edges of each cost, so that the lowest and highest follow from content alone.
 */
final class CostCensus {
  private final IntTable counts = new IntTable();
  private final BitSet present = new BitSet();
  private int lowest = Costs.ONE;
  private int highest = Costs.ONE;

  void copyFrom(CostCensus other) {
    counts.clear();
    present.clear();
    present.or(other.present);
    for (int cost = present.nextSetBit(0); cost >= 0; cost = present.nextSetBit(cost + 1)) {
      counts.put(cost, other.counts.get(cost, 0));
    }
    lowest = other.lowest;
    highest = other.highest;
  }

  /** Adds cells of one cost, or takes them away if {@code cells} is negative. */
  void add(int cost, int cells) {
    int before = counts.get(cost, 0);
    counts.put(cost, before + cells);
    if (before == 0) {
      lowest = present.isEmpty() ? cost : Math.min(lowest, cost);
      present.set(cost);
      highest = present.length() - 1;
    } else if (before + cells == 0) {
      counts.remove(cost);
      present.clear(cost);
      lowest = present.isEmpty() ? Costs.ONE : present.nextSetBit(lowest);
      highest = present.isEmpty() ? Costs.ONE : present.length() - 1;
    }
  }

  int lowest() {
    return lowest;
  }

  int highest() {
    return highest;
  }

  /** The greatest number that divides every cost. */
  int commonDivisor() {
    int divisor = lowest;
    for (int cost = present.nextSetBit(0); cost >= 0; cost = present.nextSetBit(cost + 1)) {
      divisor = Costs.commonDivisor(divisor, cost);
    }
    return divisor;
  }
}
