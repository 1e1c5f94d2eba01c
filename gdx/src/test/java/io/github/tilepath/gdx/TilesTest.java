package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilepath.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks which cells a tile and its collision shapes apply to. */
class TilesTest extends MapTestBase {
  private static final String FULL_SHAPE = objects(rectangle(0, 0, 16, 16));

  private Grid inTheMiddle(String tile) {
    return grid(orthogonal(3, 3), tileset(tile), layer("000/010/000"));
  }

  @Test
  void aCollisionShapeOfAnyKindBlocksItsCell() {
    assertRows(".../.#./...", inTheMiddle(FULL_SHAPE));
    assertRows(".../.#./...", inTheMiddle(objects(rectangle(3, 3, 2, 2, "<ellipse/>"))));
    assertRows(".../.#./...", inTheMiddle(objects(rectangle(-1, -2, 18.5, 19))));
    assertRows(
        ".../.#./...", inTheMiddle(objects("<object><polygon points='0,0 9,0 0,8'/></object>")));
  }

  @Test
  void aPointMarkerIsNoWall() {
    assertRows(".../.../...", inTheMiddle(objects("<object x='8' y='8'><point/></object>")));
    assertRows(".../.../...", inTheMiddle(objects("<object x='8' y='8'/>")));
  }

  @Test
  void propertiesOverrideShapes() {
    String open = property("blocked", "false");
    assertRows(".../.../...", inTheMiddle(open + FULL_SHAPE));
    assertRows(".../.../...", inTheMiddle(objects(rectangle(0, 0, 16, 16, open))));
    assertRows(".../.5./...", inTheMiddle(objects(rectangle(0, 0, 16, 16, property("cost", "5")))));
    assertRows(".../.#./...", inTheMiddle(property("cost", "5") + FULL_SHAPE));
  }

  @Test
  void aThinShapeOnTheBorderBecomesAnEdgeUnlessTheTileIsBlocked() {
    String fence = objects(rectangle(14, 0, 2, 16));
    Grid grid = inTheMiddle(fence);
    assertRows(".../.../...", grid);
    assertEquals(Double.POSITIVE_INFINITY, grid.edgeCost(1, 1, 2, 1));
    assertEquals(Double.POSITIVE_INFINITY, grid.edgeCost(2, 1, 1, 1));
    assertEquals(
        0, grid.edgeCost(1, 1, 0, 1) + grid.edgeCost(1, 1, 1, 0) + grid.edgeCost(1, 1, 1, 2));
    assertRows(".../.#./...", inTheMiddle(BLOCKED + fence));
  }

  @Test
  void aLargeTileAppliesToTheCellsThatItIsDrawnOn() {
    String middle = objects(rectangle(16, 0, 16, 16));
    assertRows("..#..", grid(orthogonal(5, 1), tileset(48, 16, "", "", middle), layer("01000")));
    assertRows(".###.", grid(orthogonal(5, 1), tileset(48, 16, "", "", BLOCKED), layer("01000")));
    String tree = BLOCKED + objects(rectangle(4, 20, 8, 12));
    assertRows("./#", grid(orthogonal(1, 2), tileset(16, 32, "", "", tree), layer("0/1")));
    assertRows(
        "..#/..#",
        TiledGrid.read(
                load(orthogonal(3, 2), tileset(32, 32, "", "", ""), layer("000/100")),
                EmptyCells.BLOCKED)
            .grid());
  }

  @Test
  void anOffsetMovesATileToTheCellThatItIsDrawnOn() {
    for (String wall : new String[] {BLOCKED, FULL_SHAPE}) {
      String moved = tileset(16, 16, "", "<tileoffset x='16' y='-16'/>", wall);
      assertRows(".#/..", grid(orthogonal(2, 2), moved, layer("00/10")));
      String walls = layer("offsetx='17' offsety='-2'", "", "0101");
      assertRows("..#.", grid(orthogonal(4, 1), tileset(wall), layer("0000"), walls));
    }
    String next = tileset(32, 16, "", "<tileoffset x='16' y='8'/>", BLOCKED);
    assertRows(".#/..", grid(isometric(2, 2), next, layer("10/00")));
  }

