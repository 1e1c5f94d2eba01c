package io.github.tilepath.internal.geometry;

/**
 * Where a board's cells lie in the plane. One unit of x is a column and one unit of y is a row, so
 * the centre of a shifted hex lies half a unit off its coordinates. The plane is endless, and
 * coordinates keep counting past a seam. This class is immutable.
 *
 * <p>A moving unit has a <em>body</em>, which overlaps a cell whenever the unit's position lies
 * inside the ring of that cell's neighbours' centres. On squares, the body is one tile in size. On
 * hexes, it keeps as far from walls as a step between two hexes does.
 */
public final class Plane {
  /** Two positions that are closer than this differ only by rounding. */
  public static final double EPSILON = 1e-9;

  /** The squared distance between two rows of hexes whose centres are 1 apart. */
  private static final double HEX_PITCH_SQUARED = 0.75;

  private final Moves moves;
  private final double rowShift;
  private final double columnShift;

  public Plane(Moves moves) {
    this.moves = moves;
    columnShift = moves.shiftsColumns() ? 0.5 : 0;
    rowShift = moves.isHex() ? 0.5 - columnShift : 0;
  }

  public Moves moves() {
    return moves;
  }

  public double centreX(int x, int y) {
    return x + rowShift * moves.phase(x, y);
  }

  public double centreY(int x, int y) {
    return y + columnShift * moves.phase(x, y);
  }

  /** The x of the vector from a cell's centre to that of its neighbour in a direction. */
  public double stepX(int x, int y, int direction) {
    return centreX(x + Directions.dx(direction), y + Directions.dy(direction)) - centreX(x, y);
  }

  public double stepY(int x, int y, int direction) {
    return centreY(x + Directions.dx(direction), y + Directions.dy(direction)) - centreY(x, y);
  }

  /** The set of directions in which a cell has neighbours, by a side or a corner. */
  public int ring(int x, int y) {
    return moves.isHex() ? moves.legal(moves.phase(x, y), 0xFF) : 0xFF;
  }

  /**
   * The dot product of two vectors, scaled as if cells were regular shapes with neighbours 1 apart.
   */
  public double dot(double x, double y, double otherX, double otherY) {
    return x * otherX * (columnShift == 0 ? 1 : HEX_PITCH_SQUARED)
        + y * otherY * (rowShift == 0 ? 1 : HEX_PITCH_SQUARED);
  }

  /** The number of axes along which cells share a side: 2 on squares, and 3 on hexes. */
  public int axes() {
    return moves.isHex() ? 3 : 2;
  }

  /**
   * Returns a vector's coordinate along one of the {@link #axes}. A body reaches 1 along each axis.
   */
  public double along(int axis, double x, double y) {
    if (axis == 0) {
      return x + rowShift * y;
    }
    if (axis == 1) {
      return y + columnShift * x;
    }
    return rowShift == 0 ? y - columnShift * x : x - rowShift * y;
  }

  /** Whether a position, measured from a cell's centre, is in that cell or on its border. */
  public boolean contains(double x, double y) {
    double extent =
        moves.isHex()
            ? Math.max(
                Math.abs(rowShift == 0 ? y : x),
                dot(Math.abs(x), Math.abs(y), 1 - rowShift, 1 - columnShift))
            : Math.max(Math.abs(x), Math.abs(y));
    return extent <= 0.5 + EPSILON;
  }

  /**
   * Whether a body overlaps a cell as it moves from a position, measured from that cell's centre.
   */
  public boolean overlaps(double x, double y, double moveX, double moveY) {
    double first = 0;
    double last = 1;
    for (int axis = 0; axis < axes(); axis++) {
      double start = along(axis, x, y);
      double move = along(axis, moveX, moveY);
      if (move != 0) {
        first = Math.max(first, -start / move - (1 - EPSILON) / Math.abs(move));
        last = Math.min(last, -start / move + (1 - EPSILON) / Math.abs(move));
      } else if (Math.abs(start) > 1 - EPSILON) {
        return false;
      }
    }
    return first <= last;
  }

  /**
   * Whether a line is at most as long as any line between the same cells that crosses other seams.
   */
  public boolean isShortWay(Lattice grid, int fromX, int fromY, int toX, int toY) {
    return (!grid.wrapsX()
            || 2 * Math.abs(centreX(toX, toY) - centreX(fromX, fromY)) <= grid.width())
        && (!grid.wrapsY()
            || 2 * Math.abs(centreY(toX, toY) - centreY(fromX, fromY)) <= grid.height());
  }
}
