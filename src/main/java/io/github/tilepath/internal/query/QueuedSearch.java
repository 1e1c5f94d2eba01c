package io.github.tilepath.internal.query;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;

/** The search with which a {@link RequestQueue} answers its requests, one at a time. */
public interface QueuedSearch {
  /** Throws if a request is already known to be invalid. */
  void check(Request request);

  /** Throws if the grid has become one on which no request could be answered. */
  default void checkGrid() {}

  /** Drops any search in progress, and takes a copy of the request. */
  void start(Request request);

  /**
   * Takes at most {@code budget} expansions and pauses soon after the deadline, unless edits would
   * otherwise keep the search from ever ending. Returns whether there is an answer, which is valid
   * until the next edit.
   */
  boolean advance(long budget, Deadline deadline);

  /** The number of expansions since {@link #start}. */
  long expansions();

  /** The route that holds the answer. */
  Route answer();
}
