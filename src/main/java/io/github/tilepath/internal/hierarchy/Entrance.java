package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;

/**
 * A door, packed in an int: where it lies in its area, and on which side of which tile. A side is a
 * straight direction, or {@link #LINK_END}. Both tiles of a line give a door the same rank.
 */
final class Entrance {
  static final int LINK_END = Directions.STRAIGHT_COUNT;
  static final int SIDES = LINK_END + 1;

  private Entrance() {}

  static int of(int column, int row, int side, int rank) {
    return side << 22 | rank << 16 | row << 8 | column;
  }

  /** A tile's door as its cluster has it, given the tile's index there and its corner. */
  static int inParent(int entrance, int child, int column, int row) {
    return entrance + (child << 25 | row << 8 | column);
  }

  static int column(int entrance) {
    return entrance & 0xFF;
  }

  static int row(int entrance) {
    return entrance >> 8 & 0xFF;
  }

  /** How many doors come before it on its side. */
  static int rank(int entrance) {
    return entrance >> 16 & 0x3F;
  }

  static int side(int entrance) {
    return entrance >> 22 & 7;
  }

  /** The index of its tile in its area, which is 0 if that is the tile. */
  static int child(int entrance) {
    return entrance >> 25;
  }
}
