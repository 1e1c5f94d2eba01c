package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The larger {@link Area}, of up to 4 by 4 tiles. Its doors are all those of its tiles that lie on
 * its border, so crossing it in one edge costs just what crossing its tiles would.
 */
final class Cluster extends Area {
  static final int TILES = 4;
  static final int SPAN = TILES * Tile.SPAN;

  /** The tiles' lines in one direction, with the last. */
  private static final int LINES = TILES * (TILES + 1);

  /** Row by row, in rows of {@link #TILES}. Those past the grid are missing. */
  final @Nullable Tile[] tiles = new Tile[TILES * TILES];

  // How many columns and rows of tiles are in use.
  int columns;
  int rows;

  /** Whether it has edges. It has none if it holds ends of links, or too many doors. */
  boolean hasEdges;

  /** Whether a tile has {@link Tile#avoided} cells. The cluster is then crossed tile by tile. */
  boolean hasAvoided;

  /** The doors of all its tiles are numbered line by line: these numbers are <em>stops</em>. */
  final int[] firstStopOfLine = new int[2 * LINES + 1];

  /** For each line of the border: north, west, south, east. */
  final byte[] firstDoorOfLine = new byte[4 * TILES];

  /** For each door and each stop, the last {@link #hop} of the cheapest way between them. */
  char[] trees = {};

  Cluster(int left, int top) {
    super(left, top, SPAN);
  }

  Tile tile(int index) {
    return Checks.notNull("tile", tiles[index]);
  }

  static int northLine(int tile) {
    return tile;
  }

  static int westLine(int tile) {
    return LINES + tile % TILES * TILES + tile / TILES;
  }

  int stopCount() {
    return firstStopOfLine[2 * LINES];
  }

  /** The stop at a door of one of its tiles. */
  int stop(int index, int door) {
    Tile tile = tile(index);
    if (door < tile.firstSouth) {
      return door < tile.firstWest
          ? firstStopOfLine[northLine(index)] + door
          : firstStopOfLine[westLine(index)] + door - tile.firstWest;
    }
    return door < tile.firstEast
        ? firstStopOfLine[northLine(index) + TILES] + door - tile.firstSouth
        : firstStopOfLine[westLine(index) + TILES] + door - tile.firstEast;
  }

  /** Which door a node is: one that this cluster numbers, or one of its south or east line. */
  int door(int node, boolean own) {
    return firstDoorOfLine[(own ? 0 : 2 * TILES) + Nodes.borderLine(node)] + Nodes.rank(node);
  }

  /** The index of the tile that has such a node of the border. */
  int tileWith(int node, boolean own) {
    return Nodes.isWest(node)
        ? Nodes.row(node) * TILES + (own ? 0 : columns - 1)
        : (own ? 0 : rows - 1) * TILES + Nodes.column(node);
  }

  /** The crossing of one tile, from one of its doors to another. */
  static char hop(int tile, int from, int to) {
    return (char) ((tile << DOOR_BITS | from) << DOOR_BITS | to);
  }

  static int tileOf(int hop) {
    return hop >> (2 * DOOR_BITS);
  }

  static int startOf(int hop) {
    return hop >> DOOR_BITS & MOST_DOORS;
  }

  static int endOf(int hop) {
    return hop & MOST_DOORS;
  }
}
