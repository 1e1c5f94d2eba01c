package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;

/** A way to search from a workspace's start to its targets, in slices. */
public interface Strategy {
  /** Makes a strategy for one solver. */
  interface Factory {
    Strategy create(Workspace workspace);
  }

  /**
   * Brings all its tables up to date, or as many as the deadline allows, and returns whether they
   * are. A search does not rely on this: it rebuilds what it needs, but in one piece.
   */
  default boolean catchUp(Deadline deadline) {
    return true;
  }

  /** Begins a search, unless it cannot serve this request. Returns whether it has. */
  boolean start();

  /** Searches on. It pauses only if it needs an expansion, or time, that the meter refuses. */
  Outcome advance(Meter meter);

  /** Fills an empty route with the path that was found. */
  void trace(Route route);

  /** Whether {@link #trace} gives a way toward the goals when the expansions have run out. */
  default boolean tracesUnfinished() {
    return false;
  }

  /** Visits what it has looked at since the start, within the grid. It may be paused. */
  void forEachExplored(AreaVisitor visitor);

  /** One of its expansions takes about as long as so many of A*. It is a power of two. */
  default int weight() {
    return 1;
  }

  /**
   * Notes that a rectangle of cells was edited between two slices, and returns whether the search
   * must start over. The rectangle includes its ends, and may reach off the grid or over a seam.
   */
  default boolean dependsOn(int left, int top, int right, int bottom) {
    return true;
  }

  /** Catches up with edits that it does not {@linkplain #dependsOn depend on}. */
  default void resumeAfterEdits() {}

  /** Whether its paths are the cheapest. One that is not exact reports no failure, but gives up. */
  default boolean isExact() {
    return true;
  }

  /**
   * Whether the search in hand follows the unit's callbacks, so that they can seal its goal off.
   */
  default boolean followsCallbacks() {
    return true;
  }
}
