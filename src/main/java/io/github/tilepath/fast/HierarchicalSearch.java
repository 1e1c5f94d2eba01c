package io.github.tilepath.fast;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.hierarchy.HierarchyStrategy;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.store.Terrain;

/**
 * A {@link Pathfinder} for large maps with terrain costs, whose long paths may cost a little more
 * than the cheapest. The algorithm is HPA*. It cuts the grid into clusters of 16 by 16 cells, plans
 * between the entrances of the clusters, and then smooths the result. {@link
 * Pathfinder#approximate(Grid, NeighborPolicy)} uses the same search, but only for the queries on
 * which it is faster.
 *
 * <pre>{@code
 * Grid grid = new Grid(256, 256);
 * grid.fillCost(100, 0, 40, 200, 4);
 * Pathfinder finder = new HierarchicalSearch(grid, NeighborPolicy.EIGHT_WAY);
 * finder.prepare(); // while the level loads
 * GridPath path = finder.findPath(0, 0, 250, 20);
 * }</pre>
 *
 * <p>Paths cost 1 to 2% more than the cheapest on average, and seldom over 15% more, but there is
 * no proved bound. A near goal gets the cheapest path: on ground of one cost, that is any goal
 * within 16 steps. The rest of the contract is as {@link Pathfinder} says. Every step is legal, and
 * the reported cost is that of the steps. The status is the same as that of {@link AStar} under
 * every option but {@code maxExpansions}, and {@code orClosest} ends equally near the goal.
 *
 * <p>The hierarchy handles edges, links, {@code avoiding}, {@code stepCost}, {@code turnCost} and
 * {@code unitSize}. In these cases the solver falls back to plain A*:
 *
 * <ul>
 *   <li>The query uses {@code toAny}, {@code beyond} or {@code toOpenGround}, or its unit is more
 *       than 16 cells across.
 *   <li>The path that the hierarchy found costs more than {@code maxCost}.
 *   <li>Turns make up more than a quarter of that path's cost.
 *   <li>The query's callbacks block one path after another.
 * </ul>
 *
 * <p>A cluster is built by {@link #prepare}, or else when a search first reaches it. An edit
 * outdates only the clusters near it, and restarts a sliced search only if the search has come near
 * the edit. The solver keeps about 10 bytes a cell more than {@code AStar} on most maps and 24 on
 * the most cluttered, and a third more once edits have made its tables grow. Each of the three most
 * recently used sizes of large unit takes as much again. Use a solver on one thread at a time.
 */
public final class HierarchicalSearch extends FastPathfinder implements Pathfinder {

  /** Makes a solver for squares. */
  public HierarchicalSearch(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a solver for a movement's squares or hexes. */
  public HierarchicalSearch(Grid grid, Movement movement) {
    this(Access.terrain(grid), Access.moves(movement));
  }

  private HierarchicalSearch(Terrain terrain, Moves moves) {
    super(new Solver(terrain, moves, HeuristicSpec.DEFAULT, HierarchyStrategy::new));
  }
}
