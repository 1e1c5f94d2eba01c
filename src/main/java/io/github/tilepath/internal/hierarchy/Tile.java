package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.ChangeLog;

/**
 * The smaller {@link Area}, of up to 17 by 17 cells. All its stops are doors, in order of side and
 * rank. After its rows it keeps a <em>tree</em> for each door: the last step of the cheapest way
 * from there to each place, in half a byte.
 */
final class Tile extends Area {
  static final int SPAN = ChangeLog.BLOCK;
  static final int SIDE = SPAN + 1;

  /** Cells are numbered row by row within the tile: these numbers are <em>places</em>. */
  static final int PLACES = SIDE * SIDE;

  static final int TREE_INTS = (PLACES + 7) / 8;

  /** In a tree, marks a place that the door does not lead to. */
  static final int UNREACHED = 0x0F;

  // These two bound the memory, on a map full of pillars or links.
  static final int MOST_TILE_DOORS = 36;
  private static final int MOST_TREES = 20;

  /** What a step in each of the {@link Directions} adds to a place. */
  private static final int[] OFFSETS = {
    1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, 1 - SIDE, SIDE - 1
  };

  /** Of the content that it was built from, or 0 if it never was. */
  long contentHash;

  /** Whether its doors or their costs have changed since its cluster last looked. */
  boolean isNews;

  /** Whether it has too many doors to keep any. A search then goes through it cell by cell. */
  boolean isOvercrowded;

  /** Whether each step in it can be taken back, and costs just its length times a cell's cost. */
  boolean isReversible;

  /** That of the dearest way between two doors. */
  long highestCost;

  Tile(int column, int row) {
    super(column, row, SPAN);
  }

  static int place(int column, int row) {
    return row * SIDE + column;
  }

  /** What a step adds to a place. */
  static int offset(int direction) {
    return OFFSETS[direction & 7];
  }

  @Override
  int stop(int tile, int side, int rank) {
    return firstDoor(side) + rank;
  }

  int doorsOn(int side) {
    return (side == Door.LINK_END ? doorCount : firstDoor(side + 1)) - firstDoor(side);
  }

  int placeOf(int door) {
    return place(Door.column(door(door)), Door.row(door(door)));
  }

  boolean keepsTrees() {
    return doorCount <= MOST_TREES;
  }

  /** Where in the page a door's tree begins. */
  int tree(int door) {
    return base + tableLength() + door * TREE_INTS;
  }

  /** The step into a place; none at the door itself, or {@link #UNREACHED}. */
  static int lastStep(int[] ints, int tree, int place) {
    return ints[tree + (place >> 3)] >> (place << 2) & 0x0F;
  }
}
