package io.github.tilepath;

import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.heuristic.Metric;

/** A built-in heuristic, which solvers compute in integers without calling {@link #estimate}. */
final class BuiltInHeuristic implements Heuristic, HeuristicSpec.Owner {
  private final Heuristic unweighted;
  private final HeuristicSpec spec;
  private final double weight;
  private final String name;

  BuiltInHeuristic(Metric metric) {
    unweighted =
        (x, y, goalX, goalY) ->
            metric.distance(Math.abs((double) x - goalX), Math.abs((double) y - goalY));
    spec = HeuristicSpec.ofMetric(metric);
    weight = 1;
    name = metric.name();
  }

  BuiltInHeuristic(Heuristic base, double weight) {
    unweighted = base;
    spec = HeuristicSpec.of(base).times(weight);
    this.weight = weight;
    name = weight + " * " + base;
  }

  @Override
  public double estimate(int x, int y, int goalX, int goalY) {
    return weight * unweighted.estimate(x, y, goalX, goalY);
  }

  @Override
  public HeuristicSpec spec() {
    return spec;
  }

  @Override
  public String toString() {
    return name;
  }
}
