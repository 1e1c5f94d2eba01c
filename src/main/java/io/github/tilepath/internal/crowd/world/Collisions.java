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
    // Halfway positions are measured in half cells. A link to a distant cell has none.
    Lattice grid = one.terrain;
    int x = 2 * grid.x(from) + one.dx(from, to);
    int y = 2 * grid.y(from) + one.dy(from, to);
    int otherX = 2 * grid.x(otherFrom) + one.dx(otherFrom, otherTo);
    int otherY = 2 * grid.y(otherFrom) + one.dy(otherFrom, otherTo);
    return one.areAdjacent(from, to)
        && one.areAdjacent(otherFrom, otherTo)
        && share(x, 2 * one.width, otherX, 2 * other.width, 2 * grid.width(), 2)
        && share(y, 2 * one.height, otherY, 2 * other.height, 2 * grid.height(), 2);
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
    if (x != grid.x(to) && y != grid.y(to) && nav.areAdjacent(from, to)) {
      addFootprint(nav, grid.cell(x, grid.y(to)), cells);
      addFootprint(nav, grid.cell(grid.x(to), y), cells);
    }
  }

  private static void addFootprint(NavGrid nav, int position, IntArrayList cells) {
    for (int i = 0; i < nav.area; i++) {
      cells.add(nav.covered(position, i));
    }
  }

  /** Whether two spans on a circle overlap by at least some length. */
  private static boolean share(
      int start, int length, int otherStart, int otherLength, int period, int least) {
    int ahead = (otherStart - start + 2 * period) % period;
    return ahead <= length - least || period - ahead <= otherLength - least;
  }
}
