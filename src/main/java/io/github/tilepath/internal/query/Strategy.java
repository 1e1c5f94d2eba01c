package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.graph.Route;

/** A way to search from a workspace's start to its targets, in slices. */
public interface Strategy {
  /** Makes a strategy for one solver. */
  interface Factory {
    Strategy create(Workspace workspace);
  }

  /** Does now what the first search would. */
  default void prepare() {}

  /** Begins a search, unless it cannot serve this request. Returns whether it has. */
  boolean start();

  /** Takes at most {@code budget} expansions. Returns false only if it needs another. */
  boolean advance(long budget);

  /** Since the start. */
  long expansions();

  /**
   * How the search ended. {@link PathStatus#IN_PROGRESS} means that this strategy has given up, and
   * leaves the request to the general one.
   */
  PathStatus status();

  /** Fills an empty route with the path that was found. */
  void trace(Route route);

  /** Whether its paths are the cheapest. One that is not exact reports no failure, but gives up. */
  default boolean isExact() {
    return true;
  }
}
