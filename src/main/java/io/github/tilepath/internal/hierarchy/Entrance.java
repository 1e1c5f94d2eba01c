package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;

/**
 * An entrance, packed in an int: its position in its cluster, and the child and side that it lies
 * on. A side is a straight direction, or {@link #LINK_END}. The two clusters that share a border
 * give each entrance on it the same rank.
 */
final class Entrance {
  static final int LINK_END = Directions.STRAIGHT_COUNT;
  static final int SIDES = LINK_END + 1;

  private Entrance() {}

  static int of(int column, int row, int side, int rank) {
    return side << 22 | rank << 16 | row << 8 | column;
  }

  /**
   * Converts a child's entrance for its parent, given the child's index and top left corner there.
   */
  static int inParent(int entrance, int child, int column, int row) {
    return entrance + (child << 25 | row << 8 | column);
  }

  static int column(int entrance) {
    return entrance & 0xFF;
  }

  static int row(int entrance) {
    return entrance >> 8 & 0xFF;
  }

  /** The number of entrances that come before this one on its side. */
  static int rank(int entrance) {
    return entrance >> 16 & 0x3F;
  }

  static int side(int entrance) {
    return entrance >> 22 & 7;
  }

  /** The index of the child that the entrance belongs to. On level 1 this is always 0. */
  static int child(int entrance) {
    return entrance >> 25;
  }
}
