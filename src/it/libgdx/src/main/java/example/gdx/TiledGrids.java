package example.gdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.ImageResolver;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.math.Rectangle;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.TileLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * A Tiled map as a grid whose cells lie where libGDX draws them. Copy this file into your game.
 *
 * <p>A cell is blocked if no layer has a tile on it, or any of its tiles is a wall: one that has
 * the property "blocked", or else lies in a layer that has it, or else has a collision shape. An
 * open cell has the "cost" of its topmost tile that gives one.
 */
final class TiledGrids {
  /** Refuses an infinite map by name, where libGDX's own loader fails on its chunks. */
  static final class Loader extends TmxMapLoader {
    Loader(FileHandleResolver files) {
      super(files);
    }

    @Override
    protected TiledMap loadTiledMap(FileHandle file, Parameters parameters, ImageResolver images) {
      if (root.getIntAttribute("infinite", 0) != 0) {
        throw new IllegalArgumentException(
            file
                + " is an infinite map, which libGDX cannot load: untick Infinite in Tiled's map properties");
      }
      return super.loadTiledMap(file, parameters, images);
    }
  }

  final Grid grid;

  /**
   * Where the grid's cells lie. They are those of the lowest layer, unless the map is staggered.
   */
  final TileLayout layout;

  private final MapProperties map;
  private final String orientation;
  private final double unitScale;
  private final double tileWidth;
  private final double tileHeight;

  /**
   * Reads the named tile layers, lowest first. With no names it reads all, hidden ones too, but for
   * those with parallax. {@code unitScale} is the renderer's.
   */
  TiledGrids(TiledMap tiledMap, float unitScale, String... layerNames) {
    List<TiledMapTileLayer> layers = chosenLayers(tiledMap, layerNames);
    TiledMapTileLayer lowest = layers.get(0);
    map = tiledMap.getProperties();
    orientation = String.valueOf(map.get("orientation"));
    this.unitScale = unitScale;
    tileWidth = lowest.getTileWidth() * this.unitScale;
    tileHeight = lowest.getTileHeight() * this.unitScale;
    TileLayout tiles = layoutOf(lowest);
    if (orientation.equals("staggered")) {
      // Its rows and columns do not join neighbours, so the grid runs along its diagonals. The map
      // is a diamond in that grid, with blocked cells round it.
      TileLayout fromFirst = diamonds(tiles.toWorldX(0, 0), tiles.toWorldY(0, 0));
      Rectangle box = new Rectangle();
      for (int y = 0; y < lowest.getHeight(); y++) {
        for (int x = 0; x < lowest.getWidth(); x++) {
          Cell cell = cellAt(fromFirst, tiles.toWorldX(x, y), tiles.toWorldY(x, y));
          box.merge(cell.x(), cell.y());
        }
      }
      layout = diamonds(fromFirst.toWorldX(box.x, box.y), fromFirst.toWorldY(box.x, box.y));
      grid = new Grid((int) box.width + 1, (int) box.height + 1);
    } else {
      layout = tiles;
      grid = new Grid(lowest.getWidth(), lowest.getHeight());
    }
    read(layers);
  }

  /** Returns the steps on this map: those of its hexes, or else of the policy. */
  Movement movement(NeighborPolicy policy) {
    return orientation.equals("hexagonal") ? Movement.hex(hexLayout()) : Movement.of(policy);
  }

  /** Returns where a layer's own cells lie. With {@link #layout}, it maps them to the grid's. */
  TileLayout layoutOf(MapLayer layer) {
    double x = layer.getRenderOffsetX() * unitScale;
    double y = -layer.getRenderOffsetY() * unitScale;
    switch (orientation) {
      case "orthogonal":
        return TileLayout.square(tileWidth, tileHeight).withOrigin(x, y);
      case "isometric":
        return diamonds(x + tileWidth / 2, y + tileHeight / 2);
      case "hexagonal":
        double side = map.get("hexsidelength", Integer.class) * unitScale;
        return TileLayout.hex(hexLayout(), tileWidth, tileHeight, side).withOrigin(x, y);
      case "staggered":
        // IsometricStaggeredTiledMapRenderer shifts the odd rows to the left, whatever the map
        // says.
        // Only HexagonalTiledMapRenderer draws staggered columns.
        return shiftsColumns()
            ? TileLayout.hex(hexLayout(), tileWidth, tileHeight, 0).withOrigin(x, y)
            : TileLayout.hex(HexLayout.EVEN_ROWS, tileWidth, tileHeight, 0)
                .withOrigin(x - tileWidth / 2, y);
      default:
        throw new IllegalArgumentException(
            "the map is "
                + orientation
                + " but must be orthogonal, isometric, staggered or hexagonal");
    }
  }

  /** libGDX's isometric tiles, with cell (0, 0) centred on a point. */
  private TileLayout diamonds(double x, double y) {
    return TileLayout.ofAxes(tileWidth / 2, -tileHeight / 2, tileWidth / 2, tileHeight / 2)
        .withOrigin(x - tileWidth / 2, y);
  }

  private boolean shiftsColumns() {
    return "x".equals(map.get("staggeraxis"));
  }

