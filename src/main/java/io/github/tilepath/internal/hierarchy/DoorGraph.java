package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.map.ChangeLog;
import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A grid cut into {@link Tile tiles}, as in HPA* (Botea, Müller and Schaeffer, 2004). A tile is
 * built when it is first needed after an edit, from its own cells alone.
 *
 * <p>Each tile numbers the doors of its north and west lines, and its ends of links. Those are the
 * <em>nodes</em> of the graph. Across a seam, the last tile shares a line with the first.
 */
final class DoorGraph {
  static final int NODE_BITS = 5;

  /** The most doors of a line: every other cell is one. */
  static final int LINE_DOORS = 9;

  /** A tile's nodes from this one on are ends of links. */
  static final int FIRST_LINK_END = 2 * LINE_DOORS;

  private static final int MOST_LINK_ENDS = (1 << NODE_BITS) - FIRST_LINK_END;

  /** The open cells of a line that one door may stand for. */
  private static final int DOOR_WIDTH = 9;

  private final Terrain terrain;
  private final TileFlood flood;

  /**
   * Enough for a grid that wraps, which may need one more column and row than one that does not.
   */
  private final int columns;

  private final Tile[] tiles;
  private final IntArrayList nodes = new IntArrayList();
  private final IntArrayList places = new IntArrayList();
  private final byte[] spareTree = new byte[Tile.TREE_BYTES];

  private long version = ChangeLog.NEVER;
  private long shape;
  private int lastColumn;
  private int lastRow;

  // The tree that is being read.
  private byte[] tree = spareTree;
  private int treeStart;

