package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * A* from the start to the best target. It can track the closest cell, in case no target is
 * reached. With single steps as successors, it is the <em>general</em> strategy, which serves every
 * request. JPS runs it with jump points as successors.
 */
public final class TargetSearch implements Strategy, Search.Watcher {
  private final Workspace workspace;
  private CellExpander expander;
  private boolean tracksClosest;
  private boolean watches;

  private int best;
  private long bestTotal;

  /** No state with a higher f-cost can lead to a better target. */
  private long lastKey;

  private int closest;
  private long closestDistance;
  private long closestCost;

  public TargetSearch(Workspace workspace) {
    this.workspace = workspace;
    expander = workspace.expanders.plain();
  }

  @Override
  public boolean start() {
    start(workspace.request.costLimit, workspace.request.orClosest);
    return true;
  }

  /** Begins a search over single steps, under all of the request's rules. */
  public void start(long costLimit, boolean tracksClosest) {
    Request request = workspace.request;
    Expanders expanders = workspace.expanders;
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    CellExpander steps =
        request.turnCost == 0
            ? expanders.fastest()
            : expanders.turning(request.turnCost, request.facing);
    start(steps, costLimit, tracksClosest);
  }

  public void start(CellExpander expander, long costLimit, boolean tracksClosest) {
    this.expander = expander;
    this.tracksClosest = tracksClosest;
    best = Search.NO_STATE;
    bestTotal = Costs.INFINITE;
    lastKey = Costs.INFINITE;
    closest = Search.NO_STATE;
    closestDistance = Long.MAX_VALUE;
    Goals targets = workspace.targets;
    Search search = expander.begin();
    HeuristicEvaluator heuristic = workspace.heuristic;
    search.limitCost(costLimit, false);
    // An f-cost includes the goal's extra cost, which the cost limit leaves out.
    boolean onlyKeysCount = !tracksClosest && !targets.hasExtras() && heuristic.isAdmissible();
    if (onlyKeysCount && costLimit < Costs.MAX_PATH) {
      search.limitKey(costLimit + heuristic.maxOverestimate(costLimit));
    }
    watches =
        tracksClosest
            || !targets.isOneCell()
            || workspace.request.turnCost != 0
            || heuristic.ignoresCheapCells();
    if (watches) {
      search.watch(this);
      if (onlyKeysCount) {
        search.watchOnlyGoals();
      }
    } else {
      search.stopAt(workspace.terrain.cell(targets.spec().x(0), targets.spec().y(0)));
    }
    expander.seed(workspace.start(), 0);
  }

  @Override
  public boolean stopsAt(int state, long g) {
    int cell = expander.cellOf(state);
    int x = workspace.terrain.x(cell);
    int y = workspace.terrain.y(cell);
    if (tracksClosest) {
      track(state, x, y, g);
    }
    long extra = workspace.targets.extraAt(x, y);
    if (extra != Costs.INFINITE && g + extra < bestTotal) {
      best = state;
      bestTotal = g + extra;
      lastKey = bestTotal + workspace.heuristic.maxOverestimate(bestTotal);
      expander.search().limitKey(lastKey);
    }
    // A better path may still be found, to a target with less extra cost or over cheap cells.
    return lastKey <= Math.max(g, expander.search().key());
  }

  private void track(int state, int x, int y, long g) {
    long ceiling = closestDistance == Long.MAX_VALUE ? closestDistance : closestDistance + 1;
    long distance = workspace.goals.distanceKey(x, y, ceiling);
    if (closest == Search.NO_STATE
        || distance < closestDistance
        || (distance == closestDistance && g < closestCost)) {
      closest = state;
      closestDistance = distance;
      closestCost = g;
    }
  }

  @Override
  public Outcome advance(Meter meter) {
    if (!meter.run(expander.search())) {
      return Outcome.PAUSED;
    }
    if (end() != Search.NO_STATE) {
      return Outcome.FOUND;
    }
    boolean hitLimit = expander.search().lastOverLimit() != Search.NO_STATE;
    return hitLimit ? Outcome.OVER_COST_LIMIT : Outcome.UNREACHABLE;
  }

  /** The cost of the path that was found, plus the extra cost of its target. */
  public long totalCost() {
    return watches ? bestTotal : expander.search().gCost(end());
  }

  private int end() {
    return watches ? best : expander.search().end();
  }

  /** Fills an empty route with the path to the best target so far, or else to the closest cell. */
  @Override
  public void trace(Route route) {
    expander.trace(end() == Search.NO_STATE ? closest : end(), route);
  }

  /** Whether the search tracks the closest cell. */
  boolean tracksClosest() {
    return tracksClosest;
  }

  /** A search has read only the cells that it has reached, and their neighbours. */
  @Override
  public boolean dependsOn(int left, int top, int right, int bottom) {
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        int cell = workspace.terrain.cellAt(x, y);
        if (cell != Lattice.NO_CELL && isReached(cell)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public void resumeAfterEdits() {
    expander.resumeAfterEdits();
  }

  private boolean isReached(int cell) {
    return expander.search().isReached(expander.bestState(cell));
  }

  /** Visits each cell that has a g-cost, by scanning the whole grid. */
  @Override
  public void forEachExplored(AreaVisitor visitor) {
    Terrain terrain = workspace.terrain;
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x++) {
        if (isReached(terrain.cell(x, y))) {
          visitor.visit(x, y, 1, 1);
        }
      }
    }
  }
}
