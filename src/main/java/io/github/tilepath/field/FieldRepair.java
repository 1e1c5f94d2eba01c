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
 * Mends a field after edits (Ramalingam and Reps, 1996). It drops each cost that no neighbour bears
 * out any more, and those that rested on it. Then it floods from the rim of what it dropped, and
 * from wherever an edit has opened a cheaper way.
 */
final class FieldRepair {
  /** The arrival at a cell that took its cost from its neighbours. Any step may follow it. */
  private static final int FROM_NEIGHBORS = CellExpander.BY_LINK + 1;

  /** Past one in this many cells, a new flood is faster. */
  private static final int MOST_SHARE = 8;

  private static final int ALWAYS_REPAIRED = 1024;

  private final Field field;
  private final Terrain terrain;
  private final Search search;

  /** Cells whose cost may have lost its support. */
  private final IntArrayList doubted = new IntArrayList();

  /** Cells that may have a cheaper way than their cost, or that have none. */
  private final IntArrayList touched = new IntArrayList();

  FieldRepair(Field field) {
    this.field = field;
    terrain = field.terrain;
    search = field.search;
  }

  /** Returns false if the field must be computed afresh after all. */
  boolean repair(long version) {
    touched.clear();
    int mostCells = ALWAYS_REPAIRED + terrain.width() * terrain.height() / MOST_SHARE;
    UnitRules unit = field.request.unit;
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      if ((long) (log.width(block) + unit.width()) * (log.height(block) + unit.height())
          > mostCells - touched.size()) {
        return false;
      }
      doubt(
          log.left(block) - unit.width(),
          log.top(block) - unit.height(),
          log.left(block) + log.width(block),
          log.top(block) + log.height(block));
    }
    doubted.clear();
    doubted.addAll(touched);
    while (!doubted.isEmpty()) {
      dropIfUnsupported(doubted.removeInt(doubted.size() - 1));
      if (touched.size() > mostCells) {
        return false;
      }
    }
    field.expanders.fastest().resume();
    for (int i = 0; i < touched.size(); i++) {
      reopenIfCheaper(touched.getInt(i));
    }
    int overLimit = field.overLimit;
    field.finish();
    if (field.overLimit != Search.NO_STATE || overLimit == Search.NO_STATE) {
      return true;
    }
    // Whether the limit keeps anything out is known only as long as the same cell shows it.
    field.overLimit = overLimit;
    return search.cost(overLimit) == Costs.INFINITE
        && Math.min(extraAt(overLimit), costByNeighbors(overLimit)) != Costs.INFINITE;
  }

  /** Takes the positions whose steps an edit can change. The rectangle includes its ends. */
  private void doubt(int left, int top, int right, int bottom) {
    Links links = terrain.linksIn();
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        int cell = terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL) {
          touched.add(cell);
          for (int link = firstLink(links, cell); links.isAt(link, cell); link++) {
            touched.add(links.otherEnd(link));
          }
        }
      }
    }
  }

  private int firstLink(Links links, int cell) {
    return terrain.hasFarSteps(cell) ? links.first(cell) : links.size();
  }

  private void dropIfUnsupported(int cell) {
    long cost = search.cost(cell);
    if (cost == Costs.INFINITE) {
      // What is left of a label over the limit would keep a dearer way from showing.
      search.forget(cell);
      return;
    }
    if ((search.arrival(cell) == Directions.NONE ? extraAt(cell) : costByNeighbors(cell)) <= cost) {
      return;
    }
    search.forget(cell);
    touched.add(cell);
    for (int steps = Steps.in(terrain, field.moves, cell); steps != 0; steps &= steps - 1) {
      doubtIfDearer(terrain.neighbor(cell, Directions.first(steps)), cost);
    }
    Links links = terrain.linksIn();
    for (int link = firstLink(links, cell); links.isAt(link, cell); link++) {
      doubtIfDearer(links.otherEnd(link), cost);
    }
  }

  private void doubtIfDearer(int cell, long than) {
    if (search.cost(cell) > than && search.label(cell) <= Costs.MAX_PATH) {
      doubted.add(cell);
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