  @Test
  void refusesAWallHalfWayBetweenCellsButNotADecoration() {
    String tiles = tileset("", BLOCKED);
    assertRows("...", grid(orthogonal(3, 1), tiles, layer("111"), layer("offsetx='8'", "", "111")));
    assertRefused(
        "\"w\": column 1, row 0: the offset of its layer or tileset puts it half-way",
        () ->
            grid(orthogonal(3, 1), tiles, layer("111"), layer("name='w' offsetx='8'", "", "020")));
  }

  @Test
  void aTallOrThickIsometricTileBlocksOnlyItsOwnCell() {
    for (String offset : new String[] {"", "<tileoffset x='0' y='8'/>"}) {
      String tiles = tileset(32, 64, "", offset, BLOCKED);
      assertRows(".../.#./...", grid(isometric(3, 3), tiles, layer("000/010/000")));
    }
  }

  @Test
  void aRectangleAroundAHexOrDiamondSparesTheNeighbours() {
    String diamond = tileset(32, 16, "", "", objects(rectangle(0, 0, 32, 16)));
    assertRows(".../.#./...", grid(isometric(3, 3), diamond, layer("000/010/000")));
    String hex = tileset(28, 32, "", "", objects(rectangle(0, 0, 28, 32)));
    assertRows(".../.#./...", grid(hexagonal(3, 3), hex, layer("000/010/000")));
  }

  @Test
  void shapesOfAnIsometricTilesetLieOnItsGrid() {
    String tiles =
        tileset(
            32,
            48,
            "",
            "<grid orientation='isometric' width='32' height='16'/>",
            objects(rectangle(-16, 0, 32, 16)));
    assertRows(".../##./...", grid(isometric(3, 3), tiles, layer("000/010/000")));
  }

  /** The tile is 3 cells wide and 2 high, and its shape covers the top left cell. */
  @ParameterizedTest
  @CsvSource({
    "0, .../#../...",
    "8, .../..#/...",
    "4, .../.../#..",
    "12, .../.../..#",
    "2, #../.../...",
    "10, .#./.../...",
    "6, .../.../#..",
    "14, .../.../.#."
  })
  void shapesAreFlippedAndRotatedWithTheirTile(long flags, String expected) {
    String tile = csvLayer("", "", "0,0,0/0,0,0/" + (flags << 28 | 1) + ",0,0");
    assertRows(expected, grid(orthogonal(3, 3), tileset(48, 32, "", "", FULL_SHAPE), tile));
  }

  @Test
  void aHexThatIsRotatedBy120DegreesIsStillAWall() {
    String tile = csvLayer("", "", "0," + (0x10000000 | 1));
    assertRows(".#", grid(hexagonal(2, 1), tileset(28, 32, "", "", BLOCKED), tile));
  }

  /** The tile's shape covers the middle of the neighbour on its right. */
  @ParameterizedTest
  @CsvSource({
    "0, .../..#/...",
    "2, .../.../..#",
    "1, .../.../.#.",
    "3, .../#../...",
    "10, .#./.../..."
  })
  void shapesAreRotatedWithTheirHex(long flags, String expected) {
    String tiles = tileset(28, 32, "", "", objects(rectangle(40, 14, 4, 4)));
    String tile = csvLayer("", "", "0,0,0/0," + (flags << 28 | 1) + ",0/0,0,0");
    assertRows(expected, grid(hexagonal(3, 3), tiles, tile));
  }

  @Test
  void aTileMayBeScaledToTheGridOrUsePartOfAnImage() {
    String shape = objects(rectangle(0, 0, 48, 48));
    String scaled = tileset(48, 48, "tilerendersize='grid'", "", shape);
    assertRows("../#.", grid(orthogonal(2, 2), scaled, layer("00/10")));
    String part =
        "<tileset firstgid='1'><tile id='0' x='16' y='0' width='16' height='16'><image source='%s'/>%s</tile></tileset>"
            .formatted(image("sheet.png", 32, 32), FULL_SHAPE);
    assertRows("../#.", grid(orthogonal(2, 2), part, layer("00/10")));
  }

  @Test
  void anAnimatedTileKeepsItsOwnShapes() {
    String frames = "<animation><frame tileid='1' duration='100'/></animation>";
    assertRows("#.", grid(orthogonal(2, 1), tileset(FULL_SHAPE + frames, ""), layer("12")));
  }
}
