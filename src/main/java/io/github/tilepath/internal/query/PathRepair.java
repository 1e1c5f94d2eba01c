package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * Repairs a path that an edit has blocked, by splicing in a short detour. Call {@link #plan}, run
 * its request, and then call {@link #spliceInto}.
 */
final class PathRepair {
  /**
   * The detour leaves the path this many steps before the blocked step, and rejoins it as many
   * after.
   */
  private static final int MARGIN = 4;

  /** The query for the detour, and the route that receives its answer. */
  final Request request = new Request();

  final Route route = new Route();

  private final Terrain terrain;
  private final Moves moves;
  private final Route spliced = new Route();
  private final IntTable indexOfCell = new IntTable();
  private int leavesAt;
  private int rejoinsAt;

  PathRepair(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /** Sets up the request. Returns false if the unit fits nowhere on the rest of the path. */
  boolean plan(Request whole, Route path, int brokenStep) {
    leavesAt = Math.max(brokenStep - 1 - MARGIN, 0);
    rejoinsAt = Math.min(brokenStep + MARGIN, path.size() - 1);
    while (!whole.unit.fits(terrain, moves, path.x(rejoinsAt), path.y(rejoinsAt))) {
      if (++rejoinsAt == path.size()) {
        return false;
      }
    }
    request.unit.set(whole.unit);
    request.turnCost = whole.turnCost;
    request.straight = whole.straight;
    request.expansionLimit = whole.expansionLimit;
    request.setStart(path.x(leavesAt), path.y(leavesAt));
    request.setGoal(path.x(rejoinsAt), path.y(rejoinsAt));
    return true;
  }

  /** Puts the detour into the path. The caller must then price the path again. */
  void spliceInto(Route path) {
    indexOfCell.clear();
    spliced.reset(path.status(), 0);
    append(path, 0, leavesAt + 1);
    append(route, 1, route.size());
    append(path, rejoinsAt + 1, path.size());
    path.copyCells(spliced);
  }

  /**
   * Appends some cells, and removes any loop, such as where the detour goes back along the path.
   */
  private void append(Route part, int from, int to) {
    for (int i = from; i < to; i++) {
      int cell = terrain.cell(part.x(i), part.y(i));
      int earlier = indexOfCell.get(cell, spliced.size());
      if (earlier < spliced.size()
          && terrain.cell(spliced.x(earlier), spliced.y(earlier)) == cell) {
        spliced.truncate(earlier + 1);
      } else {
        indexOfCell.put(cell, spliced.size());
        spliced.add(part.x(i), part.y(i));
        spliced.setStep(spliced.size() - 1, 0, part.isLink(i));
      }
    }
  }
}
