package io.github.tilepath.bench;

import io.github.tilepath.GridPath;
import io.github.tilepath.Pathfinder;

/** One solver, refilling one path. */
final class TilepathContender implements Contender {
  private final Workload workload;
  private final Pathfinder finder;
  private final GridPath path = new GridPath();

  TilepathContender(Workload workload, Pathfinder finder) {
    this.workload = workload;
    this.finder = finder;
  }

  @Override
  public int find(int index) {
    Workload.Trip trip = workload.trips.get(index);
    if (workload.options == null) {
      return finder.findPath(trip.startX(), trip.startY(), trip.goalX(), trip.goalY(), path).size();
    }
    return finder
        .findPath(
            workload.options.from(trip.startX(), trip.startY()).to(trip.goalX(), trip.goalY()),
            path)
        .size();
  }

  @Override
  public double lastCost() {
    return path.cost();
  }
}
