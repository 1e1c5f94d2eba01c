package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Chooses a tile's doors and finds the ways between them, from the tile's own cells alone. */
final class TileBuilder {
  /** The open cells of a line that one door may stand for. */
  private static final int DOOR_WIDTH = 9;

  /** A ridge costs over so many times as much as some cell on each side of it. */
  private static final int RIDGE = 4;

  private final Terrain terrain;
  private final Tiling tiling;
  private final TileFlood flood;
  private final IntArrayList nodes = new IntArrayList();
  private final IntArrayList places = new IntArrayList();
  private final long[] costs = new long[Area.MOST_DOORS * Area.MOST_DOORS];

  /** Tiles by their content. Many are alike, such as those of open ground. */
  private final @Nullable Tile[] recent = new Tile[64];

  TileBuilder(Terrain terrain, Moves moves, Tiling tiling) {
    this.terrain = terrain;
    this.tiling = tiling;
    flood = new TileFlood(terrain, moves);
  }

  void update(Tile tile) {
    long hash = flood.load(tile, tiling.width(tile), tiling.height(tile));
    listDoors(tile);
    // The doors are chosen first, as they must be those of the neighbours.
    hash = flood.closeAvoided(tile, hash);
    for (int door = 0; door < places.size(); door++) {
      hash = HashCommon.mix(hash + places.getInt(door)) + 1;
    }
    // An edit may have been undone, or have touched only a line that another tile shares.
    if ((hash | 1) != tile.contentHash) {
      int slot = (int) (hash >>> 32) & (recent.length - 1);
      Tile twin = recent[slot];
      if (twin != null && twin.contentHash == (hash | 1)) {
        tile.copyWays(twin);
      } else {
        connectDoors(tile);
      }
      for (int door = 0; door < nodes.size(); door++) {
        tile.setDoor(
            door,
            nodes.getInt(door),
            places.getInt(door) % Tile.SIDE,
            places.getInt(door) / Tile.SIDE);
      }
      tile.contentHash = hash | 1;
      tile.builtEdges = tile.edgeHash();
      recent[slot] = tile;
    }
  }

  private void listDoors(Tile tile) {
    int column = tile.left / Tile.SPAN;
    int row = tile.top / Tile.SPAN;
    int width = tiling.width(tile);
    int height = tiling.height(tile);
    nodes.clear();
    places.clear();
    if (row > 0 || terrain.wrapsY()) {
      listLine(column, row, false, 0, width);
    }
    tile.firstWest = nodes.size();
    if (column > 0 || terrain.wrapsX()) {
      listLine(column, row, true, 0, height);
    }
    tile.firstLinkEnd = nodes.size();
    listLinkEnds(tile, column, row);
    tile.firstSouth = nodes.size();
    if (row < tiling.lastRow() || terrain.wrapsY()) {
      listLine(column, row == tiling.lastRow() ? 0 : row + 1, false, Tile.place(0, height), width);
    }
    tile.firstEast = nodes.size();
    if (column < tiling.lastColumn() || terrain.wrapsX()) {
      listLine(column == tiling.lastColumn() ? 0 : column + 1, row, true, width, height);
    }
  }

  /** Cuts each run of open cells into equal parts, and puts a door in each. */
  private void listLine(int ownerColumn, int ownerRow, boolean west, int firstPlace, int last) {
    int stride = west ? Tile.SIDE : 1;
    int rank = 0;
    int start = 0;
    while (start <= last) {
      int length = runLength(firstPlace + start * stride, stride, last + 1 - start);
      int parts = (length + DOOR_WIDTH - 1) / DOOR_WIDTH;
      for (int part = 0; part < parts; part++) {
        nodes.add(
            Nodes.of(
                tiling.clusterIndex(ownerColumn, ownerRow),
                ownerColumn % Cluster.TILES,
                ownerRow % Cluster.TILES,
                west,
                rank++));
        places.add(
            door(
                firstPlace,
                stride,
                start + length * part / parts,
                start + length * (part + 1) / parts - 1));
      }
      start += Math.max(length, 1);
    }
  }

  /** A run ends at a wall, or behind a ridge, which may part two ways as a wall does. */
  private int runLength(int firstPlace, int stride, int most) {
    int cheapest = Integer.MAX_VALUE;
    int ridge = 0;
    for (int length = 0; length < most; length++) {
      int cost = flood.cellCost(firstPlace + length * stride);
      if (cost == Costs.CLOSED || ridge > RIDGE * cost) {
        return length;
      }
      cheapest = Math.min(cheapest, cost);
      ridge = cost > RIDGE * cheapest ? Math.max(ridge, cost) : ridge;
    }
    return most;
  }

  /** The cheapest cell, which is what keeps roads in the graph; of equals, the most central. */
  private int door(int firstPlace, int stride, int from, int to) {
    int best = from;
    for (int i = from + 1; i <= to; i++) {
      int saving =
          flood.cellCost(firstPlace + best * stride) - flood.cellCost(firstPlace + i * stride);
      if (saving > 0
          || (saving == 0 && Math.abs(2 * i - from - to) < Math.abs(2 * best - from - to))) {
        best = i;
      }
    }
    return firstPlace + best * stride;
  }

  private void listLinkEnds(Tile tile, int column, int row) {
    tile.overcrowded = false;
    for (int place = 0; place < Tile.PLACES && terrain.linksOut().size() > 0; place++) {
      int x = tile.left + place % Tile.SIDE;
      int y = tile.top + place / Tile.SIDE;
      if (flood.cellCost(place) != Costs.CLOSED
          && terrain.contains(x, y)
          && tiling.tileAt(x, y) == tile
          && isLinkEnd(terrain.cell(x, y))) {
        int count = nodes.size() - tile.firstLinkEnd;
        if (count == Nodes.MOST_LINK_ENDS) {
          tile.overcrowded = true;
          return;
        }
        nodes.add(
            Nodes.ofLinkEnd(
                tiling.clusterIndex(column, row),
                column % Cluster.TILES,
                row % Cluster.TILES,
                count));
        places.add(place);
      }
    }
  }

  private boolean isLinkEnd(int cell) {
    return terrain.hasFarSteps(cell)
        && (terrain.linksOut().anyAt(cell) || terrain.linksIn().anyAt(cell));
  }

  private void connectDoors(Tile tile) {
    int count = nodes.size();
    boolean keepsTrees = Tile.keepsTrees(count);
    tile.trees = ByteArrays.ensureCapacity(tile.trees, keepsTrees ? count * Tile.TREE_BYTES : 0, 0);
    for (int door = 0; door < count; door++) {
      flood.floodFrom(places.getInt(door));
      for (int other = 0; other < count; other++) {
        costs[door * count + other] = flood.cost(places.getInt(other));
      }
      if (keepsTrees) {
        flood.writeTree(tile.trees, door * Tile.TREE_BYTES);
      }
    }
    tile.setCosts(count, costs);
  }

  /** Works out one door's tree again, for a tile that keeps none. */
  void writeTree(Tile tile, int door, byte[] tree) {
    flood.closeAvoided(tile, flood.load(tile, tiling.width(tile), tiling.height(tile)));
    flood.floodFrom(tile.placeOf(door));
    flood.writeTree(tree, 0);
  }
}
