package io.github.tilepath.turns;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the path that takes the fewest turns, and among those the one that leaves the most movement
 * points. This is often not the cheapest path, because a unit loses the points that it cannot use
 * in a turn.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..3...", "......");
 * TurnPlanner turns = new TurnPlanner(grid, NeighborPolicy.FOUR_WAY).points(3, 1);
 * GridPath path = turns.findPath(new PathQuery().from(0, 0).to(5, 0));
 * int arrival = turns.turnAt(path.size() - 1); // 0 is this turn
 * }</pre>
 *
 * <p>A step or a link takes as many points as it adds to a path's cost, including any edge cost,
 * step cost and turn cost. A unit may end its turn early, and then loses the points that it has
 * left.
 *
 * <p>The answer is exact under all of a query's goals and rules. A goal's extra cost counts as that
 * many more points, which may run on into later turns. {@code maxCost} limits the path's cost, and
 * not its number of turns. With {@code orClosest}, the path leads to the nearest cell that is
 * quickest to reach.
 *
 * <p>Settings stay until you set them again. A planner follows the grid's edits, and allocates
 * nothing unless a search is larger than any before. It keeps up to 150 bytes for each cell that
 * its largest search reached, and several times that with a turn cost. Its heuristic is scaled by
 * the lowest cost on the grid, so even one very cheap cell slows it. Use a planner on one thread at
 * a time, and not from its own callbacks.
 */
public final class TurnPlanner {
  private static final double MAX_POINTS = 1_000_000;

  /** If more positions than this may meet the goals, their reachability is not checked ahead. */
  private static final int MAX_GOAL_CELLS_TESTED = 1 << 12;

  private final Terrain terrain;
  private final Moves moves;
  private final Request request = new Request();
  private final TurnRules rules = new TurnRules();
  private final TurnSchedule schedule = new TurnSchedule(rules);
  private final Goals goals;
  private final Reachability reach;
  private final TurnSearch search;
  private final TurnStraightener straightener;
  private final IntArrayList goalCells = new IntArrayList();
  private boolean busy;

