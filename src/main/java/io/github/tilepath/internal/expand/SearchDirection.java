package io.github.tilepath.internal.expand;

/**
 * Whether units walk the steps of a search forward or backward. That decides which of its two cells
 * a step pays for.
 */
public enum SearchDirection {
  /** Units walk away from the search's start. */
  FORWARD,
  /** Units walk toward the search's start, as in a flow field. */
  BACKWARD,
  /** A step pays for the cheaper direction, which gives landmarks a lower bound for both. */
  EITHER;

  int stepCost(int expanded, int successor) {
    if (this == FORWARD) {
      return successor;
    }
    return this == BACKWARD ? expanded : Math.min(expanded, successor);
  }
}
