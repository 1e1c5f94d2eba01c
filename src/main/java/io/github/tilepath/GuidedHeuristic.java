package io.github.tilepath;

import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.heuristic.Metric;

/** A built-in heuristic, which solvers compute in integers without calling {@link #estimate}. */
final class GuidedHeuristic implements Heuristic, HeuristicSpec.Owner {
  private final Heuristic unweighted;
  private final HeuristicSpec guide;
  private final double weight;
  private final String name;

  GuidedHeuristic(Metric metric) {
    unweighted =
        (x, y, goalX, goalY) ->
            metric.distance(Math.abs((double) x - goalX), Math.abs((double) y - goalY));
    guide = HeuristicSpec.ofMetric(metric);
    weight = 1;
    name = metric.name();
  }

  GuidedHeuristic(Heuristic base, double weight) {
    unweighted = base;
    guide = HeuristicSpec.of(base).times(weight);
    this.weight = weight;
    name = weight + " * " + base;
  }

  @Override
  public double estimate(int x, int y, int goalX, int goalY) {
    return weight * unweighted.estimate(x, y, goalX, goalY);
  }

  @Override
  public HeuristicSpec guide() {
    return guide;
  }

  @Override
  public String toString() {
    return name;
  }
}
