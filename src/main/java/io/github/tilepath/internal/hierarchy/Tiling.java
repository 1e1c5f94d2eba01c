package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Lattice;

/**
 * How a grid is cut into tiles and clusters. Across a seam the last tile shares a line with the
 * first, so a grid that wraps may use one more column and row of them than one that does not.
 */
final class Tiling {
  private final Lattice grid;
  private final int clusterColumns;
  private final Cluster[] clusters;

  Tiling(Lattice grid) {
    this.grid = grid;
    clusterColumns = (grid.width() + Cluster.SPAN - 1) / Cluster.SPAN;
    clusters = new Cluster[clusterColumns * ((grid.height() + Cluster.SPAN - 1) / Cluster.SPAN)];
    for (int i = 0; i < clusters.length; i++) {
      Cluster cluster =
          new Cluster(i % clusterColumns * Cluster.SPAN, i / clusterColumns * Cluster.SPAN);
      for (int index = 0; index < cluster.tiles.length; index++) {
        int left = cluster.left + index % Cluster.TILES * Tile.SPAN;
        int top = cluster.top + index / Cluster.TILES * Tile.SPAN;
        cluster.tiles[index] = grid.contains(left, top) ? new Tile(left, top) : null;
      }
      clusters[i] = cluster;
    }
  }

  int clusterCount() {
    return clusters.length;
  }

  Cluster cluster(int index) {
    return clusters[index];
  }

  /** The column of the last line. Across a seam, that is column 0 again. */
  private int lastX() {
    return grid.wrapsX() ? grid.width() : grid.width() - 1;
  }

  private int lastY() {
    return grid.wrapsY() ? grid.height() : grid.height() - 1;
  }

  /** Of the tiles in use. */
  int lastColumn() {
    return Math.max(lastX() - 1, 0) / Tile.SPAN;
  }

  int lastRow() {
    return Math.max(lastY() - 1, 0) / Tile.SPAN;
  }

  /** The last column of a tile's places. */
  int width(Tile tile) {
    return Math.min(Tile.SPAN, lastX() - tile.left);
  }

  int height(Tile tile) {
    return Math.min(Tile.SPAN, lastY() - tile.top);
  }

  // A tile is given by its column and row among the tiles. The one before the first is the last.

  int clusterIndex(int column, int row) {
    return row / Cluster.TILES * clusterColumns + column / Cluster.TILES;
  }

  Cluster clusterOf(int column, int row) {
    return clusters[clusterIndex(column < 0 ? lastColumn() : column, row < 0 ? lastRow() : row)];
  }

  Tile tile(int column, int row) {
    int index =
        (row < 0 ? lastRow() : row) % Cluster.TILES * Cluster.TILES
            + (column < 0 ? lastColumn() : column) % Cluster.TILES;
    return clusterOf(column, row).tile(index);
  }

  /** A tile that holds a cell. */
  Tile tileAt(int x, int y) {
    return tile(Math.min(x / Tile.SPAN, lastColumn()), Math.min(y / Tile.SPAN, lastRow()));
  }

  /** The column of the tile that numbers a node, or of the one on the node's other side. */
  int columnBeside(int node, boolean own) {
    return clusters[Nodes.cluster(node)].left / Tile.SPAN
        + Nodes.column(node)
        - (own ? 0 : Nodes.west(node));
  }

  int rowBeside(int node, boolean own) {
    return clusters[Nodes.cluster(node)].top / Tile.SPAN
        + Nodes.row(node)
        - (own ? 0 : 1 - Nodes.west(node));
  }
}
