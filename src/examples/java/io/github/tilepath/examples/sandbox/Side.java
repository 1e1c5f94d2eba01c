package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;

/** The place between two cells that share a side or a corner. The cells are in row order. */
record Side(Cell first, Cell second) {
  /** The second cell lies to the right of the first, or is one of the three below it. */
  static final int PER_CELL = 4;

  static Side between(Cell one, Cell other) {
    boolean inOrder = one.y() == other.y() ? one.x() < other.x() : one.y() < other.y();
    return inOrder ? new Side(one, other) : new Side(other, one);
  }

  /** Undoes {@link #number}. The second cell may lie off the grid. */
  static Side numbered(int number, int width) {
    int x = number / PER_CELL % width;
    int y = number / PER_CELL / width;
    int direction = number % PER_CELL;
    return new Side(
        new Cell(x, y), direction == 0 ? new Cell(x + 1, y) : new Cell(x + direction - 2, y + 1));
  }

  int number(int width) {
    int direction = second.y() == first.y() ? 0 : second.x() - first.x() + 2;
    return (first.y() * width + first.x()) * PER_CELL + direction;
  }
}
