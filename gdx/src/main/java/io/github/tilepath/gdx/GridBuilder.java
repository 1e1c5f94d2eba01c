package io.github.tilepath.gdx;

import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import java.util.BitSet;
import java.util.Collection;

/**
 * Collects what the layers put on each cell, and makes the grid. It takes cells as Tiled counts
 * them, and ignores those outside the map.
 */
final class GridBuilder {
  private final MapFormat format;
  private final WorldGeometry world;
  private final Grid grid;
  private final BitSet tiles = new BitSet();
  private final BitSet walls = new BitSet();

  GridBuilder(MapFormat format, WorldGeometry world) {
    this.format = format;
    this.world = world;
    grid = world.newGrid();
  }

  /** Notes that cells are not empty. */
  void addTile(Collection<Cell> cells) {
    mark(tiles, cells);
  }

  void addWall(Collection<Cell> cells) {
    mark(walls, cells);
  }

  void addThinWall(Cell one, Cell other) {
    if (isOnMap(one) && isOnMap(other)) {
      Cell from = world.gridCell(one.x(), one.y());
      Cell to = world.gridCell(other.x(), other.y());
      grid.setEdge(from.x(), from.y(), to.x(), to.y(), Edge.WALL);
    }
  }

  void setCost(Collection<Cell> cells, double cost) {
    for (Cell cell : cells) {
      if (isOnMap(cell)) {
        Cell target = world.gridCell(cell.x(), cell.y());
        grid.setCost(target.x(), target.y(), cost);
      }
    }
  }

  Grid build(EmptyCells emptyCells) {
    grid.fillBlocked(0, 0, grid.width(), grid.height(), true);
    for (int row = 0; row < format.rows; row++) {
      for (int column = 0; column < format.columns; column++) {
        int index = index(column, row);
        if (!walls.get(index) && (tiles.get(index) || emptyCells == EmptyCells.OPEN)) {
          Cell target = world.gridCell(column, row);
          grid.setBlocked(target.x(), target.y(), false);
        }
      }
    }
    return grid;
  }

  private void mark(BitSet marks, Collection<Cell> cells) {
    for (Cell cell : cells) {
      if (isOnMap(cell)) {
        marks.set(index(cell.x(), cell.y()));
      }
    }
  }

  private int index(int column, int row) {
    return row * format.columns + column;
  }

  private boolean isOnMap(Cell cell) {
    return cell.x() >= 0 && cell.x() < format.columns && cell.y() >= 0 && cell.y() < format.rows;
  }
}
