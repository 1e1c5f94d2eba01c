package io.github.tilepath;

/**
 * One unit's own cost for a step to a neighbouring cell, such as for danger zones or for doors that
 * only some units may pass. A cost that applies to all units is faster as an {@link Edge}, or in a
 * view.
 *
 * <p>A step cost can make a step more expensive or forbid it, but never make it cheaper. That rule
 * keeps the heuristic admissible, and so keeps paths optimal. Therefore give each cell of the grid
 * the cost that its fastest unit pays.
 *
 * <p>The callback is asked only about steps that the policy and the edges allow, including diagonal
 * ones. It is also asked about links, with the link's cost as {@code cellCost}. It must give the
 * same answer throughout a search.
 */
@FunctionalInterface
public interface StepCost {
  /** The result that forbids a step. */
  double FORBIDDEN = Double.POSITIVE_INFINITY;

  /**
   * Returns what the entered cell costs for this step, in place of {@code cellCost}. Like any cell
   * cost, the result is kept to two decimals and multiplied by the step's length. Any edge's cost
   * is added afterwards.
   *
   * <p>The result must be from {@code cellCost} to 10,000, or {@link #FORBIDDEN}. For any other
   * result, including NaN, the search throws {@link IllegalArgumentException}.
   */
  double cost(int fromX, int fromY, int toX, int toY, double cellCost);
}
