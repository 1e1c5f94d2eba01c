package io.github.tilepath;

/**
 * A yes-or-no question about a cell. It is asked only about cells of the grid, on the caller's
 * thread.
 */
@FunctionalInterface
public interface CellPredicate {
  /** Returns the answer for the cell at (x, y). */
  boolean test(int x, int y);
}
