package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.hierarchy.ApproximateStrategy;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Solver;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds whole paths, with no regard for other units. Each search returns the position at which its
 * path ends, or {@link Lattice#NO_CELL} if there is no path.
 */
public final class PathSearch {
  // What a search counts against the budget for starting, and for each of its goals.
  private static final int OVERHEAD = 50;
  private static final int PER_GOAL = 4;

  /** The positions of the last path, without its start. */
  public final IntArrayList cells = new IntArrayList();

  private final World world;
  private final boolean mayUseHierarchy;
  private final StraightWalk straight = new StraightWalk();
  private final List<@Nullable Solver> solvers = new ArrayList<>();
  private final Request request = new Request();
  private final Request blank = new Request();
  private final Route route = new Route();
  private long cost;
  private boolean isStraight;
  private boolean meetsGoal;

  /**
   * The hierarchy is used on large grids, where it is allowed. It suits grids that seldom change.
   */
  public PathSearch(World world, boolean mayUseHierarchy) {
    this.world = world;
    this.mayUseHierarchy = mayUseHierarchy;
  }

  public void prepare(NavGrid nav) {
    solver(nav).prepare();
  }

  private Solver solver(NavGrid nav) {
    while (solvers.size() <= nav.index) {
      solvers.add(null);
    }
    Solver solver = solvers.get(nav.index);
    if (solver == null) {
      boolean usesHierarchy = mayUseHierarchy && !nav.isSmall();
      solver =
          Solver.automatic(nav.terrain, nav.moves, usesHierarchy ? ApproximateStrategy::new : null);
      solvers.set(nav.index, solver);
    }
    return solver;
  }

  long cost() {
    return cost;
  }

  /** Whether the last path is a straight line. */
  boolean isStraight() {
    return isStraight;
  }

  /** Whether the last path reaches its goal, and not merely the closest position to that. */
  boolean meetsGoal() {
    return meetsGoal;
  }

  /** Finds a path to a position, or to the closest one that can be reached if that is allowed. */
  public int toPosition(NavGrid nav, int from, int to, boolean orClosest) {
    if (walkStraight(nav, from, to)) {
      return straight.end();
    }
    request.set(blank);
    request.setGoal(world.grid.x(to), world.grid.y(to));
    request.orClosest = orClosest;
    return orClosest || nav.connects(from, to) ? solve(nav, from) : Lattice.NO_CELL;
  }

  /** Finds a path for a unit's query or chase. The query's {@code orClosest} can be overruled. */
  public int byQuery(NavGrid nav, Unit unit, GoalQuery query, boolean allowClosest) {
    query.copyTo(request);
    request.orClosest &= allowClosest;
    Unit target = world.chaseTarget(unit);
    if (target != null) {
      for (int i = 0; i < target.nav.area; i++) {
        int cell = target.nav.covered(target.cell, i);
        request.goals.add(world.grid.x(cell), world.grid.y(cell), 0);
      }
      request.goals.range = Math.max(request.goals.range, request.goals.beyond ? 0 : 1);
    }
    return solve(nav, unit.cell);
  }

  /** Takes the straight line if no path can be cheaper. Links could always offer a cheaper one. */
  boolean walkStraight(NavGrid nav, int from, int to) {
    return walkStraight(
        nav, from, to, nav.terrain.linksOut().size() > 0 ? 0 : nav.terrain.lowestCost());
  }

  private boolean walkStraight(NavGrid nav, int from, int to, int highestCost) {
    isStraight = straight.walk(nav, from, to, highestCost);
    world.budget.spend(straight.expansions());
    if (isStraight) {
      cells.clear();
      cells.addElements(0, straight.cells.elements(), 0, straight.cells.size());
      cost = straight.cost();
      meetsGoal = true;
    }
    return isStraight;
  }

  private int solve(NavGrid nav, int from) {
    request.setStart(world.grid.x(from), world.grid.y(from));
    solver(nav).find(request, route);
    world.budget.spend(OVERHEAD + (long) PER_GOAL * request.goals.size() + route.expansions());
    cells.clear();
    for (int i = 1; i < route.size(); i++) {
      cells.add(world.grid.cell(route.x(i), route.y(i)));
    }
    cost = route.cost();
    isStraight = false;
    int end = cells.isEmpty() ? from : cells.getInt(cells.size() - 1);
    // Among paths of equal cost, the straight line looks best.
    if (cost >= nav.distance(from, end) * nav.cellCost(end)
        && cost <= nav.distance(from, end) * nav.cellCost(end) * 51 / 50) {
      walkStraight(nav, from, end, nav.cellCost(end));
    }
    meetsGoal = route.status() == PathStatus.FOUND;
    // A path out of a wall may end where no legal step leads.
    return route.size() > 0 && nav.connects(from, end) ? end : Lattice.NO_CELL;
  }
}
