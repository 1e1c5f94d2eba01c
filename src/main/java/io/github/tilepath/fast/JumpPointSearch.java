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
 * A drop-in {@link Pathfinder} that leaps over level ground 64 cells at a time, under all four
 * policies.
 *
 * <pre>{@code
 * Grid grid = new Grid(512, 512);
 * Pathfinder finder = new JumpPointSearch(grid, NeighborPolicy.EIGHT_WAY);
 * finder.prepare(); // while the level loads
 * GridPath path = finder.findPath(0, 0, 500, 300);
 * }</pre>
 *
 * <p>It takes single steps where costs change, in dense clutter, and round the few cells where a
 * query's callbacks have mattered. It searches as {@link AStar} does on hexes or with a diagonal
 * cost of 2; with {@code unitSize} (use a {@link Grid#view(int, int) view}), a turn cost, or {@code
 * orClosest} together with a limit; with callbacks that matter at many cells; for a goal a few
 * steps away among links; and for goals that are not a few small areas. The cost is the same either
 * way, but among equal paths it may pick another.
 *
 * <p>One expansion covers many cells, so budgets for it are smaller. After an edit it rereads only
 * the words near the edited cells. It keeps 5 bytes a cell more than {@code AStar}.
 *
 * <p>{@link Pathfinder} gives the contract. Use one on one thread at a time.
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

  /** Makes a solver with the best exact heuristic for the board. */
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
