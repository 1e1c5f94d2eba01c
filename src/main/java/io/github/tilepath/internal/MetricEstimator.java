package io.github.tilepath.internal;

/** A {@link Metric} times the grid's lowest cost. */
final class MetricEstimator extends Estimator {
  private final Terrain terrain;
  private final Metric metric;
  private final boolean ignoresDiagonals;
  private int goalX;
  private int goalY;
  private int lowestCost;

  MetricEstimator(Terrain terrain, Metric metric, boolean ignoresDiagonals) {
    this.terrain = terrain;
    this.metric = metric;
    this.ignoresDiagonals = ignoresDiagonals;
  }

  @Override
  public void aim(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
    lowestCost = terrain.lowestCost();
  }

  @Override
  public long estimate(int cell, int x, int y) {
    return metric.cost(Math.abs(x - goalX), Math.abs(y - goalY), lowestCost);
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
