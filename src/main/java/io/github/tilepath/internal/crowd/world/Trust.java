package io.github.tilepath.internal.crowd.world;

/** How far a unit can rely on its way. Saved bytes hold the ordinal. */
public enum Trust {
  /** The ground has changed, and the unit may no longer be able to get where it is going. */
  UNCHECKED,
  /** It can get there, but the way may be cut further on, or be no longer the best. */
  STALE,
  /** The way was found on the ground as it is. */
  FRESH
}
