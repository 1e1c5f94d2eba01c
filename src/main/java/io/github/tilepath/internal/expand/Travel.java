package io.github.tilepath.internal.expand;

/**
 * Which way units walk the steps that a search generates. It decides which cell a step pays for.
 */
public enum Travel {
  /** Away from the search's start. */
  OUTWARD,
  /** Toward the search's start, as in a field. */
  INWARD,
  /** Whichever way is cheaper: a lower bound that is the same in both directions. */
  EITHER;

  int stepCost(int expanded, int successor) {
    if (this == OUTWARD) {
      return successor;
    }
    return this == INWARD ? expanded : Math.min(expanded, successor);
  }
}
