package io.github.tilepath.fast;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.heuristic.LandmarkTable;

/**
 * The only implementation of {@link Landmarks}. It is a separate class to keep its internal
 * interface out of the public API.
 */
final class BuiltLandmarks extends Landmarks implements HeuristicSpec.Owner {
  private final LandmarkTable table;

  BuiltLandmarks(LandmarkTable table) {
    this.table = table;
  }

  @Override
  public HeuristicSpec spec() {
    return HeuristicSpec.ofLandmarks(table);
  }

  @Override
  public boolean isStale(Grid grid) {
    return table.isStale(Access.terrain(grid));
  }

  @Override
  public double estimate(int x, int y, int goalX, int goalY) {
    return table.estimate(x, y, goalX, goalY);
  }

  @Override
  public long sizeInBytes() {
    return table.sizeInBytes();
  }

  @Override
  public String toString() {
    return table.toString();
  }
}
