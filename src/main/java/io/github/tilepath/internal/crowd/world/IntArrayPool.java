package io.github.tilepath.internal.crowd.world;

import java.util.ArrayList;
import java.util.List;

/**
 * Spare arrays for long ways, by size. So a warm step allocates none, and a goal's are released.
 */
public final class IntArrayPool {
  /** Of each size, so many cells are kept beyond those in use. */
  private static final int RESERVE = 1 << 16;

  private static final int BATCH = 8;

  private final List<Pool<int[]>> pools = new ArrayList<>();

  /** An array of at least this length. */
  int[] take(int length) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(length - 1);
    while (pools.size() <= bits) {
      int size = 1 << pools.size();
      pools.add(new Pool<>(Math.max(RESERVE / size, 2), () -> new int[size]));
    }
    return pools.get(bits).take(BATCH);
  }

  void give(int[] array) {
    pools.get(Integer.numberOfTrailingZeros(array.length)).give(array);
  }
}
