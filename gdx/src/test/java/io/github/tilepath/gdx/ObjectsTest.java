package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks which cells the objects of an object layer apply to. */
class ObjectsTest extends MapTestBase {
  private Grid walls(int columns, int rows, String object) {
    return grid(orthogonal(columns, rows), objects(BLOCKED, object));
  }

  @Test
  void aRectangleIsAWallIfItOrItsLayerIsBlocked() {
    assertRows(".##./..../....", walls(4, 3, rectangle(16, 0, 32, 16)));
    String mixed = objects(rectangle(0, 0, 16, 16), rectangle(16, 0, 16, 16, BLOCKED));
    assertRows(".#", grid(orthogonal(2, 1), mixed));
    assertRows("..", walls(2, 1, rectangle(0, 0, 16, 16, property("blocked", "false"))));
  }

  @Test
  void anOverlapOfAnEighthOfACellIsIgnored() {
    assertRows(".#.", walls(3, 1, rectangle(14, 0, 20, 16)));
    assertRows("##.", walls(3, 1, rectangle(13, 0, 20, 16)));
  }

  @Test
  void aShapeMayReachFarBeyondTheMap() {
    assertRows("##/..", walls(2, 2, rectangle(-1e6, -1e6, 2e6, 1e6 + 16)));
  }

  @Test
  void readsEveryKindOfShape() {
    assertRows(
        ".####./######/######/######/######/.####.",
        walls(6, 6, rectangle(1, 1, 94, 94, "<ellipse/>")));
    String wide = rectangle(0, 0, 384, 48, "<%s/>");
    assertFalse(walls(24, 3, wide.formatted("ellipse")).isBlocked(0, 0));
    assertTrue(walls(24, 3, wide.formatted("capsule")).isBlocked(0, 0));
    assertFalse(walls(8, 8, rectangle(0, 0, 128, 128, "<capsule/>")).isBlocked(0, 0));
    String points = "points='0,0 32,0 32,32'";
    assertRows(
        "###/.##/..#", walls(3, 3, "<object x='8' y='8'><polygon " + points + "/></object>"));
    assertRows(
        "###/..#/..#", walls(3, 3, "<object x='8' y='8'><polyline " + points + "/></object>"));
    assertRows("#../#../...", walls(3, 3, "<object x='16' width='32' height='16' rotation='90'/>"));
  }

  @Test
  void textAndPointsDoNotInheritFromTheirLayer() {
    assertRows("..", walls(2, 1, rectangle(0, 0, 32, 16, "<text>Walls</text>")));
    assertRows("..", walls(2, 1, "<object x='8' y='8'><point/></object>"));
    assertRows("#.", walls(2, 1, "<object x='8' y='8'>" + BLOCKED + "<point/></object>"));
  }

  @Test
  void anObjectSetsACostAndMovesWithItsLayer() {
    String swamp = objects(rectangle(0, 0, 32, 16, property("cost", "4")));
    assertRows(".44.", grid(orthogonal(4, 1), "<group offsetx='16'>" + swamp + "</group>"));
  }

  @Test
  void aLineAlongTheGridIsAThinWall() {
    Grid grid = walls(2, 3, "<object x='16'><polyline points='0,0 0,32'/></object>");
    assertRows("../../..", grid);
    assertEquals(6, new AStar(grid, NeighborPolicy.FOUR_WAY).findPath(0, 2, 1, 2).size());
  }

  @Test
  void noUnitCrossesALineAtAnyAngleOnAnyKindOfMap() {
    Random random = new Random(1);
    for (String kind : new String[] {orthogonal(12, 12), isometric(12, 12), hexagonal(12, 12)}) {
      for (int i = 0; i < 30; i++) {
        String line =
            "<object><polyline points='%d,-50 %d,96 %d,400'/></object>"
                .formatted(
                    60 + random.nextInt(80), 60 + random.nextInt(80), 60 + random.nextInt(80));
        TiledGrid level = TiledGrid.read(load(kind, objects(BLOCKED, line)), EmptyCells.OPEN);
        Pathfinder finder = new AStar(level.grid(), level.movement(NeighborPolicy.EIGHT_WAY));
        assertFalse(finder.findPath(0, 5, 11, 5).found(), kind + line);
        assertTrue(finder.findPath(0, 0, 0, 11).found(), kind + line);
      }
    }
  }

  @Test
  void objectsOfAnIsometricMapLieAlongItsAxes() {
    assertRows(".##./..../....", grid(isometric(4, 3), objects(BLOCKED, rectangle(16, 0, 32, 16))));
  }

  @Test
  void objectsOfAHexMapLieWhereTiledDrawsItsRows() {
    String rock = rectangle(40 * 28 + 10, 40 * 23 + 12, 8, 8);
    Grid grid = grid(hexagonal(81, 81), objects(BLOCKED, rock));
    assertTrue(grid.isBlocked(40, 40));
    assertEquals(1, grid.toString().chars().filter(letter -> letter == '#').count());
  }

  @ParameterizedTest
  @CsvSource({
    "unspecified, ..##/..##/..../....",
    "topleft, ..../..../..##/..##",
    "center, ..../.##./.##./....",
    "right, ..../##../##../....",
    "bottom, .##./.##./..../...."
  })
  void aTileObjectIsScaledAndAlignedAsItsTilesetSays(String alignment, String expected) {
    String crate = objects("<object gid='1' x='32' y='32' width='32' height='32'/>");
    for (String wall : new String[] {BLOCKED, objects(rectangle(0, 0, 16, 16))}) {
      String tiles = tileset(16, 16, "objectalignment='" + alignment + "'", "", wall);
      assertRows(expected, grid(orthogonal(4, 4), tiles, crate));
    }
  }

  @Test
  void aTileObjectTakesItsShapesAlongWhenItIsFlippedOrRotated() {
    String tiles = tileset(32, 16, "", "", objects(rectangle(0, 0, 16, 16)));
    assertRows(
        ".#/..", grid(orthogonal(2, 2), tiles, objects("<object gid='2147483649' y='16'/>")));
    assertRows(
        "../#.", grid(orthogonal(2, 2), tiles, objects("<object gid='1' y='16' rotation='90'/>")));
  }

  @Test
  void aTileObjectOnAnIsometricMapBlocksTheCellThatItStandsOn() {
    String tower = objects("<object gid='1' x='48' y='32'/>");
    assertRows(".../..#/...", grid(isometric(3, 3), tileset(32, 64, "", "", BLOCKED), tower));
  }

  @Test
  void refusesAWallThatWasMadeInCode() {
    TiledMap map = load(orthogonal(2, 1), objects());
    RectangleMapObject added = new RectangleMapObject(0, 0, 16, 16);
    map.getLayers().get(0).getObjects().add(added);
    assertRows("..", TiledGrid.read(map, EmptyCells.OPEN).grid());
    added.getProperties().put("blocked", true);
    assertRefused("made in code", () -> TiledGrid.read(map, EmptyCells.OPEN));
  }
}
