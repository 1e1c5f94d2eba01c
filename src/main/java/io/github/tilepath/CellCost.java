package io.github.tilepath;

/**
 * Tells what a cell costs to one kind of unit, for {@link Grid#view(CellCost)} and {@link
 * Grid#viewThroughWalls}.
 */
@FunctionalInterface
public interface CellCost {
  /**
   * The result that makes a cell a wall. The wall also blocks diagonal steps past its corners, as
   * any other does.
   */
  double BLOCKED = Double.POSITIVE_INFINITY;

  /**
   * Returns the cost that a cell has in the view, given its {@code cost} in the source grid. The
   * result must be from 0.01 to 10,000, or {@link #BLOCKED}, and it may be lower than {@code cost}.
   * This method is called on the thread that makes the view or edits its source, and must not edit
   * the source.
   */
  double cost(int x, int y, double cost);
}
