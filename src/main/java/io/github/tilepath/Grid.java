package io.github.tilepath;

import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.ChangeLog;
import io.github.tilepath.internal.Checks;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Terrain;

/**
 * A rectangle of cells, each open or blocked, and each with a cost to enter. It has at most 65,535
 * cells a side and 2<sup>28</sup> in all. Costs run from 0.01 to 10,000 and are kept to two
 * decimals.
 *
 * <p>An edit of one cell takes constant time, and everything built on the grid sees it at its next
 * use. Any number of threads may read and search a grid while nobody edits it.
 */
public final class Grid {
  static {
    Bridge.install(new Internals());
  }

  final Terrain terrain;

  /** Makes a grid whose cells are all open and cost 1. */
  public Grid(int width, int height) {
    this(new Terrain(width, height));
  }

  private Grid(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Returns a grid whose cells cost 1, and are open where {@code open} says so. */
  public static Grid of(int width, int height, CellPredicate open) {
    Checks.notNull("open", open);
    Grid grid = new Grid(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        grid.terrain.setOpen(x, y, open.test(x, y));
      }
    }
    return grid;
  }

  /**
   * Returns a grid drawn as rows of equal length, the first being y = 0. A {@code .} costs 1, a
   * digit from {@code 1} to {@code 9} costs that much, and {@code #} is blocked.
   */
  public static Grid fromRows(String... rows) {
    return GridText.parse(rows);
  }

  /** Returns an independent grid with the same content. Its versions start afresh. */
  public Grid copy() {
    return new Grid(new Terrain(terrain));
  }

  /** Returns the number of columns. */
  public int width() {
    return terrain.width();
  }

  /** Returns the number of rows. */
  public int height() {
    return terrain.height();
  }

  /** Returns whether (x, y) is a cell of this grid. */
  public boolean contains(int x, int y) {
    return terrain.contains(x, y);
  }

  /** Returns whether a cell is blocked. */
  public boolean isBlocked(int x, int y) {
    terrain.checkedCell("cell", x, y);
    return !terrain.isOpen(x, y);
  }

  /** Blocks or opens a cell. It keeps its cost. */
  public void setBlocked(int x, int y, boolean blocked) {
    terrain.checkedCell("cell", x, y);
    terrain.setOpen(x, y, !blocked);
  }

  /** Returns the cost of entering a cell, for each unit of the step's length. */
  public double cost(int x, int y) {
    return Costs.cellCost(terrain.cost(terrain.checkedCell("cell", x, y)));
  }

  /** Sets a cell's cost, from 0.01 to 10,000. A blocked cell stays blocked. */
  public void setCost(int x, int y, double cost) {
    fillCost(x, y, 1, 1, cost);
  }

  /** Blocks or opens the rectangle whose lowest corner is (x, y). All of it must be on the grid. */
  public void fillBlocked(int x, int y, int width, int height, boolean blocked) {
    checkRectangle(x, y, width, height);
    for (int row = y; row < y + height; row++) {
      for (int column = x; column < x + width; column++) {
        terrain.setOpen(column, row, !blocked);
      }
    }
  }

  /**
   * Sets the cost of the rectangle whose lowest corner is (x, y). All of it must be on the grid.
   */
  public void fillCost(int x, int y, int width, int height, double cost) {
    checkRectangle(x, y, width, height);
    Checks.inRange("cost", cost, Costs.MIN_CELL_COST, Costs.MAX_CELL_COST);
    terrain.fillCost(x, y, x + width, y + height, Costs.hundredths(cost));
  }

  private void checkRectangle(int x, int y, int width, int height) {
    terrain.checkedCell("cell", x, y);
    Checks.inRange("width", width, 0, Integer.MAX_VALUE);
    Checks.inRange("height", height, 0, Integer.MAX_VALUE);
    if (width > width() - x || height > height() - y) {
      throw new IndexOutOfBoundsException(
          "a rectangle of "
              + width
              + " by "
              + height
              + " at ("
              + x
              + ", "
              + y
              + ") leaves the grid, which has room for "
              + (width() - x)
              + " by "
              + (height() - y)
              + " there");
    }
  }

  /** Returns a number that rises with each edit. A call that changes no cell is not an edit. */
  public long version() {
    return terrain.version();
  }

  /**
   * Visits small, disjoint rectangles that cover every cell edited since {@link #version} returned
   * {@code version}, however long ago. They cover some unedited cells too. The time taken grows
   * with their number, not with the grid. The visitor must not edit this grid.
   */
  public void forEachChangeSince(long version, AreaVisitor visitor) {
    Checks.notNull("visitor", visitor);
    if (version < 0 || version > version()) {
      throw new IllegalArgumentException(
          "version is " + version + " but must be from 0 to " + version());
    }
    long current = version();
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      visitor.visit(log.left(block), log.top(block), log.width(block), log.height(block));
      if (version() != current) {
        throw new IllegalStateException("the grid was edited while its changes were being visited");
      }
    }
  }

  /**
   * Returns the rows in the letters of {@link #fromRows}, joined by {@code \n}. A cost that has no
   * digit shows as {@code ~}.
   */
  @Override
  public String toString() {
    return toString(new GridPath());
  }

  /**
   * Returns {@link #toString()} with a path drawn in: {@code S}, then {@code *}, and {@code G}
   * last.
   */
  public String toString(GridPath path) {
    return GridText.draw(this, Checks.notNull("path", path));
  }
}
