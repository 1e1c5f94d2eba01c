package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.util.IntTable;
import java.util.BitSet;

/**
 * Counts the cells or edges of each cost, so that the lowest and highest cost stay exact through
 * edits.
 */
final class CostHistogram {
  private final IntTable counts = new IntTable();
  private final BitSet present = new BitSet();
  private int lowest = Costs.ONE;
  private int highest = Costs.ONE;

  /** Most cells of most grids cost 1, so their count is kept outside the hash table. */
  private int ones;

  private int total;

  /** Adds the counts of another histogram. */
  void addAll(CostHistogram other) {
    for (int cost = other.present.nextSetBit(0);
        cost >= 0;
        cost = other.present.nextSetBit(cost + 1)) {
      add(cost, other.count(cost));
    }
  }

  /** Adds cells of one cost, or takes them away if {@code cells} is negative. */
  void add(int cost, int cells) {
    if (cells == 0) {
      return;
    }
    total += cells;
    int before = count(cost);
    if (cost == Costs.ONE) {
      ones += cells;
    } else {
      counts.put(cost, before + cells);
    }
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

  private int count(int cost) {
    return cost == Costs.ONE ? ones : counts.get(cost, 0);
  }

  int total() {
    return total;
  }

  int lowest() {
    return lowest;
  }

  /** Returns the lowest cost that remains if the {@code few} cheapest cells are left out. */
  int lowestBeyond(int few) {
    int cost = lowest;
    for (int cells = cost == highest ? total : count(cost);
        cells <= few && cost < highest;
        cells += count(cost)) {
      cost = present.nextSetBit(cost + 1);
    }
    return cost;
  }

  /** Returns how many cells cost less than a limit. */
  int countBelow(int limit) {
    int cells = 0;
    for (int cost = lowest; cost >= 0 && cost < limit; cost = present.nextSetBit(cost + 1)) {
      cells += count(cost);
    }
    return cells;
  }

  int highest() {
    return highest;
  }

  /** Returns the greatest common divisor of all costs. */
  int commonDivisor() {
    int divisor = lowest;
    for (int cost = present.nextSetBit(0); cost >= 0; cost = present.nextSetBit(cost + 1)) {
      divisor = Costs.commonDivisor(divisor, cost);
    }
    return divisor;
  }
}
