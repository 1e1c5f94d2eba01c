package io.github.tilepath;

/**
 * One unit's own cost for a step to a neighbouring cell: for danger zones, or doors that only some
 * units pass. What holds for all units is faster as an {@link Edge}, or in a view.
 *
 * <p>It can make a step dearer or forbid it, never make it cheaper, which is what keeps paths
 * optimal. So give each cell of the grid the cost that its fastest unit pays. It is asked only
 * about steps that the policy and the edges allow, diagonal ones too, and about links, whose cost
 * is then the {@code cellCost}; and it must give the same answer throughout a search.
 */
@FunctionalInterface
public interface StepCost {
  /** The answer that forbids a step. */
  double FORBIDDEN = Double.POSITIVE_INFINITY;

  /**
   * Returns what the entered cell costs for this step, in place of {@code cellCost}. Like any cell
   * cost, it is kept to two decimals and multiplied by the step's length. An edge's cost comes on
   * top.
   *
   * <p>The answer must be from {@code cellCost} to 10,000, or {@link #FORBIDDEN}. On any other, NaN
   * too, the search throws {@link IllegalArgumentException}.
   */
  double cost(int fromX, int fromY, int toX, int toY, double cellCost);
}
