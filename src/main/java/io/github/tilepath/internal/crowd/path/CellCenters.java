package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.geometry.Moves;

/**
 * Where the centres of cells lie, measured in half cells. Hexes shift every other row or column.
 */
public final class CellCenters {
  private CellCenters() {}

  public static int x(Moves moves, int x, int y) {
    return 2 * x + (moves.isHex() && !moves.shiftsColumns() ? moves.phase(x, y) : 0);
  }

  public static int y(Moves moves, int x, int y) {
    return 2 * y + (moves.shiftsColumns() ? moves.phase(x, y) : 0);
  }
}
