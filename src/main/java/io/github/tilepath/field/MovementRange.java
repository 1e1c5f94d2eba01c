package io.github.tilepath.field;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.Checks;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Flood;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Request;
import io.github.tilepath.internal.Route;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;
import io.github.tilepath.internal.Travel;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Every cell that a unit reaches within a budget, with the cost and path to each. Computing takes
 * time for the range, not for the map, and allocates nothing once warm. It keeps about 9 bytes a
 * cell of the grid, so reuse one for all units.
 *
 * <p>Like a {@link FlowField}, it never gives a stale answer: after an edit of the grid, the next
 * read computes it again, and asks the query's callbacks again. Reading before the first {@code
 * compute} throws {@link IllegalStateException}. Use it on one thread at a time; threads may share
 * the reading of one that is not stale.
 */
public final class MovementRange {
  private final Terrain terrain;
  private final FreshFlood flood;
  private final PathQuery plain = new PathQuery();
  private final IntArrayList cells = new IntArrayList();
  private final Search.Watcher collector =
      (cell, x, y, g) -> {
        cells.add(cell);
        return false;
      };

  /** Makes a range with no unit yet. */
  public MovementRange(Grid grid, NeighborPolicy policy) {
    terrain = Bridge.terrain(grid);
    flood = new FreshFlood(terrain, MoveRule.of(policy), Travel.OUTWARD, this::floodFromStart);
  }

  private void floodFromStart(Flood from) {
    cells.clear();
    Search search = from.resetInOrder();
    search.watch(collector);
    search.seed(terrain.cell(from.request().startX, from.request().startY));
    search.run(Long.MAX_VALUE);
  }

  /** Computes the cells that cost at most {@code maxCost} to reach from the start. */
  public void compute(int startX, int startY, double maxCost) {
    compute(plain.from(startX, startY).maxCost(maxCost));
  }

  /**
   * Computes the range from a query's start, within its {@code maxCost}. It follows {@code
   * avoiding}, {@code unitSize} and {@code stepCost}; goals, {@code orClosest} and {@code
   * maxExpansions} are ignored. The start is never tested, and is always in the range.
   */
  public void compute(PathQuery query) {
    Request request = Bridge.request(query);
    request.checkStart(terrain);
    flood.compute(request);
  }

  /** Returns whether the range needs computing: the grid has changed since, or it never was. */
  public boolean isStale() {
    return flood.isStale();
  }

  /** Computes the range again now, with the same start and rules, if it is stale. */
  public void refresh() {
    flood.search();
  }

  /** Returns the number of cells in the range. They are indexed cheapest first, from the start. */
  public int size() {
    refresh();
    return cells.size();
  }

  /** Returns the column of the cell at an index from 0 to {@code size() - 1}. */
  public int x(int index) {
    return terrain.x(cells.getInt(Checks.index(index, size())));
  }

  /** Returns the row of the cell at an index from 0 to {@code size() - 1}. */
  public int y(int index) {
    return terrain.y(cells.getInt(Checks.index(index, size())));
  }

  /** Returns whether a cell is in the range. One outside the grid is not. */
  public boolean contains(int x, int y) {
    return terrain.contains(x, y) && flood.cost(x, y) != Costs.INFINITE;
  }

  /** Returns the cost from the start to a cell; infinite outside the range. */
  public double cost(int x, int y) {
    return Costs.pathCost(flood.cost(x, y));
  }

  /** Returns a new path from the start to a cell, as {@link #pathTo(int, int, GridPath)} does. */
  public GridPath pathTo(int x, int y) {
    return pathTo(x, y, new GridPath());
  }

  /**
   * Refills and returns {@code path} with the steps from the start to a cell. Outside the range it
   * has no cells, and is {@link PathStatus#LIMIT_REACHED} if the budget may be the cause.
   */
  public GridPath pathTo(int x, int y, GridPath path) {
    Route route = Bridge.route(path);
    flood.trace(x, y, route);
    route.reverse();
    return path;
  }
}
