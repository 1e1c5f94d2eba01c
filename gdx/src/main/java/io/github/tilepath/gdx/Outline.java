package io.github.tilepath.gdx;

import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;

/** An immutable polygon or polyline. Every shape of Tiled's is turned into one. */
final class Outline {
  /** With this many sides, the error of a circle is 0.03% of its radius. */
  private static final int SIDES_PER_ARC = 32;

  /** The x and y of each point in turn. */
  private final float[] points;

  private final boolean closed;

  private Outline(float[] points, boolean closed) {
    this.points = points;
    this.closed = closed;
  }

  static Outline polygon(float... points) {
    return new Outline(points, true);
  }

  static Outline polyline(float... points) {
    return new Outline(points, false);
  }

  static Outline rectangle(float width, float height) {
    return polygon(0, 0, width, 0, width, height, 0, height);
  }

  /** Returns a rectangle with rounded corners. Ellipses and capsules are both of this kind. */
  static Outline rounded(float width, float height, float radiusX, float radiusY) {
    float[] points = new float[4 * (SIDES_PER_ARC + 1) * 2];
    int size = 0;
    for (int corner = 0; corner < 4; corner++) {
      float centreX = corner == 0 || corner == 3 ? width - radiusX : radiusX;
      float centreY = corner < 2 ? height - radiusY : radiusY;
      for (int i = 0; i <= SIDES_PER_ARC; i++) {
        double angle = (corner + (double) i / SIDES_PER_ARC) * Math.PI / 2;
        points[size++] = centreX + radiusX * (float) StrictMath.cos(angle);
        points[size++] = centreY + radiusY * (float) StrictMath.sin(angle);
      }
    }
    return polygon(points);
  }

  /** Returns a rotation that is clockwise when y points down. libGDX's sine table is too coarse. */
  static Affine2 rotation(float degrees) {
    double angle = degrees * Math.PI / 180;
    return new Affine2()
        .setToRotation((float) StrictMath.cos(angle), (float) StrictMath.sin(angle));
  }

  Outline transformed(Affine2 transform) {
    float[] moved = new float[points.length];
    Vector2 point = new Vector2();
    for (int i = 0; i < points.length; i += 2) {
      transform.applyTo(point.set(points[i], points[i + 1]));
      moved[i] = point.x;
      moved[i + 1] = point.y;
    }
    return new Outline(moved, closed);
  }

  Rectangle bounds() {
    Rectangle bounds = new Rectangle(points[0], points[1], 0, 0);
    for (int i = 2; i < points.length; i += 2) {
      bounds.merge(points[i], points[i + 1]);
    }
    return bounds;
  }

  int sideCount() {
    return points.length / 2 - (closed ? 0 : 1);
  }

  Vector2 point(int index) {
    int i = 2 * index % points.length;
    return new Vector2(points[i], points[i + 1]);
  }

  /** Whether a point lies inside. Nothing lies inside a polyline. */
  boolean contains(Vector2 point) {
    return closed && Intersector.isPointInPolygon(points, 0, points.length, point.x, point.y);
  }

  /** Whether a line segment touches any side of this outline. */
  boolean isCrossedBy(Vector2 from, Vector2 to) {
    for (int side = 0; side < sideCount(); side++) {
      if (Intersector.intersectSegments(point(side), point(side + 1), from, to, null)) {
        return true;
      }
    }
    return false;
  }
}
