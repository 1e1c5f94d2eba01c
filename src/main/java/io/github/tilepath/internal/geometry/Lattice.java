package io.github.tilepath.internal.geometry;

import io.github.tilepath.internal.util.Checks;

/**
 * The size of a grid, the numbering of its cells, and which cells are adjacent. A <em>seam</em> is
 * where a grid that wraps joins one border to the opposite one.
 */
public abstract class Lattice {
  public static final int MAX_SIDE = 65_535;
  public static final int MAX_CELLS = 1 << 28;

  /** The cell number of any position off the grid. */
  public static final int NO_CELL = -1;

  private final int width;
  private final int height;
  private final int stride;

  // These divide a cell's number by the stride with a multiplication and a shift, which is exact
  // and much faster than a division.
  private final long strideReciprocal;
  private final int reciprocalShift;

  /** The array has 16 items, so that a masked index needs no bounds check. */
  private final int[] offsets = new int[16];

  protected boolean wrapsX;
  protected boolean wrapsY;

  protected Lattice(int width, int height) {
    this.width = Checks.inRange("width", width, 1, MAX_SIDE);
    this.height = Checks.inRange("height", height, 1, MAX_SIDE);
    long cells = (long) width * height;
    if (cells > MAX_CELLS) {
      throw Checks.badValue(
          "%d by %d is %d cells, but a grid has at most %d", width, height, cells, MAX_CELLS);
    }
    // Rows a power of two apart would compete for the same cache sets.
    stride = width % 128 == 0 ? width + 8 : width;
    reciprocalShift = 62 - Integer.numberOfLeadingZeros(stride);
    strideReciprocal = (1L << reciprocalShift) / stride + 1;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      offsets[direction] = Directions.dy(direction) * stride + Directions.dx(direction);
    }
  }

  public final int width() {
    return width;
  }

  public final int height() {
    return height;
  }

  public final boolean wrapsX() {
    return wrapsX;
  }

  public final boolean wrapsY() {
    return wrapsY;
  }

  public final boolean wraps() {
    return wrapsX || wrapsY;
  }

  public final boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  /** Returns the number of a cell, or throws if the grid does not have it. */
  public final int checkedCell(String name, int x, int y) {
    if (!contains(x, y)) {
      throw Checks.outside(
          "%s (%d, %d) is outside the grid: x must be from 0 to %d and y from 0 to %d",
          name, x, y, width - 1, height - 1);
    }
    return cell(x, y);
  }

  /** The number of a cell: its index in any array of {@link #cellSlots} items. */
  public final int cell(int x, int y) {
    return y * stride + x;
  }

  public final int cellSlots() {
    return stride * height;
  }

  public final int x(int cell) {
    return cell - y(cell) * stride;
  }

  public final int y(int cell) {
    return (int) ((cell * strideReciprocal) >>> reciprocalShift);
  }

  /** What a step adds to a cell's number, unless it crosses a seam. */
  public final int offset(int direction) {
    return offsets[direction & 15];
  }

  /**
   * Returns the side of the area that a large unit covers on a view that is itself for large units.
   */
  public static int combined(int side, int otherSide) {
    return Math.min(side + otherSide - 1, MAX_SIDE + 1);
  }

  /** Wraps any x onto the grid, or returns it unchanged if the grid does not wrap in x. */
  public final int wrapX(int x) {
    return wrapsX ? modulo(x, width) : x;
  }

  public final int wrapY(int y) {
    return wrapsY ? modulo(y, height) : y;
  }

  /**
   * Converts a difference between two columns to the difference across the seam, if that is
   * shorter.
   */
  public final int shortWayX(int dx) {
    return wrapsX && 2 * Math.abs(dx) > width ? dx - Integer.signum(dx) * width : dx;
  }

  public final int shortWayY(int dy) {
    return wrapsY && 2 * Math.abs(dy) > height ? dy - Integer.signum(dy) * height : dy;
  }

  /** Returns the remainder that is never negative. Old Android versions lack Math.floorMod. */
  public static int modulo(int value, int period) {
    return value >= 0 && value < period ? value : (value % period + period) % period;
  }

  /** Returns the cell at any coordinates, wrapped across any seams, or {@link #NO_CELL}. */
  public final int cellAt(int x, int y) {
    int column = wrapX(x);
    int row = wrapY(y);
    return contains(column, row) ? cell(column, row) : NO_CELL;
  }

  /**
   * Returns the cell that a step leads to, even across a seam. The step must not leave the grid.
   */
  public final int neighbor(int cell, int direction) {
    return wraps() ? adjacent(cell, direction) : cell + offset(direction);
  }

  /** As {@link #neighbor}, but it returns {@link #NO_CELL} for a step that leaves the grid. */
  public final int adjacent(int cell, int direction) {
    return cellAt(x(cell) + Directions.dx(direction), y(cell) + Directions.dy(direction));
  }

  /**
   * Returns the set of directions that lead from one cell to another. A narrow grid that wraps may
   * have several.
   */
  public final int directionsBetween(int cell, int other) {
    int directions = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      directions |= adjacent(cell, direction) == other ? 1 << direction : 0;
    }
    return directions;
  }

  /** Whether a cell lies along a border that is joined to the opposite one. */
  public final boolean isAtSeam(int x, int y) {
    return (wrapsX && (x == 0 || x == width - 1)) || (wrapsY && (y == 0 || y == height - 1));
  }

  /**
   * Throws unless another grid has the same size. The message reads "the grid is ... but {what}
   * ...".
   */
  public final void checkSameSize(Lattice other, String what) {
    if (other.width != width || other.height != height) {
      throw Checks.badValue(
          "the grid is %d by %d but %s %d by %d", other.width, other.height, what, width, height);
    }
  }
}
