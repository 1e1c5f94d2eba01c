package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/** One search over cells to the best target. It can remember the closest cell, in case it fails. */
public final class TargetSearch implements Search.Watcher {
  private final Workspace workspace;
  private CellExpander expander;
  private boolean tracksClosest;
  private boolean watches;

  private int best;
  private long bestTotal;

  private int closest;
  private long closestRemoteness;
  private long closestCost;

  public TargetSearch(Workspace workspace) {
    this.workspace = workspace;
    expander = workspace.expanders.plain();
  }

  public void start(CellExpander expander, long costLimit, boolean tracksClosest) {
    this.expander = expander;
    this.tracksClosest = tracksClosest;
    best = Search.NO_STATE;
    bestTotal = Costs.INFINITE;
    closest = Search.NO_STATE;
    closestRemoteness = Long.MAX_VALUE;
    Goals targets = workspace.targets;
    Search search = expander.begin();
    // A key includes the extra cost, which the limit leaves out.
    boolean onlyKeysCount = !tracksClosest && !targets.hasExtras();
    search.limitCost(costLimit, onlyKeysCount ? Search.OverLimit.GIVE_UP : Search.OverLimit.DROP);
    watches = tracksClosest || !targets.isOneCell() || workspace.request.turnCost != 0;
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
    }
    // Past a target with an extra cost, a better one may lie further on.
    return bestTotal <= Math.max(g, expander.search().key());
  }

  private void track(int state, int x, int y, long g) {
    long ceiling = closestRemoteness == Long.MAX_VALUE ? closestRemoteness : closestRemoteness + 1;
    long remoteness = workspace.goals.remoteness(x, y, ceiling);
    if (closest == Search.NO_STATE
        || remoteness < closestRemoteness
        || (remoteness == closestRemoteness && g < closestCost)) {
      closest = state;
      closestRemoteness = remoteness;
      closestCost = g;
    }
  }

  public Outcome advance(Meter meter) {
    return advance(meter, Long.MAX_VALUE);
  }

  /** It also pauses, for good, once it has had {@code most} {@link #expansions}. */
  public Outcome advance(Meter meter, long most) {
    if (!meter.run(expander.search(), most)) {
      return Outcome.PAUSED;
    }
    if (end() != Search.NO_STATE) {
      return Outcome.FOUND;
    }
    return expander.search().lastOverLimit() == Search.NO_STATE
        ? Outcome.UNREACHABLE
        : Outcome.TOO_DEAR;
  }

  public long expansions() {
    return expander.search().expansions();
  }

  private int end() {
    return watches ? best : expander.search().end();
  }

  /** Fills an empty route with the path to the best target so far, or else to the closest cell. */
  public void trace(Route route) {
    expander.trace(end() == Search.NO_STATE ? closest : end(), route);
  }

  /** Visits each cell that has a label, by reading them all. */
  public void forEachExplored(AreaVisitor visitor) {
    Terrain terrain = workspace.terrain;
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x++) {
        if (expander.search().isReached(expander.bestState(terrain.cell(x, y)))) {
          visitor.visit(x, y, 1, 1);
        }
      }
    }
  }
}
