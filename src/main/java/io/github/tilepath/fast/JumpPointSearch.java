package io.github.tilepath.fast;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Heuristic;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.jump.JumpStrategy;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.store.Terrain;

/**
 * A {@link Pathfinder} that uses jump point search (JPS), under any of the four policies. JPS finds
 * cheapest paths as A* does. On ground of one cost it skips along straight lines, 64 cells at a
 * time, and expands only the cells that have a forced neighbour. {@link Pathfinder#of(Grid,
 * NeighborPolicy)} already uses JPS where it is faster, so you need this class mainly to choose a
 * {@link Heuristic}.
 *
 * <pre>{@code
 * Grid grid = new Grid(512, 512);
 * Pathfinder finder = new JumpPointSearch(grid, NeighborPolicy.EIGHT_WAY);
 * finder.prepare(); // while the level loads
 * GridPath path = finder.findPath(0, 0, 500, 300);
 * }</pre>
 *
 * <p>The search takes single steps where costs change, in dense clutter, and around the few cells
 * where a query's callbacks have blocked a path. In these cases the solver uses plain A*:
 *
 * <ul>
 *   <li>The movement is on hexes, or has a diagonal cost of 2.
 *   <li>The query has a turn cost, or {@code orClosest} together with a limit, or a {@code
 *       unitSize}. For a large unit, search a {@link Grid#view(int, int) view} instead.
 *   <li>The query's callbacks matter at many cells, or its goals are more than a few small areas.
 *   <li>The goal is a few steps away. The solver then tries a short A* search first.
 * </ul>
 *
 * <p>The path always costs the same as that of {@link AStar}, but may be another of several equally
 * cheap paths. One expansion covers many cells, so give this solver smaller budgets. After an edit
 * it updates its tables only near the edited cells. It keeps 5 bytes a cell more than {@code
 * AStar}.
 *
 * <p>{@link Pathfinder} gives the contract. Use a solver on one thread at a time.
 */
public final class JumpPointSearch extends FastPathfinder implements Pathfinder {

  /** Makes a solver with the best exact heuristic for the policy. */
  public JumpPointSearch(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a solver with the given heuristic. */
  public JumpPointSearch(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    this(grid, Movement.of(policy), heuristic);
  }

  /** Makes a solver with the best exact heuristic for the movement. */
  public JumpPointSearch(Grid grid, Movement movement) {
    this(Access.terrain(grid), Access.moves(movement), HeuristicSpec.DEFAULT);
  }

  /** Makes a solver with the given heuristic. */
  public JumpPointSearch(Grid grid, Movement movement, Heuristic heuristic) {
    this(Access.terrain(grid), Access.moves(movement), HeuristicSpec.of(heuristic));
  }

  private JumpPointSearch(Terrain terrain, Moves moves, HeuristicSpec spec) {
    super(new Solver(terrain, moves, spec, JumpStrategy.suits(moves) ? JumpStrategy::new : null));
  }
}
