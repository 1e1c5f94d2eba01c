package io.github.tilepath.internal.geometry;

/**
 * Measures distances on a board, ignoring walls and links, and across a seam if that is shorter. A
 * <em>walk</em> is a sequence of steps on open ground. A box is given by its first and last column
 * and row, and only the box of a unit's footprint may reach over a seam.
 */
public final class Ruler {
  /**
   * The {@link #distanceKey} of two boxes that overlap. It is negative so that the key between any
   * two int points fits in a long.
   */
  public static final long TOUCHING = Long.MIN_VALUE / 2;

  private final Lattice grid;
  private final Moves moves;

  /**
   * The length that each cell of a walk's shorter side adds: a diagonal step minus a straight one,
   * or one straight step if there are no diagonals.
   */
  private final long perShortSide;

  public Ruler(Lattice grid, Moves moves) {
    this.grid = grid;
    this.moves = moves;
    perShortSide = moves.hasDiagonals() ? moves.longestStep() - Costs.STRAIGHT : Costs.STRAIGHT;
  }

  /** The length of the shortest walk between two cells, in the scale of {@link Costs}. */
  public long walk(int x, int y, int toX, int toY) {
    return grid.wraps() ? walk(x, y, x, y, toX, toY, toX, toY) : walkWithoutSeams(x, y, toX, toY);
  }

  /**
   * Works like {@link #walk(int, int, int, int)}, as if the grid did not wrap. The cells may lie
   * anywhere.
   */
  public long walkWithoutSeams(int x, int y, int toX, int toY) {
    long columns = Math.abs((long) x - toX);
    long rows = Math.abs((long) y - toY);
    if (!moves.isHex()) {
      return walk(columns, rows);
    }
    long along = moves.shiftsColumns() ? (long) y - toY : (long) x - toX;
    long halves = Math.abs(2 * along + moves.phase(x, y) - moves.phase(toX, toY));
    return Costs.STRAIGHT * hexSteps(moves.shiftsColumns() ? columns : rows, halves);
  }

  /**
   * The length of the shortest walk between two boxes. On hexes it is a lower bound, as for {@link
   * #distanceKey}.
   */
  public long walk(
      int left, int top, int right, int bottom, int toLeft, int toTop, int toRight, int toBottom) {
    if (moves.isHex()) {
      return Costs.STRAIGHT * hexSteps(left, top, right, bottom, toLeft, toTop, toRight, toBottom);
    }
    return walk(
        gap(left, right, toLeft, toRight, periodX()), gap(top, bottom, toTop, toBottom, periodY()));
  }

  /** The length of the shortest walk on squares across a number of columns and rows. */
  public long walk(long columns, long rows) {
    return Costs.STRAIGHT * Math.max(columns, rows) + perShortSide * Math.min(columns, rows);
  }

  /** An upper bound on the walk between two cells that lie within this range of each other. */
  public long longestWalk(double range) {
    double slope = moves.isHex() ? 0 : perShortSide / (double) Costs.STRAIGHT;
    return (long) Math.ceil(range * Math.sqrt(1 + slope * slope) * Costs.STRAIGHT);
  }

  /**
   * Returns a number that orders boxes by the distance between their nearest cells: the squared
   * distance plus {@link #TOUCHING}. The distance is a straight line on squares, and the number of
   * steps on hexes. On hexes the result is only a lower bound, unless the second box lies within
   * one shifted row or column.
   */
  public long distanceKey(
      int left, int top, int right, int bottom, int toLeft, int toTop, int toRight, int toBottom) {
    if (moves.isHex()) {
      long steps = hexSteps(left, top, right, bottom, toLeft, toTop, toRight, toBottom);
      return TOUCHING + steps * steps;
    }
    long dx = gap(left, right, toLeft, toRight, periodX());
    long dy = gap(top, bottom, toTop, toBottom, periodY());
    return TOUCHING + dx * dx + dy * dy;
  }

  /** Returns the greatest {@link #distanceKey} that is within a range. */
  public static long keyOfRange(double range) {
    // The slack lets a range of the square root of 13 reach (2, 3), although rounding makes its
    // square a little under 13.
    return TOUCHING + (long) (range * range * (1 + 1e-12));
  }

  private long hexSteps(
      int left, int top, int right, int bottom, int toLeft, int toTop, int toRight, int toBottom) {
    return moves.shiftsColumns()
        ? stepsAcrossLines(
            top, bottom, left, right, toTop, toBottom, toLeft, toRight, periodY(), periodX())
        : stepsAcrossLines(
            left, right, top, bottom, toLeft, toRight, toTop, toBottom, periodX(), periodY());
  }

  /**
   * Returns the steps between two boxes of hexes. A line is one of the rows or columns that shift,
   * and positions along a line are counted in half cells.
   */
  private long stepsAcrossLines(
      int low,
      int high,
      int firstLine,
      int lastLine,
      int toLow,
      int toHigh,
      int toFirstLine,
      int toLastLine,
      long period,
      long linePeriod) {
    long lines = gap(firstLine, lastLine, toFirstLine, toLastLine, linePeriod);
    if (toFirstLine != toLastLine) {
      return hexSteps(lines, gap(2L * low, 2L * high + 1, 2L * toLow, 2L * toHigh + 1, 2 * period));
    }
    // The first box's nearest line is at least as near as its others, and the gap gives its shift.
    int toShift = moves.phase(toFirstLine, toFirstLine);
    long shift = (toShift ^ (lines & 1)) - toShift;
    long halves = gap(2L * low + shift, 2L * high + shift, 2L * toLow, 2L * toHigh, 2 * period);
    return hexSteps(lines, halves);
  }

  /** Each step to the next line also moves half a cell along it. */
  private static long hexSteps(long lines, long halves) {
    return Math.max(lines, (lines + halves + 1) >> 1);
  }

  private long periodX() {
    return grid.wrapsX() ? grid.width() : 0;
  }

  private long periodY() {
    return grid.wrapsY() ? grid.height() : 0;
  }

  /** Returns the gap between two intervals on a line, or on a circle if the period is not 0. */
  private static long gap(long low, long high, long otherLow, long otherHigh, long period) {
    long gap = Math.max(otherLow - high, low - otherHigh);
    if (period != 0) {
      gap = Math.min(gap, period - Math.max(high, otherHigh) + Math.min(low, otherLow));
    }
    return Math.max(gap, 0);
  }
}
