package io.github.tilepath.internal;

/** Generates a cell's successors: the part of a search that differs between solvers. */
public interface Expander {
  /** Offers the successors of a cell, which was reached at cost {@code g}, to the search. */
  void expand(Search search, int cell, int x, int y, long g, int arrival);

  /** Called as each search begins. */
  default void prepare() {}

  /** About how many steps away a successor may be. It only tunes the open list. */
  default int typicalSteps() {
    return 1;
  }

  /** Appends the cells from {@code end} back to where the search began. */
  default void trace(Search search, int end, Route route) {
    search.trace(end, route);
  }
}
