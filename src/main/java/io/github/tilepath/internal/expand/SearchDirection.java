package io.github.tilepath.internal.expand;

/**
 * Which way units walk the steps that a search generates. It decides which cell a step pays for.
 */
public enum SearchDirection {
  /** Away from the search's start. */
  FORWARD,
  /** Toward the search's start, as in a field. */
  BACKWARD,
  /** Whichever way is cheaper: a lower bound that is the same in both directions. */
  EITHER;

  int stepCost(int expanded, int successor) {
    if (this == FORWARD) {
      return successor;
    }
    return this == BACKWARD ? expanded : Math.min(expanded, successor);
  }
}
