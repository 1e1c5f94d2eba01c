package io.github.tilepath.field;

import io.github.tilepath.AStar;
import io.github.tilepath.CellCost;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The cost and the next step from every cell to a goal, so that one search serves any number of
 * units.
 *
 * <pre>{@code
 * FlowField field = new FlowField(Grid.fromRows("..#.", "...."), NeighborPolicy.EIGHT_WAY);
 * field.compute(3, 0);
 * int x = field.nextX(0, 0); // where a unit on (0, 0) goes next
 * int y = field.nextY(0, 0);
 * }</pre>
 *
 * <p>Costs are those that {@link AStar} reports from each open cell, plus the goal's extra cost. It
 * keeps about 9 bytes a cell, and computing again allocates nothing once it is warm.
 *
 * <p>A field never gives a stale answer: after an edit of the grid, the next read brings it up to
 * date. To choose that moment yourself, call {@link #refresh}. It repairs itself, in time for the
 * cells whose cost changes, to just what computing it afresh would give. To keep a field as it is
 * through edits, make it on a {@link Grid#copy}.
 *
 * <p>A field that {@link #flee flees}, or whose query has a callback, {@code inSight} or {@code
 * toOpenGround}, is computed whole after an edit. It asks the callbacks again then, but cannot
 * notice by itself that their answers have changed. A {@link Grid#view(CellCost) view} can often
 * take a callback's place.
 *
 * <p>Reading before the first {@code compute} throws {@link IllegalStateException}. Use a field on
 * one thread at a time; threads may share the reading of one that is not stale.
 */
public final class FlowField {
  private final Terrain terrain;
  private final Field field;
  private final FieldRepair repair;
  private final Freshness freshness;
  private final PathQuery oneGoal = new PathQuery();
  private @Nullable Flight flight;
  private boolean fleeing;

  /** The wrapping and footprint that it was computed for. A change of those is not repaired. */
  private long shape;

  /** Makes a field with no goal yet. */
  public FlowField(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a field with no goal yet. */
  public FlowField(Grid grid, Movement movement) {
    terrain = Access.terrain(grid);
    field = new Field(terrain, Access.moves(movement));
    repair = new FieldRepair(field);
    freshness = new Freshness(terrain, field.moves, this::update);
  }

  private void update(long version) {
    boolean sameShape = shape == terrain.shapeHash();
    shape = terrain.shapeHash();
    if (fleeing) {
      flight = flight == null ? new Flight(field) : flight;
      flight.compute();
    } else if (version == ChangeLog.NEVER
        || !sameShape
        || !field.isFunctionOfCosts
        || !repair.repair(version)) {
      field.compute();
    }
  }

  /** Computes the field toward one goal. If that is blocked, no cell has a path. */
  public void compute(int goalX, int goalY) {
    compute(oneGoal.to(goalX, goalY));
  }

  /**
   * Computes the field toward the cheapest of a query's goals, which must be on the grid. It
   * follows all that the query says of goals and of the unit, and {@code maxCost}. The start,
   * {@code orClosest} and {@code maxExpansions} concern one path and are ignored. A turn cost is
   * refused.
   *
   * <p>With {@link PathQuery#straight}, and always on hexes, a cell takes that of its equal steps
   * which points most nearly at the nearest goal, if all goals are listed.
   */
  public void compute(PathQuery query) {
    compute(Access.request(query), false);
  }

  /** Computes a field that leads away from one threat, as {@link #flee(PathQuery)} does. */
  public void flee(int threatX, int threatY) {
    flee(oneGoal.to(threatX, threatY));
  }

  /**
   * Computes a field that leads away from a query's goals: to far-off open ground, past a threat if
   * need be, and not just into the nearest corner. No step leads onto a threat, or into its range.
   * For one that blocks its own cell, give a range. Cells that cost more than {@code maxCost} to
   * reach a threat from are far enough.
   *
   * <p>A cell's cost then measures its danger, and is 0 where it is safest. This takes the time of
   * several fields, and 8 more bytes a cell.
   */
  public void flee(PathQuery query) {
    compute(Access.request(query), true);
  }

  private void compute(Request request, boolean away) {
    request.checkGoals(terrain, false);
    if (request.turnCost != 0) {
      throw new IllegalArgumentException(
          "a field takes no turn cost, since it has one step for each cell: call turnCost(0)");
    }
    freshness.invalidate();
    field.request.set(request);
    fleeing = away;
    freshness.compute();
  }

  /** Returns whether the field needs computing: the grid has changed since, or it never was. */
  public boolean isStale() {
    return freshness.isStale();
  }

  /** Brings the field up to date now, with the same goals and rules, if it is stale. */
  public void refresh() {
    freshness.refresh();
  }

  private int freshCell(int x, int y) {
    int cell = terrain.checkedCell("cell", x, y);
    refresh();
    return cell;
  }

  /**
   * Returns the cost from a cell to the goal, in constant time. It is infinite on a blocked or
   * avoided cell, past the cost limit, and where there is no path.
   */
  public double cost(int x, int y) {
    return Costs.pathCost(field.search.cost(freshCell(x, y)));
  }

  /**
   * Returns the next step's change in x: -1, 0 or 1, across a seam too. It and {@link #dy} are both
   * 0 at a goal, with no path, and where the next step is a link.
   */
  public int dx(int x, int y) {
    return Directions.dx(field.step(freshCell(x, y)));
  }

  /** Returns the next step's change in y, as {@link #dx} does that in x. */
  public int dy(int x, int y) {
    return Directions.dy(field.step(freshCell(x, y)));
  }

  /**
   * Returns the column of the next cell, across a seam or a link too. At a goal or with no path,
   * the next cell is the same one.
   */
  public int nextX(int x, int y) {
    return terrain.x(next(freshCell(x, y)));
  }

  /** Returns the row of the next cell, as {@link #nextX} does its column. */
  public int nextY(int x, int y) {
    return terrain.y(next(freshCell(x, y)));
  }

  private int next(int cell) {
    return field.next(cell, field.step(cell));
  }

  /** Returns a new path from a cell to the goal, as {@link #pathFrom(int, int, GridPath)} does. */
  public GridPath pathFrom(int x, int y) {
    return pathFrom(x, y, new GridPath());
  }

  /**
   * Refills and returns {@code path} with the steps from a cell to the goal. Where the cost is
   * infinite it has no cells, and is {@link PathStatus#LIMIT_REACHED} if the limit may be the
   * cause. Its {@link GridPath#goalIndex} tells which goal the cell leads to.
   */
  public GridPath pathFrom(int x, int y, GridPath path) {
    Route route = Access.route(path);
    freshCell(x, y);
    field.trace(x, y, route);
    return path;
  }
}
