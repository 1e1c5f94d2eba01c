package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.graph.Route;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * A long route, kept as a waypoint every few steps. Units steer by true distances to a waypoint
 * well ahead, so their tables stay small and an edit costs little.
 */
final class Itinerary {
  /** The number of steps between two waypoints. */
  static final int SPACING = 16;

  /** A unit steers by a waypoint between this many ahead and one fewer. */
  static final int LOOKAHEAD = 3;

  private final IntArrayList waypoints = new IntArrayList();
  private final LongArrayList costs = new LongArrayList();

  private long madeAt;

  /** How many units and convoys follow it. Owned by {@link Itineraries}. */
  int users;

  void set(Route route, Lattice grid, long now) {
    madeAt = now;
    waypoints.clear();
    costs.clear();
    for (int i = 0; i < route.size() - 1 + SPACING; i += SPACING) {
      int index = Math.min(i, route.size() - 1);
      waypoints.add(grid.cell(route.x(index), route.y(index)));
      costs.add(route.costAt(index));
    }
  }

  int size() {
    return waypoints.size();
  }

  int waypoint(int index) {
    return waypoints.getInt(index);
  }

  int end() {
    return waypoint(size() - 1);
  }

  /** The cost of so many legs that end at a waypoint, or of as many as there are. */
  long costBefore(int index, int legs) {
    return costs.getLong(index) - costs.getLong(Math.max(index - legs, 0));
  }

  /** The mean cost of a step in the legs before a waypoint. */
  long stepCostBefore(int index) {
    int legs = Math.max(Math.min(index, LOOKAHEAD), 1);
    return costBefore(index, legs) / ((long) legs * SPACING) + 1;
  }

  long madeAt() {
    return madeAt;
  }

  void write(SaveWriter out) {

    out.number(madeAt);
    out.number(size());
    for (int i = 0; i < size(); i++) {
      out.cell(waypoint(i));
      out.number(costBefore(i, 1));
    }
  }

  void read(SaveReader in) {

    madeAt = in.time();
    long cost = 0;
    for (int left = in.count(); left > 0; left--) {
      waypoints.add(in.cell());
      cost +=
          in.number(
              0, Math.min(Costs.MAX_PATH - cost, 2L * SPACING * Costs.STRAIGHT * Changes.MAX_COST));
      costs.add(cost);
    }
    in.require(size() > 0, "a route is empty");
  }
}
