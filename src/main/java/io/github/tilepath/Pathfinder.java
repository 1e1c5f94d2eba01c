package io.github.tilepath;

import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.hierarchy.ApproximateStrategy;
import io.github.tilepath.internal.jump.JumpStrategy;
import io.github.tilepath.internal.query.Solver;

/**
 * Finds cheapest paths on one grid, under one {@link NeighborPolicy} or {@link Movement}. The few
 * solvers whose paths may cost more than the cheapest say so in their documentation.
 *
 * <pre>{@code
 * Pathfinder finder = Pathfinder.of(new Grid(64, 64), NeighborPolicy.EIGHT_WAY);
 * GridPath path = new GridPath();
 * finder.findPath(0, 0, 60, 20, path); // in every frame, with no garbage
 * }</pre>
 *
 * <ul>
 *   <li>"No path" is a status, and never null or an exception.
 *   <li>The start may be blocked. If the start already meets the goal, the path has one cell and
 *       costs 0. Any other blocked goal is unreachable.
 *   <li>A goal that walls seal off does not flood the map. It costs a short search and then a
 *       lookup in a table of connected components, or just the lookup if that table is up to date.
 *   <li>Each query sees the grid as it is at that moment.
 *   <li>The status, cells and cost depend only on the kind of solver, its heuristic, the grid's
 *       content and the query. They never depend on earlier queries, the order of edits or the
 *       machine.
 *   <li>Tables are built lazily, when a query first needs them, and later updated only where the
 *       grid was edited. Call {@link #prepare} to build them while a level loads.
 *   <li>A budget of expansions limits a search's work and its calls of callbacks, apart from a
 *       small fixed amount, reading the goals and writing the path. The budget does not limit the
 *       building of tables. {@link PathQueue#advanceNanos} limits that too.
 *   <li>If a callback throws, the exception reaches the caller, the path becomes {@link
 *       PathStatus#LIMIT_REACHED} with no cells, and the solver stays usable. A callback that edits
 *       the grid or calls the same solver causes an {@link IllegalStateException}.
 * </ul>
 *
 * <p>A pathfinder holds memory for every cell, so make one and keep it. It runs one search at a
 * time, on one thread at a time. Any number of pathfinders may share a grid while nobody edits it.
 */
public interface Pathfinder {
  /**
   * Returns a pathfinder that finds cheapest paths by the fastest exact method for each query. Most
   * games need no other.
   *
   * <p>The pathfinder walks straight to the goal if nothing blocks the line, searches 64 cells at a
   * time where all steps cost the same, and otherwise uses A* or jump point search (JPS). The
   * choice depends only on the grid's content and the query, so lockstep games stay in step. An
   * expansion takes about the same time whichever method answers. A table is built only when a
   * query needs it, or by {@link #prepare}. The pathfinder keeps about 9 bytes a cell, and 5 more
   * once it has used JPS.
   */
  static Pathfinder of(Grid grid, NeighborPolicy policy) {
    return of(grid, Movement.of(policy));
  }

  /** Works like {@link #of(Grid, NeighborPolicy)}, for a movement's squares or hexes. */
  static Pathfinder of(Grid grid, Movement movement) {
    Moves moves = Access.moves(movement);
    return new SolverPathfinder(
        Solver.automatic(
            Access.terrain(grid), moves, JumpStrategy.suits(moves) ? JumpStrategy::new : null));
  }

  /**
   * Returns a pathfinder like that of {@link #of(Grid, NeighborPolicy)}, which also uses
   * hierarchical search where that is faster: on long trips over terrain costs, clutter or hexes.
   * Those paths cost 1 to 2% more than the cheapest on average, with no proved bound. Statuses and
   * the costs that it reports are still exact. The hierarchy takes about 10 more bytes a cell, and
   * {@link #prepare} builds it.
   */
  static Pathfinder approximate(Grid grid, NeighborPolicy policy) {
    return approximate(grid, Movement.of(policy));
  }

  /** Works like {@link #approximate(Grid, NeighborPolicy)}, for a movement's squares or hexes. */
  static Pathfinder approximate(Grid grid, Movement movement) {
    return new SolverPathfinder(
        Solver.automatic(Access.terrain(grid), Access.moves(movement), ApproximateStrategy::new));
  }

  /**
   * Builds now the tables that queries would otherwise build when they first need them. Call this
   * while a level loads, so that no later frame pays for the whole grid. It is optional, and
   * changes no answer. Calling it again brings the tables up to date with any edits.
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
   * Begins a search that {@link #advance} carries out in slices, such as one slice in each frame.
   * Until the search ends, {@code path} is {@link PathStatus#IN_PROGRESS} and has no cells. It then
   * holds what {@link #findPath(PathQuery)} would give. Any other search on this solver cancels the
   * sliced search. Refilling the path by other means also cancels the search, which then leaves the
   * path alone.
   */
  void begin(PathQuery query, GridPath path);

  /**
   * Continues the sliced search for at most {@code expansions}, 0 or more, and returns its status.
   * Once the search has ended, this changes nothing and returns the status that it ended with.
   *
   * <p>The grid may be edited between slices, and the result is always right for the grid as it is
   * when the search ends. The search carries on after an edit that cannot affect it, such as one
   * far from the cells that it has reached. After any other edit, including every change of a link
   * or of the wrapping, the search starts over and counts its expansions from 0. If such edits come
   * faster than searches end, use a {@link PathQueue}.
   *
   * <p>If a callback throws, the search is cancelled.
   *
   * @throws IllegalStateException if no sliced search was ever begun
   */
  PathStatus advance(int expansions);

  /**
   * Cancels any sliced search in progress. Its path becomes {@link PathStatus#LIMIT_REACHED} with
   * no cells.
   */
  void cancel();

  /**
   * Returns whether {@link #findPath(int, int, int, int)} would find a path. The answer comes from
   * the table of connected components, without a search, and does not disturb a sliced search.
   */
  boolean isConnected(int startX, int startY, int goalX, int goalY);

  /**
   * Visits the cells that the last search has reached, in no particular order, for drawing and
   * debugging. A hierarchical search reports whole clusters of cells. Between slices, this shows
   * the search so far. Nothing is visited if the answer took no search, or if the solver does not
   * support this method.
   *
   * <p>A search pays nothing for this feature, but the call takes time for every cell of the grid.
   * What is visited may differ between versions. The visitor must not use this pathfinder.
   */
  default void forEachExplored(AreaVisitor visitor) {}
}
