package io.github.tilepath.gdx;

import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.Cell;
import io.github.tilepath.HexLayout;
import io.github.tilepath.motion.TileLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Where Tiled draws a map's cells, in pixels with y down and row 0 at the top. Shapes are matched
 * to cells in these coordinates, because libGDX's picture of a map is not always the same.
 */
final class EditorGeometry {
  private final MapFormat format;
  private final TileLayout layout;

  /** The size of the rectangle around a cell. */
  private final float width;

  private final float height;

  /** The corners of a cell, clockwise, relative to its centre. */
  private final float[] corners;

  EditorGeometry(MapFormat format) {
    this.format = format;
    int side = format.hexSide;
    boolean shifted = format.orientation.isShifted();
    width =
        shifted ? roundDown(format.tileWidth, format.shiftsColumns ? side : 0) : format.tileWidth;
    height =
        shifted ? roundDown(format.tileHeight, format.shiftsColumns ? 0 : side) : format.tileHeight;
    if (shifted) {
      layout = TileLayout.hex(hexLayout(), width, height, side);
    } else if (format.orientation == Orientation.ISOMETRIC) {
      layout = TileLayout.isometric(width, height).withOrigin(format.rows * width / 2, 0);
    } else {
      layout = TileLayout.square(width, height);
    }
    corners = corners(width / 2, height / 2, side / 2f);
  }

  /** Tiled makes each pointed end of a hex a whole number of pixels long. */
  private static int roundDown(int length, int side) {
    return side + (length - side) / 2 * 2;
  }

  private HexLayout hexLayout() {
    if (format.shiftsColumns) {
      return format.shiftsEven ? HexLayout.EVEN_COLUMNS : HexLayout.ODD_COLUMNS;
    }
    return format.shiftsEven ? HexLayout.EVEN_ROWS : HexLayout.ODD_ROWS;
  }

  private float[] corners(float x, float y, float halfSide) {
    if (format.orientation == Orientation.ORTHOGONAL) {
      return new float[] {-x, -y, x, -y, x, y, -x, y};
    }
    if (format.orientation != Orientation.HEXAGONAL) {
      return new float[] {0, -y, x, 0, 0, y, -x, 0};
    }
    return format.shiftsColumns
        ? new float[] {-x, 0, -halfSide, -y, halfSide, -y, x, 0, halfSide, y, -halfSide, y}
        : new float[] {0, -y, x, -halfSide, x, halfSide, 0, y, -x, halfSide, -x, -halfSide};
  }

  /**
   * Returns the transform from the stored positions of objects to pixels on an isometric grid.
   * Tiled measures both axes of such a grid in tile heights.
   */
  static Affine2 isometricProjection(float tileWidth, float tileHeight, int rows) {
    Affine2 projection = new Affine2();
    projection.m00 = tileWidth / tileHeight / 2;
    projection.m01 = -projection.m00;
    projection.m02 = rows * tileWidth / 2;
    projection.m10 = 0.5f;
    projection.m11 = 0.5f;
    return projection;
  }

  /** Returns the transform from the stored positions of this map's objects to pixels. */
  Affine2 objectProjection() {
    return format.orientation == Orientation.ISOMETRIC
        ? isometricProjection(width, height, format.rows)
        : new Affine2();
  }

  Vector2 centre(Cell cell) {
    return new Vector2(
        (float) layout.toWorldX(cell.x(), cell.y()), (float) layout.toWorldY(cell.x(), cell.y()));
  }

  /** Returns the cell at a point, which may be outside the map. */
  Cell cellAt(double x, double y) {
    return new Cell(layout.toCellX(x, y), layout.toCellY(x, y));
  }

  boolean isBetweenCells(Vector2 point) {
    // No side of a cell runs in this direction, so the two points lie on opposite sides of it.
    double dx = width * 1e-4;
    double dy = height * Math.PI * 1e-4;
    return !cellAt(point.x - dx, point.y - dy).equals(cellAt(point.x + dx, point.y + dy));
  }

  /** Returns the rectangle around a cell, scaled about the cell's centre. */
  Rectangle bounds(Cell cell, float scale) {
    return new Rectangle(0, 0, width * scale, height * scale).setCenter(centre(cell));
  }

  /** Returns the outline of a cell, scaled about the cell's centre. */
  Outline outline(Cell cell, float scale) {
    return Outline.polygon(corners)
        .transformed(new Affine2().translate(centre(cell)).scale(scale, scale));
  }

  /** Returns the cells that share a side with a cell, whether they are on the map or not. */
  List<Cell> neighbors(Cell cell) {
    Vector2 centre = centre(cell);
    List<Cell> neighbors = new ArrayList<>();
    for (int i = 0; i < corners.length; i += 2) {
      // The neighbour's centre is twice as far away as the middle of the shared side.
      int next = (i + 2) % corners.length;
      neighbors.add(
          cellAt(
              centre.x + corners[i] + corners[next],
              centre.y + corners[i + 1] + corners[next + 1]));
    }
    return neighbors;
  }

  /** Returns every cell of the map that an area touches, and a few more around those. */
  List<Cell> cellsNear(Rectangle area) {
    long left = Integer.MAX_VALUE;
    long top = Integer.MAX_VALUE;
    long right = Integer.MIN_VALUE;
    long bottom = Integer.MIN_VALUE;
    for (int i = 0; i < 4; i++) {
      Cell corner = cellAt(area.x + (i & 1) * area.width, area.y + (i >> 1) * area.height);
      left = Math.min(left, corner.x());
      top = Math.min(top, corner.y());
      right = Math.max(right, corner.x());
      bottom = Math.max(bottom, corner.y());
    }
    // Shifted rows and columns interlock, so an area can reach one further than its corners do.
    int margin = format.orientation.isShifted() ? 1 : 0;
    List<Cell> cells = new ArrayList<>();
    for (long y = Math.max(top - margin, 0); y <= bottom + margin && y < format.rows; y++) {
      for (long x = Math.max(left - margin, 0); x <= right + margin && x < format.columns; x++) {
        cells.add(new Cell((int) x, (int) y));
      }
    }
    return cells;
  }
}
