package example.gdx;

import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import io.github.tilepath.Grid;

/** Turns a Tiled layer into a grid. libGDX puts y = 0 at the bottom, and the grid does likewise. */
final class TiledGrids {
  private TiledGrids() {}

  /** Tiles may have the properties "blocked" and "cost". A cell with no tile is blocked. */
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
        grid.setBlocked(x, y, tile.get("blocked", false, Boolean.class));
        grid.setCost(x, y, tile.get("cost", 1f, Float.class));
      }
    }
    return grid;
  }
}
