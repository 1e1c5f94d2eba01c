package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.search.BucketOpenList;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * A copy of one tile's cells, and the cheapest ways from a place to all others within it. The copy
 * has no steps that leave the tile, and fits the processor's nearest cache.
 */
final class TileFlood implements Expander {
  private final Terrain terrain;
  private final Moves moves;
  private final Search search = new Search(Tile.PLACES);
  private final BucketOpenList buckets = new BucketOpenList();
  private final int[] offsets = new int[16];

  /** For each place, its cost; {@link Costs#CLOSED} if it is blocked or not in the tile. */
  private final int[] costs = new int[Tile.PLACES];

  private final byte[] openNeighbors = new byte[Tile.PLACES];
  private final boolean[] level = new boolean[Tile.PLACES];
  private final byte[] phases = new byte[Tile.PLACES];
  private int cheapest;
  private int dearest;

  TileFlood(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      offsets[direction] = Tile.offset(direction);
    }
    // A tile begins at even coordinates, so its phases are those of the grid's first tile.
    for (int place = 0; place < Tile.PLACES; place++) {
      phases[place] = (byte) moves.phase(place % Tile.SIDE, place / Tile.SIDE);
    }
  }

  /** Copies a tile up to its last column and row, and returns a hash of the copy. */
  long load(Tile tile, int lastColumn, int lastRow) {
    Arrays.fill(costs, Costs.CLOSED);
    cheapest = Integer.MAX_VALUE;
    dearest = 1;
    long hash = Tile.place(lastColumn, lastRow);
    for (int row = 0; row <= lastRow; row++) {
      int y = terrain.wrapY(tile.top + row);
      int inside =
          (row == 0 ? ~Directions.UPWARD : 0xFF) & (row == lastRow ? ~Directions.DOWNWARD : 0xFF);
      for (int column = 0; column <= lastColumn; column++) {
        int x = terrain.wrapX(tile.left + column);
        int place = Tile.place(column, row);
        if (terrain.isOpen(x, y)) {
          int cell = terrain.cell(x, y);
          costs[place] = terrain.cost(cell);
          level[place] = terrain.isLevel(moves, cell);
          openNeighbors[place] =
              (byte)
                  (terrain.openNeighbors(cell)
                      & inside
                      & (column == 0 ? ~Directions.LEFTWARD : 0xFF)
                      & (column == lastColumn ? ~Directions.RIGHTWARD : 0xFF));
          cheapest = Math.min(cheapest, costs[place]);
          dearest = Math.max(dearest, costs[place]);
        }
        hash = HashCommon.mix(hash + costs[place]) + 1;
      }
    }
    findLevelPlaces();
    return hash;
  }

  /** Makes walls of the tile's avoided cells, and returns the hash with those. */
  long closeAvoided(Tile tile, long loadedHash) {
    CellPredicate avoided = tile.avoided;
    long hash = loadedHash;
    for (int place = 0; avoided != null && place < Tile.PLACES; place++) {
      if (costs[place] != Costs.CLOSED
          && avoided.test(
              terrain.wrapX(tile.left + place % Tile.SIDE),
              terrain.wrapY(tile.top + place / Tile.SIDE))) {
        for (int rest = openNeighbors[place] & 0xFF; rest != 0; rest &= rest - 1) {
          int direction = Directions.first(rest);
          openNeighbors[place + offsets[direction]] &=
              (byte) ~(1 << Directions.opposite(direction));
        }
        openNeighbors[place] = 0;
        costs[place] = Costs.CLOSED;
        hash = HashCommon.mix(hash + place) + 1;
      }
    }
    return hash;
  }

  /** The grid's own flags depend on cells outside the tile, whose edits must not matter here. */
  private void findLevelPlaces() {
    for (int place = 0; place < Tile.PLACES; place++) {
      if (costs[place] != Costs.CLOSED && !level[place]) {
        int differences = 0;
        for (int rest = openNeighbors[place] & 0xFF; rest != 0; rest &= rest - 1) {
          differences |= costs[place + offsets[Directions.first(rest)]] ^ costs[place];
        }
        level[place] = differences == 0;
      }
    }
  }

  /** The cost of a place, or {@link Costs#CLOSED}. */
  int cellCost(int place) {
    return costs[place];
  }

  void floodFrom(int place) {
    long dearestRun = (long) dearest * moves.longestStep() * Tile.SPAN;
    search.reset(this, dearestRun);
    if (buckets.reset((long) cheapest * Costs.STRAIGHT, dearestRun)) {
      search.use(buckets);
    }
    search.open(place, 0, 0, Directions.NONE);
    search.run(Long.MAX_VALUE);
  }

  @Override
  public void expand(int place, long g, int arrival) {
    int phase = phases[place];
    int open = openNeighbors[place] & 0xFF;
    if (level[place]) {
      for (int steps = moves.canonical(phase, arrival, open); steps != 0; steps &= steps - 1) {
        run(place, g, Directions.first(steps));
      }
      return;
    }
    int better = 0;
    for (int steps = moves.legal(phase, open); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int next = place + offsets[direction];
      better |=
          (int) ((g + costs[next] * moves.length(direction) - search.label(next)) >>> 63)
              << direction;
    }
    for (; better != 0; better &= better - 1) {
      int direction = Directions.first(better);
      int next = place + offsets[direction];
      search.open(next, g + costs[next] * moves.length(direction), 0, direction);
    }
  }

  /** Labels, unqueued, the places from which the only step worth taking is straight on. */
  private void run(int from, long fromG, int direction) {
    long stepCost = costs[from] * moves.length(direction);
    int place = from + offsets[direction];
    for (long g = fromG + stepCost; search.improves(place, g); g += stepCost) {
      int onward = moves.canonical(phases[place], direction, openNeighbors[place] & 0xFF);
      if (!level[place] || (onward & ~(1 << direction)) != 0) {
        search.open(place, g, 0, direction);
        return;
      }
      search.pass(place, g, direction);
      if (onward == 0) {
        return;
      }
      place += offsets[direction];
    }
  }

  /** From the last flood's place, or {@link Costs#INFINITE}. */
  long cost(int place) {
    return search.cost(place);
  }

  /** Writes the last flood's ways as a tree. */
  void writeTree(byte[] trees, int at) {
    for (int place = 0; place < Tile.PLACES - 1; place += 2) {
      trees[at + place / 2] = (byte) (lastStep(place) | lastStep(place + 1) << 4);
    }
    trees[at + Tile.PLACES / 2] = (byte) lastStep(Tile.PLACES - 1);
  }

  private int lastStep(int place) {
    return search.label(place) > Costs.MAX_PATH ? Tile.UNREACHED : search.arrival(place);
  }
}
