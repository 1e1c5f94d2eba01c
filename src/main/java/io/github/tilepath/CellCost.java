package io.github.tilepath;

/**
 * What a cell costs to one kind of unit, for {@link Grid#view(CellCost)} and {@link
 * Grid#viewThroughWalls}.
 */
@FunctionalInterface
public interface CellCost {
  /** The answer that makes a cell a wall, for the corner rule too. */
  double BLOCKED = Double.POSITIVE_INFINITY;

  /**
   * Returns the cost of a cell in place of {@code cost}: from 0.01 to 10,000, lower ones too, or
   * {@link #BLOCKED}. It is called on the thread that makes the view or edits its source, and must
   * not edit the source.
   */
  double cost(int x, int y, double cost);
}
