package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Lattice;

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
  void enlist(Unit leader, Itinerary itinerary) {
    int radius = Math.min(CATCHMENT, itinerary.size() * Itinerary.SPACING / 3);
    DistanceTable toEnd = distances.acquire(leader.ground, itinerary.end());
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null
          && unit != leader
          && isAlike(leader, unit, radius)
          && endsNear(unit, leader, itinerary, toEnd)
          && join(unit, itinerary)
          && unit.goal.order() != null) {
        unit.course.provisional = true;
        places.anchor(unit, itinerary.end(), itinerary.end(), true);
      }
    }
    distances.release(toEnd);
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
        || !unit.ground.connects(unit.cell, itinerary.waypoint(leg))) {
      return false;
    }
    itineraries.assign(unit, itinerary, leg);
    unit.course.need = Course.Need.NONE;
    long limit =
        itinerary.costBefore(leg, leg - nearest)
            + detour(itinerary, leg, unit.cell, itinerary.waypoint(nearest));
    if (distances.of(unit, limit) != Costs.INFINITE) {
      return true;
    }
    itineraries.assign(unit, null, 0);
    unit.course.need = Course.Need.ROUTE;
    return false;
  }

  /**
   * Searches again for a group's route, from its hindmost unit. Who cannot join it needs another.
   */
  void reroute(Unit member, Itinerary old) {
    Unit hindmost = member;
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && marchesOn(unit, old) && unit.course.leg < hindmost.course.leg) {
        hindmost = unit;
      }
    }
    // The old itinerary is not recycled while its units are being told apart by it.
    old.users++;
    boolean found = itineraries.search(hindmost, old.end()) != Lattice.NO_CELL;
    Itinerary fresh = found ? itineraries.start(hindmost, true) : null;
    hindmost.course.need = Course.Need.NONE;
    for (int id = 0, limit = board.idLimit(); id < limit; id++) {
      Unit unit = board.unit(id);
      if (unit != null && marchesOn(unit, old) && (fresh == null || !join(unit, fresh))) {
        itineraries.assign(unit, null, 0);
        unit.course.need = Course.Need.ROUTE;
      }
    }
    itineraries.release(old);
  }

  private static boolean marchesOn(Unit unit, Itinerary itinerary) {
    return unit.course.itinerary == itinerary && unit.course.isMarching() && unit.isFree();
  }
}
