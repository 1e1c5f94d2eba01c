package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid as two levels of {@link Area areas} and their doors, as in HPA* (Botea, Müller and
 * Schaeffer, 2004). An area is built when it is first needed after an edit, and depends on its own
 * cells alone.
 */
final class DoorGraph {
  final Tiling tiling;

  private final Terrain terrain;
  private final Moves moves;
  private final TileBuilder tileBuilder;
  private final ClusterBuilder clusterBuilder = new ClusterBuilder();
  private final byte[] spareTree = new byte[Tile.TREE_BYTES];

  private final List<Tile> masked = new ArrayList<>();

  private long version = ChangeLog.NEVER;
  private long shape;

  // The tree that is being read.
  private byte[] tree = spareTree;
  private int treeStart;

  DoorGraph(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    tiling = new Tiling(terrain);
    tileBuilder = new TileBuilder(terrain, moves, tiling);
  }

  int nodeLimit() {
    return tiling.clusterCount() * Nodes.PER_CLUSTER;
  }

  /** Marks the areas that edits have touched, and forgets the last query's avoided cells. */
  void refresh() {
    while (!masked.isEmpty()) {
      setAvoided(masked.remove(masked.size() - 1), null);
    }
    boolean reshaped = shape != terrain.shapeHash();
    long since = reshaped ? ChangeLog.NEVER : version;
    ChangeLog log = terrain.changes();
    for (int block = log.first(since); block != ChangeLog.END; block = log.next(block, since)) {
      int column = Math.min(log.left(block) / Tile.SPAN, tiling.lastColumn());
      int row = Math.min(log.top(block) / Tile.SPAN, tiling.lastRow());
      // A block's rim is the lines that its tile shares with those before it.
      for (int i = 0; i < (log.rimChanged(block, since) ? 4 : 1); i++) {
        outdate(tiling.tile(column - i % 2, row - i / 2), reshaped);
        outdate(tiling.clusterOf(column - i % 2, row - i / 2), reshaped);
      }
    }
    shape = terrain.shapeHash();
    version = terrain.version();
  }

  /**
   * Until the next refresh, makes walls of some cells of the tiles around a cell. Returns false if
   * they all have those walls already.
   */
  boolean avoidAround(int x, int y, CellPredicate cells) {
    int before = masked.size();
    for (int direction = Directions.STRAIGHT_COUNT; direction < Directions.COUNT; direction++) {
      Tile tile =
          tiling.tileAt(
              Math.max(terrain.wrapX(x + Directions.dx(direction)), 0),
              Math.max(terrain.wrapY(y + Directions.dy(direction)), 0));
      if (tile.avoided == null) {
        masked.add(tile);
        setAvoided(tile, cells);
      }
    }
    return masked.size() > before;
  }

  private void setAvoided(Tile tile, @Nullable CellPredicate cells) {
    Cluster cluster = tiling.clusterOf(tile.left / Tile.SPAN, tile.top / Tile.SPAN);
    tile.avoided = cells;
    tile.dirty = true;
    cluster.hasAvoided = cells != null;
    cluster.dirty = true;
  }

  private static void outdate(Area area, boolean whateverItsCells) {
    area.dirty = true;
    area.contentHash = whateverItsCells ? 0 : area.contentHash;
  }

  void buildAll() {
    for (int row = 0; row <= tiling.lastRow(); row += Cluster.TILES) {
      for (int column = 0; column <= tiling.lastColumn(); column += Cluster.TILES) {
        current(tiling.clusterOf(column, row));
      }
    }
  }

  /** Returns a tile, having brought it up to date. */
  Tile current(Tile tile) {
    if (tile.dirty) {
      tileBuilder.update(tile);
      tile.dirty = false;
    }
    return tile;
  }

  Cluster current(Cluster cluster) {
    if (cluster.dirty) {
      update(cluster);
      cluster.dirty = false;
    }
    return cluster;
  }

  private void update(Cluster cluster) {
    cluster.columns = Math.min(Cluster.TILES, tiling.lastColumn() + 1 - cluster.left / Tile.SPAN);
    cluster.rows = Math.min(Cluster.TILES, tiling.lastRow() + 1 - cluster.top / Tile.SPAN);
    long hash = 0;
    for (int row = 0; row < cluster.rows; row++) {
      for (int column = 0; column < cluster.columns; column++) {
        hash =
            HashCommon.mix(hash + current(cluster.tile(row * Cluster.TILES + column)).builtEdges)
                + 1;
      }
    }
    if ((hash | 1) != cluster.contentHash) {
      clusterBuilder.build(cluster);
      cluster.contentHash = hash | 1;
    }
  }

  /** Makes {@link #lastStep} speak of the ways from one door. */
  void readTree(Tile tile, int door) {
    boolean kept = Tile.keepsTrees(tile.doorCount);
    tree = kept ? tile.trees : spareTree;
    treeStart = kept ? door * Tile.TREE_BYTES : 0;
    if (!kept) {
      tileBuilder.writeTree(tile, door, spareTree);
    }
  }

  /** The step into a place; none at the door itself, or {@link Tile#UNREACHED}. */
  int lastStep(int place) {
    return tree[treeStart + (place >> 1)] >> ((place & 1) << 2) & 0x0F;
  }

  /** The cost between a place and the door of the tree that is being read, in one direction. */
  long costAlongTree(Tile tile, int from, boolean towardDoor) {
    if (lastStep(from) == Tile.UNREACHED) {
      return Costs.INFINITE;
    }
    long cost = 0;
    int back = towardDoor ? 1 : 0;
    int x = tile.left + from % Tile.SIDE;
    int y = tile.top + from / Tile.SIDE;
    for (int place = from, step = lastStep(place);
        step != Directions.NONE;
        step = lastStep(place)) {
      int entered =
          terrain.cell(
              terrain.wrapX(x - back * Directions.dx(step)),
              terrain.wrapY(y - back * Directions.dy(step)));
      cost += terrain.cost(entered) * moves.length(step);
      place -= Tile.offset(step);
      x -= Directions.dx(step);
      y -= Directions.dy(step);
    }
    return cost;
  }

  /** Appends the cells after a place of a tile, up to one of its doors. */
  void addWayToDoor(Tile tile, int from, int door, Route route) {
    readTree(tile, door);
    int x = tile.left + from % Tile.SIDE;
    int y = tile.top + from / Tile.SIDE;
    for (int place = from, step = lastStep(place);
        step != Directions.NONE;
        step = lastStep(place)) {
      place -= Tile.offset(step);
      x -= Directions.dx(step);
      y -= Directions.dy(step);
      route.add(terrain.wrapX(x), terrain.wrapY(y));
    }
  }

  /** Likewise across a cluster, from a node of its border to another. Each is its own or not. */
  void addWayToDoor(
      Cluster cluster, int from, boolean ownsFrom, int to, boolean ownsTo, Route route) {
    int trees = cluster.door(to, ownsTo) * cluster.stopCount();
    int last = stop(cluster, to, ownsTo);
    for (int stop = stop(cluster, from, ownsFrom); stop != last; ) {
      int hop = cluster.trees[trees + stop];
      Tile tile = cluster.tile(Cluster.tileOf(hop));
      addWayToDoor(tile, tile.placeOf(Cluster.endOf(hop)), Cluster.startOf(hop), route);
      stop = cluster.stop(Cluster.tileOf(hop), Cluster.startOf(hop));
    }
  }

  private static int stop(Cluster cluster, int node, boolean own) {
    int index = cluster.tileWith(node, own);
    return cluster.stop(index, cluster.tile(index).door(node, own));
  }
}
