package io.github.tilepath;

import io.github.tilepath.internal.heuristic.Metric;
import io.github.tilepath.internal.util.Checks;

/**
 * An estimate of the way from a cell to the goal, which steers a search.
 *
 * <p>Estimate the length, as if every cell cost 1: the solver multiplies it by the grid's lowest
 * cost. If it never overestimates, paths are optimal. If it does, a path may be longer, but is
 * never illegal and never missed.
 *
 * <p>A solver allows for links and seams by itself, so estimate as if there were none. On hexes, or
 * with another diagonal cost, it takes each of the three built-in distances to mean the exact one
 * for that board.
 *
 * <p>The built-in ones may be shared between threads; your own is called on each solver's thread.
 */
@FunctionalInterface
public interface Heuristic {
  /** Exact on open ground for {@link NeighborPolicy#FOUR_WAY}. It overestimates with diagonals. */
  Heuristic MANHATTAN = new BuiltInHeuristic(Metric.MANHATTAN);

  /** Exact on open ground for the eight-way policies. */
  Heuristic OCTILE = new BuiltInHeuristic(Metric.OCTILE);

  /** The straight line. It never overestimates, but searches more than the two exact ones. */
  Heuristic EUCLIDEAN = new BuiltInHeuristic(Metric.EUCLIDEAN);

  /** No estimate, which makes the search Dijkstra's. */
  Heuristic ZERO = new BuiltInHeuristic(Metric.ZERO);

  /**
   * Returns the estimate from (x, y) to the goal. On a negative one or NaN, the search throws
   * {@link IllegalArgumentException}.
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
