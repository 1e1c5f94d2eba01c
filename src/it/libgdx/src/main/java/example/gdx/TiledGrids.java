package example.gdx;

import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.motion.PathFollower;

/** Turns a Tiled layer into a grid. libGDX puts y = 0 at the bottom, and the grid does likewise. */
final class TiledGrids {
  private TiledGrids() {}

  /**
   * Tiles may have the properties "blocked" and "cost", of any type whose text is a truth value or
   * a number. A cell with no tile is blocked.
   */
  static Grid of(TiledMapTileLayer layer) {
    Grid grid = new Grid(layer.getWidth(), layer.getHeight());
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        TiledMapTileLayer.Cell cell = layer.getCell(x, y);
        if (cell == null) {
          grid.setBlocked(x, y, true);
          continue;
        }
        MapProperties tile = cell.getTile().getProperties();
        try {
          grid.setBlocked(x, y, isBlocked(text(tile, "blocked", "false")));
          grid.setCost(x, y, Double.parseDouble(text(tile, "cost", "1")));
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(
              "the tile at ("
                  + x
                  + ", "
                  + y
                  + ") has a bad \"blocked\" or \"cost\": "
                  + e.getMessage(),
              e);
        }
      }
    }
    return grid;
  }

  private static String text(MapProperties properties, String name, String otherwise) {
    Object value = properties.get(name);
    String text = value == null ? "" : value.toString().trim();
    return text.isEmpty() ? otherwise : text;
  }

  private static boolean isBlocked(String text) {
    return text.equalsIgnoreCase("true")
        || (!text.equalsIgnoreCase("false") && Double.parseDouble(text) != 0);
  }

  /** Returns how a hexagonal map's cells lie once libGDX has turned it to have y up. */
  static HexLayout hexLayout(TiledMap map) {
    MapProperties properties = map.getProperties();
    if (!"hexagonal".equals(properties.get("orientation"))) {
      throw new IllegalArgumentException(
          "the map is " + properties.get("orientation") + " but must be hexagonal");
    }
    boolean even = "even".equals(properties.get("staggerindex"));
    if ("x".equals(properties.get("staggeraxis"))) {
      // Tiled shifts its columns down the screen, so the others are the ones shifted toward +y.
      return even ? HexLayout.ODD_COLUMNS : HexLayout.EVEN_COLUMNS;
    }
    // Counting an even number of rows from the bottom swaps odd and even.
    boolean swapped = properties.get("height", Integer.class) % 2 == 0;
    return even != swapped ? HexLayout.EVEN_ROWS : HexLayout.ODD_ROWS;
  }

  /** Returns a follower whose positions are the middles of the hexes as libGDX draws them. */
  static PathFollower hexFollower(TiledMap map, Grid grid) {
    MapProperties properties = map.getProperties();
    return new PathFollower(grid, Movement.hex(hexLayout(map)))
        .tileSize(
            properties.get("tilewidth", Integer.class),
            properties.get("tileheight", Integer.class),
            properties.get("hexsidelength", Integer.class));
  }
}
