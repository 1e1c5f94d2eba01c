package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Lists a tile's doors and finds the ways between them. */
final class TileBuilder {
  private final Terrain terrain;
  private final Tiling tiling;
  private final Lines lines;
  private final Arena arena;
  private final TileCopy copy;
  private final TileFlood flood;
  private final IntArrayList doors = new IntArrayList(TileCopy.ROOM);
  private final long[] costs = new long[Tile.MOST_TILE_DOORS * Tile.MOST_TILE_DOORS];

  TileBuilder(Ground ground, Tiling tiling, Lines lines, Arena arena) {
    this.tiling = tiling;
    this.lines = lines;
    this.arena = arena;
    terrain = ground.terrain;
    copy = new TileCopy(ground);
    flood = new TileFlood(copy, ground.moves);
  }

  void update(Tile tile) {
    long hash = copy.load(tile, tiling.width(tile), tiling.height(tile));
    long firstDoors = listDoors(tile);
    for (int door = 0; door < doors.size(); door++) {
      hash = HashCommon.mix(hash + doors.getInt(door)) + 1;
    }
    // An edit may have been undone, or have touched only a tile that shares a line with this one.
    if ((hash | 1) == tile.contentHash) {
      return;
    }
    tile.isOvercrowded = doors.size() > Tile.MOST_TILE_DOORS;
    tile.isReversible = copy.isReversible();
    tile.firstDoors = firstDoors;
    tile.doorCount = tile.isOvercrowded ? 0 : doors.size();
    tile.stopCount = tile.doorCount;
    int trees = tile.keepsTrees() ? tile.doorCount : 0;
    arena.resize(tile, tile.tableLength() + trees * Tile.TREE_INTS);
    connectDoors(tile);
    tile.contentHash = hash | 1;
    tile.isNews = true;
  }

  /** Returns what becomes {@link Tile#firstDoors}. */
  private long listDoors(Tile tile) {
    doors.clear();
    long firstDoors = 0;
    for (int side = 0; side < Door.LINK_END; side++) {
      int rest = lines.doors(tile.firstColumn, tile.firstRow, side);
      for (int rank = 0; rest != 0; rest &= rest - 1, rank++) {
        doors.add(tiling.doorAt(tile, side, Integer.numberOfTrailingZeros(rest), rank));
      }
      firstDoors |= (long) doors.size() << ((side + 1) << 3);
    }
    if (terrain.linksOut().size() > 0) {
      listLinkEnds(tile);
    }
    return firstDoors;
  }

  private void listLinkEnds(Tile tile) {
    int first = doors.size();
    for (int place = 0; place < Tile.PLACES; place++) {
      if (copy.isOpen(place) && isLinkEnd(tiling.x(tile, place), tiling.y(tile, place))) {
        int column = place % Tile.SIDE;
        doors.add(Door.of(column, place / Tile.SIDE, Door.LINK_END, doors.size() - first));
      }
    }
  }

  private boolean isLinkEnd(int x, int y) {
    int cell = terrain.cell(x, y);
    return terrain.hasFarSteps(cell)
        && (terrain.linksOut().anyAt(cell) || terrain.linksIn().anyAt(cell));
  }

  private void connectDoors(Tile tile) {
    int count = tile.doorCount;
    for (int door = 0; door < count; door++) {
      tile.setDoor(door, doors.getInt(door));
    }
    long highest = 0;
    for (int door = 0; door < count; door++) {
      flood.floodFrom(tile.placeOf(door));
      for (int other = 0; other < count; other++) {
        long cost = flood.cost(tile.placeOf(other));
        costs[door * count + other] = cost;
        highest = cost == Costs.INFINITE ? highest : Math.max(highest, cost);
      }
      if (tile.keepsTrees()) {
        flood.writeTree(tile.page, tile.tree(door));
      }
    }
    tile.highestCost = highest;
    tile.costShift = Area.shiftFor(highest);
    for (int door = 0; door < count; door++) {
      for (int other = 0; other < count; other++) {
        long cost = costs[door * count + other];
        // Rounded up, so that no way gains by passing a third door.
        tile.page[tile.row(door) + other] =
            cost == Costs.INFINITE
                ? Area.NO_WAY
                : (int) -(-cost >> tile.costShift) << Area.HOP_BITS;
      }
      tile.listExits(door);
    }
  }

  /** Works out one door's tree again, for a tile that keeps none. */
  void writeTree(Tile tile, int door, int[] tree) {
    copy.load(tile, tiling.width(tile), tiling.height(tile));
    flood.floodFrom(tile.placeOf(door));
    flood.writeTree(tree, 0);
  }
}
