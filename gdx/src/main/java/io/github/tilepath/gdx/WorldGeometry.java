package io.github.tilepath.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricStaggeredTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Rectangle;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.TileLayout;

/** Where libGDX's renderers draw a map's cells, in world units with y up. */
final class WorldGeometry {
  private final MapFormat format;
  private final float unitScale;
  private final double tileWidth;
  private final double tileHeight;

  /** Where the cells of the lowest tile layer lie. */
  private final TileLayout layerLayout;

  final TileLayout gridLayout;
  private final int gridWidth;
  private final int gridHeight;

  WorldGeometry(MapFormat format, float unitScale) {
    this.format = format;
    this.unitScale = unitScale;
    tileWidth = format.tileWidth * (double) unitScale;
    tileHeight = format.tileHeight * (double) unitScale;
    layerLayout = layoutAt(format.offsetX, format.offsetY);
    if (format.orientation == Orientation.STAGGERED) {
      // The tiles of a staggered row touch only at their corners, so the grid runs along the
      // diagonals. The map then forms a diamond inside the grid.
      TileLayout diagonals = diamonds(layerLayout.toWorldX(0, 0), layerLayout.toWorldY(0, 0));
      Rectangle bounds = boundsIn(diagonals);
      gridLayout =
          diamonds(diagonals.toWorldX(bounds.x, bounds.y), diagonals.toWorldY(bounds.x, bounds.y));
      gridWidth = (int) bounds.width + 1;
      gridHeight = (int) bounds.height + 1;
    } else {
      gridLayout = layerLayout;
      gridWidth = format.columns;
      gridHeight = format.rows;
    }
  }

  Grid newGrid() {
    return new Grid(gridWidth, gridHeight);
  }

  /** Returns the grid's cell for a column and a row as Tiled counts them. */
  Cell gridCell(int column, int row) {
    return convert(column, format.flipRow(row), gridLayout);
  }

  Movement movement(NeighborPolicy policy) {
    return format.orientation == Orientation.HEXAGONAL
        ? Movement.hex(hexLayout())
        : Movement.of(policy);
  }

  /** Returns where the cells of a layer lie, given the layer's offset in pixels with y down. */
  TileLayout layoutAt(double offsetX, double offsetY) {
    double x = offsetX * unitScale;
    double y = -offsetY * unitScale;
    if (format.orientation == Orientation.ORTHOGONAL) {
      return TileLayout.square(tileWidth, tileHeight).withOrigin(x, y);
    }
    if (format.orientation == Orientation.ISOMETRIC) {
      return diamonds(x + tileWidth / 2, y + tileHeight / 2);
    }
    return TileLayout.hex(hexLayout(), tileWidth, tileHeight, format.hexSide * (double) unitScale)
        .withOrigin(suitsStaggeredRenderer() ? x - tileWidth / 2 : x, y);
  }

  TiledMapRenderer newRenderer(TiledMap map, Batch batch) {
    if (format.orientation == Orientation.ORTHOGONAL) {
      return new OrthogonalTiledMapRenderer(map, unitScale, batch);
    }
    if (format.orientation == Orientation.ISOMETRIC) {
      return new IsometricTiledMapRenderer(map, unitScale, batch);
    }
    if (suitsStaggeredRenderer()) {
      return new IsometricStaggeredTiledMapRenderer(map, unitScale, batch);
    }
    // The hex renderer takes these from the map. A map that was built in code may lack them, and a
    // staggered map needs a side of 0.
    map.getProperties().put("hexsidelength", format.hexSide);
    if (!map.getProperties().containsKey("height")) {
      map.getProperties().put("height", format.rows);
    }
    return new HexagonalTiledMapRenderer(map, unitScale, batch);
  }

  /** libGDX's staggered renderer always shifts the odd rows, counted from the bottom, leftward. */
  private boolean suitsStaggeredRenderer() {
    return format.orientation == Orientation.STAGGERED && hexLayout() == HexLayout.EVEN_ROWS;
  }

  /** Returns how the hexes lie once libGDX has flipped the map to have y up. */
  private HexLayout hexLayout() {
    if (format.shiftsColumns) {
      // Tiled shifts its columns down the screen, so the other columns are shifted toward +y.
      return format.shiftsEven ? HexLayout.ODD_COLUMNS : HexLayout.EVEN_COLUMNS;
    }
    // Counting an even number of rows from the bottom swaps odd and even.
    boolean swapped = format.rows % 2 == 0;
    return format.shiftsEven != swapped ? HexLayout.EVEN_ROWS : HexLayout.ODD_ROWS;
  }

  /** Returns libGDX's isometric layout, with cell (0, 0) centred on a point. */
  private TileLayout diamonds(double x, double y) {
    return TileLayout.ofAxes(tileWidth / 2, -tileHeight / 2, tileWidth / 2, tileHeight / 2)
        .withOrigin(x - tileWidth / 2, y);
  }

  /** Returns the range of columns and rows that the map takes up in another layout. */
  private Rectangle boundsIn(TileLayout other) {
    Rectangle bounds = new Rectangle();
    for (int x : new int[] {0, format.columns - 1}) {
      for (int y : new int[] {0, format.rows - 1}) {
        // In the direction of a diagonal, no tile lies further out than a corner of the map.
        Cell corner = convert(x, y, other);
        bounds.merge(corner.x(), corner.y());
      }
    }
    return bounds;
  }

  /** Returns the cell of another layout that lies under a cell of the lowest tile layer. */
  private Cell convert(int x, int y, TileLayout other) {
    double worldX = layerLayout.toWorldX(x, y);
    double worldY = layerLayout.toWorldY(x, y);
    return new Cell(other.toCellX(worldX, worldY), other.toCellY(worldX, worldY));
  }
}
