package io.github.tilepath.internal.search;

/** Generates a state's successors. It alone knows what the states of a search stand for. */
public interface Expander {
  /** Offers the search the successors of a state, which was reached at cost {@code g}. */
  void expand(int state, long g, int arrival);
}
