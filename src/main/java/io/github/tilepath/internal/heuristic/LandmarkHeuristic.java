package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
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
 * <p>Targets that lie close together form a group, which stores their lowest and highest distance
 * to each landmark. If a cell's distance to a landmark lies outside that span, the difference is a
 * lower bound on its cost to every target in the group.
 */
final class LandmarkHeuristic {
  private static final int MOST_GROUPS = 32;

  private final LandmarkTable table;
  private final Terrain terrain;
  private final DirtyBlocks dirty;

  /**
   * The blocks of the change log in which edits may have made a path cheaper than the table says.
   */
  private final BitSet shortcuts;

  private final int[] firstCells = new int[MOST_GROUPS];
  private final int[] spans;
  private int groups;
  private int soleCell;
  private boolean stale;

  LandmarkHeuristic(LandmarkTable table, Terrain terrain) {
    this.table = table;
    this.terrain = terrain;
    dirty = new DirtyBlocks(terrain);
    shortcuts = new BitSet(terrain.changes().blockCount());
    spans = new int[MOST_GROUPS * table.spanLength()];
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

  boolean setUp(IntArrayList cells, long spread) {
    groups = 0;
    soleCell = cells.size() == 1 ? cells.getInt(0) : Lattice.NO_CELL;
    if (isStale() || soleCell != Lattice.NO_CELL) {
      return !stale;
    }
    for (int i = 0; i < cells.size(); i++) {
      int cell = cells.getInt(i);
      int group = 0;
      while (group < Math.min(groups, MOST_GROUPS - 1)
          && table.bound(cell, firstCells[group]) > spread * terrain.cost(cell)) {
        group++;
      }
      table.widen(spans, group * table.spanLength(), cell, group == groups);
      if (group == groups) {
        firstCells[groups++] = cell;
      }
    }
    return groups > 0;
  }

  long from(int cell) {
    if (soleCell != Lattice.NO_CELL) {
      return table.bound(cell, soleCell);
    }
    long least = Costs.MAX_HEURISTIC;
    for (int group = 0; group < groups; group++) {
      least = Math.min(least, table.bound(cell, spans, group * table.spanLength()));
    }
    return least;
  }

  boolean isConsistent() {
    return !table.isRounded();
  }
}