  /** Makes a planner, which needs its {@link #points} before it can plan. */
  public TurnPlanner(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a planner, which needs its {@link #points} before it can plan. */
  public TurnPlanner(Grid grid, Movement movement) {
    terrain = Access.terrain(grid);
    moves = Access.moves(movement);
    moves.checkFits(terrain);
    Connectivity connectivity = new Connectivity(terrain, moves);
    reach = connectivity.reachability();
    search = new TurnSearch(terrain, moves, request, rules, connectivity);
    goals = search.goals;
    straightener = new TurnStraightener(terrain, moves, rules, schedule);
  }

  /**
   * Sets the unit's movement points, in the same units as a path's cost. Pass doubles: as with any
   * cost limit, a float such as {@code 2.1f} falls just short of 2.1.
   *
   * @param perTurn the points of a whole turn, from 0.01 to 1,000,000
   * @param left the points left in this turn, from 0 to 1,000,000. With a bonus, this may be more
   *     than {@code perTurn}
   */
  public TurnPlanner points(double perTurn, double left) {
    Checks.inRange("perTurn", perTurn, Costs.MIN_CELL_COST, MAX_POINTS);
    Checks.inRange("left", left, 0, MAX_POINTS);
    checkIdle();
    rules.perTurn = toCostUnits(perTurn);
    rules.atStart = toCostUnits(left);
    return this;
  }

  /**
   * Converts points so that they buy what the same number buys as a cost limit. Points are not
   * rounded to hundredths, so a game can pass in again what a diagonal step has left over.
   */
  private static long toCostUnits(double points) {
    return Math.min(Math.round(points * Costs.ONE * Costs.STRAIGHT), Costs.limit(points));
  }

  /**
   * Switches overspending on or off. With overspending, any points that are left buy one more step,
   * whatever that step costs. It is off by default, and a unit then can never take a step that
   * costs more than a whole turn's points.
   */
  public TurnPlanner allowOverspend(boolean allowed) {
    checkIdle();
    rules.overspends = allowed;
    return this;
  }

  /**
   * Names the cells that use up all remaining points when a unit enters them, such as an enemy's
   * zone of control. Pass null for none. The step into such a cell must still be affordable. For a
   * big unit, the predicate is asked about the unit's position. Its answers must not change during
   * a search.
   */
  public TurnPlanner endingTurnAt(@Nullable CellPredicate cells) {
    checkIdle();
    rules.endingTurn = cells;
    return this;
  }

  /**
   * Names the cells that a unit may pass through, but on which neither a turn nor the path may end,
   * such as the cells of allies. Pass null for none. The unit may always stop on its start. For a
   * big unit, the predicate is asked about the unit's position. Its answers must not change during
   * a search.
   */
  public TurnPlanner neverStoppingAt(@Nullable CellPredicate cells) {
    checkIdle();
    rules.neverStopping = cells;
    return this;
  }

  /** Returns a new path, as {@link #findPath(PathQuery, GridPath)} does. */
  public GridPath findPath(PathQuery query) {
    return findPath(query, new GridPath());
  }

  /**
   * Refills and returns {@code path} with the quickest path for a query. The path's costs are those
   * of its steps, regardless of any points that were lost or overspent.
   *
   * @throws IllegalStateException if {@link #points} has not been called
   */
  public GridPath findPath(PathQuery query, GridPath path) {
    Request asked = Access.request(query);
    Route route = Access.route(path);
    asked.checkStart(terrain, moves);
    asked.checkGoals(terrain, asked.orClosest);
    checkIdle();
    Checks.state(rules.perTurn != 0, "the unit has no points: call points(perTurn, left) first");
    request.set(asked);
    long version = terrain.version();
    busy = true;
    try {
      plan(route);
      terrain.checkUnedited(version);
    } catch (Throwable failure) {
      schedule.clear();
      route.reset(PathStatus.LIMIT_REACHED, 0);
      throw failure;
    } finally {
      busy = false;
    }
    return path;
  }

  private void plan(Route route) {
    rules.startX = request.startX;
    rules.startY = request.startY;
    schedule.clear();
    goals.load(request.goals);
    reach.startAt(request.startX, request.startY);
    boolean mayBeFound = mayReachAGoal();
    if (!mayBeFound && !request.orClosest) {
      route.reset(PathStatus.UNREACHABLE, 0);
      return;
    }
    long time = search.run(route);
    if (route.size() > 0) {
      straightener.straighten(route, request, time);
    }
    if (!mayBeFound) {
      route.setStatus(PathStatus.UNREACHABLE, route.expansions());
    } else if (route.status() == PathStatus.FOUND) {
      route.setGoalIndex(goals.goalIndexAt(route.x(route.size() - 1), route.y(route.size() - 1)));
    }
  }

  /**
   * Checks reachability without a search. A game often previews the path to the cell under the
   * pointer, and that cell is often a wall, an island or an ally.
   */
  private boolean mayReachAGoal() {
    if (!goals.haveBoxesWithin(MAX_GOAL_CELLS_TESTED)) {
      return true;
    }
    goals.listPositions(goalCells);
    for (int i = 0; i < goalCells.size(); i++) {
      int x = terrain.x(goalCells.getInt(i));
      int y = terrain.y(goalCells.getInt(i));
      if ((x == request.startX && y == request.startY)
          || (reach.reaches(x, y)
              && request.unit.fits(terrain, moves, x, y)
              && (rules.flagsAt(x, y) & TurnRules.NO_STOP) == 0)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the turn in which the unit enters the cell at an index of the last path. The current
   * turn is 0, and so is that of the start. A turn ends on a cell if the next cell has a later
   * turn.
   */
  public int turnAt(int index) {
    return schedule.turnAt(Checks.index(index, schedule.size()));
  }

  /** Returns the points, 0 or more, that are left on entering the cell at an index of the path. */
  public double pointsLeftAt(int index) {
    return Costs.pathCost(schedule.pointsLeftAt(Checks.index(index, schedule.size())));
  }

  private void checkIdle() {
    Checks.state(
        !busy,
        "this planner is in the middle of a search: callbacks and other threads need their own");
  }
}
