package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.store.Terrain;

/** What all units of one kind have in common. */
public final class Kind {
  /** Its place among the crowd's kinds. */
  public final int index;

  public final Terrain terrain;
  public final int pace;

  public Kind(int index, Terrain terrain, int pace) {
    this.index = index;
    this.terrain = terrain;
    this.pace = pace;
  }
}
