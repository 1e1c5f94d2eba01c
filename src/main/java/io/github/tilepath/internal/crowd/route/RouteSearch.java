package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Order;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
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
final class RouteSearch {
  // What a search counts against the budget: to begin, for each of its goals, and for an expansion
  // of the hierarchy, which takes as long as several over cells.
  private static final int OVERHEAD = 50;
  private static final int PER_GOAL = 4;
  private static final int HIERARCHY_WEIGHT = 18;

  /** The positions of the last route, without its start. */
  final IntArrayList cells = new IntArrayList();

  private final Board board;
  private final Beeline beeline = new Beeline();
  private final List<@Nullable Solver> solvers = new ArrayList<>();
  private final Request request = new Request();
  private final Request blank = new Request();
  private final Route route = new Route();
  private long cost;
  private boolean direct;

  RouteSearch(Board board) {
    this.board = board;
  }

  Solver solver(Ground ground) {
    while (solvers.size() <= ground.index) {
      solvers.add(null);
    }
    Solver solver = solvers.get(ground.index);
    if (solver == null) {
      solver =
          new Solver(
              ground.terrain,
              ground.moves,
              Guide.DEFAULT,
              ground.isSmall() ? null : HierarchyStrategy::new);
      solvers.set(ground.index, solver);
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

  int toPosition(Ground ground, int from, int to) {
    if (walk(ground, from, to)) {
      return takeBeeline();
    }
    request.set(blank);
    request.setGoal(board.grid.x(to), board.grid.y(to));
    return solve(ground, from);
  }

  int byOrder(Ground ground, int from, Order order) {
    order.copyTo(request);
    return solve(ground, from);
  }

  int toQuarry(Unit chaser, int from, Unit quarry) {
    Ground ground = chaser.ground;
    walk(ground, from, quarry.cell);
    if (board.isNearEnough(chaser, beeline.end())) {
      return takeBeeline();
    }
    request.set(blank);
    for (int i = 0; i < quarry.ground.area; i++) {
      int cell = quarry.ground.covered(quarry.cell, i);
      request.goals.add(board.grid.x(cell), board.grid.y(cell), 0);
    }
    request.goals.range = Math.max(chaser.goal.range(), 1);
    return solve(ground, from);
  }

  /** A beeline over the cheapest ground is a cheapest route, unless there are links. */
  private boolean walk(Ground ground, int from, int to) {
    boolean linked = ground.terrain.linksOut().size() > 0;
    boolean found = beeline.walk(ground, from, to, linked ? 0 : ground.lowestCost());
    board.budget.spend(beeline.expansions());
    return found;
  }

  private int takeBeeline() {
    int count = beeline.cells.size();
    cells.size(count);
    beeline.cells.getElements(0, cells.elements(), 0, count);
    cost = beeline.cost();
    direct = true;
    return beeline.end();
  }

  private int solve(Ground ground, int from) {
    request.setStart(board.grid.x(from), board.grid.y(from));
    solver(ground).find(request, route);
    board.budget.spend(
        OVERHEAD
            + (long) PER_GOAL * request.goals.size()
            + route.expansions() * (ground.isSmall() ? 1 : HIERARCHY_WEIGHT));
    cells.clear();
    for (int i = 1; i < route.size(); i++) {
      cells.add(board.grid.cell(route.x(i), route.y(i)));
    }
    cost = route.cost();
    direct = false;
    int end = cells.isEmpty() ? from : cells.getInt(cells.size() - 1);
    // A way out of a wall may end where no legal step leads.
    return route.size() > 0 && ground.connects(from, end) ? end : Lattice.NO_CELL;
  }

  /** Makes a way of the last route. */
  void copyTo(Way way, int from) {
    way.reset(from);
    way.replaceEnd(0, cells);
  }
}
