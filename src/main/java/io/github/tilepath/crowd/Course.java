package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * How a unit finds its way: by the waypoints of an itinerary, and at last straight to its place.
 */
final class Course {
  /** Whether a unit's route must be searched for. */
  enum Need {
    NONE,
    /** When there is time, as the ground has changed. */
    REFRESH,
    /** Before it can move. */
    ROUTE
  }

  /** The distances to its aim, while it needs them. Owned by {@link Distances}. */
  @Nullable DistanceTable table;

  /** Owned by {@link Router}, like the rest. */
  Need need = Need.NONE;

  /** Whether it has yet to be seen that the unit can reach its goal and its place. */
  boolean unchecked = true;

  /** Whether it follows a group, and its own order has not been searched for. */
  boolean provisional;

  @Nullable Itinerary itinerary;

  /** The waypoint that it steers by. Past the last one, it steers by its own target. */
  int leg;

  /** Its next position on the way out of a wall, for this step only. */
  int escape = Lattice.NO_CELL;

  boolean isOnLastLeg() {
    return itinerary == null || leg >= itinerary.size();
  }

  /** Whether it marches with a group, by distances that all of them share. */
  boolean isMarching() {
    return itinerary != null && itinerary.isShared() && leg < itinerary.size();
  }

  /** The position that it steers by, or {@link Lattice#NO_CELL} while it waits for a route. */
  int aim(Place place) {
    if (need == Need.ROUTE && place.seeksGoal) {
      return Lattice.NO_CELL;
    }
    return itinerary == null || leg >= itinerary.size() ? place.target : itinerary.waypoint(leg);
  }

  /** False once its group has spent this step's allowance on distances that are not shared. */
  boolean maySearch() {
    return itinerary == null || leg < itinerary.size() || itinerary.maySearch();
  }

  void chargeSearch(long expansions) {
    if (itinerary != null && leg >= itinerary.size()) {
      itinerary.chargeSearch(expansions);
    }
  }

  boolean mayPlan() {
    return itinerary == null || (!isMarching() && itinerary.mayPlan() && maySearch());
  }

  void chargePlan(long expansions) {
    if (itinerary != null) {
      itinerary.chargePlan(expansions);
    }
  }

  void write(SaveWriter out) {
    out.number(need == Need.NONE ? 0 : need == Need.REFRESH ? 1 : 2);
    out.flag(unchecked);
    out.flag(provisional);
    out.number(leg);
  }

  void read(SaveReader in) {
    int urgency = in.integer(0, 2);
    need = urgency == 0 ? Need.NONE : urgency == 1 ? Need.REFRESH : Need.ROUTE;
    unchecked = in.flag();
    provisional = in.flag();
    leg = in.integer(0, itinerary == null ? 0 : itinerary.size());
  }
}
