package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapImageLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import io.github.tilepath.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the walls and the costs in each layer, by the rules in the Javadoc of {@link TiledGrid}.
 * All positions are those of {@link EditorGeometry}.
 */
final class LayerReader {
  /** How far a collision shape may reach, in cell sizes, and still be meant for one cell alone. */
  private static final float OWN_CELL_LIMIT = 1.25f;

  /** An image must reach this many pixels past a point to cover it, despite rounding errors. */
  private static final float TOLERANCE = 0.05f;

  private final MapFormat format;
  private final EditorGeometry geometry;
  private final GridBuilder builder;
  private final OtherLoaders otherLoaders;
  private final Map<TiledMapTile, TiledMapTileSet> tilesets = new HashMap<>();
  private final Map<TiledMapTile, CellProperties> tileProperties = new HashMap<>();

  LayerReader(TiledMap map, MapFormat format, GridBuilder builder) {
    this.format = format;
    this.builder = builder;
    geometry = new EditorGeometry(format);
    otherLoaders = new OtherLoaders(map, format);
    for (TiledMapTileSet tileset : map.getTileSets()) {
      for (TiledMapTile tile : tileset) {
        tilesets.put(tile, tileset);
      }
    }
  }

  void read(MapLayer layer) {
    try {
      CellProperties inherited = CellProperties.of(layer);
      Vector2 offset =
          new Vector2(layer.getRenderOffsetX(), layer.getRenderOffsetY())
              .sub(format.offsetX, format.offsetY);
      if (layer instanceof TiledMapTileLayer) {
        readTiles((TiledMapTileLayer) layer, offset, inherited);
      } else if (layer instanceof TiledMapImageLayer && inherited.hasEffect()) {
        throw new IllegalArgumentException(
            "an image layer cannot be \"blocked\" or have a \"cost\"");
      }
      readObjects(layer, offset, inherited);
    } catch (IllegalArgumentException e) {
      throw at("the layer \"" + layer.getName() + "\"", e);
    }
  }

  private static IllegalArgumentException at(String place, IllegalArgumentException cause) {
    return new IllegalArgumentException(place + ": " + cause.getMessage(), cause);
  }

  private void readTiles(TiledMapTileLayer layer, Vector2 offset, CellProperties inherited) {
    format.checkSize(layer);
    for (int row = 0; row < format.rows; row++) {
      for (int column = 0; column < format.columns; column++) {
        TiledMapTileLayer.Cell content = layer.getCell(column, format.flipRow(row));
        try {
          if (content == null || content.getTile() == null) {
            otherLoaders.checkEmptyCell();
          } else {
            readTile(content, new Cell(column, row), offset, inherited);
          }
        } catch (IllegalArgumentException e) {
          throw at("column " + column + ", row " + row, e);
        }
      }
    }
  }

  private void readTile(
      TiledMapTileLayer.Cell content, Cell cell, Vector2 offset, CellProperties inherited) {
    TiledMapTile tile = content.getTile();
    TileImage image = TileImage.of(tile);
    otherLoaders.checkTile(tile, image);
    CellProperties properties = propertiesOf(tile).inheriting(inherited);
    Affine2 transform = placeImage(content, image, cell).preTranslate(offset);
    Rectangle drawn = Outline.rectangle(image.width, image.height).transformed(transform).bounds();

    Vector2 base = baseOf(drawn, geometry.centre(cell).add(offset));
    boolean betweenCells = geometry.isBetweenCells(base);
    if (betweenCells && properties.hasEffect()) {
      throw new IllegalArgumentException(
          "the offset of its layer or tileset puts it half-way between two cells,"
              + " so its \"blocked\" or \"cost\" belongs to neither");
    }
    Cell ownCell = betweenCells ? cell : geometry.cellAt(base.x, base.y);
    List<Cell> cells = new ArrayList<>();
    cells.add(ownCell);
    // On the other kinds of map, a large image shows height and not more ground.
    if (format.orientation == Orientation.ORTHOGONAL) {
      for (Cell near : geometry.cellsNear(drawn)) {
        if (!near.equals(ownCell) && covers(drawn, geometry.centre(near))) {
          cells.add(near);
        }
      }
    }
    builder.addTile(cells);
    applyTile(tile, transform, properties, ownCell, cells);
  }

