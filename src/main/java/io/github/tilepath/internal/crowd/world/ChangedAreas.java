package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Lattice;
import java.util.BitSet;

/** A coarse record of where something has changed, with one bit for each square of 8 by 8 cells. */
public final class ChangedAreas {
  private static final int SIDE = 8;

  private final Lattice grid;
  private final int columns;
  private final BitSet squares;

  ChangedAreas(Lattice grid) {
    this.grid = grid;
    columns = grid.width() / SIDE + 1;
    squares = new BitSet(squareCount());
  }

  private int squareCount() {
    return columns * (grid.height() / SIDE + 1);
  }

  public void add(int cell) {
    squares.set(grid.y(cell) / SIDE * columns + grid.x(cell) / SIDE);
  }

  public void addAll(ChangedAreas other) {
    squares.or(other.squares);
  }

  void addEverywhere() {
    squares.set(0, squareCount());
  }

  public void clear() {
    squares.clear();
  }

  public boolean isEmpty() {
    return squares.isEmpty();
  }

  /** Whether a change may lie within a margin of columns and rows around a cell. */
  public boolean areNear(int cell, int margin) {
    for (int dy = -margin; dy <= margin && !isEmpty(); dy += stride(grid.y(cell) + dy, true)) {
      for (int dx = -margin; dx <= margin; dx += stride(grid.x(cell) + dx, false)) {
        int near = grid.cellAt(grid.x(cell) + dx, grid.y(cell) + dy);
        if (near != Lattice.NO_CELL
            && squares.get(grid.y(near) / SIDE * columns + grid.x(near) / SIDE)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The distance from a row or column to the next square. The last square may be narrow. */
  private int stride(int line, boolean isRow) {
    int wrapped = isRow ? grid.wrapY(line) : grid.wrapX(line);
    int toBorder = (isRow ? grid.height() : grid.width()) - wrapped;
    return Math.min(SIDE - (wrapped & (SIDE - 1)), toBorder > 0 ? toBorder : SIDE);
  }

  void transfer(Archive archive) {
    for (int left = archive.count(squares.cardinality()), square = -1; left > 0; left--) {
      square = archive.integer(squares.nextSetBit(square + 1), 0, squareCount() - 1);
      squares.set(square);
    }
  }
}
