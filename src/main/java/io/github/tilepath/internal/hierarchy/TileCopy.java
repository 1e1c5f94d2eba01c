package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * A copy of one tile's cells and steps, which fits the processor's nearest cache. It has no steps
 * that leave the tile, and depends on no cell outside it.
 */
final class TileCopy {
  /** The length of an array by place, so that a masked index needs no bounds check. */
  static final int ROOM = 512;

  /** For three bits of each of three rows, the set of the middle cell's open neighbours. */
  private static final byte[] NEIGHBORS = new byte[1 << 9];

  static {
    for (int bits = 0; bits < NEIGHBORS.length; bits++) {
      for (int direction = 0; direction < Directions.COUNT; direction++) {
        int bit = 3 * Directions.dy(direction) + Directions.dx(direction) + 4;
        NEIGHBORS[bits] |= (byte) ((bits >> bit & 1) << direction);
      }
    }
  }

  private final Ground ground;
  private final Terrain terrain;
  private final Moves moves;

  /** For each place, its cost; {@link Costs#CLOSED} if it is blocked or not in the tile. */
  final int[] costs = new int[ROOM];

  // A bit for each place, with a margin all round: the open ones, and those whose steps edges
  // change.
  private final int[] openRows = new int[Tile.SIDE + 2];
  private final int[] edgedRows = new int[Tile.SIDE + 2];

  final byte[] openNeighbors = new byte[ROOM];
  final byte[] steps = new byte[ROOM];
  final boolean[] level = new boolean[ROOM];
  final byte[] phases = new byte[ROOM];

  /** For each place and direction, what an edge adds to the step, in hundredths. */
  final int[] tolls = new int[Tile.PLACES * Directions.COUNT];

  int cheapest;
  int highestToll;
  private boolean hasEdges;

  TileCopy(Ground ground) {
    this.ground = ground;
    terrain = ground.terrain;
    moves = ground.moves;

    // A tile begins at even coordinates, so its phases are those of the grid's first tile.
    for (int place = 0; place < Tile.PLACES; place++) {
      phases[place] = (byte) moves.phase(place % Tile.SIDE, place / Tile.SIDE);
    }
  }

  /** Copies a tile up to its last column and row, and returns a hash of the copy. */
  long load(Tile tile, int lastColumn, int lastRow) {
    long hash = loadCosts(tile, lastColumn, lastRow);
    Arrays.fill(edgedRows, 0);
    if (highestToll != 0) {
      Arrays.fill(tolls, 0);
    }
    highestToll = 0;
    hasEdges = false;
    boolean mayHaveEdges = terrain.hasBarriers();
    for (int row = 0; row <= lastRow; row++) {
      for (int rest = openRows[row + 1] >> 1; rest != 0; rest &= rest - 1) {
        int column = Integer.numberOfTrailingZeros(rest);
        int place = Tile.place(column, row);
        int open = NEIGHBORS[around(openRows, column, row)] & 0xFF;
        openNeighbors[place] = (byte) open;
        steps[place] = (byte) moves.legal(phases[place], open);
        int cell = terrain.cell(terrain.wrapX(tile.left + column), terrain.wrapY(tile.top + row));
        level[place] =
            (!ground.size.isLarge() && terrain.isLevel(moves, cell)) || isEven(place, open);
        if (mayHaveEdges && !ground.isClear(cell)) {
          hash += loadEdges(place, cell);
        }
      }
    }
    for (int place = 0; hasEdges && place < Tile.PLACES; place++) {
      level[place] &= around(edgedRows, place % Tile.SIDE, place / Tile.SIDE) == 0;
    }
    return hash;
  }

  private long loadCosts(Tile tile, int lastColumn, int lastRow) {
    Arrays.fill(costs, 0, Tile.PLACES, Costs.CLOSED);
    Arrays.fill(openRows, 0);
    cheapest = Integer.MAX_VALUE;
    long hash = Tile.place(lastColumn, lastRow);
    for (int row = 0; row <= lastRow; row++) {
      int y = terrain.wrapY(tile.top + row);
      for (int column = 0; column <= lastColumn; column++) {
        int cost = ground.cost(terrain.wrapX(tile.left + column), y);
        if (cost != Costs.CLOSED) {
          costs[Tile.place(column, row)] = cost;
          openRows[row + 1] |= 2 << column;
          cheapest = Math.min(cheapest, cost);
        }
        hash = Long.rotateLeft(hash + cost, 29) * 0x9E37_79B9_7F4A_7C15L;
      }
    }
    return hash;
  }

  private static int around(int[] rows, int column, int row) {
    return (rows[row] >> column & 7)
        | (rows[row + 1] >> column & 7) << 3
        | (rows[row + 2] >> column & 7) << 6;
  }

  private boolean isEven(int place, int open) {
    int differences = 0;
    for (int rest = open; rest != 0; rest &= rest - 1) {
      differences |= costs[place + Tile.offset(Directions.first(rest))] ^ costs[place];
    }
    return differences == 0;
  }

  /** Returns a hash of what edges do to the steps from a place, which is 0 for nothing. */
  private long loadEdges(int place, int cell) {
    int out = ground.out(cell) & steps[place];
    long hash = (out ^ steps[place]) & 0xFF;
    steps[place] = (byte) out;
    for (int rest = terrain.edges().highestToll() == 0 ? 0 : out; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      long untolled = costs[place + Tile.offset(direction)] * moves.length(direction);
      int toll = (int) ((ground.price(cell, direction) - untolled) / Costs.STRAIGHT);
      tolls[place * Directions.COUNT + direction] = toll;
      highestToll = Math.max(highestToll, toll);
      hash = toll == 0 ? hash : HashCommon.mix(hash) + (toll << 3 | direction);
    }
    if (hash == 0) {
      return 0;
    }
    hasEdges = true;
    edgedRows[place / Tile.SIDE + 1] |= 2 << (place % Tile.SIDE);
    return HashCommon.murmurHash3(HashCommon.murmurHash3(hash) + place);
  }

  boolean isOpen(int place) {
    return costs[place] != Costs.CLOSED;
  }

  /** See {@link Tile#isReversible}. */
  boolean isReversible() {
    for (int place = 0; hasEdges && place < Tile.PLACES; place++) {
      for (int rest = isOpen(place) ? steps[place] & 0xFF : 0; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        if (!Directions.has(
            steps[place + Tile.offset(direction)], Directions.opposite(direction))) {
          return false;
        }
      }
    }
    return highestToll == 0;
  }
}
