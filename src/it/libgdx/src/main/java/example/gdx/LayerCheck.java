package example.gdx;

import static example.gdx.Samples.expect;
import static example.gdx.Samples.layer;
import static example.gdx.Samples.property;

import com.badlogic.gdx.maps.tiled.TiledMap;

/** Checks what {@link TiledGrids} makes of layers and properties, and what it refuses. */
final class LayerCheck {
  private static final String SQUARES = "orientation='orthogonal' width='4' height='1'";
  private static final String WALL = property("name='blocked' type='bool' value='true'");
  private static final String GROUND = layer("name='ground'", "", "1110");

  private LayerCheck() {}

  static void run() {
    checkTiles();
    checkLayers();
    checkRefusals();
    System.out.println(
        "ok: layers and properties combine, and bad maps are refused with the cause");
  }

  private static void checkTiles() {
    String box = "<objectgroup><object x='0' y='0' width='9' height='8'/></objectgroup>";
    expectTile("#", WALL);
    expectTile("#", box);
    expectTile("#", "<objectgroup><object><polygon points='0,0 9,0 0,8'/></object></objectgroup>");
    expectTile(".", "<objectgroup><object x='3' y='3'><point/></object></objectgroup>");
    expectTile(".", box + property("name='blocked' type='bool' value='false'"));
    expectTile("#", property("name='blocked' value=''"));
    expectTile("#", property("name='blocked'"));
    expectTile("#", property("name='blocked' value='True'"));
    expectTile(".", property("name='blocked' type='int' value='0'"));
    expectTile(
        "#",
        "<properties><property name='blocked' value='1'/><property name='cost' value='0'/></properties>");
    expectTile("2", property("name='cost' type='int' value='2'"));
    expectTile("7", property("name='cost' value=' 7'"));
    expectTile(".", property("name='cost' value=''"));
  }

  private static void expectTile(String letter, String tile) {
    expectGrid(letter.repeat(3) + "#", Samples.map(SQUARES, GROUND, tile));
  }

  private static void checkLayers() {
    String walls = layer("name='walls' visible='0'", "", "0200");
    expectGrid(".#.#", stack(GROUND + walls));
    expectGrid(".#..", stack(GROUND + "<group>" + walls + "</group>" + layer("", "", "0101")));
    expectGrid("...#", stack(GROUND + walls), "ground");
    expectGrid("#..#", stack(GROUND + layer("", WALL, "1000")));
    expectGrid("43.#", stack(layer("", "", "3310") + layer("", "", "4100")));
    expectGrid("..##", stack(GROUND + layer("offsetx='19' offsety='-2'", "", "0202")));
    expectGrid("...#", stack(GROUND + layer("offsetx='8'", "", "1111")));
    expectGrid("...#", stack(layer("parallaxx='0.5'", "", "2221") + GROUND));
  }

  private static TiledMap stack(String layers) {
    return Samples.map(
        SQUARES,
        layers,
        "",
        WALL,
        property("name='cost' value='3'"),
        property("name='cost' value='4'"));
  }

  private static void expectGrid(String row, TiledMap map, String... layers) {
    String read = new TiledGrids(map, 1, layers).grid.toString();
    expect(read.equals(row), "the map gave " + read + " and not " + row);
  }

  private static void checkRefusals() {
    String chunks =
        "<layer width='4' height='1'><data encoding='csv'><chunk x='0' y='0' width='2' height='1'>1,1</chunk></data></layer>";
    expectRefusal("infinite map", () -> Samples.map(SQUARES + " infinite='1'", chunks));
    expectRefusal(
        "is oblique", () -> new TiledGrids(Samples.map("orientation='oblique'", GROUND), 1));
    expectRefusal("no tile layer", () -> new TiledGrids(stack("<objectgroup/>"), 1));
    expectRefusal("\"wals\"", () -> new TiledGrids(stack(GROUND), 1, "ground", "wals"));
    expectRefusal(
        "(1, 0) of the layer \"w\": its layer's offset",
        () -> new TiledGrids(stack(GROUND + layer("name='w' offsety='4'", "", "0200")), 1));
    expectRefusal("cost is 0.0", () -> expectTile("#", property("name='cost' value='0'")));
    expectRefusal(
        "\"cost\" is \"1,5\"", () -> expectTile("#", property("name='cost' value='1,5'")));
    expectRefusal(
        "\"blocked\" is \"no\"", () -> expectTile(".", property("name='blocked' value='no'")));
  }

  private static void expectRefusal(String cause, Runnable reading) {
    try {
      reading.run();
    } catch (IllegalArgumentException e) {
      expect(e.getMessage().contains(cause), e.getMessage() + " does not say " + cause);
      return;
    }
    throw new AssertionError("nothing was refused for " + cause);
  }
}
