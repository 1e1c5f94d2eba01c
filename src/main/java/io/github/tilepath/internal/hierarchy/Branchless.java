package io.github.tilepath.internal.hierarchy;

/** Arithmetic for hot loops in which a branch would often be mispredicted. */
final class Branchless {
  private Branchless() {}

  /** Returns the smaller cost. {@code Math.min} on longs compiles to a branch. */
  static long min(long one, long other) {
    long gain = other - one;
    return one + (gain & (gain >> 63));
  }
}
