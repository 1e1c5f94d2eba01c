package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;

/**
 * The division of a grid into clusters. A column and a row here count level 1 clusters, while x and
 * y count cells. On a grid that wraps, the last cluster shares a border with the first, so such a
 * grid may use one more column or row.
 */
final class ClusterLayout {
  private final Lattice grid;
  private final int columns;
  private final int parentColumns;
  private final Level1Cluster[] clusters;
  private final Level2Cluster[] parents;

  ClusterLayout(Lattice grid) {
    this.grid = grid;
    columns = (grid.width() + Level1Cluster.SPAN - 1) / Level1Cluster.SPAN;
    int rows = (grid.height() + Level1Cluster.SPAN - 1) / Level1Cluster.SPAN;
    parentColumns = (columns + Level2Cluster.SPLIT - 1) / Level2Cluster.SPLIT;
    parents =
        new Level2Cluster[parentColumns * ((rows + Level2Cluster.SPLIT - 1) / Level2Cluster.SPLIT)];
    for (int i = 0; i < parents.length; i++) {
      int column = i % parentColumns * Level2Cluster.SPLIT;
      parents[i] = new Level2Cluster(column, i / parentColumns * Level2Cluster.SPLIT);
    }
    clusters = new Level1Cluster[columns * rows];
    for (int i = 0; i < clusters.length; i++) {
      int column = i % columns;
      int row = i / columns;
      clusters[i] = new Level1Cluster(column, row);
      level2(column, row).children[Level2Cluster.indexOf(column, row)] = clusters[i];
    }
  }

  int level1Count() {
    return clusters.length;
  }

  int level2Count() {
    return parents.length;
  }

  /** The x of the last border. On a grid that wraps, this is the width, which stands for x = 0. */
  private int lastX() {
    return grid.wrapsX() ? grid.width() : grid.width() - 1;
  }

  private int lastY() {
    return grid.wrapsY() ? grid.height() : grid.height() - 1;
  }

  /** The last column of clusters that is in use. */
  int lastColumn() {
    return Math.max(lastX() - 1, 0) / Level1Cluster.SPAN;
  }

  int lastRow() {
    return Math.max(lastY() - 1, 0) / Level1Cluster.SPAN;
  }

  /** The number of steps from a cluster's west border to its east border. */
  int width(Cluster cluster) {
    return Math.min(cluster.span, lastX() - cluster.left);
  }

  int height(Cluster cluster) {
    return Math.min(cluster.span, lastY() - cluster.top);
  }

  /** The number of steps along one side of a cluster. */
  int sideLength(Level1Cluster cluster, int side) {
    return Directions.dx(side) != 0 ? height(cluster) : width(cluster);
  }

  /** Returns the {@link Entrance} at a distance along one side of a cluster. */
  int entranceAt(Level1Cluster cluster, int side, int along, int rank) {
    return Directions.dx(side) != 0
        ? Entrance.of(side == Directions.EAST ? width(cluster) : 0, along, side, rank)
        : Entrance.of(along, side == Directions.SOUTH ? height(cluster) : 0, side, rank);
  }

  int index(int column, int row) {
    return row * columns + column;
  }

  Level1Cluster level1(int column, int row) {
    return clusters[index(column, row)];
  }

  /** The level 2 cluster that contains a level 1 cluster. */
  Level2Cluster level2(int column, int row) {
    return parents[row / Level2Cluster.SPLIT * parentColumns + column / Level2Cluster.SPLIT];
  }

  /**
   * Returns the column that holds an x. A border counts toward the cluster to its east, and an x
   * off the grid toward the nearest cluster.
   */
  int columnAt(int x) {
    return Math.min(Math.max(grid.wrapX(x), 0) / Level1Cluster.SPAN, lastColumn());
  }

  int rowAt(int y) {
    return Math.min(Math.max(grid.wrapY(y), 0) / Level1Cluster.SPAN, lastRow());
  }

  /** Returns the next column toward a side. The first column follows the last. */
  int columnBeside(int column, int side) {
    return around(column + Directions.dx(side), lastColumn());
  }

  int rowBeside(int row, int side) {
    return around(row + Directions.dy(side), lastRow());
  }

  private static int around(int index, int last) {
    return index < 0 ? last : index > last ? 0 : index;
  }

  /** Whether a cluster has a neighbour on one side. */
  boolean hasNeighbor(int column, int row, int side) {
    int nextColumn = column + Directions.dx(side);
    int nextRow = row + Directions.dy(side);
    return (grid.wrapsX() || (nextColumn >= 0 && nextColumn <= lastColumn()))
        && (grid.wrapsY() || (nextRow >= 0 && nextRow <= lastRow()));
  }

  /** The x on the grid of a local cell of a level 1 cluster. */
  int x(Cluster cluster, int local) {
    return grid.wrapX(cluster.left + local % Level1Cluster.SIDE);
  }

  int y(Cluster cluster, int local) {
    return grid.wrapY(cluster.top + local / Level1Cluster.SIDE);
  }

  /** The local cell for a cell of the grid that the cluster holds. */
  int localIn(Level1Cluster cluster, int x, int y) {
    return Level1Cluster.local(grid.wrapX(x - cluster.left), grid.wrapY(y - cluster.top));
  }

  /** Whether a cell lies in a cluster or on one of its borders. */
  boolean holds(Cluster cluster, int x, int y) {
    return ((x >= cluster.left && x <= cluster.left + cluster.span)
            || x + grid.width() == cluster.left + width(cluster))
        && ((y >= cluster.top && y <= cluster.top + cluster.span)
            || y + grid.height() == cluster.top + height(cluster));
  }
}
