package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Tracks the few cells that cost less than the {@link Terrain#lowestCommonCost}. The heuristic
 * ignores them, so it can overestimate a path by what the path saves on cheap cells. A search stays
 * exact by continuing for that much f-cost after it has found a goal.
 */
final class CheapCells {
  private final Terrain terrain;
  private final Moves moves;
  private final Ruler ruler;
  private final Goals goals;
  private final DirtyBlocks dirty;
  private final IntArrayList cells = new IntArrayList();
  private int commonCost;
  private long signature;

  CheapCells(Terrain terrain, Moves moves, Goals goals) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    ruler = new Ruler(terrain, moves);
    dirty = new DirtyBlocks(terrain);
  }

  /** Catches up with the grid's edits. Returns false if the deadline passes first. */
  boolean catchUp(Deadline deadline) {
    if (commonCost < terrain.lowestCommonCost()) {
      dirty.markAll();
    }
    commonCost = terrain.lowestCommonCost();
    for (int i = cells.size() - 1; i >= 0; i--) {
      if (!isCheap(cells.getInt(i))) {
        cells.removeInt(i);
      }
    }
    for (int count = terrain.cheapCellCount(); cells.size() < count; ) {
      addFrom(dirty.next());
      if (deadline.hasPassed()) {
        return false;
      }
    }
    dirty.skipAll();
    signature = 0;
    for (int i = 0; i < cells.size(); i++) {
      signature +=
          HashCommon.murmurHash3((long) cells.getInt(i) << 32 | terrain.cost(cells.getInt(i)));
    }
    return true;
  }

  /** A hash of the cheap cells and their costs, as of the last {@link #catchUp}. */
  long signature() {
    return signature;
  }

  private void addFrom(int block) {
    ChangeLog log = terrain.changes();
    for (int y = log.top(block); y < log.top(block) + log.height(block); y++) {
      int first = terrain.cell(log.left(block), y);
      for (int cell = first; cell < first + log.width(block); cell++) {
        if (isCheap(cell) && !cells.contains(cell)) {
          cells.add(cell);
        }
      }
    }
  }

  private boolean isCheap(int cell) {
    return terrain.cost(cell) < commonCost && terrain.isOpen(cell);
  }

  /**
   * Returns the most that cheap cells can save on any path from a start to the goals within a cost.
   */
  long mostSaved(int startX, int startY, long cost) {
    catchUp(Deadline.NONE);
    // Leaving out the cells that are too far away lowers the saving, which may rule out more cells.
    long saving = Costs.MAX_HEURISTIC;
    long before;
    do {
      before = saving;
      saving = 0;
      for (int i = 0; i < cells.size(); i++) {
        int cell = cells.getInt(i);
        if (leastCostThrough(startX, startY, terrain.x(cell), terrain.y(cell)) - before <= cost) {
          saving += (long) (commonCost - terrain.cost(cell)) * moves.longestStep();
        }
      }
    } while (saving < before && saving > 0);
    return saving;
  }

  /** A lower bound on the cost of a path through a cell, if no cell were cheap. */
  private long leastCostThrough(int startX, int startY, int x, int y) {
    if (terrain.linksOut().size() > 0 || !goals.areOnGrid()) {
      return 0;
    }
    return (ruler.walk(startX, startY, x, y) + goals.minWalk(x, y, x, y)) * commonCost;
  }
}
