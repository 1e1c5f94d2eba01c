package io.github.tilepath.examples.sandbox;

/** A place in the picture, or the way from one to another. */
public record Point(double x, double y) {
  Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  double distanceTo(double otherX, double otherY) {
    return Math.hypot(x - otherX, y - otherY);
  }
}
