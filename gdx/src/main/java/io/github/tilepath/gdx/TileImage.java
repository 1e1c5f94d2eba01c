package io.github.tilepath.gdx;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.XmlReader.Element;
import org.jspecify.annotations.Nullable;

/** The size of a tile's image, and the settings of its tileset that say how Tiled places it. */
final class TileImage {
  final float width;
  final float height;

  /** Whether a tile layer scales the image to the size of a cell. */
  final boolean fillsCell;

  /** The transform from the stored positions of collision shapes to the image's pixels. */
  final Affine2 shapeProjection = new Affine2();

  private final boolean keepsAspectRatio;
  private final String objectAlignment;

  /** The tileset's drawing offset, with y down. */
  private final Vector2 offset;

  /** Takes the elements of the tile's tileset and, if the file has one, of the tile. */
  TileImage(TiledMapTile tile, Element tileset, @Nullable Element tileElement) {
    TextureRegion region = tile.getTextureRegion();
    // In a collection of images, a tile may use only a part of its image.
    Element part = tileElement == null ? new Element("tile", null) : tileElement;
    width = part.getIntAttribute("width", region.getRegionWidth());
    height = part.getIntAttribute("height", region.getRegionHeight());
    offset = new Vector2(tile.getOffsetX(), -tile.getOffsetY());
    fillsCell = tileset.getAttribute("tilerendersize", "").equals("grid");
    keepsAspectRatio = tileset.getAttribute("fillmode", "").equals("preserve-aspect-fit");
    objectAlignment = tileset.getAttribute("objectalignment", "unspecified");
    Element grid = tileset.getChildByName("grid");
    if (grid != null && grid.getAttribute("orientation", "").equals("isometric")) {
      // The collision editor then shows one isometric cell at the bottom left of the image.
      float cellHeight = grid.getIntAttribute("height");
      shapeProjection
          .translate(0, height - cellHeight)
          .mul(EditorGeometry.isometricProjection(grid.getIntAttribute("width"), cellHeight, 1));
    }
  }

  /** A tile that no {@link TiledGridLoader} has loaded gets Tiled's default settings. */
  static TileImage of(TiledMapTile tile) {
    TileImage loaded = tile.getProperties().get(TiledGridLoader.KEY, TileImage.class);
    return loaded != null ? loaded : new TileImage(tile, new Element("tileset", null), null);
  }

  /** Returns the rectangle of a tile object, relative to the object's position. */
  Rectangle objectBounds(ObjectShape object, Orientation orientation) {
    String alignment = objectAlignment;
    if (alignment.equals("unspecified")) {
      alignment = orientation == Orientation.ISOMETRIC ? "bottom" : "bottomleft";
    }
    float shareX = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f;
    float shareY = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5f;
    return new Rectangle(
        -shareX * object.width, -shareY * object.height, object.width, object.height);
  }

  /**
   * Returns the transform that draws the image into a rectangle. The image is flipped, then rotated
   * clockwise about its centre, and then moved by the tileset's offset.
   */
  Affine2 drawnInto(Rectangle target, boolean flipX, boolean flipY, float degrees) {
    float scaleX = target.width / width;
    float scaleY = target.height / height;
    if (keepsAspectRatio) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    return new Affine2()
        .translate(target.getCenter(new Vector2()).add(offset.x * scaleX, offset.y * scaleY))
        .mul(Outline.rotation(degrees))
        .scale(flipX ? -scaleX : scaleX, flipY ? -scaleY : scaleY)
        .translate(-width / 2, -height / 2);
  }
}
