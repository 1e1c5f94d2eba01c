package io.github.tilepath.bench;

import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;

/** One solver, refilling one path. */
final class TilepathContender implements Contender {
  private final Workload workload;
  private final Pathfinder finder;

  /** Null for the call that takes none. */
  private final PathQuery options;

  private final GridPath path = new GridPath();

  TilepathContender(Workload workload, Pathfinder finder, PathQuery options) {
    this.workload = workload;
    this.finder = finder;
    this.options = options;
  }

  @Override
  public int find(int trip) {
    workload.beforeQuery();
    return search(trip).size();
  }

  @Override
  public double cost(int trip) {
    return search(trip).cost();
  }

  GridPath search(int index) {
    Workload.Trip trip = workload.trips.get(index);
    if (options == null) {
      return finder.findPath(trip.startX(), trip.startY(), trip.goalX(), trip.goalY(), path);
    }
    return finder.findPath(trip.into(options), path);
  }
}
