package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** One solver's use of distances that were stored beforehand. */
public abstract class LowerBound {
  /** Makes one for each solver. */
  public interface Source {
    LowerBound newBound(Terrain terrain, Moves moves);
  }

  protected LowerBound() {}

  /** Catches up with the grid's edits. Returns false if the deadline passes first. */
  public abstract boolean catchUp(Deadline deadline);

  /**
   * Catches up with the grid's edits, and sets the positions that end a search. Those within {@code
   * spread} of each other may share a bound. Returns false if the distances no longer hold.
   */
  public abstract boolean aim(IntArrayList cells, long spread);

  /** No way from a cell to one of those positions costs less. */
  public abstract long from(int cell);

  public abstract boolean isConsistent();
}
