package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;

/**
 * A grid as two levels of {@link Area areas} and their doors, as in HPA* (Botea, Müller and
 * Schaeffer, 2004), for units of one size. An area is built when it is first needed after an edit.
 */
final class DoorGraph {
  final Ground ground;
  final Tiling tiling;

  private final Terrain terrain;
  private final Lines lines;
  private final DirtyBlocks edits;

  private final TileBuilder tileBuilder;
  private final ClusterBuilder clusterBuilder;

  private long shape;

  DoorGraph(Ground ground) {
    this.ground = ground;
    terrain = ground.terrain;
    tiling = new Tiling(terrain);
    edits = new DirtyBlocks(terrain);
    lines = new Lines(ground, tiling);
    Arena arena = new Arena(terrain.width() * terrain.height());
    tileBuilder = new TileBuilder(ground, tiling, lines, arena);
    clusterBuilder = new ClusterBuilder(arena);
    shape = ~terrain.shapeHash();
  }

  /** Marks the areas that edits have touched. Returns false if the deadline stops it first. */
  boolean noteEdits(Deadline deadline) {
    if (shape != terrain.shapeHash()) {
      shape = terrain.shapeHash();
      lines.forgetAll();
      edits.markAll();
    }
    ChangeLog log = terrain.changes();
    for (int block = edits.next(); block != DirtyBlocks.END; block = edits.next()) {
      // A block's rim is the lines that its tile shares with those before it.
      boolean spreads = edits.rimChanged(block) || ground.size.isLarge();
      outdateBefore(log.left(block), log.top(block), spreads);
      if (edits.isMidRound() && deadline.hasPassed()) {
        return false;
      }
    }
    return true;
  }

  private void outdateBefore(int x, int y, boolean spreads) {
    int firstColumn = tiling.columnAt(spreads ? x - ground.size.width() : x);
    int firstRow = tiling.rowAt(spreads ? y - ground.size.height() : y);
    for (int row = firstRow; ; row = tiling.rowBeside(row, Directions.SOUTH)) {
      for (int column = firstColumn; ; column = tiling.columnBeside(column, Directions.EAST)) {
        outdateWithLines(column, row);
        if (column == tiling.columnAt(x)) {
          break;
        }
      }
      if (row == tiling.rowAt(y)) {
        return;
      }
    }
  }

  private void outdateWithLines(int column, int row) {
    outdate(column, row);
    for (int side = 0; side < Directions.STRAIGHT_COUNT; side++) {
      if (lines.update(column, row, side)) {
        outdate(tiling.columnBeside(column, side), tiling.rowBeside(row, side));
      }
    }
  }

  private void outdate(int column, int row) {
    tiling.tile(column, row).dirty = true;
    tiling.cluster(column, row).dirty = true;
  }

  void buildAll() {
    noteEdits(Deadline.NONE);
    for (int row = 0; row <= tiling.lastRow(); row += Cluster.TILES) {
      for (int column = 0; column <= tiling.lastColumn(); column += Cluster.TILES) {
        Cluster cluster = tiling.cluster(column, row);
        build(cluster, Deadline.NONE);
        for (int door = 0; door < cluster.doorCount; door++) {
          buildRow(cluster, door);
        }
      }
    }
  }

  /** Brings a tile up to date. Returns false if that has taken it past the deadline. */
  boolean build(Tile tile, Deadline deadline) {
    if (!tile.dirty) {
      return true;
    }
    tileBuilder.update(tile);
    tile.dirty = false;
    return !deadline.hasPassed();
  }

  /**
   * Brings all of a cluster up to date but its rows. Returns false if the deadline stops it first.
   */
  boolean build(Cluster cluster, Deadline deadline) {
    if (!cluster.dirty) {
      return true;
    }
    cluster.columns = Math.min(Cluster.TILES, tiling.lastColumn() + 1 - cluster.firstColumn);
    cluster.rows = Math.min(Cluster.TILES, tiling.lastRow() + 1 - cluster.firstRow);
    for (int index = 0; index < cluster.tiles.length; index++) {
      if (cluster.isInUse(index) && !build(cluster.tile(index), deadline)) {
        return false;
      }
    }
    clusterBuilder.update(cluster);
    cluster.dirty = false;
    return true;
  }

  void buildRow(Cluster cluster, int door) {
    if ((cluster.builtRows >> door & 1) == 0) {
      clusterBuilder.buildRow(cluster, door);
    }
  }

  /** Works out one door's tree again, for a tile that keeps none. */
  void writeTree(Tile tile, int door, int[] tree) {
    tileBuilder.writeTree(tile, door, tree);
  }
}
