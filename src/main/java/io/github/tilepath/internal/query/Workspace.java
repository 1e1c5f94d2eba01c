package io.github.tilepath.internal.query;

import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.estimate.Guide;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.Travel;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.index.Regions;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Terrain;

/** What one solver's strategies share: the board, the request in hand, and the tools. */
public final class Workspace {
  public final Terrain terrain;
  public final Moves moves;
  public final Request request = new Request();
  public final Regions regions;

  /** What the request's start leads to. */
  public final Reach reach;

  /** The request's goals. */
  public final Goals goals;

  /** Where the search ends: those goals that may be reached, or else the cells nearest to them. */
  public final Goals targets;

  /** The estimate to the targets. */
  public final Estimator estimator;

  public final Expanders expanders;

  Workspace(Terrain terrain, Moves moves, Guide guide) {
    this.terrain = terrain;
    this.moves = moves;
    regions = new Regions(terrain, moves);
    reach = new Reach(terrain, moves, regions);
    goals = new Goals(terrain, moves, request.unit);
    targets = new Goals(terrain, moves, request.unit);
    estimator = new Estimator(terrain, moves, guide, targets, regions, reach);
    expanders = new Expanders(terrain, moves, Travel.OUTWARD, estimator);
  }

  /** Brings the tables that all strategies use up to date. False if the deadline passes first. */
  boolean catchUp(Deadline deadline) {
    return regions.catchUp(deadline) && estimator.catchUp(deadline);
  }

  public int start() {
    return terrain.cell(request.startX, request.startY);
  }
}
