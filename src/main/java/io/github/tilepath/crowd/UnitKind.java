package io.github.tilepath.crowd;

import io.github.tilepath.internal.store.Terrain;

/**
 * A kind of unit in one {@link Crowd}: the ground that it walks on, which gives its size, and its
 * pace. {@link Crowd#addKind} makes one. It is immutable.
 */
public final class UnitKind {
  static final int SLOWEST_PACE = 1000;

  /** Its place among the crowd's kinds. */
  final int index;

  final Terrain terrain;
  final int pace;

  UnitKind(int index, Terrain terrain, int pace) {
    this.index = index;
    this.terrain = terrain;
    this.pace = pace;
  }
}
