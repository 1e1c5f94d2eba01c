package io.github.tilepath.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.badlogic.gdx.Version;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.github.tilepath.Grid;
import org.junit.jupiter.api.Test;

/** Checks what {@link TiledGridLoader} keeps, and what happens to maps from elsewhere. */
class LoadersTest extends MapTestBase {
  @Test
  void runsOnTheVersionOfLibGdxThatTheBuildNames() throws ReflectiveOperationException {
    // A direct reference would be replaced by the constant at compile time.
    assertEquals(System.getProperty("gdx.version"), Version.class.getField("VERSION").get(null));
  }

  /** The class of the parameters has a different name in each version of libGDX. */
  private static BaseTiledMapLoader.Parameters newParameters() throws ReflectiveOperationException {
    for (Class<?> type : TmxMapLoader.class.getDeclaredClasses()) {
      if (type.getSimpleName().equals("Parameters")) {
        return (BaseTiledMapLoader.Parameters) type.getConstructor().newInstance();
      }
    }
    return new BaseTiledMapLoader.Parameters();
  }

  private Grid readAsAsset(String file, BaseTiledMapLoader.Parameters parameters) {
    AssetManager assets = new AssetManager(files);
    try {
      assets.setLoader(TiledMap.class, ".tmx", new TiledGridLoader(files));
      assets.load(file, TiledMap.class, parameters);
      assets.finishLoading();
      return TiledGrid.read(assets.get(file), EmptyCells.OPEN).grid();
    } catch (GdxRuntimeException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw (RuntimeException) cause;
    } finally {
      assets.dispose();
    }
  }

  private Grid readPlainly(String attributes, String... content) {
    TiledMap map = new TmxMapLoader(files).load(save(attributes, content));
    return TiledGrid.read(map, EmptyCells.OPEN).grid();
  }

  @Test
  void collisionShapesComeFromTemplatesBesideTheirTileset() {
    write("sets/box.tx", "<template><object width='16' height='16'/></template>");
    write("sets/set.tsx", tileset("", objects("<object template='box.tx' x='0' y='0'/>")));
    image("sets/tiles.png", 32, 16);
    String set = "<tileset firstgid='1' source='sets/set.tsx'/>";
    assertRows(".#", grid(orthogonal(2, 1), set, layer("12")));
  }

  @Test
  void anObjectOverridesItsTemplate() {
    write(
        "wall.tx", "<template><object width='16' height='16'>" + BLOCKED + "</object></template>");
    write("line.tx", "<template><object><polyline points='0,0 0,1'/></object></template>");
    String layer =
        objects(
            "<object template='wall.tx' x='0'/>",
            "<object template='wall.tx' x='32' width='32'>" + property("hp", "3") + "</object>",
            "<object template='wall.tx' x='64'>" + property("blocked", "false") + "</object>",
            "<object template='line.tx' x='88' y='8'>",
            BLOCKED + "<polygon points='0,0 16,0 16,1'/></object>");
    assertRows("#.##.##", grid(orthogonal(7, 1), layer));
  }

  @Test
  void theTileOfATemplateIsFoundInTheMapsTilesets() {
    String first = tileset("");
    write("walls.tsx", tileset(BLOCKED));
    write(
        "things/crate.tx",
        "<template><tileset firstgid='1' source='../walls.tsx'/><object gid='1'/></template>");
    String crate = objects("<object template='things/crate.tx' x='16' y='16'/>");
    String second = "<tileset firstgid='2' source='walls.tsx'/>";
    assertRows(".#", grid(orthogonal(2, 1), first, second, crate));
    assertRefused("crate.tx uses the tileset", () -> load(orthogonal(2, 1), first, crate));
  }

  @Test
  void propertiesComeFromTheClassesOfTheProject() throws ReflectiveOperationException {
    write(
        "game.tiled-project",
        """
        {"propertyTypes": [
          {"type": "class", "name": "Wall",
           "members": [{"name": "blocked", "type": "bool", "value": true}]},
          {"type": "class", "name": "Mud",
           "members": [{"name": "cost", "type": "int", "value": 3}]}]}
        """);
    String tiles =
        tileset("", "", "", property("blocked", "false"))
            .replace(" id='1'", " id='1' type='Wall'")
            .replace(" id='2'", " id='2' class='Mud'")
            .replace(" id='3'", " id='3' type='Wall'");
    String file =
        save(
            orthogonal(6, 1),
            tiles,
            layer("123400"),
            layer("class='Wall'", "", "000010"),
            objects("<object type='Mud' x='80' width='16' height='16'/>"));
    BaseTiledMapLoader.Parameters parameters = newParameters();
    parameters.projectFilePath = "game.tiled-project";
    assertRows(".#3.#3", readAsAsset(file, parameters));

    assertRefused("game.tiled-project; set the loader's parameter", () -> readAsAsset(file, null));
    write("levels/1.tmx", "<map %s><objectgroup class='Wall'/></map>".formatted(orthogonal(1, 1)));
    assertRefused("\"Wall\"", () -> new TiledGridLoader(files).load("levels/1.tmx"));
    assertRows(".", grid(orthogonal(1, 1), objects("<object type='Spawn'/>")));
  }

