package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.util.IntTable;

/**
 * A grid's edges, stored as the {@link Crossing} out of each cell in each direction. Coordinates
 * may lie across a seam. There are no edges off the grid.
 */
public final class Edges {
  // Each cell's int holds three sets of directions, at these shifts.
  private static final int CLOSED = 0;
  private static final int TOLLED = 8;
  private static final int OPAQUE = 16;

  private final Lattice grid;

  /** The int of each cell. The array is empty until the first edge is set. */
  private int[] sets = {};

  /** For each direction, a map from cell to toll. Few edges have a toll. */
  private final IntTable[] tolls = new IntTable[Directions.COUNT];

  /**
   * A set bit for each cell that has no edge, so that a large unit can test a whole row at once.
   */
  private BitLines edgeFree = new BitLines(0, 0);

  private final CostHistogram tollHistogram = new CostHistogram();
  private int count;

  Edges(Lattice grid) {
    this.grid = grid;
  }

  void copyFrom(Edges other) {
    for (int cell = 0; cell < other.sets.length; cell++) {
      for (int direction = 0; other.sets[cell] != 0 && direction < Directions.COUNT; direction++) {
        set(cell, direction, other.crossing(cell, direction));
      }
    }
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public boolean anyAt(int cell) {
    return count != 0 && sets[cell] != 0;
  }

  public int crossing(int cell, int direction) {
    int bits = count == 0 ? 0 : sets[cell] >> direction;
    return (bits >> CLOSED & 1) * Crossing.CLOSED
        | (bits >> OPAQUE & 1) * Crossing.OPAQUE
        | ((bits >> TOLLED & 1) == 0 ? 0 : tolls[direction].get(cell, 0));
  }

  public int crossing(int x, int y, int direction) {
    int cell = grid.cellAt(x, y);
    return cell == Lattice.NO_CELL ? Crossing.FREE : crossing(cell, direction);
  }

  /** Returns the crossing of the same edge in the opposite direction. */
  public int crossingBack(int x, int y, int direction) {
    return crossing(
        x + Directions.dx(direction), y + Directions.dy(direction), Directions.opposite(direction));
  }

  /** Returns the set of directions in which an edge closes the step out of a cell. */
  public int closed(int x, int y) {
    return directions(x, y, CLOSED);
  }

  /** Returns the set of directions in which the step out of a cell has a toll. */
  public int tolled(int x, int y) {
    return directions(x, y, TOLLED);
  }

  private int directions(int x, int y, int shift) {
    int cell = grid.cellAt(x, y);
    return count == 0 || cell == Lattice.NO_CELL ? 0 : sets[cell] >> shift & 0xFF;
  }

  /** Whether an edge is closed in both directions. */
  public boolean isFence(int x, int y, int direction) {
    return Directions.has(closed(x, y), direction)
        && Crossing.isClosed(crossingBack(x, y, direction));
  }

  /** Whether a fence lies between two adjacent cells of a rectangle. */
  public boolean hasFenceIn(int left, int top, int width, int height) {
    for (int y = top; y < top + height && count != 0; y++) {
      for (int x = anyInRow(left, y, width) ? left : left + width; x < left + width; x++) {
        if ((x > left && isFence(x, y, Directions.WEST))
            || (y > top && isFence(x, y, Directions.NORTH))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether any cell in a part of a row may have an edge. Only a false result is certain. */
  boolean anyInRow(int left, int y, int width) {
    int row = grid.wrapY(y);
    if (count == 0 || row < 0 || row >= grid.height()) {
      return false;
    }
    boolean crossesSeam = grid.wrapsX() && (left < 0 || left + width > grid.width());
    int first = crossesSeam ? 0 : Math.max(left, 0);
    int last = (crossesSeam ? grid.width() : Math.min(left + width, grid.width())) - 1;
    return first <= last && !edgeFree.isOpenBetween(row, first, last);
  }

  /** Returns the highest toll in hundredths, or 0 if there is none. */
  public int highestToll() {
    return tollHistogram.total() == 0 ? 0 : tollHistogram.highest();
  }

  /** Returns the greatest common divisor of all tolls, or 0 if there is none. */
  public int commonTollDivisor() {
    return tollHistogram.total() == 0 ? 0 : tollHistogram.commonDivisor();
  }

  /** Mixes a cell's crossings, if it has any, into a hash. */
  int hash(int cell, int seed) {
    int hash = seed;
    for (int direction = 0; anyAt(cell) && direction < Directions.COUNT; direction++) {
      hash = (int) Fingerprints.of(hash, direction, crossing(cell, direction)) | 1;
    }
    return hash;
  }

  void set(int cell, int direction, int crossing) {
    int old = crossing(cell, direction);
    if (sets.length == 0) {
      sets = new int[grid.cellSlots()];
      edgeFree = new BitLines(grid.height(), grid.width());
      for (int i = 0; i < tolls.length; i++) {
        tolls[i] = new IntTable();
      }
    }
    int bits =
        (Crossing.isClosed(crossing) ? 1 << CLOSED : 0)
            | (Crossing.toll(crossing) != 0 ? 1 << TOLLED : 0)
            | (Crossing.isOpaque(crossing) ? 1 << OPAQUE : 0);
    int all = 1 << CLOSED | 1 << TOLLED | 1 << OPAQUE;
    sets[cell] = (sets[cell] & ~(all << direction)) | bits << direction;
    edgeFree.set(grid.y(cell), grid.x(cell), sets[cell] == 0);
    count += Integer.signum(crossing) - Integer.signum(old);
    if (Crossing.toll(crossing) != Crossing.toll(old)) {
      setToll(cell, direction, Crossing.toll(old), Crossing.toll(crossing));
    }
  }

  private void setToll(int cell, int direction, int old, int toll) {

    if (toll == 0) {
      tolls[direction].remove(cell);
    } else {
      tolls[direction].put(cell, toll);
      tollHistogram.add(toll, 1);
    }
    if (old != 0) {
      tollHistogram.add(old, -1);
    }
  }

  long sizeInBytes() {
    return 4L * sets.length + 24L * tollHistogram.total();
  }
}
