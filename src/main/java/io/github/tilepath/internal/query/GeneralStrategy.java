package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Meter;

/** A* over single steps: the strategy that serves every request. */
final class GeneralStrategy implements Strategy {
  private final Workspace workspace;
  private final TargetSearch search;

  /** Whether the next search remembers the closest cell. */
  boolean tracksClosest;

  GeneralStrategy(Workspace workspace) {
    this.workspace = workspace;
    search = new TargetSearch(workspace);
  }

  @Override
  public boolean start() {
    Request request = workspace.request;
    Expanders expanders = workspace.expanders;
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    search.start(
        request.turnCost == 0
            ? expanders.fastest()
            : expanders.turning(request.turnCost, request.facing),
        request.costLimit,
        tracksClosest);
    return true;
  }

  @Override
  public Outcome advance(Meter meter) {
    return search.advance(meter);
  }

  @Override
  public void trace(Route route) {
    search.trace(route);
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    search.forEachExplored(visitor);
  }
}
