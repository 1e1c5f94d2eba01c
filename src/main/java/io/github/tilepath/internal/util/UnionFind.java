package io.github.tilepath.internal.util;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Disjoint sets of the numbers from 0. A set's root is its lowest member. */
public final class UnionFind {
  private final IntArrayList parents = new IntArrayList();

  public void clear() {
    parents.clear();
  }

  /** Adds the next number as a set of its own, and returns it. */
  public int add() {
    if (parents.size() == parents.elements().length) {
      // Grows well ahead, because after each edit the sets are rebuilt with a few more members.
      parents.ensureCapacity(2 * parents.size() + 1024);
    }
    parents.add(parents.size());
    return parents.size() - 1;
  }

  /** Adds the next {@code count} numbers, each as a set of its own. */
  public void add(int count) {
    for (int i = 0; i < count; i++) {
      add();
    }
  }

  public int size() {
    return parents.size();
  }

  public int root(int member) {
    int[] parent = parents.elements();
    int at = member;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  public void join(int one, int other) {
    int a = root(one);
    int b = root(other);
    parents.set(Math.max(a, b), Math.min(a, b));
  }
}
