package io.github.tilepath.turns;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.index.Reach;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the path that takes the fewest turns, and among those leaves the most movement points. That
 * is often not the cheapest path, since points that a turn cannot use are lost.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..3...", "......");
 * TurnPlanner turns = new TurnPlanner(grid, NeighborPolicy.FOUR_WAY).points(3, 1);
 * GridPath path = turns.findPath(new PathQuery().from(0, 0).to(5, 0));
 * int arrival = turns.turnAt(path.size() - 1); // 0 is this turn
 * }</pre>
 *
 * <p>A step or a link takes as many points as it adds to a path's cost, with any edge, step cost
 * and turn cost. A unit may end its turn early, and loses the points that it has left.
 *
 * <p>The answer is exact under all of a query's goals and rules. A goal's extra cost counts as that
 * many more points, which run on into later turns. {@code maxCost} limits the path's cost, and not
 * its turns. With {@code orClosest}, the quickest of the nearest cells wins.
 *
 * <p>Settings stay until they are set again. It follows edits of the grid, and allocates nothing
 * once warm. It keeps up to 150 bytes for each cell of its largest search, and several times that
 * with a turn cost. Use it on one thread at a time, and not from its own callbacks.
 */
public final class TurnPlanner {
  private static final double MAX_POINTS = 1_000_000;

  /** Where more positions than this may meet the goals, only the search tells if any is reached. */
  private static final int MOST_ENDS_TESTED = 1 << 12;

  private final Terrain terrain;
  private final Moves moves;
  private final Request request = new Request();
  private final TurnRules rules = new TurnRules();
  private final Schedule schedule = new Schedule(rules);
  private final Goals goals;
  private final Reach reach;
  private final TurnSearch search;
  private final TurnStraightener straightener;
  private final IntArrayList ends = new IntArrayList();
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
    reach = connectivity.reach();
    search = new TurnSearch(terrain, moves, request, rules, connectivity);
    goals = search.goals;
    straightener = new TurnStraightener(terrain, moves, rules, schedule);
  }

  /**
   * Sets the unit's movement points, in the units of a path's cost. As with any cost limit, a float
   * such as {@code 2.1f} falls just short of 2.1.
   *
   * @param perTurn those of a whole turn, from 0.01 to 1,000,000
   * @param left those left in this turn, from 0 to 1,000,000; a bonus may make them the greater
   */
  public TurnPlanner points(double perTurn, double left) {
    Checks.inRange("perTurn", perTurn, Costs.MIN_CELL_COST, MAX_POINTS);
    Checks.inRange("left", left, 0, MAX_POINTS);
    checkIdle();
    rules.perTurn = units(perTurn);
    rules.atStart = units(left);
    return this;
  }

  /**
   * They buy just what the same number does as a cost limit. They are not rounded to hundredths, so
   * that what a diagonal has left over can be passed in again.
   */
  private static long units(double points) {
    return Math.min(Math.round(points * Costs.ONE * Costs.STRAIGHT), Costs.limit(points));
  }

  /**
   * Switches on or off the rule that any points left buy one more step, whatever that costs. It is
   * off at first, and then a step that costs more than a whole turn's points is as good as a wall.
   */
  public TurnPlanner allowOverspend(boolean allowed) {
    checkIdle();
    rules.overspends = allowed;
    return this;
  }

  /**
   * Names the cells that take all the points left to enter, such as an enemy's zone of control;
   * null for none. The step must still be affordable. For a big unit this is asked about its
   * position. The answers must not change during a search.
   */
  public TurnPlanner endingTurnAt(@Nullable CellPredicate cells) {
    checkIdle();
    rules.endingTurn = cells;
    return this;
  }

  /**
   * Names the cells that a unit may pass, but on which neither a turn nor the path may end, such as
   * those of allies; null for none. The start is never one. For a big unit this is asked about its
   * position. The answers must not change during a search.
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
   * Refills and returns {@code path} with the quickest path for a query. Its costs are those of its
   * steps, whatever points were lost or overspent.
   *
   * @throws IllegalStateException if {@link #points} has not been called
   */
  public GridPath findPath(PathQuery query, GridPath path) {
    Request asked = Access.request(query);
    Route route = Access.route(path);
    asked.checkStart(terrain, moves);
    asked.checkGoals(terrain, asked.orClosest);
    checkIdle();
    if (rules.perTurn == 0) {
      throw new IllegalStateException("the unit has no points: call points(perTurn, left) first");
    }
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
    boolean mayBeFound = mayMeetAGoal();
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

  /** A pointer is often over a wall, an island or an ally. That is known without a search. */
  private boolean mayMeetAGoal() {
    if (!goals.haveBoxesWithin(MOST_ENDS_TESTED)) {
      return true;
    }
    goals.listPositions(ends);
    for (int i = 0; i < ends.size(); i++) {
      int x = terrain.x(ends.getInt(i));
      int y = terrain.y(ends.getInt(i));
      if ((x == request.startX && y == request.startY)
          || (reach.reaches(x, y)
              && request.unit.fits(terrain, moves, x, y)
              && (rules.kindOf(x, y) & TurnRules.NO_STOP) == 0)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the turn in which the unit enters the cell at an index of the last path. The start has
   * turn 0, the present one. A turn ends on each cell whose successor has a later turn.
   */
  public int turnAt(int index) {
    return schedule.turnAt(Checks.index(index, schedule.size()));
  }

  /** Returns the points left on entering the cell at an index of the last path: 0 or more. */
  public double pointsLeftAt(int index) {
    return Costs.pathCost(schedule.pointsLeftAt(Checks.index(index, schedule.size())));
  }

  private void checkIdle() {
    if (busy) {
      throw new IllegalStateException(
          "this planner is in the middle of a search: callbacks and other threads need their own");
    }
  }
}
