package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The checked size of a map and the shape of its cells. */
final class MapFormat {
  final Orientation orientation;
  final int columns;
  final int rows;
  final int tileWidth;
  final int tileHeight;

  /** The length of a hex's straight side. A staggered map is a map of hexes whose side is 0. */
  final int hexSide;

  /** Whether columns are shifted, as opposed to rows. */
  final boolean shiftsColumns;

  /** Whether the even rows or columns are shifted, counted from Tiled's top left corner. */
  final boolean shiftsEven;

  /** The offset of the lowest tile layer, in pixels with y down. The grid lies on that layer. */
  final float offsetX;

  final float offsetY;

  MapFormat(TiledMap map, List<MapLayer> layers) {
    MapProperties properties = map.getProperties();
    String name =
        oneOf(properties, "orientation", "orthogonal", "isometric", "staggered", "hexagonal");
    orientation = Orientation.valueOf(name.toUpperCase(Locale.ROOT));
    shiftsColumns =
        orientation.isShifted() && oneOf(properties, "staggeraxis", "x", "y").equals("x");
    shiftsEven =
        orientation.isShifted() && oneOf(properties, "staggerindex", "odd", "even").equals("even");
    hexSide = orientation == Orientation.HEXAGONAL ? integer(properties, "hexsidelength") : 0;

    // A custom map property such as "width" replaces libGDX's own, so a layer is the safer source.
    TiledMapTileLayer lowest = lowestTileLayer(layers);
    columns = lowest == null ? integer(properties, "width") : lowest.getWidth();
    rows = lowest == null ? integer(properties, "height") : lowest.getHeight();
    tileWidth = lowest == null ? integer(properties, "tilewidth") : lowest.getTileWidth();
    tileHeight = lowest == null ? integer(properties, "tileheight") : lowest.getTileHeight();
    offsetX = lowest == null ? 0 : lowest.getRenderOffsetX();
    offsetY = lowest == null ? 0 : lowest.getRenderOffsetY();
  }

  /** Refuses a layer whose cells are not those of the map. */
  void checkSize(TiledMapTileLayer layer) {
    if (layer.getWidth() != columns
        || layer.getHeight() != rows
        || layer.getTileWidth() != tileWidth
        || layer.getTileHeight() != tileHeight) {
      throw new IllegalArgumentException(
          "it differs from the lowest tile layer in its size or in the size of its tiles");
    }
  }

  /** Converts a row of Tiled's, counted from the top, to one of libGDX's, and back. */
  int flipRow(int row) {
    return rows - 1 - row;
  }

  private static @Nullable TiledMapTileLayer lowestTileLayer(List<MapLayer> layers) {
    for (MapLayer layer : layers) {
      if (layer instanceof TiledMapTileLayer) {
        return (TiledMapTileLayer) layer;
      }
    }
    return null;
  }

  private static String oneOf(MapProperties properties, String name, String... allowed) {
    String value = String.valueOf(properties.get(name));
    if (!Arrays.asList(allowed).contains(value)) {
      throw wrongProperty(properties, name, "one of " + Arrays.toString(allowed));
    }
    return value;
  }

  private static int integer(MapProperties properties, String name) {
    Object value = properties.get(name);
    if (!(value instanceof Integer)) {
      throw wrongProperty(properties, name, "an integer");
    }
    return (Integer) value;
  }

  private static IllegalArgumentException wrongProperty(
      MapProperties properties, String name, String expected) {
    Object value = properties.containsKey(name) ? properties.get(name) : "missing";
    return new IllegalArgumentException(
        "the map's property \"" + name + "\" is " + value + " but must be " + expected);
  }
}
