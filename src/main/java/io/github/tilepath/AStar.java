package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.query.Solver;

/**
 * Finds cheapest paths by A*, on any grid and for any query. Most games should use {@link
 * Pathfinder#of(Grid, NeighborPolicy)}, which is often faster. Use this class to choose a {@link
 * Heuristic}.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", "..3..");
 * GridPath path = new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(0, 0, 4, 0);
 * }</pre>
 *
 * <p>The solver keeps about 9 bytes a cell. It keeps 4 more once a query has used {@code avoiding},
 * {@code unitSize} or {@code stepCost}, and 1 more on a grid with links. A turn cost takes about 72
 * more bytes for each cell that the largest such search has reached, and almost nothing for the
 * other cells.
 *
 * <p>{@link Pathfinder} gives the contract. Use a solver on one thread at a time.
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

  /** Makes a solver with the best exact heuristic for the movement. */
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
