package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;

/** A search algorithm that finds a path from a workspace's start to its targets, in slices. */
public interface Strategy {
  /** Makes a strategy for one solver. */
  interface Factory {
    Strategy create(Workspace workspace);
  }

  /**
   * Updates the strategy's tables until they are current or the deadline passes, and returns
   * whether they are current. Calling this is optional: a search also rebuilds what it needs, but
   * cannot pause while it does.
   */
  default boolean catchUp(Deadline deadline) {
    return true;
  }

  /**
   * Begins a search and returns true, or returns false if this strategy cannot serve the request.
   */
  boolean start();

  /**
   * Continues the search. It pauses only when the meter refuses an expansion or the deadline has
   * passed.
   */
  Outcome advance(Meter meter);

  /** Fills an empty route with the path that was found. */
  void trace(Route route);

  /** Whether {@link #trace} gives a path toward the goals when the expansions have run out. */
  default boolean tracesUnfinished() {
    return false;
  }

  /** Visits the cells of the grid that the search has explored so far, even while it is paused. */
  void forEachExplored(AreaVisitor visitor);

  /**
   * How many expansions of A* take as long as one of this strategy. The result is a power of two.
   */
  default int weight() {
    return 1;
  }

  /**
   * Notes that a rectangle of cells was edited between two slices, and returns whether the search
   * must start over. The rectangle includes its borders, and may reach off the grid or over a seam.
   */
  default boolean dependsOn(int left, int top, int right, int bottom) {
    return true;
  }

  /** Catches up with edits that the search does not {@linkplain #dependsOn depend on}. */
  default void resumeAfterEdits() {}

  /**
   * Whether this strategy's paths are the cheapest. An inexact strategy never reports a failure,
   * but gives up instead.
   */
  default boolean isExact() {
    return true;
  }

  /** Whether the current search obeys the unit's callbacks, so that they can seal off its goal. */
  default boolean followsCallbacks() {
    return true;
  }
}
