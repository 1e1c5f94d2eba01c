package io.github.tilepath.field;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Straightener;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Holds every cell that a unit can reach within a budget, with the cost and the path to each.
 *
 * <pre>{@code
 * MovementRange range = new MovementRange(new Grid(9, 9), NeighborPolicy.FOUR_WAY);
 * range.compute(4, 4, 3);
 * GridPath path = range.contains(6, 5) ? range.pathTo(6, 5) : new GridPath();
 * }</pre>
 *
 * <p>The time of a computation depends on the size of the range, and not on that of the map. A
 * computation allocates nothing, unless it is larger than any before. A range keeps about 9 bytes
 * for each cell of the grid, so reuse one for all units. A turn cost takes more memory only for the
 * cells that are searched.
 *
 * <p>After an edit of the grid, the next read computes the range again, and calls the query's
 * callbacks again. Reading a range before the first {@code compute} throws {@link
 * IllegalStateException}. Use a range on one thread at a time. Several threads may read a range
 * that is not stale.
 */
public final class MovementRange {
  private final Terrain terrain;
  private final Moves moves;
  private final Request request = new Request();
  private final Expanders expanders;
  private final LazyUpdater updater;
  private final Straightener straightener;
  private final PathQuery plain = new PathQuery();
  private final IntArrayList cells = new IntArrayList();
  private final Search.Watcher collector = this::collect;

  /** The same cells as a set. With a turn cost, the search reaches a cell once for each heading. */
  private final BitSet isListed = new BitSet();

  private CellExpander expander;
  private boolean overspends;

  /** Makes a range with no unit yet. */
  public MovementRange(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a range with no unit yet. */
  public MovementRange(Grid grid, Movement movement) {
    terrain = Access.terrain(grid);
    moves = Access.moves(movement);
    expanders =
        new Expanders(
            terrain, moves, SearchDirection.FORWARD, HeuristicEvaluator.zero(terrain, moves));
    expander = expanders.plain();
    straightener = new Straightener(terrain, moves);
    straightener.exclude((x, y) -> !isListed.get(terrain.cell(x, y)));
    updater = new LazyUpdater(terrain, moves, version -> flood());
  }

  private void flood() {
    for (int i = 0; i < cells.size(); i++) {
      isListed.clear(cells.getInt(i));
    }
    cells.clear();
    expanders.unit().set(request.unit);
    if (request.turnCost != 0) {
      expander = expanders.turning(request.turnCost, request.facing);
    } else {
      // Pruning keeps one of several equal paths, which may run out of movement a step too soon.
      expander = overspends ? expanders.unpruned() : expanders.fastest();
    }
    Search search = expander.begin();
    search.limitCost(
        overspends ? Costs.justUnder(request.costLimit) : request.costLimit, overspends);
    search.watch(collector);
    expander.seed(terrain.cell(request.startX, request.startY), 0);
    search.run(Long.MAX_VALUE);
  }

  private boolean collect(int state, long cost) {
    int cell = expander.cellOf(state);
    if (!isListed.get(cell)) {
      isListed.set(cell);
      cells.add(cell);
    }
    return false;
  }

  /**
   * Switches overspending on or off. With overspending, any movement that is left buys one more
   * step, whatever that step costs, so the range may hold cells that cost more than the budget. It
   * is off by default, and changing it makes the range stale.
   */
  public MovementRange allowOverspend(boolean allowed) {
    if (allowed != overspends) {
      updater.invalidate();
      overspends = allowed;
    }
    return this;
  }

  /** Computes the cells that cost at most {@code maxCost} to reach from the start. */
  public void compute(int startX, int startY, double maxCost) {
    compute(plain.from(startX, startY).maxCost(maxCost));
  }

  /**
   * Computes the range from a query's start, within its {@code maxCost}. The range obeys {@code
   * avoiding}, {@code unitSize}, {@code stepCost}, {@code turnCost}, {@code facing} and {@code
   * straight}. Goals, {@code orClosest} and {@code maxExpansions} are ignored. The start is never
   * tested, and is always in the range.
   */
  public void compute(PathQuery query) {
    Request asked = Access.request(query);
    asked.checkStart(terrain, moves);
    updater.invalidate();
    request.set(asked);
    request.goals.clear();
    updater.compute();
  }

  /**
   * Returns whether the grid has changed since the range was computed, or it never was computed.
   */
  public boolean isStale() {
    return updater.isStale();
  }

  /** Computes the range again now, with the same start and rules, if it is stale. */
  public void refresh() {
    updater.refresh();
  }

  /** Returns the number of cells in the range. They are in order of cost, with the start first. */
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

  /** Returns whether a cell is in the range. A cell outside the grid never is. */
  public boolean contains(int x, int y) {
    return terrain.contains(x, y) && gCost(x, y) != Costs.INFINITE;
  }

  /** Returns the cost from the start to a cell, which is infinite outside the range. */
  public double cost(int x, int y) {
    return Costs.pathCost(gCost(x, y));
  }

  /** Returns a new path from the start to a cell, as {@link #pathTo(int, int, GridPath)} does. */
  public GridPath pathTo(int x, int y) {
    return pathTo(x, y, new GridPath());
  }

  /**
   * Refills and returns {@code path} with the steps from the start to a cell. For a cell outside
   * the range, the path has no cells, and its status is {@link PathStatus#LIMIT_REACHED} if the
   * budget may be the cause.
   *
   * <p>To make a path {@link PathQuery#straight straight}, as every path on hexes is, this method
   * calls the query's callbacks again for steps within the range.
   */
  public GridPath pathTo(int x, int y, GridPath path) {
    Route route = Access.route(path);
    if (gCost(x, y) == Costs.INFINITE) {
      boolean limited =
          expander.search().lastOverLimit() != Search.NO_STATE
              && request.unit.fits(terrain, moves, x, y);
      route.reset(limited ? PathStatus.LIMIT_REACHED : PathStatus.UNREACHABLE, 0);
    } else {
      route.reset(PathStatus.FOUND, 0);
      route.describe(moves, request.unit);
      int end = expander.bestState(terrain.cell(x, y));
      expander.trace(end, route);
      if (request.isStraightOn(moves) && !straighten(route)) {
        expander.trace(end, route);
      }
    }
    return path;
  }

  /** Returns false if the straightened path runs out of movement before its last step. */
  private synchronized boolean straighten(Route route) {
    straightener.straighten(route, request, !overspends);
    return route.size() < 3
        || !overspends
        || route.costAt(route.size() - 2) <= Costs.justUnder(request.costLimit);
  }

  private long gCost(int x, int y) {
    int cell = terrain.checkedCell("cell", x, y);
    refresh();
    return expander.search().cost(expander.bestState(cell));
  }
}
