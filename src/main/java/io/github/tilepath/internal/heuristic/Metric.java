package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;

/** The built-in distance functions. */
public enum Metric {
  MANHATTAN,
  OCTILE,
  EUCLIDEAN,
  ZERO;

  /**
   * Returns the metric that is exact on open ground, for squares whose diagonals have their true
   * length.
   */
  public static Metric bestFor(Moves moves) {
    return moves.hasDiagonals() ? OCTILE : MANHATTAN;
  }

  /** The distance in cells, for offsets that are not negative. */
  public double distance(double dx, double dy) {
    switch (this) {
      case MANHATTAN:
        return dx + dy;
      case OCTILE:
        return Math.max(dx, dy) + (Math.sqrt(2) - 1) * Math.min(dx, dy);
      case EUCLIDEAN:
        return Math.sqrt(dx * dx + dy * dy);
      default:
        return 0;
    }
  }

  /** The cost in units on ground of one cost, for offsets that are not negative. */
  public long cost(int dx, int dy, int cellCost) {
    if (this == OCTILE) {
      return ((long) Costs.STRAIGHT * Math.max(dx, dy)
              + (long) (Costs.DIAGONAL - Costs.STRAIGHT) * Math.min(dx, dy))
          * cellCost;
    }
    if (this == MANHATTAN) {
      return (long) Costs.STRAIGHT * (dx + dy) * cellCost;
    }
    // This is 1 below the exact value, so that all tied paths are seen before the goal ends the
    // search.
    return Math.max(0, (long) (distance(dx, dy) * ((double) Costs.STRAIGHT * cellCost)) - 1);
  }
}
