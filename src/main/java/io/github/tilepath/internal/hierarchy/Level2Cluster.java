package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The larger {@link Cluster}, of up to 4 by 4 tiles. Its stops are all the doors of its tiles, and
 * its doors are those on its border and the ends of links. So crossing it at once costs just what
 * crossing its tiles would.
 */
final class Level2Cluster extends Cluster {
  static final int SPLIT = 4;
  static final int SPAN = SPLIT * Level1Cluster.SPAN;

  /** In a hop, says that it crosses the tile beyond the stop's own. Below it is the door left. */
  static final int FROM_BEYOND = MOST_ENTRANCES;

  private static final int[] CHILD_OFFSETS = {1, -1, SPLIT, -SPLIT};

  /** Row by row, in rows of {@link #SPLIT}. Those past the grid are missing. */
  final @Nullable Level1Cluster[] children = new Level1Cluster[SPLIT * SPLIT];

  /** For each tile and side, the stop of its first door. */
  final byte[] firstNodes = new byte[SPLIT * SPLIT * Entrance.SIDES];

  // How many columns and rows of tiles are in use.
  int columns;
  int rows;

  /** Whether it has too many doors or stops to keep any. A search then goes tile by tile. */
  boolean isOvercrowded;

  /** Of the number of doors on each side of each tile, and of the scale of its costs. */
  long shapeHash;

  /** The doors whose rows are up to date. */
  long builtRows;

  Level2Cluster(int column, int row) {
    super(column, row, SPAN);
  }

  /** The index of a tile in its cluster, from its column and row among all tiles. */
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

  /** The stop at a door of one of its tiles. */
  int node(int child, int entrance) {
    return node(child, Entrance.side(entrance), Entrance.rank(entrance));
  }

  /** The tile that a hop into a stop crosses. */
  int childCrossed(int node, int edge) {
    return (edge & FROM_BEYOND) == 0 ? Entrance.child(entrance(node)) : childBeyond(entrance(node));
  }

  /** Which door a stop is, of one of the tiles that have it. */
  int entranceIn(int child, int node) {
    int entrance = entrance(node);
    int side =
        Entrance.child(entrance) == child
            ? Entrance.side(entrance)
            : Directions.opposite(Entrance.side(entrance));
    return child(child).node(0, side, Entrance.rank(entrance));
  }
}
