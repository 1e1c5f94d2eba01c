package io.github.tilepath.gdx;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.XmlReader.Element;
import org.jspecify.annotations.Nullable;

/**
 * The place and the shape of an object as the file gives them. libGDX's own classes for these
 * depend on its version and on the loader's parameters, and they turn some shapes into rectangles.
 */
final class ObjectShape {
  enum Kind {
    /** A rectangle, ellipse, capsule, polygon or polyline, or the image of a tile. */
    OUTLINE,
    POINT,
    TEXT
  }

  final Kind kind;
  final float width;
  final float height;
  private final float x;
  private final float y;
  private final float degrees;

  /** The shape before it is rotated, relative to the object's position. */
  private final Outline outline;

  /** Takes an object's element, and the size to assume if the element gives none. */
  ObjectShape(Element object, float defaultWidth, float defaultHeight) {
    x = object.getFloatAttribute("x", 0);
    y = object.getFloatAttribute("y", 0);
    width = object.getFloatAttribute("width", defaultWidth);
    height = object.getFloatAttribute("height", defaultHeight);
    degrees = object.getFloatAttribute("rotation", 0);
    outline = parseOutline(object);
    if (object.hasChild("text")) {
      kind = Kind.TEXT;
    } else if (object.hasChild("point") || outline.bounds().perimeter() == 0) {
      kind = Kind.POINT;
    } else {
      kind = Kind.OUTLINE;
    }
  }

  /** Returns null for an object that no {@link TiledGridLoader} has loaded. */
  static @Nullable ObjectShape of(MapObject object) {
    return object.getProperties().get(TiledGridLoader.KEY, ObjectShape.class);
  }

  private Outline parseOutline(Element object) {
    if (object.hasChild("polygon")) {
      return Outline.polygon(parsePoints(object.getChildByName("polygon")));
    }
    if (object.hasChild("polyline")) {
      return Outline.polyline(parsePoints(object.getChildByName("polyline")));
    }
    if (object.hasChild("ellipse")) {
      return Outline.rounded(width, height, width / 2, height / 2);
    }
    if (object.hasChild("capsule")) {
      float radius = Math.min(width, height) / 2;
      return Outline.rounded(width, height, radius, radius);
    }
    return Outline.rectangle(width, height);
  }

  private static float[] parsePoints(Element shape) {
    String[] numbers = shape.getAttribute("points").trim().split("[\\s,]+", -1);
    float[] points = new float[numbers.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = Float.parseFloat(numbers[i]);
    }
    return points;
  }

  /** Returns the object's position in pixels. */
  Vector2 position(Affine2 projection) {
    Vector2 position = new Vector2(x, y);
    projection.applyTo(position);
    return position;
  }

  /** Returns a transform to pixels from an origin at the object's position, with its rotation. */
  Affine2 frame(Affine2 projection) {
    return new Affine2().translate(position(projection)).mul(Outline.rotation(degrees));
  }

  /** Returns the shape in pixels. Tiled projects a shape first, and rotates it afterwards. */
  Outline outline(Affine2 projection) {
    Affine2 skew = new Affine2(projection);
    skew.m02 = 0;
    skew.m12 = 0;
    return outline.transformed(frame(projection).mul(skew));
  }
}
