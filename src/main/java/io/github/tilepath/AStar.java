package io.github.tilepath;

import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.Metric;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Solver;

/**
 * A* on a binary heap: the solver for any grid and any query. It keeps about 9 bytes a cell, and 4
 * more once a query has used {@code avoiding}, {@code unitSize} or {@code stepCost}.
 *
 * <p>{@link Pathfinder} gives the contract. Use one on one thread at a time.
 */
public final class AStar implements Pathfinder {
  private final Solver solver;

  /** Makes a solver with the best exact heuristic for the policy. */
  public AStar(Grid grid, NeighborPolicy policy) {
    solver =
        new Solver(
            Bridge.terrain(grid), MoveRule.of(policy), Metric.bestFor(MoveRule.of(policy)), null);
  }

  /** Makes a solver with the given heuristic. */
  public AStar(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    solver = new Solver(Bridge.terrain(grid), MoveRule.of(policy), Bridge.guide(heuristic), null);
  }

  @Override
  public GridPath findPath(int startX, int startY, int goalX, int goalY, GridPath path) {
    solver.find(startX, startY, goalX, goalY, Bridge.route(path));
    return path;
  }

  @Override
  public GridPath findPath(PathQuery query, GridPath path) {
    solver.find(Bridge.request(query), Bridge.route(path));
    return path;
  }

  @Override
  public void begin(PathQuery query, GridPath path) {
    solver.begin(Bridge.request(query), Bridge.route(path));
  }

  @Override
  public PathStatus advance(int expansions) {
    return PathStatus.valueOf(solver.advance(expansions).name());
  }

  @Override
  public void cancel() {
    solver.cancel();
  }

  @Override
  public boolean isConnected(int startX, int startY, int goalX, int goalY) {
    return solver.connected(startX, startY, goalX, goalY);
  }
}
