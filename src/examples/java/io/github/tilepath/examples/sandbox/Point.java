package io.github.tilepath.examples.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A position in the picture, or a vector between two positions. */
public record Point(double x, double y) {
  Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  /** Returns the point that is a fraction of the way to another. */
  Point toward(Point other, double fraction) {
    return plus(other.minus(this).times(fraction));
  }

  /** Returns evenly spaced points after this one, up to and including another. */
  List<Point> stepsTo(Point other, double maxSpacing) {
    int count = (int) Math.ceil(distanceTo(other) / maxSpacing);
    List<Point> steps = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      steps.add(toward(other, (double) i / count));
    }
    return steps;
  }

  /** Returns this vector rotated by a quarter turn. */
  Point turned() {
    return new Point(y, -x);
  }

  double length() {
    return Math.sqrt(x * x + y * y);
  }

  double distanceTo(Point other) {
    return minus(other).length();
  }

  Point nearestOf(List<Point> points) {
    return Collections.min(points, Comparator.comparing(this::distanceTo));
  }
}
