package io.github.tilepath.gdx;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.Cell;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the cells that a shape covers, and the pairs of uncovered neighbours that the shape runs
 * between. Together they leave no gap through which a unit could cross the shape.
 */
final class Coverage {
  /**
   * The share of a cell's width and height that a shape must reach into. It is just below three
   * quarters, so that a shape that overlaps a cell by exactly an eighth does not count.
   */
  private static final float INNER_PART = 0.74f;

  private final EditorGeometry geometry;
  private final Outline shape;

  final Set<Cell> cells = new LinkedHashSet<>();

  /** The cells through or beside which a side of the shape passes. */
  private final Set<Cell> alongSides = new LinkedHashSet<>();

  Coverage(EditorGeometry geometry, Outline shape) {
    this.geometry = geometry;
    this.shape = shape;
    for (Cell cell : geometry.cellsNear(shape.bounds())) {
      if (shape.contains(geometry.centre(cell))) {
        cells.add(cell);
      }
    }
    for (int side = 0; side < shape.sideCount(); side++) {
      addCellsAlong(shape.point(side), shape.point(side + 1));
    }
  }

  private void addCellsAlong(Vector2 from, Vector2 to) {
    Rectangle bounds = new Rectangle(from.x, from.y, 0, 0).merge(to);
    for (Cell cell : geometry.cellsNear(bounds)) {
      if (!cells.contains(cell)) {
        alongSides.add(cell);
        Outline innerPart = geometry.outline(cell, INNER_PART);
        if (innerPart.contains(from) || innerPart.isCrossedBy(from, to)) {
          cells.add(cell);
        }
      }
    }
  }

  /** Returns each pair of uncovered neighbours whose centres the shape separates. */
  List<Cell[]> separatedPairs() {
    List<Cell[]> pairs = new ArrayList<>();
    for (Cell cell : alongSides) {
      if (cells.contains(cell)) {
        continue;
      }
      for (Cell neighbor : geometry.neighbors(cell)) {
        if (!cells.contains(neighbor)
            && shape.isCrossedBy(geometry.centre(cell), geometry.centre(neighbor))) {
          pairs.add(new Cell[] {cell, neighbor});
        }
      }
    }
    return pairs;
  }
}
