package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Cluster} of up to 4 by 4 level 1 clusters, which are its children. Its nodes are all the
 * entrances of its children. Its own entrances are those on its outer border, and the ends of
 * links. Crossing it in one move therefore costs the same as crossing its children one by one.
 */
final class Level2Cluster extends Cluster {
  static final int SPLIT = 4;
  static final int SPAN = SPLIT * Level1Cluster.SPAN;

  /**
   * In an entry's last edge, this bit says that the edge crosses the other child of the node, and
   * not the one that the node belongs to. The bits below it are the entrance at which the edge
   * starts.
   */
  static final int FROM_BEYOND = MOST_ENTRANCES;

  private static final int[] CHILD_OFFSETS = {1, -1, SPLIT, -SPLIT};

  /** The children, in rows of {@link #SPLIT}. Those that would lie outside the grid are null. */
  final @Nullable Level1Cluster[] children = new Level1Cluster[SPLIT * SPLIT];

  /** For each child and side, the node of its first entrance. */
  final byte[] firstNodes = new byte[SPLIT * SPLIT * Entrance.SIDES];

  // The number of columns and rows of children that are in use.
  int columns;
  int rows;

  /**
   * Whether the cluster has too many entrances or nodes to store. A search then crosses its
   * children.
   */
  boolean isOvercrowded;

  /** A hash of the number of entrances on each side of each child, and of the cost shift. */
  long shapeHash;

  /** The set of entrances whose rows are up to date. */
  long builtRows;

  Level2Cluster(int column, int row) {
    super(column, row, SPAN);
  }

  /** The index of a level 1 cluster in its parent, given its column and row on the whole grid. */
  static int indexOf(int column, int row) {
    return (row & (SPLIT - 1)) * SPLIT + (column & (SPLIT - 1));
  }

  static int childBeyond(int entrance) {
    return Entrance.child(entrance) + CHILD_OFFSETS[Entrance.side(entrance)];
  }

  Level1Cluster child(int index) {
    return Checks.notNull("child", children[index]);
  }

  boolean isInUse(int index) {
    return index % SPLIT < columns && index / SPLIT < rows;
  }

  @Override
  int node(int child, int side, int rank) {
    return (firstNodes[child * Entrance.SIDES + side] & 0xFF) + rank;
  }

  /** Returns the node for an {@link Entrance} of a child. */
  int node(int child, int entrance) {
    return node(child, Entrance.side(entrance), Entrance.rank(entrance));
  }

  /** Returns the child that an edge into a node crosses. */
  int childCrossed(int node, int edge) {
    return (edge & FROM_BEYOND) == 0 ? Entrance.child(entrance(node)) : childBeyond(entrance(node));
  }

  /** Returns the index of a node among the entrances of a child that has it. */
  int entranceIn(int child, int node) {
    int entrance = entrance(node);
    int side =
        Entrance.child(entrance) == child
            ? Entrance.side(entrance)
            : Directions.opposite(Entrance.side(entrance));
    return child(child).node(0, side, Entrance.rank(entrance));
  }
}
