package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.ChangeLog;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import org.jspecify.annotations.Nullable;

/**
 * The smaller {@link Area}, of up to 17 by 17 cells. The ends of links are doors too, and doors
 * come in this order: the north line, the west line, ends of links, south, east.
 */
final class Tile extends Area {
  static final int SPAN = ChangeLog.BLOCK;
  static final int SIDE = SPAN + 1;

  /** Cells are numbered row by row within the tile: these numbers are <em>places</em>. */
  static final int PLACES = SIDE * SIDE;

  /** A tree has half a byte for each place. */
  static final int TREE_BYTES = (PLACES + 1) / 2;

  /** In a tree, marks a place that the door does not lead to. */
  static final int UNREACHED = 0x0F;

  /** With more doors it keeps no trees, which bounds the memory on a map full of pillars. */
  private static final int MOST_TREES = 20;

  /** Whether it has more ends of links than doors for them. */
  boolean overcrowded;

  /** Cells that count as walls in it, for one query. */
  @Nullable CellPredicate avoided;

  /** Its {@link #edgeHash}, as of its last build. */
  long builtEdges;

  int firstWest;
  int firstLinkEnd;
  int firstEast;

  /** For each door and each place, the last step of the cheapest way from the one to the other. */
  byte[] trees = {};

  Tile(int left, int top) {
    super(left, top, SPAN);
  }

  static int place(int column, int row) {
    return row * SIDE + column;
  }

  /** What a step adds to a place. */
  static int offset(int direction) {
    return place(Directions.dx(direction), Directions.dy(direction));
  }

  static boolean keepsTrees(int doorCount) {
    return doorCount <= MOST_TREES;
  }

  void copyWays(Tile twin) {
    copyCosts(twin);
    int length = keepsTrees(doorCount) ? doorCount * TREE_BYTES : 0;
    trees = ByteArrays.ensureCapacity(trees, length, 0);
    System.arraycopy(twin.trees, 0, trees, 0, length);
  }

  int placeOf(int door) {
    return place(column(door), row(door));
  }

  /** Which door a node of this tile is: one that it numbers, or one of its south or east line. */
  int door(int node, boolean own) {
    int rank = Nodes.rank(node);
    if (Nodes.isLinkEnd(node)) {
      return firstLinkEnd + Nodes.linkEndIndex(node);
    }
    if (Nodes.isWest(node)) {
      return (own ? firstWest : firstEast) + rank;
    }
    return (own ? 0 : firstSouth) + rank;
  }
}
