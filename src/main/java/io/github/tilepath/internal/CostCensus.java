package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;

/** Counts the open cells of each cost, so that the lowest and highest follow from content alone. */
final class CostCensus {
  private final Int2IntOpenHashMap counts;
  private final BitSet present;
  private int lowest = Costs.ONE;
  private int highest = Costs.ONE;

  /** For cells that all cost 1. */
  CostCensus(int cells) {
    counts = new Int2IntOpenHashMap();
    present = new BitSet();
    add(Costs.ONE, cells);
  }

  CostCensus(CostCensus other) {
    counts = other.counts.clone();
    // Not clone(), which trims the set that it reads.
    present = new BitSet();
    present.or(other.present);
    lowest = other.lowest;
    highest = other.highest;
  }

  /** Adds cells of one cost, or takes them away if {@code cells} is negative. */
  void add(int cost, int cells) {
    int before = counts.addTo(cost, cells);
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
      for (int rest = cost; rest != 0; ) {
        int next = divisor % rest;
        divisor = rest;
        rest = next;
      }
    }
    return divisor;
  }
}
