package io.github.tilepath.internal.search;

/**
 * Generates the successors of a state. Only the expander knows what the states of a search mean.
 */
public interface Expander {
  /** Offers the search the successors of a state, which was reached at cost {@code g}. */
  void expand(int state, long g, int arrival);
}
