package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.ChangeLog;

/**
 * The smaller {@link Cluster}, of up to 17 by 17 cells. All its stops are doors, in order of side
 * and rank. After its rows it keeps a <em>tree</em> for each door: the last step of the cheapest
 * way from there to each place, in half a byte.
 */
final class Level1Cluster extends Cluster {
  static final int SPAN = ChangeLog.BLOCK;
  static final int SIDE = SPAN + 1;

  /** Cells are numbered row by row within the tile: these numbers are <em>places</em>. */
  static final int CELL_COUNT = SIDE * SIDE;

  static final int TREE_INTS = (CELL_COUNT + 7) / 8;

  /** In a tree, marks a place that the door does not lead to. */
  static final int UNREACHED = 0x0F;

  // These two bound the memory, on a map full of pillars or links.
  static final int MOST_KEPT = 36;
  private static final int MOST_TREES = 20;

  /** What a step in each of the {@link Directions} adds to a place. */
  private static final int[] OFFSETS = {
    1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, 1 - SIDE, SIDE - 1
  };

  /** Of the content that it was built from, or 0 if it never was. */
  long contentHash;

  /** Whether its doors or their costs have changed since its cluster last looked. */
  boolean hasChanged;

  /** Whether it has too many doors to keep any. A search then goes through it cell by cell. */
  boolean isOvercrowded;

  /** Whether each step in it can be taken back, and costs just its length times a cell's cost. */
  boolean isReversible;

  /** That of the dearest way between two doors. */
  long highestCost;

  Level1Cluster(int column, int row) {
    super(column, row, SPAN);
  }

  static int local(int column, int row) {
    return row * SIDE + column;
  }

  /** What a step adds to a place. */
  static int offset(int direction) {
    return OFFSETS[direction & 7];
  }

  @Override
  int node(int cluster, int side, int rank) {
    return firstEntrance(side) + rank;
  }

  int entrancesOn(int side) {
    return (side == Entrance.LINK_END ? entranceCount : firstEntrance(side + 1))
        - firstEntrance(side);
  }

  int localOf(int entrance) {
    return local(Entrance.column(entrance(entrance)), Entrance.row(entrance(entrance)));
  }

  boolean keepsTrees() {
    return entranceCount <= MOST_TREES;
  }

  /** Where in the page a door's tree begins. */
  int tree(int entrance) {
    return base + tableLength() + entrance * TREE_INTS;
  }

  /** The step into a place; none at the door itself, or {@link #UNREACHED}. */
  static int lastStep(int[] ints, int tree, int local) {
    return ints[tree + (local >> 3)] >> (local << 2) & 0x0F;
  }
}