  /** How the hexes lie once libGDX has turned the map to have y up. */
  private HexLayout hexLayout() {
    boolean even = "even".equals(map.get("staggerindex"));
    if (shiftsColumns()) {
      // Tiled shifts its columns down the screen, so the others are the ones shifted toward +y.
      return even ? HexLayout.ODD_COLUMNS : HexLayout.EVEN_COLUMNS;
    }
    // Counting an even number of rows from the bottom swaps odd and even.
    boolean swapped = map.get("height", Integer.class) % 2 == 0;
    return even != swapped ? HexLayout.EVEN_ROWS : HexLayout.ODD_ROWS;
  }

  private static List<TiledMapTileLayer> chosenLayers(TiledMap map, String[] names) {
    List<TiledMapTileLayer> all = new ArrayList<>();
    addTileLayers(map.getLayers(), all);
    if (all.isEmpty()) {
      throw new IllegalArgumentException("the map has no tile layer, or only ones with parallax");
    }
    List<TiledMapTileLayer> named = new ArrayList<>();
    for (String name : names) {
      int before = named.size();
      for (TiledMapTileLayer layer : all) {
        if (name.equals(layer.getName())) {
          named.add(layer);
        }
      }
      if (named.size() == before) {
        throw new IllegalArgumentException(
            "the map has no tile layer \"" + name + "\", or that has parallax");
      }
    }
    return names.length == 0 ? all : named;
  }

  private static void addTileLayers(MapLayers layers, List<TiledMapTileLayer> found) {
    for (MapLayer layer : layers) {
      if (layer instanceof MapGroupLayer) {
        addTileLayers(((MapGroupLayer) layer).getLayers(), found);
      } else if (layer instanceof TiledMapTileLayer
          && layer.getParallaxX() == 1
          && layer.getParallaxY() == 1) {
        found.add((TiledMapTileLayer) layer);
      }
    }
  }

  private void read(List<TiledMapTileLayer> layers) {
    grid.fillBlocked(0, 0, grid.width(), grid.height(), true);
    List<Cell> walls = new ArrayList<>();
    for (TiledMapTileLayer layer : layers) {
      TileLayout tiles = layoutOf(layer);
      for (int y = 0; y < layer.getHeight(); y++) {
        for (int x = 0; x < layer.getWidth(); x++) {
          TiledMapTileLayer.Cell cell = layer.getCell(x, y);
          try {
            if (cell != null && cell.getTile() != null) {
              read(layer, cell.getTile(), tiles.toWorldX(x, y), tiles.toWorldY(x, y), walls);
            }
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                "the tile at "
                    + new Cell(x, y)
                    + " of the layer \""
                    + layer.getName()
                    + "\": "
                    + e.getMessage(),
                e);
          }
        }
      }
    }
    for (Cell wall : walls) {
      grid.setBlocked(wall.x(), wall.y(), true);
    }
  }

  /** A tile counts for the cell under its middle, so a layer may have an offset of its own. */
  private void read(MapLayer layer, TiledMapTile tile, double x, double y, List<Cell> walls) {
    Cell cell = cellAt(layout, x, y);
    boolean wall = isWall(layer, tile);
    String cost = text(tile.getProperties(), "cost");
    if (isOnBorder(x, y)) {
      if (wall || !cost.isEmpty()) {
        throw new IllegalArgumentException(
            "its layer's offset puts it half-way between cells of the lowest layer");
      }
    } else if (grid.contains(cell.x(), cell.y())) {
      grid.setBlocked(cell.x(), cell.y(), false);
      if (wall) {
        walls.add(cell);
      } else if (!cost.isEmpty()) {
        grid.setCost(cell.x(), cell.y(), number(cost, "\"cost\" is \"%s\" but must be a number"));
      }
    }
  }

  private boolean isOnBorder(double x, double y) {
    // No side of a tile runs in this direction.
    double dx = tileWidth * 1e-4;
    double dy = tileHeight * Math.PI * 1e-4;
    return !cellAt(layout, x - dx, y - dy).equals(cellAt(layout, x + dx, y + dy));
  }

  private static Cell cellAt(TileLayout tiles, double x, double y) {
    return new Cell(tiles.toCellX(x, y), tiles.toCellY(x, y));
  }

  private static boolean isWall(MapLayer layer, TiledMapTile tile) {
    MapProperties properties =
        tile.getProperties().containsKey("blocked") ? tile.getProperties() : layer.getProperties();
    if (!properties.containsKey("blocked")) {
      return hasCollisionShape(tile);
    }
    String text = text(properties, "blocked");
    return text.isEmpty()
        || text.equalsIgnoreCase("true")
        || (!text.equalsIgnoreCase("false")
            && number(text, "\"blocked\" is \"%s\" but must be true, false, a number or empty")
                != 0);
  }

  private static boolean hasCollisionShape(TiledMapTile tile) {
    for (MapObject shape : tile.getObjects()) {
      // libGDX loads a point, which only marks a place, as an empty rectangle.
      if (!(shape instanceof RectangleMapObject)
          || ((RectangleMapObject) shape).getRectangle().perimeter() > 0) {
        return true;
      }
    }
    return false;
  }

  private static String text(MapProperties properties, String name) {
    Object value = properties.get(name);
    return value == null ? "" : value.toString().trim();
  }

  private static double number(String text, String complaint) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(String.format(complaint, text), e);
    }
  }
}
