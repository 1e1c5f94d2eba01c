package io.github.tilepath.internal;

/** Another estimate times a weight: weighted A* (Pohl, 1970). */
final class WeightedEstimator extends Estimator {
  private final Estimator base;
  private final double weight;

  private WeightedEstimator(Estimator base, double weight) {
    this.base = base;
    this.weight = weight;
  }

  static Estimator of(Estimator base, double weight) {
    return weight == 1 ? base : new WeightedEstimator(base, weight);
  }

  @Override
  public void aim(int goalX, int goalY) {
    base.aim(goalX, goalY);
  }

  @Override
  public long estimate(int cell, int x, int y) {
    return Costs.estimate(base.estimate(cell, x, y) * weight);
  }

  @Override
  public boolean isConsistent() {
    return false;
  }

  @Override
  public double excess() {
    return base.excess() * weight;
  }
}
