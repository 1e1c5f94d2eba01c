package io.github.tilepath.gdx;

import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.InternalFileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.ImageResolver;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TmxMapLoader} that keeps what a {@link TiledGrid} needs and libGDX would lose. Use it
 * wherever you would use a {@code TmxMapLoader}. With an {@code AssetManager}, call {@code
 * assets.setLoader(TiledMap.class, ".tmx", new TiledGridLoader())} first.
 *
 * <p>The loaded map differs from that of a {@code TmxMapLoader} in these ways:
 *
 * <ul>
 *   <li>Objects and collision shapes have everything that their templates give them.
 *   <li>A hex tile that is rotated by 120 degrees is kept. libGDX draws it without the rotation.
 *   <li>Tiles, tilesets, objects and layers have the {@code blocked} and {@code cost} of their
 *       class. Tiled stores classes in its project file, so this needs the parameter {@code
 *       projectFilePath}.
 *   <li>Tiles and objects have one more property, {@code tilepath}, which holds their geometry as
 *       the file gives it. Moving an object in code does not change that geometry.
 * </ul>
 *
 * <p>Loading throws an {@link IllegalArgumentException} for an infinite map, for a tile that no
 * tileset has, for a layer with too few or too many tiles, and if the parameter {@code flipY} is
 * false. It also throws if {@code projectFilePath} is not set, and a project file in or above the
 * map's folder gives one of the map's classes a {@code blocked} or a {@code cost}.
 *
 * <p>A loader belongs to one thread at a time.
 */
public final class TiledGridLoader extends TmxMapLoader {
  // This class overrides only methods whose signatures are the same in libGDX 1.13 and 1.14.

  /** The name of the property that holds a {@link TileImage} or an {@link ObjectShape}. */
  static final String KEY = "tilepath";

  /** On hexes this bit of a tile's number means 120 degrees, and the diagonal flip means 60. */
  private static final int FLAG_ROTATE_120 = 0x10000000;

  private @Nullable NearbyProjects nearbyProjects;

  /** Makes a loader for internal files. */
  public TiledGridLoader() {
    this(new InternalFileHandleResolver());
  }

  /** Makes a loader that finds its files through a resolver. */
  public TiledGridLoader(FileHandleResolver resolver) {
    super(Objects.requireNonNull(resolver, "resolver"));
    xml = new TemplateExpandingReader();
  }

  /** Reads each map and tileset file on behalf of libGDX. */
  private static final class TemplateExpandingReader extends XmlReader {
    @Override
    public Element parse(FileHandle file) {
      // A reader that has failed once keeps a part of that file, so each file gets a new one.
      Element document = new XmlReader().parse(file);
      if (document == null) {
        throw new IllegalArgumentException(file + " is empty");
      }
      if (document.getIntAttribute("infinite", 0) != 0) {
        throw new IllegalArgumentException(
            file
                + " is an infinite map, which libGDX cannot load;"
                + " clear Infinite in Tiled's map properties");
      }
      Templates.expandAll(document, file);
      return document;
    }
  }

  static FileHandle relativeFile(FileHandle file, String path) {
    return getRelativeFileHandle(file, path);
  }

  @Override
  protected void loadTileSet(Element element, FileHandle tmxFile, ImageResolver images) {
    noteMapFile(tmxFile);
    super.loadTileSet(element, tmxFile, images);
    Element definition =
        element.hasAttribute("source")
            ? xml.parse(relativeFile(tmxFile, element.getAttribute("source")))
            : element;
    IntMap<Element> tileElements = new IntMap<>();
    for (Element tile : definition.getChildrenByName("tile")) {
      tileElements.put(
          element.getIntAttribute("firstgid", 1) + tile.getIntAttribute("id", 0), tile);
    }
    TiledMapTileSet tileset = lastTileset();
    addClassDefaults(tileset.getProperties(), definition);
    for (TiledMapTile tile : tileset) {
      Element tileElement = tileElements.get(tile.getId());
      tile.getProperties().put(KEY, new TileImage(tile, definition, tileElement));
      if (tileElement != null) {
        addClassDefaults(tile.getProperties(), tileElement);
      }
    }
  }

  private void noteMapFile(FileHandle tmxFile) {
    if (nearbyProjects == null || !nearbyProjects.mapFile.equals(tmxFile)) {
      nearbyProjects = new NearbyProjects(tmxFile);
    }
  }

  private TiledMapTileSet lastTileset() {
    TiledMapTileSet last = null;
    for (TiledMapTileSet tileset : map.getTileSets()) {
      last = tileset;
    }
    return Objects.requireNonNull(last);
  }

