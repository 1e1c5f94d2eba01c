package io.github.tilepath.fast;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.Guide;
import io.github.tilepath.internal.Metric;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Solver;
import io.github.tilepath.internal.Terrain;

/**
 * A drop-in {@link Pathfinder} that leaps over open ground 64 cells at a time. It needs no
 * preprocessing, and it jumps under all four policies. After an edit it rereads only the words near
 * the edited cells.
 *
 * <p>It jumps when all open cells cost the same and the query has one goal cell. With differing
 * costs, several goals, {@code within}, {@code avoiding}, {@code unitSize} or {@code stepCost}, or
 * {@code orClosest} together with a limit, it searches as {@link AStar} does. The cost is the same
 * either way, but among equal paths it may pick another. One expansion covers many cells, so
 * budgets for it are smaller. In dense clutter it takes single steps. It keeps 5 bytes a cell more
 * than {@code AStar}.
 *
 * <p>{@link Pathfinder} gives the contract. Use one on one thread at a time.
 */
public final class JumpPointSearch implements Pathfinder {
  private final Solver solver;

  /** Makes a solver with the best exact heuristic for the policy. */
  public JumpPointSearch(Grid grid, NeighborPolicy policy) {
    this(Bridge.terrain(grid), MoveRule.of(policy), Metric.bestFor(MoveRule.of(policy)));
  }

  /** Makes a solver with the given heuristic, such as {@link Landmarks}. */
  public JumpPointSearch(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    this(Bridge.terrain(grid), MoveRule.of(policy), Bridge.guide(heuristic));
  }

  private JumpPointSearch(Terrain terrain, MoveRule rule, Guide guide) {
    solver = new Solver(terrain, rule, guide, new JumpExpander(terrain, rule));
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
