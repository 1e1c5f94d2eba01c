package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.map.ChangeLog;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Lattice;

/**
 * Up to 17 by 17 cells, whose border lines it shares with its neighbours, and the cheapest ways
 * within them between its <em>doors</em>: a few cells of each line, and the ends of links.
 */
final class Tile {
  /** The steps from one border line to the next. */
  static final int SPAN = ChangeLog.BLOCK;

  static final int SIDE = SPAN + 1;

  /** Cells are numbered row by row within the tile: these numbers are <em>places</em>. */
  static final int PLACES = SIDE * SIDE;

  /** A tree has half a byte for each place. */
  static final int TREE_BYTES = (PLACES + 1) / 2;

  /** In a tree, marks a place that the door does not lead to. */
  static final int UNREACHED = 0x0F;

  /** In the table of costs, likewise. */
  static final int NO_WAY = -1;

  /** With more doors it keeps no trees, which bounds the memory on a map full of pillars. */
  static final int MOST_TREES = 20;

  final int left;
  final int top;

  /** Whether an edit may have changed it. */
  boolean dirty = true;

  boolean built;
  long contentHash;

  /** Whether it has more ends of links than doors for them. */
  boolean overcrowded;

  // Doors come in this order: the north line, the west line, ends of links, south, east.
  int firstWest;
  int firstLinkEnd;
  int firstSouth;
  int firstEast;
  int doorCount;

  /** For each door, its number in the whole graph. */
  int[] nodes = {};

  char[] places = {};

  /** The cost from each door to each other, in multiples of {@code 1 << costShift}. */
  int[] costs = {};

  int costShift;

  /** For each door and each place, the last step of the cheapest way from the one to the other. */
  byte[] trees = {};

  Tile(int left, int top) {
    this.left = left;
    this.top = top;
  }

  static int place(int column, int row) {
    return row * SIDE + column;
  }

  /** What a step adds to a place. */
  static int offset(int direction) {
    return place(Directions.dx(direction), Directions.dy(direction));
  }

  int x(Lattice grid, int place) {
    return grid.wrapX(left + place % SIDE);
  }

  int y(Lattice grid, int place) {
    return grid.wrapY(top + place / SIDE);
  }
}
