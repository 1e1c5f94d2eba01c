package example.gdx;

import static example.gdx.Samples.expect;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.HexagonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricStaggeredTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.IsometricTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.motion.PathFollower;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds {@link TiledGrids} to where libGDX's renderers draw each kind of map. */
final class LayoutCheck {
  private static final String[] ROWS = {"12111", "11121", "21111", "11211", "11112"};

  private final String what;
  private final String orientation;
  private final boolean byColumns;
  private final float scale;
  private final TiledMap map;

  private LayoutCheck(
      String orientation, String axis, String index, int height, float scale, boolean offset) {
    this.orientation = orientation;
    this.scale = scale;
    byColumns = axis.equals("x");
    String attributes =
        "orientation='%s' staggeraxis='%s' staggerindex='%s' width='5' height='%d' hexsidelength='%d'"
            .formatted(
                orientation,
                axis,
                index,
                height,
                orientation.equals("hexagonal") ? (byColumns ? 8 : 4) : 0);
    what = attributes + ", scale " + scale + ", offset " + offset;
    String layer =
        Samples.layer(offset ? "offsetx='21' offsety='-5'" : "", "", Arrays.copyOf(ROWS, height));
    map =
        Samples.map(
            attributes,
            "<group " + (offset ? "offsetx='-40' offsety='11'" : "") + ">" + layer + "</group>",
            "",
            Samples.property("name='cost' value='1.01'"));
  }

  static void run() {
    for (String orientation : List.of("orthogonal", "isometric", "staggered", "hexagonal")) {
      for (int mix = 0; mix < 32; mix++) {
        new LayoutCheck(
                orientation,
                (mix & 1) == 0 ? "x" : "y",
                (mix & 2) == 0 ? "odd" : "even",
                (mix & 4) == 0 ? 4 : 5,
                (mix & 8) == 0 ? 1 : 1 / 16f,
                (mix & 16) != 0)
            .check();
      }
    }
    System.out.println(
        "ok: centres, picking, costs and steps match libGDX's picture of each kind of map");
  }

  private void check() {
    TiledGrids level = new TiledGrids(map, scale);
    Movement movement = level.movement(NeighborPolicy.FOUR_WAY);
    PathFollower unit = new PathFollower(level.grid, movement).layout(level.layout);
    Map<Cell, Vector2> centres = new HashMap<>();
    for (Drawn tile : draw()) {
      Vector2 at = tile.centre;
      Cell cell = new Cell(unit.toCellX(at.x, at.y), unit.toCellY(at.x, at.y));
      String where = what + ": " + cell + " at " + at;
      unit.placeAt(cell.x(), cell.y());
      expect(at.epsilonEquals((float) unit.x(), (float) unit.y(), 1e-3f), where + " is missed");
      expect(
          level.grid.cost(cell.x(), cell.y()) == (tile.dear ? 1.01 : 1),
          where + " has another's cost");
      centres.put(cell, at);
    }
    long open =
        level.grid.toString().chars().filter(letter -> letter == '.' || letter == '~').count();
    expect(
        open == centres.size() && open == 5 * map.getProperties().get("height", Integer.class),
        what + ": " + open + " cells are open");
    Pathfinder finder = new AStar(level.grid, movement);
    centres.forEach(
        (cell, centre) ->
            centres.forEach(
                (other, otherCentre) ->
                    expect(
                        (finder.findPath(cell.x(), cell.y(), other.x(), other.y()).size() == 2)
                            == shareASide(centre, otherCentre),
                        what
                            + ": "
                            + cell
                            + " and "
                            + other
                            + " are neighbours to only one of the two")));
  }

  /** Measured in tiles, no centres lie as near as those of neighbours. */
  private boolean shareASide(Vector2 one, Vector2 other) {
    float distance = one.cpy().sub(other).scl(1 / (16 * scale), 1 / (8 * scale)).len();
    boolean diamonds = orientation.equals("isometric") || orientation.equals("staggered");
    return distance > 0 && distance < (diamonds ? 0.8 : 1.1);
  }

  private record Drawn(Vector2 centre, boolean dear) {}

  /** Has libGDX draw the layer into a batch that only notes each quad's middle and picture. */
  private List<Drawn> draw() {
    List<Drawn> drawn = new ArrayList<>();
    Batch batch =
        (Batch)
            Proxy.newProxyInstance(
                Batch.class.getClassLoader(),
                new Class<?>[] {Batch.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("draw")) {
                    float[] quad = (float[]) arguments[1];
                    Vector2 sum =
                        new Vector2(
                            quad[Batch.X1] + quad[Batch.X3], quad[Batch.Y1] + quad[Batch.Y3]);
                    drawn.add(new Drawn(sum.scl(0.5f), quad[Batch.U1] > 0.25));
                  }
                  return method.getName().equals("getColor") ? Color.WHITE : null;
                });
    TiledMapRenderer renderer = renderer(batch);
    renderer.setView(new Matrix4(), -200 * scale, -200 * scale, 500 * scale, 500 * scale);
    renderer.renderTileLayer(
        (TiledMapTileLayer) ((MapGroupLayer) map.getLayers().get(0)).getLayers().get(0));
    return drawn;
  }

  private TiledMapRenderer renderer(Batch batch) {
    if (orientation.equals("orthogonal")) {
      return new OrthogonalTiledMapRenderer(map, scale, batch);
    }
    if (orientation.equals("isometric")) {
      return new IsometricTiledMapRenderer(map, scale, batch);
    }
    return orientation.equals("staggered") && !byColumns
        ? new IsometricStaggeredTiledMapRenderer(map, scale, batch)
        : new HexagonalTiledMapRenderer(map, scale, batch);
  }
}