  DoorGraph(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    flood = new TileFlood(terrain, moves);
    columns = (terrain.width() + Tile.SPAN - 1) / Tile.SPAN;
    tiles = new Tile[terrain.changes().blockCount()];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = new Tile(i % columns * Tile.SPAN, i / columns * Tile.SPAN);
    }
  }

  int nodeLimit() {
    return tiles.length << NODE_BITS;
  }

  /** Marks the tiles that edits have touched. */
  void refresh() {
    if (version == ChangeLog.NEVER || shape != terrain.shapeHash()) {
      shape = terrain.shapeHash();
      lastColumn = Math.max(lastX() - 1, 0) / Tile.SPAN;
      lastRow = Math.max(lastY() - 1, 0) / Tile.SPAN;
      for (Tile tile : tiles) {
        tile.dirty = true;
        tile.built = false;
      }
    } else {
      ChangeLog log = terrain.changes();
      for (int block = log.first(version);
          block != ChangeLog.END;
          block = log.next(block, version)) {
        // A block holds the lines that its tile shares with those before it.
        int index = indexAt(log.left(block), log.top(block));
        tiles[index].dirty = true;
        tiles[westOf(index)].dirty = true;
        tiles[northOf(index)].dirty = true;
        tiles[northOf(westOf(index))].dirty = true;
      }
    }
    version = terrain.version();
  }

  /** The column of the last line. Across a seam, that is column 0 again. */
  private int lastX() {
    return terrain.wrapsX() ? terrain.width() : terrain.width() - 1;
  }

  private int lastY() {
    return terrain.wrapsY() ? terrain.height() : terrain.height() - 1;
  }

  void buildAll() {
    for (int row = 0; row <= lastRow; row++) {
      for (int column = 0; column <= lastColumn; column++) {
        tile(row * columns + column);
      }
    }
  }

  /** The index of a tile that holds a cell. */
  int indexAt(int x, int y) {
    return Math.min(y / Tile.SPAN, lastRow) * columns + Math.min(x / Tile.SPAN, lastColumn);
  }

  int westOf(int index) {
    return index % columns == 0 ? index + lastColumn : index - 1;
  }

  int northOf(int index) {
    return index < columns ? index + lastRow * columns : index - columns;
  }

  /** The last column of a tile's places. */
  int width(Tile tile) {
    return Math.min(Tile.SPAN, lastX() - tile.left);
  }

  int height(Tile tile) {
    return Math.min(Tile.SPAN, lastY() - tile.top);
  }

  /** A tile, up to date. */
  Tile tile(int index) {
    Tile tile = tiles[index];
    if (tile.dirty) {
      update(index, tile);
    }
    return tile;
  }

  private void update(int index, Tile tile) {
    long hash = flood.load(tile, width(tile), height(tile));
    listDoors(index, tile);
    for (int door = tile.firstLinkEnd; door < tile.firstSouth; door++) {
      hash = HashCommon.mix(hash + places.getInt(door)) + 1;
    }
    // Most edits of a block leave the lines that it shares, and so the neighbours, as they were.
    if (!tile.built || hash != tile.contentHash) {
      connectDoors(tile);
    }
    tile.contentHash = hash;
    tile.built = true;
    tile.dirty = false;
  }

  private void listDoors(int index, Tile tile) {
    int width = width(tile);
    int height = height(tile);
    boolean isLastColumn = index % columns == lastColumn;
    boolean isLastRow = index / columns == lastRow;
    nodes.clear();
    places.clear();
    if (tile.top > 0 || terrain.wrapsY()) {
      listLine(index << NODE_BITS, 0, 1, width);
    }
    tile.firstWest = nodes.size();
    if (tile.left > 0 || terrain.wrapsX()) {
      listLine(index << NODE_BITS | LINE_DOORS, 0, Tile.SIDE, height);
    }
    tile.firstLinkEnd = nodes.size();
    listLinkEnds(index, tile);
    tile.firstSouth = nodes.size();
    if (!isLastRow || terrain.wrapsY()) {
      listLine(
          (isLastRow ? index % columns : index + columns) << NODE_BITS,
          Tile.place(0, height),
          1,
          width);
    }
    tile.firstEast = nodes.size();
    if (!isLastColumn || terrain.wrapsX()) {
      listLine(
          (isLastColumn ? index - lastColumn : index + 1) << NODE_BITS | LINE_DOORS,
          width,
          Tile.SIDE,
          height);
    }
    tile.doorCount = nodes.size();
  }

  /** Cuts each run of open cells into equal parts, and puts a door in each. */
  private void listLine(int firstNode, int firstPlace, int stride, int last) {
    int node = firstNode;
    for (int start = 0; start <= last; start++) {
      int length = 0;
      while (start + length <= last
          && flood.cellCost(firstPlace + (start + length) * stride) != Costs.CLOSED) {
        length++;
      }
      int parts = (length + DOOR_WIDTH - 1) / DOOR_WIDTH;
      for (int part = 0; part < parts; part++) {
        nodes.add(node++);
        places.add(
            door(
                firstPlace,
                stride,
                start + length * part / parts,
                start + length * (part + 1) / parts - 1));
      }
      start += length;
    }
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

  private void listLinkEnds(int index, Tile tile) {
    tile.overcrowded = false;
    for (int place = 0; place < Tile.PLACES && terrain.linksOut().size() > 0; place++) {
      int x = tile.left + place % Tile.SIDE;
      int y = tile.top + place / Tile.SIDE;
      if (flood.cellCost(place) != Costs.CLOSED
          && terrain.contains(x, y)
          && indexAt(x, y) == index
          && isLinkEnd(terrain.cell(x, y))) {
        int count = nodes.size() - tile.firstLinkEnd;
        if (count == MOST_LINK_ENDS) {
          tile.overcrowded = true;
          return;
        }
        nodes.add(index << NODE_BITS | (FIRST_LINK_END + count));
        places.add(place);
      }
    }
  }

  private boolean isLinkEnd(int cell) {
    return terrain.isPortal(cell)
        && (terrain.linksOut().anyAt(cell) || terrain.linksIn().anyAt(cell));
  }

  private void connectDoors(Tile tile) {
    int count = tile.doorCount;
    if (count > tile.nodes.length) {
      tile.nodes = new int[count];
      tile.places = new char[count];
      tile.costs = new int[count * count];
    }
    boolean keepsTrees = count <= Tile.MOST_TREES;
    if (keepsTrees && count * Tile.TREE_BYTES > tile.trees.length) {
      tile.trees = new byte[count * Tile.TREE_BYTES];
    }
    tile.costShift = Math.max(0, 34 - Long.numberOfLeadingZeros(flood.costBound()));
    for (int door = 0; door < count; door++) {
      tile.nodes[door] = nodes.getInt(door);
      tile.places[door] = (char) places.getInt(door);
      flood.floodFrom(places.getInt(door));
      for (int other = 0; other < count; other++) {
        long cost = flood.cost(places.getInt(other));
        // Rounded up, so that no estimate exceeds it.
        tile.costs[door * count + other] =
            cost == Costs.INFINITE ? Tile.NO_WAY : (int) -(-cost >> tile.costShift);
      }
      if (keepsTrees) {
        flood.writeTree(tile.trees, door * Tile.TREE_BYTES);
      }
    }
  }

  /** Makes {@link #lastStep} speak of the ways from one door. */
  void readTree(Tile tile, int door) {
    if (tile.doorCount <= Tile.MOST_TREES) {
      tree = tile.trees;
      treeStart = door * Tile.TREE_BYTES;
      return;
    }
    flood.load(tile, width(tile), height(tile));
    flood.floodFrom(tile.places[door]);
    flood.writeTree(spareTree, 0);
    tree = spareTree;
    treeStart = 0;
  }

  /** The step into a place; none at the door itself, or {@link Tile#UNREACHED}. */
  int lastStep(int place) {
    return tree[treeStart + (place >> 1)] >> ((place & 1) << 2) & 0x0F;
  }
}
