package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import io.github.tilepath.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks how the properties of tiles, tilesets, layers and groups combine. */
class PropertiesTest extends MapTestBase {
  private static final String GROUND = layer("name='ground'", "", "1110");

  /** The tiles are 1: plain, 2: a wall, 3 and 4: of those costs, and 5: not blocked. */
  private TiledMap stack(String... layers) {
    String tiles =
        tileset(
            "",
            BLOCKED,
            property("cost", "3"),
            property("cost", "4"),
            property("blocked", "false"));
    return load(orthogonal(4, 1), tiles, String.join("", layers));
  }

  private static Grid read(TiledMap map, String... layerNames) {
    return TiledGrid.read(map, EmptyCells.BLOCKED, 1, layerNames).grid();
  }

  private Grid tileWith(String properties) {
    return grid(orthogonal(1, 1), tileset(properties), layer("1"));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "name='blocked' type='bool' value='true', \"#\"",
        "name='blocked' type='bool' value='false', .",
        "name='blocked' value='', \"#\"",
        "name='blocked', \"#\"",
        "name='Blocked ' value='TRUE', \"#\"",
        "name='blocked' type='int' value='0', .",
        "name='blocked' type='int' value='1', \"#\"",
        "name='cost' type='int' value='2', 2",
        "name='COST' value=' 7', 7",
        "name='cost' value='', ."
      })
  void readsAPropertyHoweverItIsWritten(String attributes, String expected) {
    assertRows(expected, tileWith("<properties><property " + attributes + "/></properties>"));
  }

  @Test
  void keepsTheDecimalsOfACost() {
    String cost = "<properties><property name='cost' type='float' value='0.01'/></properties>";
    assertEquals(0.01, tileWith(cost).cost(0, 0));
  }

  @Test
  void aWallMayHaveAnyCost() {
    assertRows(
        "#",
        tileWith(
            "<properties><property name='blocked'/><property name='cost' value='0'/></properties>"));
  }

  @Test
  void aWallBlocksWhateverLiesOnItAndTheTopmostCostCounts() {
    assertRows(".#..", read(stack(GROUND, layer("0200"), layer("0505"))));
    assertRows("43.#", read(stack(layer("3310"), layer("4100"))));
  }

  @Test
  void tilesInheritFromTheirTilesetLayerAndGroups() {
    assertRows("#..#", read(stack(GROUND, layer("", BLOCKED, "1500"))));
    assertRows("23.#", read(stack(GROUND, layer("", property("cost", "2"), "1300"))));
    String inner = layer("1000") + layer("", property("blocked", "false"), "0100");
    assertRows(
        "#..#", read(stack(GROUND, "<group>" + BLOCKED + "<group>" + inner + "</group></group>")));
    String walls = tileset(16, 16, "", BLOCKED, "", property("blocked", "false"));
    assertRows("#.", grid(orthogonal(2, 1), walls, layer("12")));
  }

  @Test
  void theGameChoosesWhetherEmptyCellsAreOpen() {
    TiledMap wallsOnly = stack(layer("0200"));
    assertRows(".#..", TiledGrid.read(wallsOnly, EmptyCells.OPEN).grid());
    assertRows("####", TiledGrid.read(wallsOnly, EmptyCells.BLOCKED).grid());
  }

  @Test
  void readsHiddenLayersButNotThoseWithParallax() {
    assertRows(".#.#", read(stack(GROUND, layer("visible='0'", "", "0200"))));
    assertRows("...#", read(stack("<group parallaxx='0.5'>" + layer("2221") + "</group>", GROUND)));
  }

  @Test
  void readsOnlyTheNamedLayersAndGroups() {
    TiledMap map =
        stack(GROUND, "<group name='walls'>" + layer("2000") + "</group>", layer("0200"));
    assertRows("...#", read(map, "ground"));
    assertRows("#..#", read(map, "walls", "ground"));
  }

  @Test
  void seesWhatTheGameChangedBeforeReading() {
    TiledMap map = stack(GROUND, layer("name='Collision'", "", "1100"));
    TiledMapTileLayer walls = (TiledMapTileLayer) map.getLayers().get("Collision");
    walls.getProperties().put("blocked", true);
    walls.setCell(0, 0, null);
    assertRows(".#.#", read(map));
  }

  @Test
  void refusesABadValueWithItsPlace() {
    assertRefused(
        "the layer \"tiles\": column 1, row 0: \"cost\" is \"1,5\" but must be a number",
        () -> grid(orthogonal(2, 2), tileset("", property("cost", "1,5")), layer("12/11")));
    assertRefused("cost is 0.0", () -> tileWith(property("cost", "0")));
    assertRefused("\"blocked\" is \"no\"", () -> tileWith(property("blocked", "no")));
    String twice = "<property name='cost' value='2'/><property name='Cost' value='3'/>";
    assertRefused("set twice", () -> tileWith("<properties>" + twice + "</properties>"));
  }

  @Test
  void refusesLayersThatItCannotRead() {
    assertRefused("no layer \"wals\"; its layers are [ground]", () -> read(stack(GROUND), "wals"));
    String sky = layer("name='sky' parallaxy='2'", "", "1111");
    assertRefused("\"sky\" has parallax", () -> read(stack(GROUND, sky), "sky"));
    assertRefused("no layer to read", () -> read(stack(sky)));
    assertRefused("differs from the lowest", () -> read(stack(GROUND, layer("11"))));
    String picture =
        "<imagelayer name='rock'><image source='tiles.png'/>" + BLOCKED + "</imagelayer>";
    assertRefused("\"rock\": an image layer", () -> read(stack(GROUND, picture)));
    assertRefused("unitScale is 0.0", () -> TiledGrid.read(stack(GROUND), EmptyCells.OPEN, 0));
    assertRefused(
        "is oblique", () -> grid(orthogonal(1, 1).replace("orthogonal", "oblique"), objects()));
  }
}
