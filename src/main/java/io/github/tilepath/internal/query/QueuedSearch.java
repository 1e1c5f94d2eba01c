package io.github.tilepath.internal.query;

import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;

/** What a {@link RequestQueue} serves its requests with, one at a time. */
public interface QueuedSearch {
  /** Throws if it can already tell that it could not answer a request. */
  void check(Request request);

  /** Throws if the grid has become one on which no request could be answered. */
  default void checkGrid() {}

  /** Drops any search in progress, and takes a copy of the request. */
  void start(Request request);

  /**
   * Takes at most {@code budget} expansions and pauses soon after the deadline, unless edits would
   * otherwise starve it. Returns whether it has an answer, which holds until the next edit.
   */
  boolean advance(long budget, Deadline deadline);

  /** Since the start. */
  long expansions();

  /** Holds the answer. */
  Route answer();
}
