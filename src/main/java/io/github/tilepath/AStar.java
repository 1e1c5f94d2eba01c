package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.query.Solver;

/**
 * A* on a binary heap: the solver for any grid and any query.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", "..3..");
 * GridPath path = new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(0, 0, 4, 0);
 * }</pre>
 *
 * <p>It keeps about 9 bytes a cell; 4 more once a query has used {@code avoiding}, {@code unitSize}
 * or {@code stepCost}; 72 more once one has had a turn cost; and 1 more on a grid with links.
 *
 * <p>{@link Pathfinder} gives the contract. Use one on one thread at a time.
 */
public final class AStar extends SolverPathfinder implements Pathfinder {

  /** Makes a solver with the best exact heuristic for the policy. */
  public AStar(Grid grid, NeighborPolicy policy) {
    super(new Solver(Access.terrain(grid), Moves.of(policy), HeuristicSpec.DEFAULT, null));
  }

  /** Makes a solver with the given heuristic. */
  public AStar(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    this(grid, Movement.of(policy), heuristic);
  }

  /** Makes a solver with the best exact heuristic for the board. */
  public AStar(Grid grid, Movement movement) {
    super(new Solver(Access.terrain(grid), Access.moves(movement), HeuristicSpec.DEFAULT, null));
  }

  /** Makes a solver with the given heuristic. */
  public AStar(Grid grid, Movement movement, Heuristic heuristic) {
    super(
        new Solver(
            Access.terrain(grid), Access.moves(movement), HeuristicSpec.of(heuristic), null));
  }
}
