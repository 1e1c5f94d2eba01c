package io.github.tilepath.internal;

/** A {@link Metric} times the grid's lowest cost. */
public final class MetricEstimator extends Estimator {
  private final Terrain terrain;
  private final Metric metric;
  private final boolean ignoresDiagonals;
  private int goalX;
  private int goalY;

  // Every metric but the Euclidean is a sum of these, for each cell of the longer and shorter side.
  private long perLongSide;
  private long perShortSide;

  public MetricEstimator(Terrain terrain, MoveRule rule, Metric metric) {
    this.terrain = terrain;
    this.metric = metric;
    ignoresDiagonals = metric == Metric.MANHATTAN && rule.hasDiagonals();
  }

  @Override
  public void aim(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
    perLongSide = metric.cost(1, 0, terrain.lowestCost());
    perShortSide = metric.cost(1, 1, terrain.lowestCost()) - perLongSide;
  }

  @Override
  public long estimate(int cell, int x, int y) {
    int dx = Math.abs(x - goalX);
    int dy = Math.abs(y - goalY);
    if (metric == Metric.EUCLIDEAN) {
      // Just short of exact, so that all ways that tie are seen before the goal ends the search.
      return Math.max(0, metric.cost(dx, dy, terrain.lowestCost()) - 1);
    }
    return perLongSide * Math.max(dx, dy) + perShortSide * Math.min(dx, dy);
  }

  @Override
  public boolean isConsistent() {
    return !ignoresDiagonals;
  }

  @Override
  public double excess() {
    return ignoresDiagonals ? 2.0 * Costs.STRAIGHT / Costs.DIAGONAL : 1;
  }
}
