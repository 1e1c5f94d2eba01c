package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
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

  public void write(SaveWriter out) {
    out.number(cells.size());
    for (int i = 0; i < cells.size(); i++) {
      out.cellAfter(i == 0 ? 0 : cells.getInt(i - 1), cells.getInt(i));
    }
    out.flag(stale);
    out.flag(obsolete);
  }

  public void read(SaveReader in) {
    for (int left = in.count(); left > 0; left--) {
      cells.add(in.cellAfter(cells.isEmpty() ? 0 : last()));
    }
    in.require(cells.size() > 1, "a shared path is empty");
    stale = in.flag();
    obsolete = in.flag();
  }
}
