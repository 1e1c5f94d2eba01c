package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.estimate.Guide;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.hierarchy.HierarchyStrategy;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Solver;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches for whole routes: exactly on small ground, and by the hierarchy on large. */
final class PathSearch {
  // What a search counts against the budget: to begin, for each of its goals, and for an expansion
  // of the hierarchy, which takes as long as several over cells.
  private static final int OVERHEAD = 50;
  private static final int PER_GOAL = 4;
  private static final int HIERARCHY_WEIGHT = 18;

  /** The positions of the last route, without its start. */
  final IntArrayList cells = new IntArrayList();

  private final World world;
  private final StraightWalk straight = new StraightWalk();
  private final List<@Nullable Solver> solvers = new ArrayList<>();
  private final Request request = new Request();
  private final Request blank = new Request();
  private final Route route = new Route();
  private long cost;
  private boolean direct;

  PathSearch(World world) {
    this.world = world;
  }

  Solver solver(NavGrid nav) {
    while (solvers.size() <= nav.index) {
      solvers.add(null);
    }
    Solver solver = solvers.get(nav.index);
    if (solver == null) {
      solver =
          new Solver(
              nav.terrain, nav.moves, Guide.DEFAULT, nav.isSmall() ? null : HierarchyStrategy::new);
      solvers.set(nav.index, solver);
    }
    return solver;
  }

  long cost() {
    return cost;
  }

  /** Whether the last route is a beeline. */
  boolean isDirect() {
    return direct;
  }

  // Each of these searches returns where its route ends, or NO_CELL.

  int toPosition(NavGrid nav, int from, int to) {
    if (walk(nav, from, to)) {
      return takeBeeline();
    }
    request.set(blank);
    request.setGoal(world.grid.x(to), world.grid.y(to));
    return solve(nav, from);
  }

  int byOrder(NavGrid nav, int from, GoalQuery order) {
    order.copyTo(request);
    return solve(nav, from);
  }

  int toQuarry(Unit chaser, int from, Unit chaseTarget) {
    NavGrid nav = chaser.nav;
    walk(nav, from, chaseTarget.cell);
    if (world.isNearEnough(chaser, straight.end())) {
      return takeBeeline();
    }
    request.set(blank);
    for (int i = 0; i < chaseTarget.nav.area; i++) {
      int cell = chaseTarget.nav.covered(chaseTarget.cell, i);
      request.goals.add(world.grid.x(cell), world.grid.y(cell), 0);
    }
    request.goals.range = Math.max(chaser.goal.range(), 1);
    return solve(nav, from);
  }

  /** A beeline over the cheapest ground is a cheapest route, unless there are links. */
  private boolean walk(NavGrid nav, int from, int to) {
    boolean linked = nav.terrain.linksOut().size() > 0;
    boolean found = straight.walk(nav, from, to, linked ? 0 : nav.lowestCost());
    world.budget.spend(straight.expansions());
    return found;
  }

  private int takeBeeline() {
    int count = straight.cells.size();
    cells.size(count);
    straight.cells.getElements(0, cells.elements(), 0, count);
    cost = straight.cost();
    direct = true;
    return straight.end();
  }

  private int solve(NavGrid nav, int from) {
    request.setStart(world.grid.x(from), world.grid.y(from));
    solver(nav).find(request, route);
    world.budget.spend(
        OVERHEAD
            + (long) PER_GOAL * request.goals.size()
            + route.expansions() * (nav.isSmall() ? 1 : HIERARCHY_WEIGHT));
    cells.clear();
    for (int i = 1; i < route.size(); i++) {
      cells.add(world.grid.cell(route.x(i), route.y(i)));
    }
    cost = route.cost();
    direct = false;
    int end = cells.isEmpty() ? from : cells.getInt(cells.size() - 1);
    // A way out of a wall may end where no legal step leads.
    return route.size() > 0 && nav.connects(from, end) ? end : Lattice.NO_CELL;
  }

  /** Makes a way of the last route. */
  void copyTo(GuidePath path, int from) {
    path.reset(from);
    path.replaceEnd(0, cells);
  }
}
