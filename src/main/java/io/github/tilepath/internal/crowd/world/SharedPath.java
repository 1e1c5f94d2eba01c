package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** One long path that a group shares. Each member walks in a {@link Lane} beside it. */
public final class SharedPath {
  public final IntArrayList cells = new IntArrayList();
  public int members;

  /** Whether the grid has changed since the path was last compared with a new search. */
  public boolean stale;

  /** Whether the path is blocked or has been beaten, so that its members must search again. */
  public boolean obsolete;

  public int last() {
    return cells.getInt(cells.size() - 1);
  }

  public void transfer(Archive archive) {
    archive.path(Lattice.NO_CELL, cells);
    archive.require(cells.size() > 1, "a shared path is empty");
    stale = archive.flag(stale);
    obsolete = archive.flag(obsolete);
  }
}
