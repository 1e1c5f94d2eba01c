package io.github.tilepath;

import io.github.tilepath.internal.Estimator;
import io.github.tilepath.internal.Guide;
import io.github.tilepath.internal.Metric;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Terrain;

/** A built-in heuristic, which solvers compute in integers without calling {@link #estimate}. */
final class GuidedHeuristic implements Heuristic, Guide {
  private final Heuristic unweighted;
  private final Guide guide;
  private final double weight;
  private final String name;

  GuidedHeuristic(Metric metric) {
    unweighted =
        (x, y, goalX, goalY) ->
            metric.distance(Math.abs((double) x - goalX), Math.abs((double) y - goalY));
    guide = metric;
    weight = 1;
    name = metric.name();
  }

  GuidedHeuristic(Heuristic base, double weight) {
    unweighted = base;
    guide = guideOf(base);
    this.weight = weight;
    name = weight + " * " + base;
  }

  static Guide guideOf(Heuristic heuristic) {
    return heuristic instanceof Guide
        ? (Guide) heuristic
        : (terrain, rule) -> new LambdaEstimator(terrain, heuristic);
  }

  @Override
  public double estimate(int x, int y, int goalX, int goalY) {
    return weight * unweighted.estimate(x, y, goalX, goalY);
  }

  @Override
  public Estimator newEstimator(Terrain terrain, MoveRule rule) {
    return guide.newEstimator(terrain, rule);
  }

  @Override
  public double weight() {
    return weight * guide.weight();
  }

  @Override
  public String toString() {
    return name;
  }
}
