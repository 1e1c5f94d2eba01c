package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.estimate.Guide;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.store.Terrain;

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
public final class AStar implements Pathfinder {
  static {
    Access.addLookup(finder -> finder instanceof AStar ? ((AStar) finder).solver : null);
  }

  private final Solver solver;

  /** Makes a solver with the best exact heuristic for the policy. */
  public AStar(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a solver with the given heuristic. */
  public AStar(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    this(grid, Movement.of(policy), heuristic);
  }

  /** Makes a solver with the best exact heuristic for the board. */
  public AStar(Grid grid, Movement movement) {
    this(Access.terrain(grid), Access.moves(movement), Guide.DEFAULT);
  }

  /** Makes a solver with the given heuristic. */
  public AStar(Grid grid, Movement movement, Heuristic heuristic) {
    this(Access.terrain(grid), Access.moves(movement), Guide.of(heuristic));
  }

  private AStar(Terrain terrain, Moves moves, Guide guide) {
    solver = new Solver(terrain, moves, guide, null);
  }

  @Override
  public void prepare() {
    solver.prepare();
  }

  @Override
  public GridPath findPath(int startX, int startY, int goalX, int goalY, GridPath path) {
    solver.find(startX, startY, goalX, goalY, Access.route(path));
    return path;
  }

  @Override
  public GridPath findPath(PathQuery query, GridPath path) {
    solver.find(Access.request(query), Access.route(path));
    return path;
  }

  @Override
  public void begin(PathQuery query, GridPath path) {
    solver.begin(Access.request(query), Access.route(path));
  }

  @Override
  public PathStatus advance(int expansions) {
    return solver.advance(expansions);
  }

  @Override
  public void cancel() {
    solver.cancel();
  }

  @Override
  public boolean isConnected(int startX, int startY, int goalX, int goalY) {
    return solver.connected(startX, startY, goalX, goalY);
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    solver.forEachExplored(visitor);
  }
}
