package io.github.tilepath.fast;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.hierarchy.HierarchyStrategy;
import io.github.tilepath.internal.query.Solver;

/**
 * A {@link Pathfinder} for large maps with terrain costs, whose long paths may cost a little more
 * than the cheapest. It plans from tile to tile of 16 by 16 cells, and then improves the path
 * within a band to either side.
 *
 * <pre>{@code
 * Grid grid = new Grid(256, 256);
 * grid.fillCost(100, 0, 40, 200, 4);
 * Pathfinder finder = new HierarchicalSearch(grid, NeighborPolicy.EIGHT_WAY);
 * finder.prepare(); // while the level loads
 * GridPath path = finder.findPath(0, 0, 250, 20);
 * }</pre>
 *
 * <p>The extra cost is 1 to 3% on average and seldom over 15%, but has no bound. All else is as
 * {@link Pathfinder} says. The status is that of {@link AStar} under every option but {@code
 * maxExpansions}, and {@code orClosest} ends as near. Every step is legal, and the cost is that of
 * the steps. A near goal gets the cheapest path: on level ground, any within 16 steps.
 *
 * <p>It serves edges, links, {@code avoiding}, {@code stepCost}, {@code turnCost} and {@code
 * unitSize} itself. It searches as {@code AStar} does with {@code toAny}, {@code beyond} or {@code
 * toOpenGround}; and when {@code maxCost} rules out the way that it found, turns are over a quarter
 * of that way's cost, or the query's callbacks close one way after another.
 *
 * <p>A tile is built by {@link #prepare}, or else when a search first comes to it; an edit outdates
 * only the tiles that it touches. It keeps about 10 bytes a cell more than {@code AStar} on most
 * maps and 24 on the most cluttered, and a third more once edits have added to its tables. Each of
 * the three latest sizes of large unit takes as much again. Use one on one thread at a time.
 */
public final class HierarchicalSearch extends FastPathfinder implements Pathfinder {

  /** Makes a solver for squares. */
  public HierarchicalSearch(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a solver for any board. */
  public HierarchicalSearch(Grid grid, Movement movement) {
    super(
        new Solver(
            Access.terrain(grid),
            Access.moves(movement),
            HeuristicSpec.DEFAULT,
            HierarchyStrategy::new));
  }
}
