package io.github.tilepath.internal.geometry;

/**
 * A line across hexes. The line leaves each hex through the first side that it meets, and a side
 * lies halfway to the neighbour's centre. A hex that the line touches only at a corner is skipped.
 * All values are small multiples of 1/8, so doubles hold their products exactly.
 */
final class HexLine extends Line {
  // The last step lies at the fraction {@code distance / speed} of the line.
  private double distance;
  private double speed;

  HexLine(Lattice grid, Plane plane) {
    super(grid, plane);
  }

  @Override
  void begin() {
    hasTwin = false;
  }

  @Override
  public boolean step() {
    x += dx;
    y += dy;
    distance = 1;
    speed = 0;
    for (int rest = plane.ring(x, y); rest != 0; rest &= rest - 1) {
      consider(Directions.dx(Directions.first(rest)), Directions.dy(Directions.first(rest)));
    }
    return distance < speed;
  }

  private void consider(int stepX, int stepY) {
    double centreX = plane.centreX(x, y);
    double centreY = plane.centreY(x, y);
    double towardX = plane.centreX(x + stepX, y + stepY) - centreX;
    double towardY = plane.centreY(x + stepX, y + stepY) - centreY;
    double sideSpeed = plane.dot(spanX, spanY, towardX, towardY);
    double sideDistance = 0.5 + plane.dot(centreX - startX, centreY - startY, towardX, towardY);
    double later = sideDistance * speed - distance * sideSpeed;
    if (sideSpeed <= 0 || later > 0 || (later == 0 && sideSpeed < speed)) {
      return;
    }
    hasTwin = later == 0 && sideSpeed == speed;
    if (hasTwin && !isPreferred(stepX, stepY)) {
      twinX = x + stepX;
      twinY = y + stepY;
      return;
    }
    twinX = x + dx;
    twinY = y + dy;
    dx = stepX;
    dy = stepY;
    distance = sideDistance;
    speed = sideSpeed;
  }

  /**
   * Chooses between two hexes when the line runs along their shared side. It prefers the hex that
   * is on the grid, and otherwise the one with lower coordinates, where a large unit is more likely
   * to fit.
   */
  private boolean isPreferred(int stepX, int stepY) {
    boolean onGrid = grid.cellAt(x + stepX, y + stepY) != Lattice.NO_CELL;
    boolean otherOnGrid = grid.cellAt(x + dx, y + dy) != Lattice.NO_CELL;
    return onGrid == otherOnGrid ? stepX + stepY < dx + dy : onGrid;
  }

  @Override
  public double progress() {
    return distance / speed;
  }

  @Override
  public boolean passesCorner() {
    return false;
  }

  @Override
  double halfWidth() {
    double along = Math.abs(plane.moves().shiftsColumns() ? spanY : spanX);
    double across = Math.abs(plane.moves().shiftsColumns() ? spanX : spanY);
    return Math.max(across, along + across / 2);
  }
}
