package io.github.tilepath.gdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.TileLayout;
import java.util.List;
import java.util.Objects;

/**
 * The grid, the movement and the tile layout of an orthogonal, isometric, staggered or hexagonal
 * Tiled map.
 *
 * <pre>{@code
 * TiledMap map = new TiledGridLoader().load("level.tmx");
 * TiledGrid level = TiledGrid.read(map, EmptyCells.BLOCKED);
 * Pathfinder finder = Pathfinder.of(level.grid(), level.movement(NeighborPolicy.EIGHT_WAY));
 * }</pre>
 *
 * <h2>Walls and costs</h2>
 *
 * <p>Two custom properties are read, in any letter case. {@code blocked} makes a wall, unless it is
 * false or 0. {@code cost} is a cell's cost, from 0.01 to 10,000. A tile that lacks a property
 * inherits it from its tileset, then from its layer, and then from the groups around that layer. An
 * object inherits from its tile, if it has one, and then from its layer and groups.
 *
 * <p>A tile's collision shapes are walls, unless the tile's {@code blocked} is false. A shape may
 * have properties of its own, and a shape that has only a {@code cost} is no wall. A wall blocks
 * its cells whatever lies above or below it. Among several costs, the topmost counts.
 *
 * <h2>Which cells</h2>
 *
 * <ul>
 *   <li>A <b>tile's</b> properties apply to the cell that the tile is drawn on. On an orthogonal
 *       map they apply to every cell whose centre the tile's image covers. If a {@code blocked}
 *       tile has collision shapes that block any cell, then only the shapes count.
 *   <li>A <b>shape</b> applies to every cell that it overlaps. An overlap with only the outer
 *       eighth of a cell is ignored, so shapes need not be drawn exactly. A wall that is thin
 *       enough to pass between two cells becomes an {@link io.github.tilepath.Edge#WALL}. A
 *       collision shape that stays within the rectangle around its own hex or diamond blocks none
 *       of the neighbouring cells.
 *   <li>A <b>point</b> is a marker. In an object layer, it applies to its cell if it has a property
 *       of its own. Text objects are ignored.
 * </ul>
 *
 * <p>A {@code TiledGrid} does not follow later changes to the map, so make those changes to the
 * grid too. It never changes itself, and its grid has the thread rule of any {@link Grid}.
 */
public final class TiledGrid {
  private final TiledMap map;
  private final WorldGeometry world;
  private final Grid grid;

  private TiledGrid(TiledMap map, WorldGeometry world, Grid grid) {
    this.map = map;
    this.world = world;
    this.grid = grid;
  }

  /**
   * Reads all layers of a map, for a world that is measured in pixels. Hidden layers are read too.
   * Layers with parallax are left out, because they have no fixed place.
   *
   * <p>The map should come from a {@link TiledGridLoader}. A map from another loader is accepted
   * only if it uses nothing that libGDX's loaders are known to lose. A map that was built in code
   * needs the property {@code orientation}, and can have walls and costs only in tiles.
   *
   * @throws IllegalArgumentException if the map cannot be read as Tiled shows it. The message names
   *     the cause and its place, with columns and rows counted as in Tiled.
   */
  public static TiledGrid read(TiledMap map, EmptyCells emptyCells) {
    return read(map, emptyCells, 1);
  }

  /**
   * Reads a map as {@link #read(TiledMap, EmptyCells)} does, for a world in which one pixel is
   * {@code unitScale} long. If any layers are named, only those are read. The name of a group
   * stands for all the layers in the group.
   *
   * @throws IllegalArgumentException also if a named layer is missing or has parallax
   */
  public static TiledGrid read(
      TiledMap map, EmptyCells emptyCells, float unitScale, String... layerNames) {
    Objects.requireNonNull(map, "map");
    Objects.requireNonNull(emptyCells, "emptyCells");
    if (!(unitScale > 0) || Float.isInfinite(unitScale)) {
      throw new IllegalArgumentException(
          "unitScale is " + unitScale + " but must be a positive, finite number");
    }
    List<MapLayer> layers = LayerSelection.of(map, layerNames);
    MapFormat format = new MapFormat(map, layers);
    WorldGeometry world = new WorldGeometry(format, unitScale);
    GridBuilder builder = new GridBuilder(format, world);
    LayerReader reader = new LayerReader(map, format, builder);
    for (MapLayer layer : layers) {
      reader.read(layer);
    }
    return new TiledGrid(map, world, builder.build(emptyCells));
  }

  /**
   * Returns the grid, which the game may edit. Its cells are those of libGDX's tile layers, so row
   * 0 is the bottom row.
   *
   * <p>A staggered map is the exception. Its grid runs along the diagonals of the map, so that
   * tiles that share a side are neighbours. The cells of that grid that lie outside the map are
   * blocked.
   */
  public Grid grid() {
    return grid;
  }

  /** Returns the map's hex movement if the map is hexagonal, and otherwise that of the policy. */
  public Movement movement(NeighborPolicy policy) {
    return world.movement(Objects.requireNonNull(policy, "policy"));
  }

  /**
   * Returns where the grid's cells lie in libGDX's world coordinates. The layout includes the
   * offset of the lowest tile layer that was read.
   */
  public TileLayout layout() {
    return world.gridLayout;
  }

  /**
   * Returns where the cells of one of the map's tile layers lie in world coordinates. Together with
   * {@link #layout()}, this converts between the cells of the layer and those of the grid. The two
   * differ on a staggered map, and where layers have different offsets.
   */
  public TileLayout layoutOf(MapLayer layer) {
    return world.layoutAt(layer.getRenderOffsetX(), layer.getRenderOffsetY());
  }

  /**
   * Returns a new libGDX renderer that draws the map's tiles where {@link #layout()} has them. It
   * draws into your batch, and needs no disposal.
   *
   * <p>This is the usual renderer for the map's orientation, with one exception. {@code
   * IsometricStaggeredTiledMapRenderer} ignores the stagger axis and index, so a staggered map that
   * it would draw wrongly gets a {@code HexagonalTiledMapRenderer}.
   */
  public TiledMapRenderer newRenderer(Batch batch) {
    return world.newRenderer(map, Objects.requireNonNull(batch, "batch"));
  }
}
