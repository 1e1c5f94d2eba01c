package io.github.tilepath.crowd;

import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.estimate.Guide;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.hierarchy.HierarchyStrategy;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.query.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches for routes, and hands them to units as itineraries. */
final class Itineraries {
  private static final int SPARE = 256;
  private static final int NEAR = 8;

  /** What it costs to begin a search, in expansions of a distance table. */
  private static final int SEARCH_OVERHEAD = 200;

  private final Board board;
  private final Budget budget;
  private final Reservations reservations;
  private final Pool<Itinerary> spare = new Pool<>(SPARE);
  private final List<@Nullable Solver> solvers = new ArrayList<>();
  private final Request request = new Request();
  private final Request blank = new Request();
  private final Route route = new Route();

  Itineraries(Board board, Budget budget, Reservations reservations) {
    this.board = board;
    this.budget = budget;
    this.reservations = reservations;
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

  /** Searches for a route to a position, and returns its end or {@link Lattice#NO_CELL}. */
  int search(Unit unit, int end) {
    request.set(blank);
    request.setGoal(board.grid.x(end), board.grid.y(end));
    return search(unit);
  }

  /** As {@link #search(Unit, int)}, but a position that is closed may be missed by a little. */
  int searchNear(Unit unit, int end) {
    request.set(blank);
    request.setGoal(board.grid.x(end), board.grid.y(end));
    request.goals.range = unit.ground.terrain.isOpen(end) ? GoalSpec.NO_RANGE : NEAR;
    return search(unit);
  }

  int search(Unit unit, Order order) {
    order.copyTo(request);
    return search(unit);
  }

  private int search(Unit unit) {
    request.setStart(board.grid.x(unit.cell), board.grid.y(unit.cell));
    solver(unit.ground).find(request, route);
    budget.spend(route.expansions() + 1);
    unit.course.chargeSearch(route.expansions() + SEARCH_OVERHEAD);
    int last = route.size() - 1;
    int end = last < 0 ? Lattice.NO_CELL : board.grid.cell(route.x(last), route.y(last));
    // A way out of a wall may end where no legal step leads.
    return last >= 0 && unit.ground.connects(unit.cell, end) ? end : Lattice.NO_CELL;
  }

  /** Whether the last route is so long that a unit needs waypoints for it. */
  boolean foundLongRoute() {
    return route.size() > (Itinerary.LOOKAHEAD + 1) * Itinerary.SPACING;
  }

  /** Makes an itinerary of the last route, and starts a unit on it. */
  Itinerary start(Unit unit) {
    Itinerary itinerary = take();
    itinerary.set(route, board.grid, board.now());
    assign(unit, itinerary, Math.min(Itinerary.LOOKAHEAD, itinerary.size() - 1));
    return itinerary;
  }

  Itinerary take() {
    Itinerary itinerary = spare.take();
    return itinerary == null ? new Itinerary() : itinerary;
  }

  /** Puts a unit on a leg of an itinerary, or with null on none. */
  void assign(Unit unit, @Nullable Itinerary itinerary, int leg) {
    Itinerary old = unit.course.itinerary;
    unit.course.itinerary = exchange(old, itinerary);
    unit.course.leg = leg;
    if (old != null || itinerary != null) {
      reservations.cancel(unit);
      unit.progress.changeAim();
    }
  }

  /** Lets a unit steer by its own target. */
  void skipToLastLeg(Unit unit) {
    assign(unit, null, 0);
  }

  /** Lets go of one itinerary, and returns another, which is held in its place. */
  @Nullable Itinerary exchange(@Nullable Itinerary old, @Nullable Itinerary itinerary) {
    if (itinerary != null) {
      itinerary.users++;
    }
    if (old != null && --old.users == 0) {
      spare.give(old);
    }
    return itinerary;
  }
}