  @Override
  protected void loadLayer(
      TiledMap map, MapLayers siblings, Element element, FileHandle tmxFile, ImageResolver images) {
    if (!flipY) {
      throw new IllegalArgumentException(
          "the parameter flipY is false, but a TiledGrid needs a world whose y points up");
    }
    noteMapFile(tmxFile);
    int index = siblings.size();
    boolean isTileLayer = element.getName().equals("layer");
    if (isTileLayer) {
      checkTileCount(element);
    }
    super.loadLayer(map, siblings, element, tmxFile, images);
    if (siblings.size() > index) {
      MapLayer layer = siblings.get(index);
      addClassDefaults(layer.getProperties(), element);
      if (isTileLayer) {
        restoreDroppedTiles((TiledMapTileLayer) layer, element);
      }
    }
  }

  /** libGDX would fill a short list of tiles with empty cells. */
  private static void checkTileCount(Element layer) {
    Element data = layer.getChildByName("data");
    if (data != null && data.getAttribute("encoding", "").equals("csv")) {
      int count = data.getText() == null ? 0 : data.getText().split(",", -1).length;
      long cells = (long) layer.getIntAttribute("width", 0) * layer.getIntAttribute("height", 0);
      if (count != cells) {
        throw new IllegalArgumentException(
            describe(layer) + " lists " + count + " tiles for its " + cells + " cells");
      }
    }
  }

  /** libGDX leaves a cell empty if it does not know the number of the cell's tile. */
  private void restoreDroppedTiles(TiledMapTileLayer layer, Element element) {
    boolean hexagonal = root.getAttribute("orientation", "").equals("hexagonal");
    int[] gids = getTileIds(element, layer.getWidth(), layer.getHeight());
    for (int i = 0; i < gids.length; i++) {
      int gid = gids[i];
      if ((gid & ~(MASK_CLEAR | FLAG_ROTATE_120)) == 0) {
        continue;
      }
      TiledMapTile tile = findTile(gid, element);
      boolean horizontal = (gid & FLAG_FLIP_HORIZONTALLY) != 0;
      boolean vertical = (gid & FLAG_FLIP_VERTICALLY) != 0;
      boolean diagonal = (gid & FLAG_FLIP_DIAGONALLY) != 0;
      boolean rotated = (gid & FLAG_ROTATE_120) != 0;
      if (rotated || (hexagonal && diagonal)) {
        TiledMapTileLayer.Cell cell =
            hexagonal
                ? new RotatedHex((diagonal ? 60 : 0) + (rotated ? 120 : 0))
                    .setFlipHorizontally(horizontal)
                    .setFlipVertically(vertical)
                : createTileLayerCell(horizontal, vertical, diagonal);
        int row = i / layer.getWidth();
        layer.setCell(i % layer.getWidth(), layer.getHeight() - 1 - row, cell.setTile(tile));
      }
    }
  }

  @Override
  protected void loadObject(TiledMap map, MapObjects objects, Element element, float height) {
    ObjectShape shape;
    if (element.hasAttribute("gid")) {
      int gid = (int) Long.parseLong(element.getAttribute("gid"));
      TileImage image = TileImage.of(findTile(gid, element));
      element.setAttribute("gid", Integer.toString(gid & ~FLAG_ROTATE_120));
      shape = new ObjectShape(element, image.width, image.height);
    } else {
      shape = new ObjectShape(element, 0, 0);
    }
    super.loadObject(map, objects, element, height);
    MapObject object = objects.get(objects.getCount() - 1);
    object.getProperties().put(KEY, shape);
    addClassDefaults(object.getProperties(), element);
  }

  private TiledMapTile findTile(int gid, Element user) {
    int id = gid & ~(MASK_CLEAR | FLAG_ROTATE_120);
    TiledMapTile tile = map.getTileSets().getTile(id);
    if (tile == null) {
      throw new IllegalArgumentException(
          describe(user) + " uses tile number " + id + ", which is in none of the map's tilesets");
    }
    return tile;
  }

  private static String describe(Element element) {
    return element.getName().equals("object")
        ? "the object with the ID " + element.getAttribute("id", "0")
        : "the layer \"" + element.getAttribute("name", "") + "\"";
  }

  /** Tiled 1.9 calls the attribute "class" everywhere. Other versions use "type" in places. */
  private void addClassDefaults(MapProperties properties, Element element) {
    String name = element.getAttribute("class", element.getAttribute("type", ""));
    if (name.isEmpty()) {
      return;
    }
    if (projectClassInfo == null || projectClassInfo.isEmpty()) {
      Objects.requireNonNull(nearbyProjects).checkClass(name);
      return;
    }
    for (ProjectClassMember member : projectClassInfo.get(name, new Array<>())) {
      if (member.defaultValue.isValue()) {
        CellProperties.putDefault(properties, member.name, member.defaultValue.asString());
      }
    }
  }
}
