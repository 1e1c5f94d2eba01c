package io.github.tilepath.internal.query;

import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.store.Terrain;

/**
 * What one solver's strategies share: the board, the current request, the heuristic and the
 * expanders.
 */
public final class Workspace {
  public final Terrain terrain;
  public final Moves moves;
  public final Request request = new Request();
  final Connectivity connectivity;

  /** The request's goals. */
  public final Goals goals;

  /**
   * Where the search ends. These are the goals that may be reachable, or else the reachable cells
   * nearest to them.
   */
  public final Goals targets;

  /** The heuristic toward the targets. */
  public final HeuristicEvaluator heuristic;

  public final Expanders expanders;

  /**
   * Whether the solver chooses its own method. It then tries the quick search first, and weights
   * the expansions of each strategy by their time.
   */
  public final boolean isAutomatic;

  Workspace(Terrain terrain, Moves moves, HeuristicSpec spec, boolean isAutomatic) {
    this.isAutomatic = isAutomatic;
    this.terrain = terrain;
    this.moves = moves;
    connectivity = new Connectivity(terrain, moves);
    goals = new Goals(terrain, moves, request.unit);
    targets = new Goals(terrain, moves, request.unit);
    heuristic = new HeuristicEvaluator(terrain, moves, spec, targets, connectivity);
    expanders = new Expanders(terrain, moves, SearchDirection.FORWARD, heuristic);
  }

  public int start() {
    return terrain.cell(request.startX, request.startY);
  }
}
