package io.github.tilepath.internal.hierarchy;

/** Arithmetic on costs for loops that must not branch. */
final class Branchless {
  private Branchless() {}

  /** Math.min on longs compiles to a branch, which is slow where it is a coin toss. */
  static long min(long one, long other) {
    long gain = other - one;
    return one + (gain & (gain >> 63));
  }
}