  /** Tiled puts the bottom left corner of an image on that of its cell. */
  private Affine2 placeImage(TiledMapTileLayer.Cell content, TileImage image, Cell cell) {
    float width = image.fillsCell ? format.tileWidth : image.width;
    float height = image.fillsCell ? format.tileHeight : image.height;
    Rectangle cellBounds = geometry.bounds(cell, 1);
    Rectangle target =
        new Rectangle(cellBounds.x, cellBounds.y + cellBounds.height - height, width, height);
    if (content.getRotation() % 2 != 0) {
      // A quarter turn swaps the width and the height, and the corner must stay in its place.
      target.x += (height - width) / 2;
      target.y += (height - width) / 2;
    }
    int degrees =
        content instanceof RotatedHex
            ? ((RotatedHex) content).degrees
            : -90 * content.getRotation();
    return image.drawnInto(
        target, content.getFlipHorizontally(), content.getFlipVertically(), degrees);
  }

  /**
   * Returns the point on which an image stands. Most offsets only align an image with the point
   * where it was placed, so that point counts for as long as the image covers it.
   */
  private Vector2 baseOf(Rectangle drawn, Vector2 placed) {
    return covers(drawn, placed) ? placed : bottomCellCentre(drawn);
  }

  private Vector2 bottomCellCentre(Rectangle image) {
    float bottom = image.y + image.height;
    return new Vector2(
        image.x + image.width / 2, bottom - Math.min(image.height, format.tileHeight) / 2);
  }

  private static boolean covers(Rectangle image, Vector2 point) {
    return point.x > image.x + TOLERANCE
        && point.x < image.x + image.width - TOLERANCE
        && point.y > image.y + TOLERANCE
        && point.y < image.y + image.height - TOLERANCE;
  }

  private void readObjects(MapLayer layer, Vector2 offset, CellProperties inherited) {
    Affine2 projection = geometry.objectProjection().preTranslate(offset);
    for (MapObject object : layer.getObjects()) {
      try {
        readObject(object, projection, inherited);
      } catch (IllegalArgumentException e) {
        Object id = object.getProperties().get("id");
        throw at(id == null ? "an object" : "the object with the ID " + id, e);
      }
    }
  }

  private void readObject(MapObject object, Affine2 projection, CellProperties inherited) {
    CellProperties own = CellProperties.of(object.getProperties());
    if (object instanceof TiledMapTileMapObject) {
      TiledMapTileMapObject tileObject = (TiledMapTileMapObject) object;
      CellProperties ofTile = propertiesOf(tileObject.getTile());
      readTileObject(tileObject, projection, own.inheriting(ofTile).inheriting(inherited));
      return;
    }
    CellProperties properties = own.inheriting(inherited);
    ObjectShape shape = shapeOf(object, properties.hasEffect());
    if (shape == null) {
      return;
    }
    if (shape.kind == ObjectShape.Kind.POINT) {
      Vector2 point = shape.position(projection);
      apply(own, Collections.singleton(geometry.cellAt(point.x, point.y)));
    } else if (shape.kind == ObjectShape.Kind.OUTLINE && properties.hasEffect()) {
      apply(properties, new Coverage(geometry, shape.outline(projection)));
    }
  }

