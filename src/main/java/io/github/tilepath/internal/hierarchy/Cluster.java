package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The larger {@link Area}, of up to 4 by 4 tiles. Its stops are all the doors of its tiles, and its
 * doors are those on its border and the ends of links. So crossing it at once costs just what
 * crossing its tiles would.
 */
final class Cluster extends Area {
  static final int TILES = 4;
  static final int SPAN = TILES * Tile.SPAN;

  /** In a hop, says that it crosses the tile beyond the stop's own. Below it is the door left. */
  static final int FROM_BEYOND = MOST_DOORS;

  private static final int[] TILE_OFFSETS = {1, -1, TILES, -TILES};

  /** Row by row, in rows of {@link #TILES}. Those past the grid are missing. */
  final @Nullable Tile[] tiles = new Tile[TILES * TILES];

  /** For each tile and side, the stop of its first door. */
  final byte[] firstStops = new byte[TILES * TILES * Door.SIDES];

  // How many columns and rows of tiles are in use.
  int columns;
  int rows;

  /** Whether it has too many doors or stops to keep any. A search then goes tile by tile. */
  boolean isOvercrowded;

  /** Of the number of doors on each side of each tile, and of the scale of its costs. */
  long layoutHash;

  /** The doors whose rows are up to date. */
  long builtRows;

  Cluster(int column, int row) {
    super(column, row, SPAN);
  }

  /** The index of a tile in its cluster, from its column and row among all tiles. */
  static int indexOf(int column, int row) {
    return (row & (TILES - 1)) * TILES + (column & (TILES - 1));
  }

  static int tileBeyond(int door) {
    return Door.tile(door) + TILE_OFFSETS[Door.side(door)];
  }

  Tile tile(int index) {
    return Checks.notNull("tile", tiles[index]);
  }

  boolean isInUse(int index) {
    return index % TILES < columns && index / TILES < rows;
  }

  @Override
  int stop(int tile, int side, int rank) {
    return (firstStops[tile * Door.SIDES + side] & 0xFF) + rank;
  }

  /** The stop at a door of one of its tiles. */
  int stop(int tile, int door) {
    return stop(tile, Door.side(door), Door.rank(door));
  }

  /** The tile that a hop into a stop crosses. */
  int tileCrossed(int stop, int hop) {
    return (hop & FROM_BEYOND) == 0 ? Door.tile(door(stop)) : tileBeyond(door(stop));
  }

  /** Which door a stop is, of one of the tiles that have it. */
  int doorIn(int tile, int stop) {
    int door = door(stop);
    int side = Door.tile(door) == tile ? Door.side(door) : Directions.opposite(Door.side(door));
    return tile(tile).stop(0, side, Door.rank(door));
  }
}
