package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricStaggeredTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.motion.PathFollower;
import io.github.tilepath.motion.TileLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each kind of map against the neighbours in Tiled and the positions in libGDX. */
class LayoutTest extends MapTestBase {
  private static final int COLUMNS = 5;

  /** A map of 16 by 8 tiles. Each tile's cost is its number, counted from Tiled's top left. */
  record Kind(String orientation, String axis, String index, int rows, float scale) {
    String attributes() {
      return ("orientation='%s' staggeraxis='%s' staggerindex='%s' width='%d' height='%d'"
              + " tilewidth='16' tileheight='8' hexsidelength='%d'")
          .formatted(orientation, axis, index, COLUMNS, rows, axis.equals("x") ? 8 : 4);
    }

    /** Returns where Tiled draws a tile, measured in tiles. */
    Vector2 placeInTiled(int tile) {
      int column = tile % COLUMNS;
      int row = tile / COLUMNS;
      float spacing = orientation.equals("hexagonal") ? 0.75f : 0.5f;
      int shifted = index.equals("odd") ? 1 : 0;
      return switch (orientation) {
        case "orthogonal" -> new Vector2(column, row);
        case "isometric" -> new Vector2(column - row, column + row).scl(0.5f);
        default ->
            axis.equals("x")
                ? new Vector2(column * spacing, row + (column % 2 == shifted ? 0.5f : 0))
                : new Vector2(column + (row % 2 == shifted ? 0.5f : 0), row * spacing);
      };
    }

    boolean shareASideInTiled(int tile, int other) {
      boolean diamonds = orientation.equals("isometric") || orientation.equals("staggered");
      return tile != other && placeInTiled(tile).dst(placeInTiled(other)) < (diamonds ? 0.8 : 1.1);
    }
  }

  static List<Kind> kinds() {
    List<Kind> kinds = new ArrayList<>();
    for (float scale : new float[] {1, 1 / 16f}) {
      for (int rows : new int[] {4, 5}) {
        kinds.add(new Kind("orthogonal", "y", "odd", rows, scale));
        kinds.add(new Kind("isometric", "y", "odd", rows, scale));
        for (String axis : List.of("x", "y")) {
          for (String index : List.of("odd", "even")) {
            kinds.add(new Kind("staggered", axis, index, rows, scale));
            kinds.add(new Kind("hexagonal", axis, index, rows, scale));
          }
        }
      }
    }
    return kinds;
  }

  private TiledMap load(Kind kind) {
    String[] tiles =
        IntStream.rangeClosed(1, COLUMNS * kind.rows)
            .mapToObj(number -> property("cost", String.valueOf(number)))
            .toArray(String[]::new);
    String rows =
        IntStream.rangeClosed(1, tiles.length)
            .mapToObj(number -> number + (number % COLUMNS == 0 ? "/" : ","))
            .collect(Collectors.joining());
    String layer = csvLayer("offsetx='21' offsety='-5'", "", rows);
    return load(
        kind.attributes(),
        tileset(16, 8, "", "", tiles),
        "<group offsetx='-40' offsety='11'>" + layer + "</group>");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void cellsLieWhereTheyAreDrawnAndHaveTheNeighboursThatTiledShows(Kind kind) {
    TiledMap map = load(kind);
    TiledGrid level = TiledGrid.read(map, EmptyCells.OPEN, kind.scale);
    TiledMapTileLayer layer =
        (TiledMapTileLayer) ((MapGroupLayer) map.getLayers().get(0)).getLayers().get(0);
    Movement movement = level.movement(NeighborPolicy.FOUR_WAY);
    PathFollower unit = new PathFollower(level.grid(), movement).layout(level.layout());
    TileLayout ofLayer = level.layoutOf(layer);
    Map<Integer, Vector2> drawn = draw(level, layer, kind);
    Map<Integer, Cell> cells = new HashMap<>();
    drawn.forEach(
        (tile, at) -> {
          Cell cell = new Cell(unit.toCellX(at.x, at.y), unit.toCellY(at.x, at.y));
          cells.put(tile, cell);
          unit.placeAt(cell.x(), cell.y());
          assertEquals(0, at.dst((float) unit.x(), (float) unit.y()), 1e-3);
          assertEquals(tile + 1, level.grid().cost(cell.x(), cell.y()));
          assertEquals(tile % COLUMNS, ofLayer.toCellX(at.x, at.y));
          assertEquals(kind.rows - 1 - tile / COLUMNS, ofLayer.toCellY(at.x, at.y));
        });
    assertEquals(COLUMNS * kind.rows, cells.size());
    assertEquals(cells.size(), level.grid().toString().replaceAll("[#\n]", "").length());

    level.grid().fillCost(0, 0, level.grid().width(), level.grid().height(), 1);
    Pathfinder finder = new AStar(level.grid(), movement);
    for (int tile : cells.keySet()) {
      for (int other : cells.keySet()) {
        Cell from = cells.get(tile);
        Cell to = cells.get(other);
        assertEquals(
            kind.shareASideInTiled(tile, other),
            finder.findPath(from.x(), from.y(), to.x(), to.y()).size() == 2,
            "tiles " + tile + " and " + other);
      }
    }
  }

  /** Returns where the renderer puts the centre of each tile. */
  private static Map<Integer, Vector2> draw(TiledGrid level, TiledMapTileLayer layer, Kind kind) {
    Map<Integer, Vector2> drawn = new HashMap<>();
    Batch batch =
        Headless.fake(
            Batch.class,
            (proxy, method, arguments) -> {
              if (method.getName().equals("draw")) {
                float[] quad = (float[]) arguments[1];
                drawn.put(
                    Math.round(quad[Batch.U1] * COLUMNS * kind.rows),
                    new Vector2(quad[Batch.X1] + quad[Batch.X3], quad[Batch.Y1] + quad[Batch.Y3])
                        .scl(0.5f));
              }
              return method.getName().equals("getColor") ? Color.WHITE : null;
            });
    TiledMapRenderer renderer = level.newRenderer(batch);
    float reach = 250 * kind.scale;
    renderer.setView(new Matrix4(), -reach, -reach, 2 * reach, 2 * reach);
    renderer.renderTileLayer(layer);
    return drawn;
  }

  @Test
  void aStaggeredMapGetsTheStaggeredRendererWhereThatDrawsItCorrectly() {
    assertInstanceOf(IsometricStaggeredTiledMapRenderer.class, rendererOfStaggeredRows(4));
    assertInstanceOf(HexagonalTiledMapRenderer.class, rendererOfStaggeredRows(5));
  }

  private TiledMapRenderer rendererOfStaggeredRows(int rows) {
    return TiledGrid.read(load(new Kind("staggered", "y", "odd", rows, 1)), EmptyCells.OPEN)
        .newRenderer(Headless.fake(Batch.class, (proxy, method, arguments) -> null));
  }
}
