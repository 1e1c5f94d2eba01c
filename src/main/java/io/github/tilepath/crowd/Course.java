package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * How a unit finds its way: by the waypoints of an itinerary, and at last straight to its place.
 */
final class Course {
  /** Whether a unit's route must be searched for. */
  enum Need {
    NONE,
    /** As the ground has changed: when there is time, or in a convoy at once. */
    REFRESH,
    /** Before it can move. */
    ROUTE
  }

  /** Owned by {@link Router}, like all that names no other owner. */
  Need need = Need.NONE;

  /** Whether it has yet to be seen that the unit can reach its goal and its place. */
  boolean unchecked = true;

  /** Whether it follows a group, and its own order has not been searched for. */
  boolean provisional;

  /** Null on the last leg, when it steers by its own target. Owned by {@link Itineraries}. */
  @Nullable Itinerary itinerary;

  /** The waypoint that it steers by. Owned by {@link Itineraries}. */
  int leg;

  /** The distances to its aim, while it needs them. Owned by {@link Distances}. */
  @Nullable DistanceTable table;

  /** The group that it set out with. Owned by {@link Convoys}. */
  @Nullable Convoy convoy;

  /** Its next position on the way out of a wall, for this step only. */
  int escape = Lattice.NO_CELL;

  boolean isOnLastLeg() {
    return itinerary == null;
  }

  /** Whether it marches with a group, by distances that all of them share. */
  boolean isMarching() {
    return convoy != null && itinerary != null;
  }

  /** The position that it steers by, or {@link Lattice#NO_CELL} while it waits for a route. */
  int aim(Place place) {
    if (need == Need.ROUTE ? place.seeksGoal : need == Need.REFRESH && isMarching()) {
      return Lattice.NO_CELL;
    }
    return itinerary == null ? place.target : itinerary.waypoint(leg);
  }

  /** What is left of its itinerary after the waypoint that it steers by, or -1 if it has none. */
  long costBeyondAim() {
    return itinerary == null
        ? -1
        : itinerary.costBefore(itinerary.size() - 1, itinerary.size() - 1 - leg);
  }

  /** False once its group has spent this step's allowance. */
  boolean maySearch() {
    return convoy == null || convoy.maySearch();
  }

  void chargeSearch(long expansions) {
    if (convoy != null) {
      convoy.chargeSearch(expansions);
    }
  }

  boolean mayPlan() {
    return convoy == null || (itinerary == null && convoy.mayPlan());
  }

  void chargePlan(long expansions) {
    if (convoy != null) {
      convoy.chargePlan(expansions);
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
    leg = in.integer(0, itinerary == null ? 0 : itinerary.size() - 1);
  }
}