  private void readTileObject(
      TiledMapTileMapObject object, Affine2 projection, CellProperties properties) {
    TiledMapTile tile = object.getTile();
    ObjectShape shape = shapeOf(object, properties.hasEffect() || tile.getObjects().getCount() > 0);
    if (shape == null) {
      return;
    }
    TileImage image = TileImage.of(tile);
    Rectangle target = image.objectBounds(shape, format.orientation);
    Affine2 frame = shape.frame(projection);
    Affine2 transform =
        image
            .drawnInto(target, object.isFlipHorizontally(), object.isFlipVertically(), 0)
            .preMul(frame);
    Outline drawn = Outline.rectangle(image.width, image.height).transformed(transform);

    Vector2 placed = bottomCellCentre(target);
    frame.applyTo(placed);
    Vector2 base = baseOf(drawn.bounds(), placed);
    Cell ownCell = geometry.cellAt(base.x, base.y);
    Collection<Cell> cells = Collections.singleton(ownCell);
    if (format.orientation == Orientation.ORTHOGONAL) {
      cells = new Coverage(geometry, drawn).cells;
      cells.add(ownCell);
    }
    applyTile(tile, transform, properties, ownCell, cells);
  }

  /** Returns null for an object that was made in code and changes nothing. */
  private static @Nullable ObjectShape shapeOf(MapObject object, boolean hasEffect) {
    ObjectShape shape = ObjectShape.of(object);
    if (shape == null) {
      OtherLoaders.checkObject(object);
      if (hasEffect) {
        throw new IllegalArgumentException(
            "a shape that was made in code cannot be a wall or have a cost; edit the grid instead");
      }
    }
    return shape;
  }

  /** Applies a tile's properties to the cells of its image, and then its collision shapes. */
  private void applyTile(
      TiledMapTile tile,
      Affine2 transform,
      CellProperties properties,
      Cell ownCell,
      Collection<Cell> cells) {
    if (!properties.isBlocked()) {
      apply(properties, cells);
    }
    CellProperties ofShapes = properties.withoutCost().inheriting(CellProperties.WALL);
    boolean shapesBlockCells = false;
    for (MapObject object : tile.getObjects()) {
      CellProperties own = CellProperties.of(object.getProperties());
      CellProperties ofShape = own.cost == null ? own.inheriting(ofShapes) : own;
      ObjectShape shape = shapeOf(object, ofShape.hasEffect());
      if (shape != null && shape.kind == ObjectShape.Kind.OUTLINE && ofShape.hasEffect()) {
        Outline outline = shape.outline(TileImage.of(tile).shapeProjection).transformed(transform);
        shapesBlockCells |= applyCollisionShape(ofShape, outline, ownCell);
      }
    }
    if (properties.isBlocked() && !shapesBlockCells) {
      apply(properties, cells);
    }
  }

  /** Returns whether the shape blocks any cell. */
  private boolean applyCollisionShape(CellProperties properties, Outline shape, Cell ownCell) {
    Coverage coverage = new Coverage(geometry, shape);
    // The rectangle around a hex or a diamond overlaps the neighbours, but is not meant for them.
    if (coverage.cells.contains(ownCell)
        && geometry.bounds(ownCell, OWN_CELL_LIMIT).contains(shape.bounds())) {
      apply(properties, Collections.singleton(ownCell));
    } else {
      apply(properties, coverage);
    }
    return properties.isBlocked() && !coverage.cells.isEmpty();
  }

  private void apply(CellProperties properties, Coverage coverage) {
    apply(properties, coverage.cells);
    if (properties.isBlocked()) {
      for (Cell[] pair : coverage.separatedPairs()) {
        builder.addThinWall(pair[0], pair[1]);
      }
    }
  }

  private void apply(CellProperties properties, Collection<Cell> cells) {
    if (properties.isBlocked()) {
      builder.addWall(cells);
    } else if (properties.cost != null) {
      builder.setCost(cells, properties.cost);
    }
  }

  /** Returns the properties of a tile, with those that it inherits from its tileset. */
  private CellProperties propertiesOf(TiledMapTile tile) {
    CellProperties properties = tileProperties.get(tile);
    if (properties == null) {
      properties = CellProperties.of(tile.getProperties());
      TiledMapTileSet tileset = tilesets.get(tile);
      if (tileset != null) {
        properties = properties.inheriting(CellProperties.of(tileset.getProperties()));
      }
      tileProperties.put(tile, properties);
    }
    return properties;
  }
}
