package io.github.tilepath.internal.crowd.world;

/** How far a unit can rely on its path after edits of the grid. Saves hold the ordinal. */
public enum Freshness {
  /** The grid has changed, and the goal may now be out of reach. */
  UNCHECKED,
  /** The goal is still in reach, but the path may be blocked or no longer the best. */
  STALE,
  /** The path was found on the grid as it is now. */
  FRESH
}
