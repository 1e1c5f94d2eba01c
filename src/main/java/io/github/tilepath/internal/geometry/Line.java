package io.github.tilepath.internal.geometry;

/**
 * A cursor over the cells that the straight line between two cell centres crosses. Its coordinates
 * are those of the {@link Plane}, so they keep counting past a seam. The arithmetic is exact, so a
 * line through a corner is never confused with a near miss.
 */
public abstract class Line {
  /** A line may cross no seam, the seam in x, the seam in y, or both. */
  private static final int SEAM_CHOICES = 4;

  final Lattice grid;
  final Plane plane;

  /** The cell that the last step left. */
  public int x;

  public int y;

  /** The last step. On squares, both are nonzero where the line passes exactly through a corner. */
  public int dx;

  public int dy;

  /**
   * Whether the line runs along the side between the hex that it enters and a second hex, the
   * <em>twin</em>.
   */
  public boolean hasTwin;

  public int twinX;
  public int twinY;

  public int endX;
  public int endY;

  double startX;
  double startY;

  /** The vector from the line's start to its end. */
  public double spanX;

  public double spanY;

  Line(Lattice grid, Plane plane) {
    this.grid = grid;
    this.plane = plane;
  }

  public final void reset(int fromX, int fromY, int toX, int toY) {
    startX = plane.centreX(fromX, fromY);
    startY = plane.centreY(fromX, fromY);
    spanX = plane.centreX(toX, toY) - startX;
    spanY = plane.centreY(toX, toY) - startY;
    endX = toX;
    endY = toY;
    x = fromX;
    y = fromY;
    dx = 0;
    dy = 0;
    begin();
  }

  /**
   * Selects one of the shortest lines between two cells of a grid. There are several if the grid
   * wraps and the cells lie exactly half of it apart.
   *
   * @param choice 0 for the first line, and after that the result of the previous call
   * @return 0 if there is no further line
   */
  public final int resetShortest(int choice, int fromX, int fromY, int toX, int toY) {
    int wraps = (grid.wrapsX() ? 1 : 0) | (grid.wrapsY() ? 2 : 0);
    for (int seams = choice; seams < SEAM_CHOICES; seams++) {
      if ((seams & ~wraps) == 0) {
        boolean east = plane.centreX(toX, toY) > plane.centreX(fromX, fromY);
        boolean south = plane.centreY(toX, toY) > plane.centreY(fromX, fromY);
        int farX = toX + (seams & 1) * (east ? -grid.width() : grid.width());
        int farY = toY + (seams >> 1) * (south ? -grid.height() : grid.height());
        if (plane.isShortWay(grid, fromX, fromY, farX, farY)) {
          reset(fromX, fromY, farX, farY);
          return seams + 1;
        }
      }
    }
    return 0;
  }

  abstract void begin();

  /**
   * Takes the next step, and returns false if there is none. In that case (x, y) is the line's end.
   */
  public abstract boolean step();

  /** The fraction of the line that lies before the last step. */
  public abstract double progress();

  /** Whether the last step passes exactly through the corner between four squares. */
  public abstract boolean passesCorner();

  /** The x of the point at a fraction of the line, measured from the centre of a cell. */
  public final double offsetX(double progress, int cellX, int cellY) {
    return progress * spanX - (plane.centreX(cellX, cellY) - startX);
  }

  public final double offsetY(double progress, int cellX, int cellY) {
    return progress * spanY - (plane.centreY(cellX, cellY) - startY);
  }

  public final double length() {
    return Math.sqrt(plane.dot(spanX, spanY, spanX, spanY));
  }

  /**
   * Returns the directions from (x, y) to those cells further along that a unit's body overlaps as
   * it slides along the line. Over all steps, this gives every overlapped cell except the start.
   */
  public final int sweptAhead() {
    double halfWidth = halfWidth();
    int swept = 0;
    for (int rest = ahead(); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int cellX = x + Directions.dx(direction);
      int cellY = y + Directions.dy(direction);
      double offsetX = plane.centreX(cellX, cellY) - startX;
      double offsetY = plane.centreY(cellX, cellY) - startY;
      if (Math.abs(offsetX * spanY - offsetY * spanX) < halfWidth
          && isBetweenEnds(offsetX, offsetY)) {
        swept |= 1 << direction;
      }
    }
    return swept;
  }

  /**
   * How far a body reaches to either side of the line, as the greatest cross product of a step and
   * the line's span.
   */
  abstract double halfWidth();

  /** The set of directions from (x, y) that lead further along the line. */
  int ahead() {
    int ahead = 0;
    for (int rest = plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      double towardX = plane.stepX(x, y, direction);
      double towardY = plane.stepY(x, y, direction);
      ahead |= plane.dot(towardX, towardY, spanX, spanY) > 0 ? 1 << direction : 0;
    }
    return ahead;
  }

  private boolean isBetweenEnds(double offsetX, double offsetY) {
    for (int axis = 0; axis < plane.axes(); axis++) {
      double offset = plane.along(axis, offsetX, offsetY);
      if (offset * (plane.along(axis, spanX, spanY) - offset) < 0) {
        return false;
      }
    }
    return true;
  }
}
