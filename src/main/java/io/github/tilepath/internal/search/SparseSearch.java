package io.github.tilepath.internal.search;

import io.github.tilepath.internal.util.BinaryHeap;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * An A* search that stores its nodes in a hash table, so its memory grows only with the states that
 * it reaches. The caller takes one node at a time and offers its successors, so the search can
 * pause anywhere. Nodes are numbered from 0 in the order in which they are first offered.
 */
public final class SparseSearch {
  /** Stands for no node. */
  public static final int NONE = -1;

  private static final int LEAST_SLOTS = 512;

  private final BinaryHeap open = new BinaryHeap();
  private int[] states = new int[LEAST_SLOTS];
  private int[] parents = new int[LEAST_SLOTS];
  private long[] costs = new long[LEAST_SLOTS];
  private boolean[] settled = new boolean[LEAST_SLOTS];

  // A hash set of the nodes. A slot is in use only if its node points back to it, so the slots
  // never need clearing.
  private int[] slots = new int[LEAST_SLOTS];
  private int[] slotOf = new int[LEAST_SLOTS];
  private int mask = LEAST_SLOTS - 1;
  private int size;
  private int expansions;

  /** Forgets the last search, and begins at a state. */
  public void start(int state) {
    open.clear();
    size = 0;
    expansions = 0;
    mask = LEAST_SLOTS - 1;
    offer(state, NONE, 0, 0);
  }

  /**
   * Offers a path to a state. It is ignored if the state is closed, or already has a path as cheap.
   */
  public void offer(int state, int parent, long cost, long estimate) {
    int slot = slot(state);
    int node = slots[slot];
    if (!isUsed(slot)) {
      node = add(state, slot);
    } else if (settled[node] || costs[node] <= cost) {
      return;
    }
    parents[node] = parent;
    costs[node] = cost;
    open.push(cost + estimate, node);
  }

  /** Closes and returns the open node with the lowest f-cost, or returns {@link #NONE}. */
  public int next() {
    while (!open.isEmpty()) {
      int node = open.pop();
      if (!settled[node]) {
        settled[node] = true;
        expansions++;
        return node;
      }
    }
    return NONE;
  }

  /** Whether {@link #offer} would take a path of this cost. */
  public boolean isImprovedBy(int state, long cost) {
    int slot = slot(state);
    return !isUsed(slot) || (!settled[slots[slot]] && cost < costs[slots[slot]]);
  }

  public int expansions() {
    return expansions;
  }

  public int state(int node) {
    return states[node];
  }

  public long cost(int node) {
    return costs[node];
  }

  /** Fills a list with the states of the path to a node, without the start. */
  public void trace(int node, IntArrayList path) {
    path.clear();
    for (int at = node; parents[at] != NONE; at = parents[at]) {
      path.add(states[at]);
    }
    IntArrays.reverse(path.elements(), 0, path.size());
  }

  private boolean isUsed(int slot) {
    return slots[slot] < size && slotOf[slots[slot]] == slot;
  }

  private int slot(int state) {
    int slot = HashCommon.mix(state) & mask;
    while (isUsed(slot) && states[slots[slot]] != state) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(int state, int slot) {
    int node = size++;
    states[node] = state;
    settled[node] = false;
    slots[slot] = node;
    slotOf[node] = slot;
    if (2 * size > mask) {
      grow();
    }
    return node;
  }

  private void grow() {
    mask = 2 * mask + 1;
    if (mask >= slots.length) {
      slots = new int[mask + 1];
      slotOf = new int[mask / 2 + 1];
      states = Arrays.copyOf(states, slotOf.length);
      parents = Arrays.copyOf(parents, slotOf.length);
      costs = Arrays.copyOf(costs, slotOf.length);
      settled = Arrays.copyOf(settled, slotOf.length);
    }
    int count = size;
    for (size = 0; size < count; size++) {
      int slot = slot(states[size]);
      slots[slot] = size;
      slotOf[size] = slot;
    }
  }
}
