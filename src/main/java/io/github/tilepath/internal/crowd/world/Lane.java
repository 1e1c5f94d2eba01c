package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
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

  public void write(SaveWriter out) {
    out.number(index);
    out.number(startX);
    out.number(startY);
    out.number(endX);
    out.number(endY);
  }

  public void read(SaveReader in, SharedPath path) {
    index = in.integer(0, path.cells.size() - 1);
    startX = in.integer(-Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    startY = in.integer(-Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    endX = in.integer(-Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    endY = in.integer(-Lattice.MAX_SIDE, Lattice.MAX_SIDE);
  }
}
