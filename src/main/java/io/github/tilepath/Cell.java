package io.github.tilepath;

import org.jspecify.annotations.Nullable;

/** A pair of coordinates, as for-each over a {@link GridPath} gives them. Immutable. */
public final class Cell {
  private final int x;
  private final int y;

  /** Makes the cell at (x, y). */
  public Cell(int x, int y) {
    this.x = x;
    this.y = y;
  }

  /** Returns the column. */
  public int x() {
    return x;
  }

  /** Returns the row. */
  public int y() {
    return y;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell && ((Cell) other).x == x && ((Cell) other).y == y;
  }

  @Override
  public int hashCode() {
    return y * 65_537 + x;
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
