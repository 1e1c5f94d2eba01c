package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.geometry.Moves;

/**
 * Where the centres of cells lie, measured in half cells. Hexes shift every other row or column.
 */
public final class CellCenters {
  private CellCenters() {}

  /** Rounds halves up. {@code Math.round} would not do, because TeaVM rounds -0.5 down. */
  static int round(double value) {
    return (int) Math.floor(value + 0.5);
  }

  public static int x(Moves moves, int x, int y) {
    return 2 * x + (moves.isHex() && !moves.shiftsColumns() ? moves.phase(x, y) : 0);
  }

  public static int y(Moves moves, int x, int y) {
    return 2 * y + (moves.shiftsColumns() ? moves.phase(x, y) : 0);
  }
}
