package io.github.tilepath.field;

import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Repairs a field after edits, by the dynamic shortest-path algorithm of Ramalingam and Reps
 * (1996). There are two phases.
 *
 * <ol>
 *   <li>A cell's cost is dropped if no neighbour offers a path that cheap any more. That may in
 *       turn drop the costs of the cells whose paths led through it.
 *   <li>Dijkstra's algorithm resumes from the border of the dropped area, and from any cell where
 *       an edit has opened a cheaper path.
 * </ol>
 */
final class FieldRepair {
  /**
   * Marks a cell that took its cost from its neighbours, so that the search prunes no step there.
   */
  private static final int FROM_NEIGHBORS = CellExpander.BY_LINK + 1;

  /** If more than one cell in this many is affected, computing the field afresh is faster. */
  private static final int MAX_REPAIRED_SHARE = 8;

  /** This many more cells are repaired whatever the size of the grid. */
  private static final int ALWAYS_REPAIRED = 1024;

  private final CostField field;
  private final Terrain terrain;
  private final Search search;

  /** The cells whose cost may now be too low. */
  private final IntArrayList toCheck = new IntArrayList();

  /** The cells whose cost has been dropped, or may now be too high. */
  private final IntArrayList toReopen = new IntArrayList();

  FieldRepair(CostField field) {
    this.field = field;
    terrain = field.terrain;
    search = field.search;
  }

  /** Applies the edits since a version. Returns false if the field must be computed afresh. */
  boolean repair(long version) {
    toReopen.clear();
    int maxCells = ALWAYS_REPAIRED + terrain.width() * terrain.height() / MAX_REPAIRED_SHARE;
    UnitRules unit = field.request.unit;
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      if ((long) (log.width(block) + unit.width()) * (log.height(block) + unit.height())
          > maxCells - toReopen.size()) {
        return false;
      }
      addEditedCells(
          log.left(block) - unit.width(),
          log.top(block) - unit.height(),
          log.left(block) + log.width(block),
          log.top(block) + log.height(block));
    }
    toCheck.clear();
    toCheck.addAll(toReopen);
    while (!toCheck.isEmpty()) {
      dropIfUnsupported(toCheck.removeInt(toCheck.size() - 1));
      if (toReopen.size() > maxCells) {
        return false;
      }
    }
    field.expanders.fastest().resume();
    for (int i = 0; i < toReopen.size(); i++) {
      reopenIfCheaper(toReopen.getInt(i));
    }
    int overLimit = field.overLimit;
    field.finish();
    if (field.overLimit != Search.NO_STATE || overLimit == Search.NO_STATE) {
      return true;
    }
    // The repair met no cell over the limit. The old one must still be over it, or else only a
    // full search can tell whether the limit keeps any cell out.
    field.overLimit = overLimit;
    return search.cost(overLimit) == Costs.INFINITE
        && Math.min(extraAt(overLimit), costByNeighbors(overLimit)) != Costs.INFINITE;
  }

  /** Lists the positions in a rectangle, borders included, and those with a link into it. */
  private void addEditedCells(int left, int top, int right, int bottom) {
    Links links = terrain.linksIn();
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        int cell = terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL) {
          toReopen.add(cell);
          for (int link = firstLink(links, cell); links.isAt(link, cell); link++) {
            toReopen.add(links.otherEnd(link));
          }
        }
      }
    }
  }

  private int firstLink(Links links, int cell) {
    return terrain.hasLinkOrSeam(cell) ? links.first(cell) : links.size();
  }

  private void dropIfUnsupported(int cell) {
    long cost = search.cost(cell);
    if (cost == Costs.INFINITE) {
      // A leftover g-cost above the limit would hide a new path that costs even more.
      search.forget(cell);
      return;
    }
    if ((search.arrival(cell) == Directions.NONE ? extraAt(cell) : costByNeighbors(cell)) <= cost) {
      return;
    }
    search.forget(cell);
    toReopen.add(cell);
    for (int steps = Steps.in(terrain, field.moves, cell); steps != 0; steps &= steps - 1) {
      checkIfCostsMore(terrain.neighbor(cell, Directions.first(steps)), cost);
    }
    Links links = terrain.linksIn();
    for (int link = firstLink(links, cell); links.isAt(link, cell); link++) {
      checkIfCostsMore(links.otherEnd(link), cost);
    }
  }

  private void checkIfCostsMore(int cell, long droppedCost) {
    if (search.cost(cell) > droppedCost && search.gCost(cell) <= Costs.MAX_PATH) {
      toCheck.add(cell);
    }
  }

  private void reopenIfCheaper(int cell) {
    long extra = extraAt(cell);
    long cost = Math.min(extra, costByNeighbors(cell));
    if (cost != Costs.INFINITE && search.improves(cell, cost)) {
      search.open(cell, cost, 0, cost == extra ? Directions.NONE : FROM_NEIGHBORS);
    }
  }

  private boolean fits(int cell) {
    return field.request.unit.fits(terrain, field.moves, terrain.x(cell), terrain.y(cell));
  }

  private long extraAt(int cell) {
    return fits(cell) ? field.goals.extraAt(terrain.x(cell), terrain.y(cell)) : Costs.INFINITE;
  }

  /** The lowest cost that any step or link from a cell offers, given its neighbours' costs. */
  private long costByNeighbors(int cell) {
    long least = Costs.INFINITE;
    if (!fits(cell)) {
      return least;
    }
    for (int steps = Steps.out(terrain, field.moves, cell); steps != 0; steps &= steps - 1) {
      least = Math.min(least, field.costByStep(cell, Directions.first(steps)));
    }
    Links links = terrain.linksOut();
    for (int link = firstLink(links, cell); links.isAt(link, cell); link++) {
      least = Math.min(least, field.costByLink(cell, links.otherEnd(link)));
    }
    return least;
  }
}
