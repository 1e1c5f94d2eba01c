package io.github.tilepath.internal.query;

import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * Proves that no goal can be reached on a grid that keeps changing, where a normal search would be
 * outdated before it ended. This class floods the live grid from the start, and after each edit
 * continues from the cells beside that edit. It never removes a cell, so the flood includes every
 * reachable cell, with at most its true cost. If the flood meets no goal, no path exists. If it
 * does meet one, that proves nothing.
 */
final class FailureProof implements Search.Watcher {
  /**
   * A rectangle that includes its borders. It may reach off the grid or over a seam, but is no
   * larger than the grid.
   */
  private static final class Box {
    int left;
    int top;
    int right;
    int bottom;

    void setAround(Terrain terrain, int block, int columns, int rows) {
      ChangeLog log = terrain.changes();
      left = terrain.wrapsX() ? log.left(block) - columns : Math.max(log.left(block) - columns, 0);
      top = terrain.wrapsY() ? log.top(block) - rows : Math.max(log.top(block) - rows, 0);
      right = Math.min(log.left(block) + log.width(block) + columns, left + terrain.width()) - 1;
      bottom = Math.min(log.top(block) + log.height(block) + rows, top + terrain.height()) - 1;
    }

    void clear() {
      top = bottom + 1;
    }

    boolean isEmpty() {
      return top > bottom;
    }
  }

  private final Terrain terrain;
  private final Request request;
  private final Goals goals;
  private final Expanders expanders;
  private final CellExpander expander;
  private final Search search;
  private final DirtyBlocks dirty;
  private final Meter meter = new Meter();

  /** The positions in and beside the edited block that is being handled. */
  private final Box beside = new Box();

  /**
   * The positions that may meet a goal because of that block's edits, and have not been tested yet.
   */
  private final Box untested = new Box();

  private long costLimit;
  private long shape;
  private long highestCost;
  private boolean hasFlooded;

  FailureProof(Terrain terrain, Moves moves, Request request) {
    this.terrain = terrain;
    this.request = request;
    goals = new Goals(terrain, moves, request.unit);
    expanders =
        new Expanders(
            terrain, moves, SearchDirection.FORWARD, HeuristicEvaluator.zero(terrain, moves));
    expander = expanders.unpruned();
    search = expander.search();
    dirty = new DirtyBlocks(terrain);
  }

  /** Begins to prove that there is no path within a cost, which may be {@link Costs#INFINITE}. */
  void start(long costLimit) {
    this.costLimit = costLimit;
    shape = terrain.shapeHash();
    highestCost = 0;
    hasFlooded = false;
    meter.reset();
    dirty.skipAll();
    untested.clear();
    goals.load(request.goals);
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    expander.begin();
    search.limitCost(costLimit, false);
    search.watch(this);
    expander.seed(terrain.cell(request.startX, request.startY), 0);
  }

  @Override
  public boolean stopsAt(int cell, long g) {
    highestCost = Math.max(highestCost, g);
    return meetsGoal(cell);
  }

  private boolean meetsGoal(int cell) {
    return goals.extraAt(terrain.x(cell), terrain.y(cell)) != Costs.INFINITE;
  }

  /**
   * Continues the proof. Returns {@link Outcome#UNREACHABLE} once it holds for the current grid.
   */
  Outcome advance(long budget, Deadline deadline) {
    if (shape != terrain.shapeHash()) {
      return Outcome.GAVE_UP;
    }
    meter.pauseAt(meter.spent() + budget);
    meter.pauseAt(deadline);
    if (!goals.prefetch(meter, request.startX, request.startY)) {
      return Outcome.PAUSED;
    }
    while (meter.run(search)) {
      if (search.end() != Search.NO_STATE) {
        return Outcome.GAVE_UP;
      }
      hasFlooded = true;
      if (!untested.isEmpty()) {
        if (nextRowMeetsGoal()) {
          return Outcome.GAVE_UP;
        }
      } else if (!followEdits()) {
        return Outcome.UNREACHABLE;
      }
      if (deadline.hasPassed()) {
        break;
      }
    }
    return Outcome.PAUSED;
  }

  /**
   * Whether the flood has been complete once, so that all its work since has been caused by edits.
   */
  boolean hasFlooded() {
    return hasFlooded;
  }

  long expansions() {
    return meter.spent();
  }

  /**
   * Continues the flood from the cells beside one edited block. Returns false if there is no such
   * block.
   */
  private boolean followEdits() {
    int block = dirty.next();
    if (block == DirtyBlocks.END) {
      return false;
    }
    beside.setAround(terrain, block, request.unit.width(terrain), request.unit.height(terrain));
    for (int y = beside.top; y <= beside.bottom; y++) {
      for (int x = beside.left; x <= beside.right; x++) {
        int cell = terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL) {
          goOnFrom(cell);
          followLinksInto(cell);
        }
      }
    }
    if (mayShowGoals()) {
      int columns = goals.boxWidth() + request.unit.width();
      untested.setAround(terrain, block, columns, goals.boxHeight() + request.unit.height());
    }
    return true;
  }

  /**
   * Whether an edit may have made a reached position meet a goal. A predicate may read the grid
   * too, but with a range, asking it again would be too slow.
   */
  private boolean mayShowGoals() {
    GoalSpec spec = goals.spec();
    if (!spec.hasRange() || spec.openGround) {
      return !goals.areFixed();
    }
    return goals.mayBeSeenThrough(beside.left, beside.top, beside.right, beside.bottom);
  }

  private boolean nextRowMeetsGoal() {
    int y = untested.top++;
    for (int x = untested.left; x <= untested.right; x++) {
      int cell = terrain.cellAt(x, y);
      if (cell != Lattice.NO_CELL && search.cost(cell) != Costs.INFINITE && meetsGoal(cell)) {
        return true;
      }
    }
    return false;
  }

  private void followLinksInto(int cell) {
    Links links = terrain.linksIn();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      goOnFrom(links.otherEnd(link));
    }
  }

  private void goOnFrom(int cell) {
    long cost = search.cost(cell);
    if (cost != Costs.INFINITE) {
      // Without a cost limit only new cells matter. Expanding at the highest cost avoids improving
      // any old ones.
      expander.expand(cell, costLimit == Costs.INFINITE ? highestCost : cost, Directions.NONE);
    }
  }
}
