package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Decides whether two units may make their moves in the same step. */
public final class Collisions {
  private Collisions() {}

  /**
   * Whether two moves end on a common cell, trade cells, or share a whole cell halfway, as crossing
   * diagonals do. A unit that waits counts as moving to where it is.
   */
  public static boolean collide(
      NavGrid one, int from, int to, NavGrid other, int otherFrom, int otherTo) {
    if (overlap(one, to, other, otherTo)
        || (overlap(one, to, other, otherFrom) && overlap(one, from, other, otherTo))) {
      return true;
    }
    Lattice grid = one.terrain;
    return isStep(grid, from, to)
        && isStep(grid, otherFrom, otherTo)
        && share(
            halfwayX(grid, from, to),
            2 * one.width,
            halfwayX(grid, otherFrom, otherTo),
            2 * other.width,
            2 * grid.width(),
            2)
        && share(
            halfwayY(grid, from, to),
            2 * one.height,
            halfwayY(grid, otherFrom, otherTo),
            2 * other.height,
            2 * grid.height(),
            2);
  }

  /** Whether two footprints have a cell in common. */
  public static boolean overlap(NavGrid one, int position, NavGrid other, int otherPosition) {
    if (one.area == 1 && other.area == 1) {
      return position == otherPosition;
    }
    Lattice grid = one.terrain;
    return share(grid.x(position), one.width, grid.x(otherPosition), other.width, grid.width(), 1)
        && share(
            grid.y(position), one.height, grid.y(otherPosition), other.height, grid.height(), 1);
  }

  /**
   * Lists the cells that a move sweeps. Any unit whose move collides with this one stands on one of
   * those cells now, unless the two merely end on a common cell.
   */
  public static void sweep(NavGrid nav, int from, int to, IntArrayList cells) {
    Lattice grid = nav.terrain;
    cells.clear();
    addFootprint(nav, from, cells);
    addFootprint(nav, to, cells);
    int x = grid.x(from);
    int y = grid.y(from);
    if (x != grid.x(to) && y != grid.y(to) && isStep(grid, from, to)) {
      addFootprint(nav, grid.cell(x, grid.y(to)), cells);
      addFootprint(nav, grid.cell(grid.x(to), y), cells);
    }
  }

  private static void addFootprint(NavGrid nav, int position, IntArrayList cells) {
    for (int i = 0; i < nav.area; i++) {
      cells.add(nav.covered(position, i));
    }
  }

  /** Returns false for a link to a distant cell, since such a move has no halfway point. */
  private static boolean isStep(Lattice grid, int from, int to) {
    return Math.abs(shift(grid.x(from), grid.x(to), grid.width(), grid.wrapsX())) <= 1
        && Math.abs(shift(grid.y(from), grid.y(to), grid.height(), grid.wrapsY())) <= 1;
  }

  /** Returns where a move is when it is half done, in half cells. */
  private static int halfwayX(Lattice grid, int from, int to) {
    return 2 * grid.x(from) + shift(grid.x(from), grid.x(to), grid.width(), grid.wrapsX());
  }

  private static int halfwayY(Lattice grid, int from, int to) {
    return 2 * grid.y(from) + shift(grid.y(from), grid.y(to), grid.height(), grid.wrapsY());
  }

  private static int shift(int from, int to, int period, boolean wraps) {
    int shift = to - from;
    boolean crossesSeam = wraps && period > 2 && Math.abs(shift) == period - 1;
    return crossesSeam ? -Integer.signum(shift) : shift;
  }

  /** Whether two spans on a circle overlap by at least some length. */
  private static boolean share(
      int start, int length, int otherStart, int otherLength, int period, int least) {
    int ahead = (otherStart - start + 2 * period) % period;
    return ahead <= length - least || period - ahead <= otherLength - least;
  }
}
