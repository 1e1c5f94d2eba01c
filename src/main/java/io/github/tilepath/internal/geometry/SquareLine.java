package io.github.tilepath.internal.geometry;

/** A line across squares (Amanatides and Woo, 1987). */
final class SquareLine extends Line {
  // Positions along the line run from 0 to {@code whole}. The line next changes column at {@code
  // nextX}, and row at {@code nextY}.
  private long whole;
  private long nextX;
  private long nextY;
  private long perColumn;
  private long perRow;
  private long crossing;
  private int ahead;

  SquareLine(Lattice grid, Plane plane) {
    super(grid, plane);
  }

  @Override
  void begin() {
    long columns = Math.max(Math.abs((long) spanX), 1);
    long rows = Math.max(Math.abs((long) spanY), 1);
    whole = 2 * columns * rows;
    nextX = spanX == 0 ? whole : rows;
    nextY = spanY == 0 ? whole : columns;
    perColumn = 2 * rows;
    perRow = 2 * columns;
    ahead = 0;
  }

  @Override
  public boolean step() {
    x += dx;
    y += dy;
    crossing = Math.min(nextX, nextY);
    dx = nextX != crossing ? 0 : spanX < 0 ? -1 : 1;
    dy = nextY != crossing ? 0 : spanY < 0 ? -1 : 1;
    nextX += dx == 0 ? 0 : perColumn;
    nextY += dy == 0 ? 0 : perRow;
    return crossing < whole;
  }

  @Override
  public double progress() {
    return crossing / (double) whole;
  }

  @Override
  public boolean passesCorner() {
    return dx != 0 && dy != 0;
  }

  @Override
  int ahead() {
    // The result is the same in every square. It is computed lazily because sight never needs it.
    if (ahead == 0) {
      ahead = super.ahead();
    }
    return ahead;
  }

  @Override
  double halfWidth() {
    return Math.abs(spanX) + Math.abs(spanY);
  }
}
