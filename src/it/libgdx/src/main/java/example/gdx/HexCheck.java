package example.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.XmlReader;
import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.motion.PathFollower;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds {@link TiledGrids} to where libGDX draws each of Tiled's hex layouts. */
final class HexCheck {
  /** Neighbours are drawn 14.4 or 16 pixels apart, and the next nearest 24. */
  private static final float NEIGHBOR_PIXELS = 20;

  private HexCheck() {}

  static void run() {
    String tmx = Gdx.files.internal("hexes.tmx").readString();
    Grid grid = TiledGrids.of(ground(load(tmx)));
    expect(grid.toString().equals("22222\n27222\n22#22\n22222"), "the properties gave\n" + grid);
    String taller =
        tmx.replace("height=\"4\"", "height=\"5\"").replace("csv\">", "csv\">1,1,1,1,1,");
    for (String text : List.of(tmx, taller)) {
      for (String axis : List.of("x", "y")) {
        for (String index : List.of("odd", "even")) {
          String stagger = "staggeraxis=\"" + axis + "\" staggerindex=\"" + index + "\"";
          check(load(text.replace("staggeraxis=\"y\" staggerindex=\"odd\"", stagger)), stagger);
        }
      }
    }
    System.out.println("ok: steps, centres and picking match libGDX's picture in each hex layout");
  }

  private static TiledMap load(String text) {
    return new TmxMapLoader() {
      TiledMap parse() {
        root = new XmlReader().parse(text);
        FileHandle file = Gdx.files.internal("hexes.tmx");
        TextureRegion tiles = new TextureRegion(new Texture("tiles.png"));
        return loadTiledMap(file, new Parameters(), name -> tiles);
      }
    }.parse();
  }

  private static TiledMapTileLayer ground(TiledMap map) {
    return (TiledMapTileLayer) map.getLayers().get("ground");
  }

  private static void check(TiledMap map, String stagger) {
    Grid open = new Grid(ground(map).getWidth(), ground(map).getHeight());
    Pathfinder finder = new AStar(open, Movement.hex(TiledGrids.hexLayout(map)));
    PathFollower unit = TiledGrids.hexFollower(map, open);
    Map<Cell, Vector2> centers = drawnCenters(map);
    centers.forEach(
        (cell, center) -> {
          String where = stagger + ", height " + open.height() + ": " + cell + " at " + center;
          unit.placeAt(cell.x(), cell.y());
          expect(center.epsilonEquals((float) unit.x(), (float) unit.y()), where + " is missed");
          expect(cell.equals(pick(unit, center)), where + " is not picked");
          centers.forEach(
              (other, otherCenter) ->
                  expect(
                      finder.findPath(cell.x(), cell.y(), other.x(), other.y()).size() <= 2
                          == center.dst(otherCenter) < NEIGHBOR_PIXELS,
                      where + " and " + other + " are neighbours to only one of the two"));
        });
  }

  private static Cell pick(PathFollower unit, Vector2 point) {
    return new Cell(unit.toCellX(point.x, point.y), unit.toCellY(point.x, point.y));
  }

  /** Has libGDX draw each cell alone, into a batch that only notes the middle of the quad. */
  private static Map<Cell, Vector2> drawnCenters(TiledMap map) {
    Vector2 drawn = new Vector2();
    Batch batch =
        (Batch)
            Proxy.newProxyInstance(
                Batch.class.getClassLoader(),
                new Class<?>[] {Batch.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("draw")) {
                    float[] quad = (float[]) arguments[1];
                    drawn.set(quad[Batch.X1], quad[Batch.Y1]).add(quad[Batch.X3], quad[Batch.Y3]);
                  }
                  return method.getName().equals("getColor") ? Color.WHITE : null;
                });
    HexagonalTiledMapRenderer renderer = new HexagonalTiledMapRenderer(map, batch);
    renderer.setView(new Matrix4(), 0, 0, 1000, 1000);
    TiledMapTileLayer ground = ground(map);
    Map<Cell, Vector2> centers = new HashMap<>();
    for (int y = 0; y < ground.getHeight(); y++) {
      for (int x = 0; x < ground.getWidth(); x++) {
        TiledMapTileLayer alone =
            new TiledMapTileLayer(
                ground.getWidth(),
                ground.getHeight(),
                ground.getTileWidth(),
                ground.getTileHeight());
        alone.setCell(x, y, ground.getCell(x, y));
        renderer.renderTileLayer(alone);
        centers.put(new Cell(x, y), drawn.cpy().scl(0.5f));
      }
    }
    return centers;
  }

  private static void expect(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
