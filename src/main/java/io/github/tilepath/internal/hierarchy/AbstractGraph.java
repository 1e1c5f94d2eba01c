package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.index.DirtyBlocks;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;

/**
 * The abstract graph of HPA* for units of one size: two levels of {@linkplain Cluster clusters},
 * with the costs between their entrances. An edit only marks clusters as dirty, and a dirty cluster
 * is built again when a search needs it.
 */
final class AbstractGraph {
  final SizedGrid grid;
  final ClusterLayout layout;

  private final EntranceChooser chooser;
  private final DirtyBlocks edits;

  private final Level1Builder level1Builder;
  private final Level2Builder level2Builder;

  private long shape;

  AbstractGraph(SizedGrid grid) {
    this.grid = grid;
    Terrain terrain = grid.terrain;
    layout = new ClusterLayout(terrain);
    edits = new DirtyBlocks(terrain);
    chooser = new EntranceChooser(grid, layout);
    Arena arena = new Arena(terrain.width() * terrain.height());
    level1Builder = new Level1Builder(grid, layout, chooser, arena);
    level2Builder = new Level2Builder(arena);
    shape = ~terrain.shapeHash();
  }

  /** Marks the clusters that edits have touched. Returns false if the deadline passes first. */
  boolean noteEdits(Deadline deadline) {
    if (shape != grid.terrain.shapeHash()) {
      shape = grid.terrain.shapeHash();
      chooser.forgetAll();
      edits.markAll();
    }
    ChangeLog log = grid.terrain.changes();
    for (int block = edits.next(); block != DirtyBlocks.END; block = edits.next()) {
      // A block's first row and column also belong to the clusters to its west and north. A large
      // unit that stands in those clusters can cover any cell of the block.
      boolean spreads = edits.borderChanged(block) || grid.size.isLarge();
      outdateBefore(log.left(block), log.top(block), spreads);
      if (edits.isMidRound() && deadline.hasPassed()) {
        return false;
      }
    }
    return true;
  }

  /** Marks the cluster of a block, and if the edit spreads, those to its west and north. */
  private void outdateBefore(int x, int y, boolean spreads) {
    int firstColumn = layout.columnAt(spreads ? x - grid.size.width() : x);
    int firstRow = layout.rowAt(spreads ? y - grid.size.height() : y);
    for (int row = firstRow; ; row = layout.rowBeside(row, Directions.SOUTH)) {
      for (int column = firstColumn; ; column = layout.columnBeside(column, Directions.EAST)) {
        outdateWithBorders(column, row);
        if (column == layout.columnAt(x)) {
          break;
        }
      }
      if (row == layout.rowAt(y)) {
        return;
      }
    }
  }

  private void outdateWithBorders(int column, int row) {
    outdate(column, row);
    for (int side = 0; side < Directions.STRAIGHT_COUNT; side++) {
      if (chooser.update(column, row, side)) {
        outdate(layout.columnBeside(column, side), layout.rowBeside(row, side));
      }
    }
  }

  private void outdate(int column, int row) {
    layout.level1(column, row).dirty = true;
    layout.level2(column, row).dirty = true;
  }

  void buildAll() {
    noteEdits(Deadline.NONE);
    for (int row = 0; row <= layout.lastRow(); row += Level2Cluster.SPLIT) {
      for (int column = 0; column <= layout.lastColumn(); column += Level2Cluster.SPLIT) {
        Level2Cluster parent = layout.level2(column, row);
        build(parent, Deadline.NONE);
        for (int entrance = 0; entrance < parent.entranceCount; entrance++) {
          buildRow(parent, entrance);
        }
      }
    }
  }

  /** Brings a level 1 cluster up to date. Returns false if that work has passed the deadline. */
  boolean build(Level1Cluster cluster, Deadline deadline) {
    if (!cluster.dirty) {
      return true;
    }
    level1Builder.update(cluster);
    cluster.dirty = false;
    return !deadline.hasPassed();
  }

  /**
   * Brings a level 2 cluster and its children up to date, except for the rows of its table, which
   * {@link #buildRow} fills on demand. Returns false if the deadline passes first.
   */
  boolean build(Level2Cluster parent, Deadline deadline) {
    if (!parent.dirty) {
      return true;
    }
    parent.columns = Math.min(Level2Cluster.SPLIT, layout.lastColumn() + 1 - parent.firstColumn);
    parent.rows = Math.min(Level2Cluster.SPLIT, layout.lastRow() + 1 - parent.firstRow);
    for (int index = 0; index < parent.children.length; index++) {
      if (parent.isInUse(index) && !build(parent.child(index), deadline)) {
        return false;
      }
    }
    level2Builder.update(parent);
    parent.dirty = false;
    return true;
  }

  void buildRow(Level2Cluster parent, int entrance) {
    if ((parent.builtRows >> entrance & 1) == 0) {
      level2Builder.buildRow(parent, entrance);
    }
  }

  /**
   * Computes the shortest path tree of one entrance, for a cluster that does not store its trees.
   */
  void writeTree(Level1Cluster cluster, int entrance, int[] tree) {
    level1Builder.writeTree(cluster, entrance, tree);
  }
}
