package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Shortcuts;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * The ALT heuristic of one solver, read from a {@link LandmarkTable}. It follows the grid's edits
 * to know whether the table is still valid.
 *
 * <p>For several targets, this class stores the span from their lowest to their highest distance to
 * each landmark. If a cell's distance to a landmark lies outside that span, the difference is a
 * lower bound on its cost to every target.
 */
final class LandmarkHeuristic {

  private final LandmarkTable table;
  private final Terrain terrain;
  private final DirtyBlocks dirty;

  /**
   * The blocks of the change log in which edits may have made a path cheaper than the table says.
   */
  private final BitSet shortcuts;

  private final int[] spans;
  private int soleCell;
  private boolean stale;

  LandmarkHeuristic(LandmarkTable table, Terrain terrain) {
    this.table = table;
    this.terrain = terrain;
    dirty = new DirtyBlocks(terrain);
    shortcuts = new BitSet(terrain.changes().blockCount());
    spans = new int[table.spanLength()];
  }

  boolean catchUp(Deadline deadline) {
    if (dirty.isCaughtUp()) {
      return true;
    }
    for (int block = dirty.next(); block != DirtyBlocks.END; block = dirty.next()) {
      shortcuts.set(block, Shortcuts.inBlock(table.snapshot, terrain, block));
      if (deadline.hasPassed()) {
        return false;
      }
    }
    stale = !shortcuts.isEmpty() || Shortcuts.inLinksOrSeams(table.snapshot, terrain);
    return true;
  }

  boolean isStale() {
    catchUp(Deadline.NONE);
    return stale;
  }

  boolean setUp(IntArrayList cells) {
    soleCell = cells.size() == 1 ? cells.getInt(0) : Lattice.NO_CELL;
    for (int i = 0; i < cells.size(); i++) {
      table.widen(spans, cells.getInt(i), i == 0);
    }
    return !isStale() && !cells.isEmpty();
  }

  long from(int cell) {
    return soleCell == Lattice.NO_CELL ? table.bound(cell, spans) : table.bound(cell, soleCell);
  }

  boolean isConsistent() {
    return !table.isRounded();
  }
}
