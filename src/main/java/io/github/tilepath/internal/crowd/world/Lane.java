package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * Where a unit walks in relation to its {@link SharedPath}. The lane is that path shifted by an
 * offset, which changes evenly from the start offset to the end offset.
 */
public final class Lane {
  public @Nullable SharedPath shared;

  /** The index in the shared path beside which the unit's own path ends. */
  public int index;

  public int startX;
  public int startY;
  public int endX;
  public int endY;

  /** The number of moves of the shared path that lie beyond the unit's own path. */
  int movesLeft() {
    return shared == null ? 0 : shared.cells.size() - 1 - index;
  }

  public void transfer(Archive archive, SharedPath path) {
    index = archive.integer(index, 0, path.cells.size() - 1);
    startX = archive.integer(startX, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    startY = archive.integer(startY, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    endX = archive.integer(endX, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    endY = archive.integer(endY, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
  }
}
