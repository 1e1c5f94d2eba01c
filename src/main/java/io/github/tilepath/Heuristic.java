package io.github.tilepath;

import io.github.tilepath.internal.heuristic.Metric;
import io.github.tilepath.internal.util.Checks;

/**
 * Estimates the distance from a cell to the goal, which steers a search toward the goal.
 *
 * <p>Estimate the length of the path, as if every cell cost 1. The solver multiplies the estimate
 * by the grid's lowest cost. If only a few cells are cheaper than the rest, the solver uses the
 * lowest cost of the rest and allows for those few separately, so they neither slow every search
 * nor make a path wrong.
 *
 * <p>If a heuristic never overestimates the length, paths are optimal. If it does, a path may cost
 * more than the cheapest, but is always legal, and is always found if one exists.
 *
 * <p>A solver allows for links and wrapped borders by itself, so estimate as if there were none. On
 * hexes, or with a custom diagonal cost, the solver replaces each of the three built-in distances
 * with the exact distance for that movement.
 *
 * <p>Threads may share the built-in heuristics. Your own heuristic is called on the thread of each
 * solver that uses it.
 */
@FunctionalInterface
public interface Heuristic {
  /** Exact on open ground for {@link NeighborPolicy#FOUR_WAY}. It overestimates with diagonals. */
  Heuristic MANHATTAN = new BuiltInHeuristic(Metric.MANHATTAN);

  /** Exact on open ground for the eight-way policies. */
  Heuristic OCTILE = new BuiltInHeuristic(Metric.OCTILE);

  /**
   * The straight-line distance. It never overestimates, but makes a search expand more cells than
   * the two exact heuristics do.
   */
  Heuristic EUCLIDEAN = new BuiltInHeuristic(Metric.EUCLIDEAN);

  /** An estimate of 0 everywhere, which turns A* into Dijkstra's algorithm. */
  Heuristic ZERO = new BuiltInHeuristic(Metric.ZERO);

  /**
   * Returns the estimated distance from (x, y) to the goal. If the result is negative or NaN, the
   * search throws {@link IllegalArgumentException}.
   */
  double estimate(int x, int y, int goalX, int goalY);

  /**
   * Returns {@code base} times a weight from 1 to 1,000, which trades path cost for speed. If
   * {@code base} never overestimates, a path costs at most {@code weight} times the optimum.
   */
  static Heuristic weighted(Heuristic base, double weight) {
    return new BuiltInHeuristic(
        Checks.notNull("base", base), Checks.inRange("weight", weight, 1, 1000));
  }
}
