package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/** Lets units that set out together for the same area share one route and its distances. */
final class Convoys {
  /** Smaller groups search for a route each, which is better and costs little. */
  private static final int LEAST_SIZE = 12;

  /**
   * Starts, and goals, that lie within this many steps of each other make a group; fewer on a short
   * trip.
   */
  private static final int RADIUS = 24;

  /** Once there is a group, it takes in units from this far. */
  private static final int CATCHMENT = 64;

  /** The detour, in steps, that a unit may make to join a route or to leave it. */
  private static final int SLACK = 32;

  /** A route is searched for again this long after an edit, if the convoy has the leisure. */
  private static final int REFRESH_AFTER = 6;

  /** Work that has waited this many steps for leisure waits no longer. */
  private static final int OVERDUE = 24;

  private static final int SPARE = 16;

  private final Pool<Convoy> spare = new Pool<>(SPARE);
  private final Board board;
  private final Distances distances;
  private final Itineraries itineraries;
  private final Places places;

  Convoys(Board board, Distances distances, Itineraries itineraries, Places places) {
    this.board = board;
    this.distances = distances;
    this.itineraries = itineraries;
    this.places = places;
  }

  /** Whether enough units are waiting for much the same route as this one. */
  boolean hasCompany(Unit leader, int end) {
    int radius = (int) Math.min(RADIUS, board.walk(leader.cell, end) / Costs.STRAIGHT / 8);
    int count = 0;
    for (int id = 0, limit = board.idLimit(); id < limit && count < LEAST_SIZE; id++) {
      Unit unit = board.unit(id);
      count += unit != null && isAlike(leader, unit, radius) ? 1 : 0;
    }
    return count == LEAST_SIZE;
  }

  private boolean isAlike(Unit leader, Unit unit, int radius) {
    Order order = unit.goal.order();
    if (unit.course.need != Course.Need.ROUTE
        || unit.ground != leader.ground
        || !unit.isFree()
        || (order != null && order.isLimited())
        || !board.isWithin(radius, unit.cell, leader.cell)) {
      return false;
    }
    if (order != null && order.equals(leader.goal.order())) {
      return true;
    }
    return site(unit) != Lattice.NO_CELL
        && site(leader) != Lattice.NO_CELL
        && board.isWithin(radius, site(unit), site(leader));
  }

  private int site(Unit unit) {
    Order order = unit.goal.order();
    return order == null ? unit.goal.cell() : order.site(board.grid);
  }

