package io.github.tilepath.internal.search;

import io.github.tilepath.internal.util.BinaryHeap;
import io.github.tilepath.internal.util.IntTable;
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

  private static final int FIRST_CAPACITY = 256;

  private final BinaryHeap open = new BinaryHeap();
  private final IntTable nodeOfState = new IntTable();
  private int[] states = new int[FIRST_CAPACITY];
  private int[] parents = new int[FIRST_CAPACITY];
  private long[] costs = new long[FIRST_CAPACITY];
  private boolean[] settled = new boolean[FIRST_CAPACITY];
  private int size;
  private int expansions;

  /** Forgets the last search, and begins at a state. */
  public void start(int state) {
    open.clear();
    // Clearing the table would take as long as the largest search so far.
    while (size > 0) {
      nodeOfState.remove(states[--size]);
    }
    expansions = 0;
    offer(state, NONE, 0, 0);
  }

  /**
   * Offers a path to a state. It is ignored if the state is closed, or already has a path as cheap.
   */
  public void offer(int state, int parent, long cost, long estimate) {
    int node = nodeOfState.get(state, NONE);
    if (node == NONE) {
      node = add(state);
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
    int node = nodeOfState.get(state, NONE);
    return node == NONE || (!settled[node] && cost < costs[node]);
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

  private int add(int state) {
    if (size == states.length) {
      states = Arrays.copyOf(states, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      costs = Arrays.copyOf(costs, 2 * size);
      settled = Arrays.copyOf(settled, 2 * size);
    }
    states[size] = state;
    settled[size] = false;
    nodeOfState.put(state, size);
    return size++;
  }
}
