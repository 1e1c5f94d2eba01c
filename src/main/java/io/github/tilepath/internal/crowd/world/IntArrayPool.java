package io.github.tilepath.internal.crowd.world;

import java.util.ArrayList;
import java.util.List;

/** Keeps spare arrays for long paths, in four sizes from each power of two to the next. */
public final class IntArrayPool {
  /** The spare arrays of one size hold about this many ints in all. */
  private static final int RESERVE = 1 << 14;

  private static final int BATCH = 8;

  private final List<Pool<int[]>> pools = new ArrayList<>();

  /** Returns an array of at least this length. */
  int[] take(int length) {
    int index = indexFor(length);
    while (pools.size() <= index) {
      int size = size(pools.size());
      pools.add(new Pool<>(Math.max(RESERVE / size, 2), () -> new int[size]));
    }
    return pools.get(index).take(BATCH);
  }

  private static int size(int index) {
    return (4 + index % 4) << (4 + index / 4);
  }

  private static int indexFor(int length) {
    int index = 0;
    while (size(index) < length) {
      index++;
    }
    return index;
  }

  void give(int[] array) {
    pools.get(indexFor(array.length)).give(array);
  }
}
