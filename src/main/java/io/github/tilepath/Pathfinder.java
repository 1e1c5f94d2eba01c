package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.hierarchy.ApproximateStrategy;
import io.github.tilepath.internal.jump.JumpStrategy;
import io.github.tilepath.internal.query.Solver;

/**
 * Finds cheapest paths on one grid under one {@link NeighborPolicy} or {@link Movement}. A solver
 * that may return dearer paths says so.
 *
 * <pre>{@code
 * Pathfinder finder = new AStar(new Grid(64, 64), NeighborPolicy.EIGHT_WAY);
 * GridPath path = new GridPath();
 * finder.findPath(0, 0, 60, 20, path); // in every frame, with no garbage
 * }</pre>
 *
 * <ul>
 *   <li>"No path" is a status, never null or an exception.
 *   <li>The start is never tested. A start that meets the goal gives one cell at cost 0; any other
 *       blocked goal is unreachable. A goal that the grid's walls seal off is known without a
 *       search.
 *   <li>Each query sees the grid as it is then.
 *   <li>Status, cells and cost depend on the solver's kind and heuristic, the grid's content and
 *       the query alone: not on earlier queries, the order of edits or the machine.
 *   <li>A budget of expansions bounds a search's work and its calls of callbacks, beyond a fixed
 *       allowance, the reading of the query's goals and the writing of the path. It does not bound
 *       the building of tables: for the whole grid unless it was {@link #prepare prepared}, and for
 *       the parts that have been edited since. {@link PathQueue#advanceNanos} bounds that too.
 *   <li>If a callback throws, the exception passes through, the path is {@link
 *       PathStatus#LIMIT_REACHED} with no cells, and the solver stays usable. A callback that edits
 *       the grid or calls the same solver causes an {@link IllegalStateException}.
 * </ul>
 *
 * <p>A pathfinder holds memory for every cell, so make one and keep it. It runs one search at a
 * time, on one thread at a time. Any number of them may share a grid while nobody edits it.
 */
public interface Pathfinder {
  /**
   * Returns a pathfinder that finds cheapest paths by the fastest exact method for each query. Most
   * games need no other.
   *
   * <p>It walks straight to the goal when nothing is in the way, searches 64 cells at a time where
   * all steps cost the same, and otherwise uses A* or jump point search. The choice depends only on
   * the grid's content and the query, so lockstep games stay in step. An expansion takes about the
   * same time whichever method answers. A table is built only when a query needs it, or by {@link
   * #prepare}. It keeps about 9 bytes a cell, and 5 more once it has jumped.
   */
  static Pathfinder of(Grid grid, NeighborPolicy policy) {
    return of(grid, Movement.of(policy));
  }

  /** Returns a pathfinder for any board, as {@link #of(Grid, NeighborPolicy)} does. */
  static Pathfinder of(Grid grid, Movement movement) {
    Moves moves = Access.moves(movement);
    return new SolverPathfinder(
        Solver.automatic(
            Access.terrain(grid), moves, JumpStrategy.suits(moves) ? JumpStrategy::new : null));
  }

  /**
   * Returns a pathfinder like that of {@link #of(Grid, NeighborPolicy)}, which also uses
   * hierarchical search where that is faster: on long trips over terrain costs, clutter or hexes.
   * Those paths cost 1 to 3% more than the cheapest on average, with no proved bound. Statuses and
   * the costs that it reports are still exact. The hierarchy takes about 10 more bytes a cell, and
   * {@link #prepare} builds it.
   */
  static Pathfinder approximate(Grid grid, NeighborPolicy policy) {
    return approximate(grid, Movement.of(policy));
  }

  /** Returns a pathfinder for any board, as {@link #approximate(Grid, NeighborPolicy)} does. */
  static Pathfinder approximate(Grid grid, Movement movement) {
    return new SolverPathfinder(
        Solver.automatic(Access.terrain(grid), Access.moves(movement), ApproximateStrategy::new));
  }

  /**
   * Does now the work for the whole grid that the first query would otherwise do, so call it while
   * a level loads. It changes no answer. Called again, it catches up with the edits since.
   */
  default void prepare() {}

  /** Returns a new path from the start to the goal. */
  default GridPath findPath(int startX, int startY, int goalX, int goalY) {
    return findPath(startX, startY, goalX, goalY, new GridPath());
  }

  /** Refills and returns {@code path}. Once solver and path are warm, this allocates nothing. */
  GridPath findPath(int startX, int startY, int goalX, int goalY, GridPath path);

  /** Returns a new path that answers the query. */
  default GridPath findPath(PathQuery query) {
    return findPath(query, new GridPath());
  }

  /** Refills and returns {@code path}. Once solver and path are warm, this allocates nothing. */
  GridPath findPath(PathQuery query, GridPath path);

  /**
   * Begins a search that {@link #advance} carries out in slices. Until it ends, {@code path} is
   * {@link PathStatus#IN_PROGRESS} and has no cells; then it holds just what {@link
   * #findPath(PathQuery)} would give. Any other search on this solver cancels it. So does refilling
   * the path by other means, and the path is then left alone.
   */
  void begin(PathQuery query, GridPath path);

  /**
   * Carries the sliced search on by at most {@code expansions}, 0 or more, and returns its status.
   * Once the search has ended, this changes nothing and returns the status that it ended with.
   *
   * <p>If the grid's content differs from that at the last slice, the search starts over, with its
   * count of expansions at 0, so its path is never stale. Where edits come faster than searches
   * end, use a {@link PathQueue}. If a callback throws, the search is cancelled.
   *
   * @throws IllegalStateException if no sliced search was ever begun
   */
  PathStatus advance(int expansions);

  /**
   * Ends a sliced search in progress, if any, as {@link PathStatus#LIMIT_REACHED} with no cells.
   */
  void cancel();

  /**
   * Returns whether {@link #findPath(int, int, int, int)} would find a path, without searching. It
   * leaves a sliced search alone.
   */
  boolean isConnected(int startX, int startY, int goalX, int goalY);

  /**
   * Visits what the last search has looked at, for drawing and debugging: single cells, or whole
   * tiles of a hierarchy, in no particular order. Between slices it shows the search so far. It
   * visits nothing after an answer that took no search, or if a solver does not support it.
   *
   * <p>A search pays nothing for this, and the call takes time for every cell of the grid. What is
   * visited may differ between versions. The visitor must not use this pathfinder.
   */
  default void forEachExplored(AreaVisitor visitor) {}
}
