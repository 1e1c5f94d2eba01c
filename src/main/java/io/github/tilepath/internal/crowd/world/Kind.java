package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.store.Terrain;

/** What all units of one kind have in common. */
public final class Kind {
  /** The position of this kind in the crowd's list of kinds. */
  public final int index;

  public final Terrain terrain;

  /** The number of steps that one move takes, for a unit that has no speed. */
  public final int pace;

  public Kind(int index, Terrain terrain, int pace) {
    this.index = index;
    this.terrain = terrain;
    this.pace = pace;
  }
}
