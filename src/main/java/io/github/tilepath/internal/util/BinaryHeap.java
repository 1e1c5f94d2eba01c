package io.github.tilepath.internal.util;

import java.util.Arrays;

/** A min-heap of int values by long keys. It has no decrease-key: callers skip stale entries. */
public final class BinaryHeap {
  // The root is at index 1. Index 0 holds a sentinel key that is lower than all others.
  private long[] keys = new long[64];
  private int[] values = new int[64];
  private int size;

  public BinaryHeap() {
    keys[0] = Long.MIN_VALUE;
  }

  public void clear() {
    size = 0;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Adds a value. Keys must not be negative. */
  public void push(long key, int value) {
    if (++size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    siftUp(size, key, value);
  }

  public long lowestKey() {
    return keys[1];
  }

  /** Removes and returns the value with the lowest key. */
  public int pop() {
    long[] keys = this.keys;
    int[] values = this.values;
    int lowest = values[1];
    int last = size--;
    long key = keys[last];
    // The last entry nearly always belongs near the bottom. The hole therefore sinks to the bottom
    // first, without a branch on which child is lower, and the entry rises from there.
    int hole = 1;
    for (int child = 2; child < last; child = 2 * hole) {
      child += (int) ((keys[child + 1] - keys[child]) >>> 63);
      keys[hole] = keys[child];
      values[hole] = values[child];
      hole = child;
    }
    siftUp(hole, key, values[last]);
    return lowest;
  }

  private void siftUp(int from, long key, int value) {
    long[] keys = this.keys;
    int[] values = this.values;
    int hole = from;
    for (int parent = hole >> 1; keys[parent] > key; parent >>= 1) {
      keys[hole] = keys[parent];
      values[hole] = values[parent];
      hole = parent;
    }
    keys[hole] = key;
    values[hole] = value;
  }
}
