package io.github.tilepath.fast;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.heuristic.LandmarkTable;

/** The one kind of {@link Landmarks}. It is apart so that its internal interface stays hidden. */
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
