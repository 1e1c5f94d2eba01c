package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * How a grid is cut into tiles and clusters. Across a seam the last tile shares a line with the
 * first, so a grid that wraps may use one more column and row of them than one that does not. A
 * tile is given by its column and row among the tiles.
 */
final class Tiling {
  private final Lattice grid;
  private final int columns;
  private final int clusterColumns;
  private final Tile[] tiles;
  private final Cluster[] clusters;

  Tiling(Lattice grid) {
    this.grid = grid;
    columns = (grid.width() + Tile.SPAN - 1) / Tile.SPAN;
    int rows = (grid.height() + Tile.SPAN - 1) / Tile.SPAN;
    clusterColumns = (columns + Cluster.TILES - 1) / Cluster.TILES;
    clusters = new Cluster[clusterColumns * ((rows + Cluster.TILES - 1) / Cluster.TILES)];
    for (int i = 0; i < clusters.length; i++) {
      int column = i % clusterColumns * Cluster.TILES;
      clusters[i] = new Cluster(column, i / clusterColumns * Cluster.TILES);
    }
    tiles = new Tile[columns * rows];
    for (int i = 0; i < tiles.length; i++) {
      int column = i % columns;
      int row = i / columns;
      tiles[i] = new Tile(column, row);
      cluster(column, row).tiles[Cluster.indexOf(column, row)] = tiles[i];
    }
  }

  int tileCount() {
    return tiles.length;
  }

  int clusterCount() {
    return clusters.length;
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

  /** The steps from an area's west line to its east line. */
  int width(Area area) {
    return Math.min(area.span, lastX() - area.left);
  }

  int height(Area area) {
    return Math.min(area.span, lastY() - area.top);
  }

  /** The steps along one side of a tile. */
  int sideLength(Tile tile, int side) {
    return Directions.dx(side) != 0 ? height(tile) : width(tile);
  }

  /** The {@link Door} so many cells along one side of a tile. */
  int doorAt(Tile tile, int side, int along, int rank) {
    return Directions.dx(side) != 0
        ? Door.of(side == Directions.EAST ? width(tile) : 0, along, side, rank)
        : Door.of(along, side == Directions.SOUTH ? height(tile) : 0, side, rank);
  }

  int index(int column, int row) {
    return row * columns + column;
  }

  Tile tile(int column, int row) {
    return tiles[index(column, row)];
  }

  /** The cluster of a tile. */
  Cluster cluster(int column, int row) {
    return clusters[row / Cluster.TILES * clusterColumns + column / Cluster.TILES];
  }

  /**
   * The column of tiles that holds any x. Of two that share it, the second; off the grid, the
   * nearest.
   */
  int columnAt(int x) {
    return Math.min(Math.max(grid.wrapX(x), 0) / Tile.SPAN, lastColumn());
  }

  int rowAt(int y) {
    return Math.min(Math.max(grid.wrapY(y), 0) / Tile.SPAN, lastRow());
  }

  /** The next column toward a side. The one after the last is the first. */
  int columnBeside(int column, int side) {
    return around(column + Directions.dx(side), lastColumn());
  }

  int rowBeside(int row, int side) {
    return around(row + Directions.dy(side), lastRow());
  }

  private static int around(int index, int last) {
    return index < 0 ? last : index > last ? 0 : index;
  }

  /** Whether a tile shares the line on one of its sides. */
  boolean hasNeighbor(int column, int row, int side) {
    int nextColumn = column + Directions.dx(side);
    int nextRow = row + Directions.dy(side);
    return (grid.wrapsX() || (nextColumn >= 0 && nextColumn <= lastColumn()))
        && (grid.wrapsY() || (nextRow >= 0 && nextRow <= lastRow()));
  }

  /** The column on the grid of a place in a tile. */
  int x(Area tile, int place) {
    return grid.wrapX(tile.left + place % Tile.SIDE);
  }

  int y(Area tile, int place) {
    return grid.wrapY(tile.top + place / Tile.SIDE);
  }

  /** The place of a cell that a tile holds, also across a seam. */
  int placeIn(Tile tile, int x, int y) {
    return Tile.place(grid.wrapX(x - tile.left), grid.wrapY(y - tile.top));
  }

  /** Whether a cell lies in an area, on its lines too. */
  boolean holds(Area area, int x, int y) {
    return ((x >= area.left && x <= area.left + area.span)
            || x + grid.width() == area.left + width(area))
        && ((y >= area.top && y <= area.top + area.span)
            || y + grid.height() == area.top + height(area));
  }
}
