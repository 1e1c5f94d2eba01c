package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;

/**
 * Refuses the parts of a map that one of libGDX's own loaders may have damaged. Those loaders leave
 * no trace of what they drop, so everything that they could have changed is refused.
 */
final class OtherLoaders {
  private final MapFormat format;

  /** False for a map from a {@link TiledGridLoader}, and for a map that was built in code. */
  private final boolean loadedTheTiles;

  OtherLoaders(TiledMap map, MapFormat format) {
    this.format = format;
    boolean fromFile = false;
    boolean fromOurLoader = false;
    for (TiledMapTileSet tileset : map.getTileSets()) {
      fromFile |= tileset.size() > 0 && tileset.getProperties().containsKey("firstgid");
      for (TiledMapTile tile : tileset) {
        fromOurLoader |= tile.getProperties().containsKey(TiledGridLoader.KEY);
      }
    }
    loadedTheTiles = fromFile && !fromOurLoader;
  }

  void checkEmptyCell() {
    if (loadedTheTiles && format.orientation == Orientation.HEXAGONAL) {
      throw refusal("it is empty", "hex tiles that are rotated by 120 degrees");
    }
  }

  void checkTile(TiledMapTile tile, TileImage image) {
    if (!loadedTheTiles) {
      return;
    }
    if (tile.getObjects().getCount() > 0) {
      throw refusal("its tile has collision shapes", "the templates and the grid of such shapes");
    }
    if (tile.getProperties().containsKey("type")) {
      throw refusal("its tile has a class", "the properties of a class");
    }
    if (format.orientation == Orientation.ORTHOGONAL
        && (image.width != format.tileWidth || image.height != format.tileHeight)) {
      throw refusal("its tile is not the size of a cell", "the size at which Tiled draws a tile");
    }
  }

  /** Takes an object that has no {@link ObjectShape}. Every loader sets the property "x". */
  static void checkObject(MapObject object) {
    if (object.getProperties().containsKey("x")) {
      throw refusal("it is an object from a file", "the templates and the alignment of objects");
    }
  }

  private static IllegalArgumentException refusal(String finding, String loss) {
    return new IllegalArgumentException(
        finding
            + ", and libGDX's own loaders can lose "
            + loss
            + "; load the .tmx file with a TiledGridLoader");
  }
}