  /**
   * Puts the units that are like a leader on its itinerary, if that takes them little out of their
   * way.
   */
  void found(Unit leader, Itinerary itinerary) {
    Convoy convoy = take(itinerary);
    int radius = Math.min(CATCHMENT, itinerary.size() * Itinerary.SPACING / 3);
    DistanceTable toEnd = distances.acquire(leader.ground, itinerary.end());
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null
          && unit != leader
          && isAlike(leader, unit, radius)
          && endsNear(unit, leader, itinerary, toEnd)) {
        enlist(unit, convoy, itinerary);
      }
    }
    distances.release(toEnd);
    assign(leader, convoy);
  }

  private void enlist(Unit unit, Convoy convoy, Itinerary itinerary) {
    assign(unit, null);
    if (join(unit, itinerary)) {
      assign(unit, convoy);
      if (unit.goal.order() != null) {
        unit.course.provisional = true;
        places.anchor(unit, itinerary.end(), itinerary.end(), true);
      }
    }
  }

  /** A convoy with no members yet. */
  Convoy take(@Nullable Itinerary route) {
    Convoy convoy = spare.take();
    convoy = convoy == null ? new Convoy() : convoy;
    convoy.route = itineraries.exchange(null, route);
    convoy.markFresh();
    convoy.beginStep();
    return convoy;
  }

  /** Makes a unit a member of a convoy, or with null of none. */
  void assign(Unit unit, @Nullable Convoy convoy) {
    Convoy old = unit.course.convoy;
    unit.course.convoy = convoy;
    if (convoy != null) {
      convoy.members++;
    }
    if (old != null && --old.members == 0) {
      old.route = itineraries.exchange(old.route, null);
      spare.give(old);
    }
  }

  private boolean endsNear(Unit unit, Unit leader, Itinerary itinerary, DistanceTable toEnd) {
    Order order = unit.goal.order();
    if (order != null && order.equals(leader.goal.order())) {
      return true;
    }
    int end = unit.ground.approach(itinerary.end(), site(unit));
    if (end == Lattice.NO_CELL) {
      return order != null && order.acceptsClosest();
    }
    long limit = detour(itinerary, itinerary.size() - 1, end, itinerary.end());
    return distances.from(toEnd, end, limit) != Costs.INFINITE;
  }

  private long detour(Itinerary itinerary, int leg, int from, int to) {
    return (2 * board.walk(from, to) / Costs.STRAIGHT + SLACK) * itinerary.stepCostBefore(leg);
  }

  /** Puts a unit on an itinerary by the waypoint nearest to it, unless walls part the two. */
  private boolean join(Unit unit, Itinerary itinerary) {
    int nearest = 0;
    for (int i = 1; i < itinerary.size(); i++) {
      if (board.walk(unit.cell, itinerary.waypoint(i))
          < board.walk(unit.cell, itinerary.waypoint(nearest))) {
        nearest = i;
      }
    }
    int leg = Math.min(nearest + Itinerary.LOOKAHEAD, itinerary.size() - 1);
    if (!board.isWithin(CATCHMENT, unit.cell, itinerary.waypoint(nearest))
        || !unit.ground.terrain.isOpen(unit.cell)
        || !unit.ground.connects(unit.cell, itinerary.waypoint(leg))) {
      return false;
    }
    long limit =
        itinerary.costBefore(leg, leg - nearest)
            + detour(itinerary, leg, unit.cell, itinerary.waypoint(nearest));
    DistanceTable table = distances.acquire(unit.ground, itinerary.waypoint(leg));
    boolean near = distances.from(table, unit, limit) != Costs.INFINITE;
    if (near) {
      itineraries.assign(unit, itinerary, leg);
      unit.course.need = Course.Need.NONE;
      distances.use(unit, table.target());
    }
    distances.release(table);
    return near;
  }

  /** Does for a unit what can wait: a new route for its convoy, and changing over to that. */
  void catchUp(Unit unit) {
    Convoy convoy = unit.course.convoy;
    Itinerary own = unit.course.itinerary;
    if (convoy == null || own == null || unit.course.need == Course.Need.ROUTE) {
      return;
    }
    boolean atLeisure = convoy.isAtLeisure();
    if (convoy.isStaleFor(atLeisure ? REFRESH_AFTER : OVERDUE, board.now())) {
      reroute(convoy, unit, own.end());
      convoy.chargeRoute();
    } else if (own != convoy.route
        && convoy.route != null
        && atLeisure
        && !join(unit, convoy.route)) {
      splitOff(unit, convoy, own);
    }
  }

  /**
   * For a marching unit whose way to its waypoint has been cut. Failing all else, it goes alone.
   */
  void rejoin(Unit unit) {
    Convoy convoy = unit.course.convoy;
    Itinerary own = unit.course.itinerary;
    if (convoy == null || own == null) {
      return;
    }

    unit.course.need = Course.Need.REFRESH;
    if (convoy.isStaleFor(0, board.now())) {
      // It joins in its next turn.
      reroute(convoy, unit, own.end());
      convoy.chargeRoute();
    } else if (convoy.route == null || own == convoy.route) {
      itineraries.skipToLastLeg(unit);
      unit.course.need = Course.Need.ROUTE;
    } else if (!join(unit, convoy.route)) {
      splitOff(unit, convoy, own);
    }
  }

  /** Makes a convoy of a unit that the new route has no use for, and those that are ahead of it. */
  private void splitOff(Unit first, Convoy convoy, Itinerary old) {
    Convoy splinter = take(old);
    splinter.markStale(board.now());
    splinter.chargeRoute();
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null
          && unit.course.convoy == convoy
          && unit.course.itinerary == old
          && unit.course.leg >= first.course.leg) {
        assign(unit, splinter);
      }
    }
  }

  /** Searches from the hindmost unit, so that the others find the route on their way. */
  private void reroute(Convoy convoy, Unit member, int end) {
    Unit hindmost = member;
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null
          && unit.course.convoy == convoy
          && unit.isFree()
          && unit.course.costBeyondAim() > hindmost.course.costBeyondAim()) {
        hindmost = unit;
      }
    }
    // The end is the leader's, and a wall on it is no reason for the others to scatter.
    boolean found = itineraries.searchNear(hindmost, end) != Lattice.NO_CELL;
    convoy.route = itineraries.exchange(convoy.route, found ? itineraries.start(hindmost) : null);
    convoy.markFresh();
    hindmost.course.need = found ? Course.Need.NONE : hindmost.course.need;
  }
}
