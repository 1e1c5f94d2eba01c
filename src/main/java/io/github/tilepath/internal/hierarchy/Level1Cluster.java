package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.ChangeLog;

/**
 * A {@link Cluster} of up to 17 by 17 cells. Its nodes are its entrances, sorted by side and rank.
 * After its rows, the table holds a shortest path tree for each entrance. A tree stores the last
 * step of the cheapest path to each cell, in four bits.
 */
final class Level1Cluster extends Cluster {
  static final int SPAN = ChangeLog.BLOCK;
  static final int SIDE = SPAN + 1;

  /**
   * The number of local cells. A local cell is the index of a cell in its cluster, counted row by
   * row.
   */
  static final int CELL_COUNT = SIDE * SIDE;

  static final int TREE_INTS = (CELL_COUNT + 7) / 8;

  /** In a tree, this marks a cell that the entrance cannot reach. */
  static final int UNREACHED = 0x0F;

  // With more entrances than these, a cluster stores no table or no trees. That bounds the memory
  // on a map full of pillars or links.
  static final int MOST_KEPT = 36;
  private static final int MOST_TREES = 20;

  /** What a step in each of the {@link Directions} adds to a local cell. */
  private static final int[] OFFSETS = {
    1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, 1 - SIDE, SIDE - 1
  };

  /** Whether the cluster has been rebuilt since its parent was last updated. */
  boolean hasChanged;

  /** Whether the cluster has too many entrances to store. A search then crosses it cell by cell. */
  boolean isOvercrowded;

  /** Whether every step inside can also be taken backward, and no edge adds to its cost. */
  boolean isReversible;

  /** The highest cost between any two entrances. */
  long highestCost;

  Level1Cluster(int column, int row) {
    super(column, row, SPAN);
  }

  static int local(int column, int row) {
    return row * SIDE + column;
  }

  /** What a step adds to a local cell. */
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

  /** The index in the page at which an entrance's tree begins. */
  int tree(int entrance) {
    return base + tableLength() + entrance * TREE_INTS;
  }

  /**
   * The step by which a tree reaches a local cell. This is no direction at the root, and may be
   * {@link #UNREACHED}.
   */
  static int lastStep(int[] ints, int tree, int local) {
    return ints[tree + (local >> 3)] >> (local << 2) & 0x0F;
  }
}