  @Test
  void theParametersOfTheLoaderDoNotMoveAWall() throws ReflectiveOperationException {
    String file = save(orthogonal(2, 2), tileset(""), objects(BLOCKED, rectangle(16, 0, 16, 16)));
    assertRows(".#/..", readAsAsset(file, null));
    BaseTiledMapLoader.Parameters parameters = newParameters();
    parameters.convertObjectToTileSpace = true;
    assertRows(".#/..", readAsAsset(file, parameters));
    parameters.flipY = false;
    assertRefused("flipY is false", () -> readAsAsset(file, parameters));
    save(orthogonal(2, 2), objects());
    assertRefused("flipY is false", () -> readAsAsset(file, parameters));
  }

  @Test
  void readsCompressedLayers() {
    String data = "<data encoding='base64' compression='zlib'>eJxjZGBgYAJiAAAYAAQ=</data>";
    String layer = "<layer width='2' height='1'>" + data + "</layer>";
    assertRows(".#", grid(orthogonal(2, 1), tileset("", BLOCKED), layer));
  }

  @Test
  void refusesFilesThatLibGdxWouldMisread() {
    assertRefused("infinite map", () -> load(orthogonal(1, 1) + " infinite='1'"));
    assertRefused(
        "\"tiles\" uses tile number 5", () -> load(orthogonal(2, 1), tileset(""), layer("15")));
    assertRefused(
        "ID 3 uses tile number 5",
        () -> load(orthogonal(2, 1), objects("<object id='3' gid='5'/>")));
    assertRefused(
        "lists 3 tiles for its 4 cells", () -> load(orthogonal(2, 2), tileset(""), layer("11/1")));
  }

  @Test
  void readsAMapOfPlainTilesFromLibGdxsOwnLoader() {
    assertRows(".#.", readPlainly(orthogonal(3, 1), tileset("", BLOCKED), layer("120")));
    assertRows(
        ".#", readPlainly(hexagonal(2, 1), tileset(28, 32, "", "", "", BLOCKED), layer("12")));
  }

  @Test
  void refusesWhatLibGdxsOwnLoaderMayHaveDamaged() {
    write("box.tx", "<template><object width='16' height='16'>" + BLOCKED + "</object></template>");
    String box = objects("<object template='box.tx'/>");
    String rotated = csvLayer("", "", String.valueOf(0x10000001));
    String one = orthogonal(1, 1);
    assertRefused("120 degrees", () -> readPlainly(hexagonal(1, 1), tileset(BLOCKED), rotated));
    assertRefused("collision shapes", () -> readPlainly(one, tileset(box), layer("1")));
    assertRefused("load the .tmx file with a TiledGridLoader", () -> readPlainly(one, box));
    assertRefused("not the size", () -> readPlainly(one, tileset(32, 32, "", "", ""), layer("1")));
    assertRefused(
        "has a class",
        () -> readPlainly(one, tileset("").replace(" id='0'", " id='0' type='Wall'"), layer("1")));
  }

  @Test
  void readsAMapThatWasBuiltInCode() {
    StaticTiledMapTile wall = new StaticTiledMapTile(new TextureRegion());
    wall.getProperties().put("blocked", true);
    wall.setTextureRegion(
        load(orthogonal(1, 1), tileset("")).getTileSets().getTile(1).getTextureRegion());
    TiledMapTileLayer layer = new TiledMapTileLayer(2, 2, 16, 16);
    layer.setCell(1, 0, new TiledMapTileLayer.Cell().setTile(wall));
    TiledMap map = new TiledMap();
    map.getLayers().add(layer);
    assertRefused("\"orientation\" is missing", () -> TiledGrid.read(map, EmptyCells.OPEN));
    map.getProperties().put("orientation", "orthogonal");
    assertRows("../.#", TiledGrid.read(map, EmptyCells.OPEN).grid());
  }
}
