package io.github.tilepath.internal.store;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.util.IntTable;

/**
 * A grid's edges, as the {@link Crossing} out of each cell in each direction. Coordinates may lie
 * across a seam; off the grid there are no edges.
 */
public final class Edges {
  // A cell's int has a set of directions at each of these shifts.
  private static final int CLOSED = 0;
  private static final int TOLLED = 8;
  private static final int OPAQUE = 16;

  private final Lattice grid;

  /** Empty until the first edge. */
  private int[] sets = {};

  /** For each direction, the tolls by cell. Few edges have one. */
  private final IntTable[] tolls = new IntTable[Directions.COUNT];

  /** Set for the cells that have no edge, so that a large footprint need not ask each. */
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

  /** The crossing of the same edge the other way. */
  public int crossingBack(int x, int y, int direction) {
    return crossing(
        x + Directions.dx(direction), y + Directions.dy(direction), Directions.opposite(direction));
  }

  /** The set of directions in which the way out of a cell is closed. */
  public int closed(int x, int y) {
    return directions(x, y, CLOSED);
  }

  /** Likewise those in which it has a toll. */
  public int tolled(int x, int y) {
    return directions(x, y, TOLLED);
  }

  private int directions(int x, int y, int shift) {
    int cell = grid.cellAt(x, y);
    return count == 0 || cell == Lattice.NO_CELL ? 0 : sets[cell] >> shift & 0xFF;
  }

  /** Whether an edge is closed both ways. */
  public boolean isFence(int x, int y, int direction) {
    return Directions.has(closed(x, y), direction)
        && Crossing.isClosed(crossingBack(x, y, direction));
  }

  /** Whether a fence parts two cells of a rectangle that are in one row or one column. */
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

  /** False if it is certain that no cell in a part of a row has an edge. */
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

  /** In hundredths; 0 if there is none. */
  public int highestToll() {
    return tollHistogram.total() == 0 ? 0 : tollHistogram.highest();
  }

  /** The greatest number that divides every toll; 0 if there is none. */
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
