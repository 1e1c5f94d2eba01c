package io.github.tilepath.motion;

import io.github.tilepath.HexLayout;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.util.Checks;

/**
 * Says where square, isometric or hex tiles lie in a game's world. Use a layout to draw a cell, to
 * find the cell under a pointer, or to position a {@linkplain PathFollower#layout follower}.
 *
 * <pre>{@code
 * TileLayout tiles = TileLayout.isometric(64, 32).withOrigin(400, 0);
 * System.out.println(tiles.toWorldX(2, 1) + ", " + tiles.toWorldY(2, 1)); // 432.0, 64.0
 * System.out.println(tiles.toCellX(430, 70) + ", " + tiles.toCellY(430, 70)); // 2, 1
 * }</pre>
 *
 * <p>A layout is not tied to a grid, so it continues in all directions, including negative
 * coordinates. The <em>origin</em> is the world position of the map's corner at cell (0, 0), and it
 * is (0, 0) by default. Widths and heights are those of a tile's bounding box, and may be from
 * 1e-12 to 1e12.
 *
 * <p>A layout is immutable, so threads may share it. Conversions allocate no memory.
 */
public final class TileLayout {
  final TileProjection projection;

  private TileLayout(TileProjection projection) {
    this.projection = projection;
  }

  /** Returns squares or rectangles. The world's x and y grow with the grid's. */
  public static TileLayout square(double width, double height) {
    return new TileLayout(
        new TileProjection(Moves.of(NeighborPolicy.FOUR_WAY)).setSize(width, height));
  }

  /**
   * Returns isometric diamonds for a grid of squares, as the Tiled map editor draws them. If the
   * world's y points down, the origin is the top tip of cell (0, 0), the grid's x runs down to the
   * right, and the grid's y runs down to the left. For any other orientation, see {@link #ofAxes}.
   */
  public static TileLayout isometric(double width, double height) {
    return new TileLayout(square(width, height).projection.setAxes(1, 1, -1, 1));
  }

  /**
   * Returns squares seen from any angle: the next column lies {@code (columnX, columnY)} further on
   * in the world, and the next row {@code (rowX, rowY)}. The two must not be parallel. libGDX draws
   * isometric tiles of 64 by 32 as {@code ofAxes(32, -16, 32, 16).withOrigin(0, 16)}.
   */
  public static TileLayout ofAxes(double columnX, double columnY, double rowX, double rowY) {
    double width = Math.abs(columnX) + Math.abs(rowX);
    double height = Math.abs(columnY) + Math.abs(rowY);
    if (!(Math.abs(columnX * rowY - columnY * rowX) > Plane.EPSILON * width * height)) {
      throw new IllegalArgumentException(
          String.format(
              "the axes are (%s, %s) and (%s, %s) but must be finite, and neither zero nor parallel",
              columnX, columnY, rowX, rowY));
    }
    return new TileLayout(square(width, height).projection.setAxes(columnX, columnY, rowX, rowY));
  }

  /**
   * Returns hexes whose side is half their length from corner to corner, as in a regular hexagon.
   */
  public static TileLayout hex(HexLayout layout, double width, double height) {
    Moves hexes = Moves.hex(Checks.notNull("layout", layout));
    return new TileLayout(new TileProjection(hexes).setSize(width, height));
  }

  /**
   * Returns hexes of Tiled's {@code tilewidth}, {@code tileheight} and {@code hexsidelength}.
   * Shifted rows lie {@code (height + hexSide) / 2} apart, with a side from 0 to the height;
   * shifted columns lie {@code (width + hexSide) / 2} apart, with a side from 0 to the width. The
   * origin is the corner of the bounding box of the whole map. A side of 0 gives the diamonds of a
   * staggered map.
   *
   * <p>These distances are those of libGDX's renderer. Tiled rounds them down to whole pixels, so
   * tiles of 28 by 32 with a side of 15 have rows 23.5 apart here and 23 apart in Tiled. To match
   * Tiled when the height (or, for shifted columns, the width) minus the side is odd, pass a height
   * (or width) that is 1 less.
   */
  public static TileLayout hex(HexLayout layout, double width, double height, double hexSide) {
    return new TileLayout(hex(layout, width, height).projection.setSize(width, height, hexSide));
  }

  /** Returns these tiles with their origin at another point, within 1e12 of zero. */
  public TileLayout withOrigin(double x, double y) {
    return new TileLayout(new TileProjection(projection.moves).set(projection).setOrigin(x, y));
  }

  /**
   * Returns these tiles mirrored in the world's y, about their origin. Use this for a map whose
   * first row is at the top, in a world whose y points up.
   */
  public TileLayout withYFlipped() {
    return new TileLayout(new TileProjection(projection.moves).set(projection).flipY());
  }

  /**
   * Returns the world x of a cell's centre. Fractions give the points between centres, so a unit
   * that is part of the way to a neighbour is drawn on the line between the two, on hexes too.
   */
  public double toWorldX(double cellX, double cellY) {
    return projection.toWorld(projection.x, cellX, cellY);
  }

  /** Returns the world y of a cell's centre. See {@link #toWorldX}. */
  public double toWorldY(double cellX, double cellY) {
    return projection.toWorld(projection.y, cellX, cellY);
  }

  /**
   * Returns the column of the tile at a point of the world, which must be finite. A column beyond
   * the range of an int becomes the nearest int.
   */
  public int toCellX(double worldX, double worldY) {
    return (int) projection.toCell(projection.x, worldX, worldY);
  }

  /** Returns the row of the tile at a point of the world. See {@link #toCellX}. */
  public int toCellY(double worldX, double worldY) {
    return (int) projection.toCell(projection.y, worldX, worldY);
  }
}
