package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.query.Request;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Finds whole paths, with no regard for other units. Each search returns the position at which its
 * path ends, or {@link Lattice#NO_CELL} if there is no path.
 */
public final class PathSearch {
  // What a search counts against the budget, besides its expansions: for starting, for each of its
  // goals, and for each cell of its path.

  private static final int OVERHEAD = 50;
  private static final int PER_GOAL = 4;
  private static final int PER_CELL = 2;

  /** The positions of the last path, without its start. */
  public final IntArrayList cells = new IntArrayList();

  private final World world;

  private final StraightWalk straight = new StraightWalk();

  private final Request request = new Request();
  private final Request blank = new Request();
  private final Route route = new Route();
  private long cost;
  private boolean isStraight;
  private boolean meetsGoal;

  public PathSearch(World world) {
    this.world = world;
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
    int highestCost = nav.terrain.linksOut().size() > 0 ? 0 : nav.terrain.lowestCost();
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
    request.straight = true;
    // With its connected components up to date, the solver spends nothing on a sealed-off goal.
    nav.solver.updateComponents();
    nav.solver.find(request, route);
    long extra = (long) PER_GOAL * request.goals.size() + (long) PER_CELL * route.size();
    world.budget.spend(OVERHEAD + extra + route.expansions());
    cells.clear();
    for (int i = 1; i < route.size(); i++) {
      cells.add(world.grid.cell(route.x(i), route.y(i)));
    }
    cost = route.cost();
    isStraight = false;
    int end = cells.isEmpty() ? from : cells.getInt(cells.size() - 1);
    meetsGoal = route.status() == PathStatus.FOUND;
    // A path out of a wall may end where no legal step leads.
    return route.size() > 0 && nav.connects(from, end) ? end : Lattice.NO_CELL;
  }
}
