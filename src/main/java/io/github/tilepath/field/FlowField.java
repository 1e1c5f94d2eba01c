package io.github.tilepath.field;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Directions;
import io.github.tilepath.internal.Flood;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Request;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;
import io.github.tilepath.internal.Travel;

/**
 * The cost and the next step from every cell to a goal, so that one search serves any number of
 * units. Costs are those that {@link AStar} reports from each open cell. It keeps about 9 bytes a
 * cell, and computing again allocates nothing once it is warm.
 *
 * <p>A field never gives a stale answer: after an edit of the grid, the next read computes it
 * again. To choose that moment yourself, call {@link #refresh}. To keep a field as it is through
 * edits, make it on a {@link Grid#copy}. It keeps a query's callbacks and asks them again then, but
 * cannot notice by itself that their answers have changed.
 *
 * <p>Reading before the first {@code compute} throws {@link IllegalStateException}. Use a field on
 * one thread at a time; threads may share the reading of one that is not stale.
 */
public final class FlowField {
  private final Terrain terrain;
  private final FreshFlood flood;
  private final PathQuery oneGoal = new PathQuery();

  /** Makes a field with no goal yet. */
  public FlowField(Grid grid, NeighborPolicy policy) {
    terrain = Bridge.terrain(grid);
    flood = new FreshFlood(terrain, MoveRule.of(policy), Travel.INWARD, this::floodFromGoals);
  }

  private void floodFromGoals(Flood from) {
    Search search = from.reset();
    from.request().goals.seed(terrain, search);
    search.run(Long.MAX_VALUE);
  }

  /** Computes the field toward one goal. If that is blocked, no cell has a path. */
  public void compute(int goalX, int goalY) {
    compute(oneGoal.to(goalX, goalY));
  }

  /**
   * Computes the field toward the cheapest of a query's goals, which must be on the grid. It
   * follows {@code within}, {@code avoiding}, {@code unitSize}, {@code stepCost} and {@code
   * maxCost}. The start, {@code orClosest} and {@code maxExpansions} concern one path and are
   * ignored.
   */
  public void compute(PathQuery query) {
    Request request = Bridge.request(query);
    request.checkGoals(terrain, false);
    flood.compute(request);
  }

  /** Returns whether the field needs computing: the grid has changed since, or it never was. */
  public boolean isStale() {
    return flood.isStale();
  }

  /** Computes the field again now, with the same goals and rules, if it is stale. */
  public void refresh() {
    flood.search();
  }

  /**
   * Returns the cost from a cell to the goal, in constant time. It is infinite on a blocked or
   * avoided cell, past the cost limit, and where there is no path.
   */
  public double cost(int x, int y) {
    return Costs.pathCost(flood.cost(x, y));
  }

  /**
   * Returns the next step's change in x. It and {@link #dy} are both 0 at a goal or with no path.
   */
  public int dx(int x, int y) {
    return -Directions.dx(arrival(x, y));
  }

  /** Returns the next step's change in y: -1, 0 or 1. */
  public int dy(int x, int y) {
    return -Directions.dy(arrival(x, y));
  }

  private int arrival(int x, int y) {
    return flood.cost(x, y) == Costs.INFINITE
        ? Directions.NONE
        : flood.search().arrival(terrain.cell(x, y));
  }

  /** Returns a new path from a cell to the goal, as {@link #pathFrom(int, int, GridPath)} does. */
  public GridPath pathFrom(int x, int y) {
    return pathFrom(x, y, new GridPath());
  }

  /**
   * Refills and returns {@code path} with the steps from a cell to the goal. Where the cost is
   * infinite it has no cells, and is {@link PathStatus#LIMIT_REACHED} if the limit may be the
   * cause.
   */
  public GridPath pathFrom(int x, int y, GridPath path) {
    flood.trace(x, y, Bridge.route(path));
    return path;
  }
}
