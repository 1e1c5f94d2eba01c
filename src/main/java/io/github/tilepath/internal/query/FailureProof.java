package io.github.tilepath.internal.query;

import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.Travel;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * Shows that no goal is in reach on a grid that keeps changing, where a search would be outdated
 * before it ended. It floods the grid itself, and after each edit goes on from the cells beside
 * that. It never takes a cell back, so it holds all that can be reached, at no more than the true
 * cost. If it meets no goal, there is none; if it does meet one, that proves nothing.
 */
final class FailureProof implements Search.Watcher {
  private final Terrain terrain;
  private final Request request;
  private final Goals goals;
  private final Expanders expanders;
  private final CellExpander expander;
  private final Search search;
  private final DirtyBlocks dirty;
  private final Meter meter = new Meter();

  private long costLimit;
  private long shape;
  private long highestCost;
  private boolean hasFlooded;

  FailureProof(Terrain terrain, Moves moves, Request request) {
    this.terrain = terrain;
    this.request = request;
    goals = new Goals(terrain, moves, request.unit);
    expanders = new Expanders(terrain, moves, Travel.OUTWARD, Estimator.NONE);
    expander = expanders.unpruned();
    search = expander.search();
    dirty = new DirtyBlocks(terrain);
  }

  /** Begins to show that there is no path within a cost, which may be {@link Costs#INFINITE}. */
  void start(long costLimit) {
    this.costLimit = costLimit;
    shape = terrain.shapeHash();
    highestCost = 0;
    hasFlooded = false;
    meter.reset();
    dirty.skipAll();
    goals.load(request.goals);
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    expander.begin();
    search.limitCost(costLimit, Search.OverLimit.DROP);
    search.watch(this);
    expander.seed(terrain.cell(request.startX, request.startY), 0);
  }

  @Override
  public boolean stopsAt(int cell, long g) {
    highestCost = Math.max(highestCost, g);
    return goals.extraAt(terrain.x(cell), terrain.y(cell)) != Costs.INFINITE;
  }

  /** Returns {@link Outcome#UNREACHABLE} if that holds for the grid as it is now. */
  Outcome advance(long budget, Deadline deadline) {
    if (shape != terrain.shapeHash()) {
      return Outcome.GAVE_UP;
    }
    meter.pauseAt(meter.spent() + budget);
    meter.pauseAt(deadline);
    while (goals.needAskingAhead()) {
      if (!meter.take()) {
        return Outcome.PAUSED;
      }
      goals.askAhead(request.startX, request.startY);
    }
    while (meter.run(search)) {
      if (search.end() != Search.NO_STATE) {
        return Outcome.GAVE_UP;
      }
      hasFlooded = true;
      int block = dirty.next();
      if (block == DirtyBlocks.END) {
        return Outcome.UNREACHABLE;
      }
      followEdits(block);
      if (deadline.hasPassed()) {
        break;
      }
    }
    return Outcome.PAUSED;
  }

  /** Whether it has once come to the end, so that all its work since has been for edits. */
  boolean hasFlooded() {
    return hasFlooded;
  }

  long expansions() {
    return meter.spent();
  }

  private void followEdits(int block) {
    ChangeLog log = terrain.changes();
    int left = log.left(block) - request.unit.width();
    int top = log.top(block) - request.unit.height();
    int right = log.left(block) + log.width(block);
    int bottom = log.top(block) + log.height(block);
    revisit(left, top, right, bottom, false);
    boolean mayMeetGoals =
        !goals.areFixed()
            && (goals.spec().size() == 0
                || goals.spec().cells != null
                || goals.areNear(left - 1, top - 1, right + 1, bottom + 1));
    if (mayMeetGoals) {
      int columns = goals.boxWidth();
      int rows = goals.boxHeight();
      revisit(left - columns, top - rows, right + columns, bottom + rows, true);
    }
  }

  /** Goes over a box, which includes its ends and may cross seams. */
  private void revisit(int left, int top, int right, int bottom, boolean testsGoals) {
    int firstX = terrain.wrapsX() ? left : Math.max(left, 0);
    int firstY = terrain.wrapsY() ? top : Math.max(top, 0);
    for (int y = firstY; y <= Math.min(bottom, firstY + terrain.height() - 1); y++) {
      for (int x = firstX; x <= Math.min(right, firstX + terrain.width() - 1); x++) {
        int cell = terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL && testsGoals) {
          reopen(cell);
        } else if (cell != Lattice.NO_CELL) {
          goOnFrom(cell);
          followLinksInto(cell);
        }
      }
    }
  }

  private void reopen(int cell) {
    long cost = search.cost(cell);
    if (cost != Costs.INFINITE) {
      search.open(cell, cost, 0, Directions.NONE);
    }
  }

  private void followLinksInto(int cell) {
    Links links = terrain.linksIn();
    for (int link = terrain.hasFarSteps(cell) ? links.first(cell) : links.size();
        links.isAt(link, cell);
        link++) {
      goOnFrom(links.otherEnd(link));
    }
  }

  private void goOnFrom(int cell) {
    long cost = search.cost(cell);
    if (cost != Costs.INFINITE) {
      // With no limit only new cells matter, and at the highest cost it improves no others.
      expander.expand(cell, costLimit == Costs.INFINITE ? highestCost : cost, Directions.NONE);
    }
  }
}
