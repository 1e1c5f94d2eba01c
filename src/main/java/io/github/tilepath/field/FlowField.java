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
 * Holds the cost and the next step from every cell to a goal, so that one search serves any number
 * of units.
 *
 * <pre>{@code
 * FlowField field = new FlowField(Grid.fromRows("..#.", "...."), NeighborPolicy.EIGHT_WAY);
 * field.compute(3, 0);
 * int x = field.nextX(0, 0); // where a unit on (0, 0) goes next
 * int y = field.nextY(0, 0);
 * }</pre>
 *
 * <p>The cost of an open cell is what {@link AStar} would report from there, plus the goal's extra
 * cost. A field keeps about 9 bytes a cell. Computing it again allocates nothing, unless the search
 * is larger than any before.
 *
 * <p>After an edit of the grid, the next read brings the field up to date. To choose that moment
 * yourself, call {@link #refresh}. The field repairs only the cells whose cost changes, and the
 * result is exactly what computing it afresh would give. To keep a field unchanged through edits,
 * make it on a {@link Grid#copy}.
 *
 * <p>Some fields are computed afresh after every edit: those that {@link #flee flee}, and those
 * whose query has a callback, {@code inSight} or {@code toOpenGround}. The callbacks are then
 * called again. A field cannot notice by itself that a callback's answers have changed, so call
 * {@code compute} again when they do. A {@link Grid#view(CellCost) view} can often take the place
 * of a callback.
 *
 * <p>Reading a field before the first {@code compute} throws {@link IllegalStateException}. Use a
 * field on one thread at a time. Several threads may read a field that is not stale.
 */
public final class FlowField {
  private final Terrain terrain;
  private final CostField field;
  private final FieldRepair repair;
  private final LazyUpdater updater;
  private final PathQuery oneGoal = new PathQuery();
  private @Nullable FleeField fleeField;
  private boolean fleeing;

  /** A hash of the grid's wrapping and unit size. If those change, the field is computed afresh. */
  private long shape;

  /** Makes a field with no goal yet. */
  public FlowField(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a field with no goal yet. */
  public FlowField(Grid grid, Movement movement) {
    terrain = Access.terrain(grid);
    field = new CostField(terrain, Access.moves(movement));
    repair = new FieldRepair(field);
    updater = new LazyUpdater(terrain, field.moves, this::update);
  }

  private void update(long version) {
    boolean sameShape = shape == terrain.shapeHash();
    shape = terrain.shapeHash();
    if (fleeing) {
      fleeField = fleeField == null ? new FleeField(field) : fleeField;
      fleeField.compute();
    } else if (version == ChangeLog.NEVER
        || !sameShape
        || !field.isRepairable
        || !repair.repair(version)) {
      field.compute();
    }
  }

  /** Computes the field toward one goal. If the goal is blocked, no cell has a path. */
  public void compute(int goalX, int goalY) {
    compute(oneGoal.to(goalX, goalY));
  }

  /**
   * Computes the field toward the cheapest of a query's goals, which must be on the grid. The field
   * obeys the query's goals, range, unit rules and {@code maxCost}. The start, {@code orClosest}
   * and {@code maxExpansions} concern a single path, and are ignored. A turn cost is refused.
   *
   * <p>With {@link PathQuery#straight}, and always on hexes, a tie between steps goes to the one
   * that points most nearly at the nearest goal. That needs goals that are listed, and not chosen
   * by a predicate.
   */
  public void compute(PathQuery query) {
    compute(Access.request(query), false);
  }

  /** Computes a field that leads away from one threat, as {@link #flee(PathQuery)} does. */
  public void flee(int threatX, int threatY) {
    flee(oneGoal.to(threatX, threatY));
  }

  /**
   * Computes a field that leads away from a query's goals, which count as threats. The field leads
   * to distant open ground, past a threat if need be, and not just into the nearest corner.
   *
   * <p>No step leads onto a threat, or into its range. If a threat blocks its own cell, give the
   * query a range. A cell is far enough away if reaching a threat from it costs more than {@code
   * maxCost}.
   *
   * <p>A cell's cost then measures its danger, and is 0 in the safest cells. Fleeing takes the time
   * of several fields, and 8 more bytes a cell.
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
    updater.invalidate();
    field.request.set(request);
    fleeing = away;
    updater.compute();
  }

  /**
   * Returns whether the grid has changed since the field was computed, or it never was computed.
   */
  public boolean isStale() {
    return updater.isStale();
  }

  /** Brings the field up to date now, with the same goals and rules, if it is stale. */
  public void refresh() {
    updater.refresh();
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
   * Returns the next step's change in x, which is -1, 0 or 1 even across a seam. Both this and
   * {@link #dy} are 0 at a goal, where there is no path, and where the next step is a link.
   */
  public int dx(int x, int y) {
    return Directions.dx(field.step(freshCell(x, y)));
  }

  /** Returns the next step's change in y. See {@link #dx}. */
  public int dy(int x, int y) {
    return Directions.dy(field.step(freshCell(x, y)));
  }

  /**
   * Returns the column of the next cell, which may lie across a seam or a link. At a goal, and
   * where there is no path, the next cell is the cell itself.
   */
  public int nextX(int x, int y) {
    return terrain.x(next(freshCell(x, y)));
  }

  /** Returns the row of the next cell. See {@link #nextX}. */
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
   * Refills and returns {@code path} with the steps from a cell to the goal. The path's {@link
   * GridPath#goalIndex} tells which goal the cell leads to. If the cell's cost is infinite, the
   * path has no cells, and its status is {@link PathStatus#LIMIT_REACHED} if the cost limit may be
   * the cause.
   */
  public GridPath pathFrom(int x, int y, GridPath path) {
    Route route = Access.route(path);
    freshCell(x, y);
    field.trace(x, y, route);
    return path;
  }
}
