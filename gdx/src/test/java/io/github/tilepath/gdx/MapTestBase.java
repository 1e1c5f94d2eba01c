package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.maps.tiled.TiledMap;
import io.github.tilepath.Grid;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Writes small maps as Tiled does, and loads them. Rows go from the top, with "/" between them. */
abstract class MapTestBase {
  static final String BLOCKED = property("blocked", "true");

  @TempDir Path folder;

  final FileHandleResolver files = name -> new FileHandle(folder.resolve(name).toFile());

  @BeforeAll
  static void startLibGdx() {
    Headless.start();
  }

  void write(String name, String text) {
    files.resolve(name).writeString(text, false, "UTF-8");
  }

  /** Writes a blank image, and returns its name. */
  String image(String name, int width, int height) {
    Pixmap image = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    PixmapIO.writePNG(files.resolve(name), image);
    image.dispose();
    return name;
  }

  /** Returns a tileset of 16 by 16 tiles. Each argument is the content of a tile's element. */
  String tileset(String... tiles) {
    return tileset(16, 16, "", "", tiles);
  }

  String tileset(int width, int height, String attributes, String content, String... tiles) {
    StringBuilder elements = new StringBuilder(content);
    for (int id = 0; id < tiles.length; id++) {
      elements.append("<tile id='%d'>%s</tile>".formatted(id, tiles[id]));
    }
    return "<tileset firstgid='1' tilewidth='%d' tileheight='%d' %s><image source='%s'/>%s</tileset>"
        .formatted(
            width, height, attributes, image("tiles.png", width * tiles.length, height), elements);
  }

  /** Takes a digit for each tile, and 0 for none. */
  static String layer(String attributes, String content, String rows) {
    String numbers =
        Arrays.stream(rows.split("/"))
            .map(row -> String.join(",", row.split("")))
            .collect(Collectors.joining("/"));
    return csvLayer(attributes, content, numbers);
  }

  static String layer(String rows) {
    return layer("name='tiles'", "", rows);
  }

  static String csvLayer(String attributes, String content, String rows) {
    String[] lines = rows.split("/");
    return "<layer width='%d' height='%d' %s>%s<data encoding='csv'>\n%s\n</data></layer>"
        .formatted(
            lines[0].split(",").length,
            lines.length,
            attributes,
            content,
            String.join(",\n", lines));
  }

  static String property(String name, String value) {
    return "<properties><property name='%s' value='%s'/></properties>".formatted(name, value);
  }

  /** Returns an object layer, or the collision shapes of a tile. */
  static String objects(String... content) {
    return "<objectgroup name='objects'>" + String.join("", content) + "</objectgroup>";
  }

  static String rectangle(double x, double y, double width, double height, String... content) {
    return "<object id='7' x='%s' y='%s' width='%s' height='%s'>%s</object>"
        .formatted(x, y, width, height, String.join("", content));
  }

  static String orthogonal(int columns, int rows) {
    return "orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'"
        .formatted(columns, rows);
  }

  static String isometric(int columns, int rows) {
    return "orientation='isometric' width='%d' height='%d' tilewidth='32' tileheight='16'"
        .formatted(columns, rows);
  }

  /** Tiled draws these rows 23 pixels apart, and libGDX 23.5. */
  static String hexagonal(int columns, int rows) {
    return ("orientation='hexagonal' width='%d' height='%d' tilewidth='28' tileheight='32'"
            + " hexsidelength='15' staggeraxis='y' staggerindex='odd'")
        .formatted(columns, rows);
  }

  /** Writes a map, and returns the name of its file. */
  String save(String attributes, String... content) {
    write("map.tmx", "<map %s>%s</map>".formatted(attributes, String.join("\n", content)));
    return "map.tmx";
  }

  TiledMap load(String attributes, String... content) {
    return new TiledGridLoader(files).load(save(attributes, content));
  }

  /** Returns the grid of a map whose empty cells are open. */
  Grid grid(String attributes, String... content) {
    return TiledGrid.read(load(attributes, content), EmptyCells.OPEN).grid();
  }

  static void assertRows(String expected, Grid grid) {
    List<String> rows = Arrays.asList(grid.toString().split("\n"));
    Collections.reverse(rows);
    assertEquals(expected, String.join("/", rows));
  }

  static void assertRefused(String cause, Executable reading) {
    String message = assertThrows(IllegalArgumentException.class, reading).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
