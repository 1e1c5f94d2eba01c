package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.crowd.Crowd;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A unit's picture at one moment: joined discs, one on each of its cells. A square would not do,
 * because a large unit on hexes is not square.
 */
final class UnitShape {
  private final int color;
  private final List<Point> centers;
  private final double fullRadius;

  // How far the discs reach to each side. Most pairs of units are told apart by these alone.
  private final double west;
  private final double east;

  UnitShape(Board board, Crowd crowd, int unit, int size, int color) {
    this.color = color;
    Cell from = new Cell(crowd.fromX(unit), crowd.fromY(unit));
    Cell to = new Cell(crowd.x(unit), crowd.y(unit));
    double progress = crowd.progress(unit);
    double radius = board.scale() == 1 ? 0.34 : 0.5;
    List<Point> body;
    if (progress == 1 || board.links.contains(new Link(from, to))) {
      // On a link, the unit shrinks away at the entrance, and then grows again at the exit.
      body = footprint(board, progress < 0.5 ? from : to, size);
      radius *= Math.abs(2 * progress - 1);
    } else {
      Cell next = board.beside(from, to);
      body = glide(footprint(board, from, size), footprint(board, next, size), progress);
    }
    Point shift = board.center(crowd.smoothX(unit), crowd.smoothY(unit)).minus(body.get(0));
    centers = body.stream().map(center -> board.wrapped(center.plus(shift))).toList();
    fullRadius = radius;
    west = Collections.min(centers, Comparator.comparing(Point::x)).x() - radius;
    east = Collections.max(centers, Comparator.comparing(Point::x)).x() + radius;
  }

  private static List<Point> footprint(Board board, Cell position, int size) {
    List<Point> centers = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      centers.add(board.center(new Cell(position.x() + i % size, position.y() + i / size)));
    }
    return centers;
  }

  /**
   * Returns the discs of a unit in the middle of a move. On hexes a footprint changes its shape as
   * it moves, and some of its cells jump past those of other units. The disc of such a cell slides
   * into the body instead, and a new disc slides out of the body.
   */
  private static List<Point> glide(List<Point> left, List<Point> entered, double progress) {
    double stride = left.get(0).distanceTo(entered.get(0));
    List<Point> centers = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      Point from = left.get(i);
      Point to = entered.get(i);
      if (from.distanceTo(to) < stride + 0.01) {
        centers.add(from.toward(to, progress));
      } else {
        centers.add(from.toward(from.nearestOf(entered), progress));
        centers.add(to.nearestOf(left).toward(to, progress));
      }
    }
    return centers;
  }

  void paint(Pen pen, List<UnitShape> all) {
    double radius = radiusAmong(all);
    for (int i = 0; i < centers.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (centers.get(i).distanceTo(centers.get(j)) < 1.5) {
          pen.line(centers.get(i), centers.get(j));
        }
      }
    }
    pen.stroke(color, 2 * radius);
    centers.forEach(center -> pen.circle(center.x(), center.y(), radius));
    pen.fill(color);
  }

  /**
   * Two units can pass each other at less than a disc's width. Both then shrink for a moment, so
   * that they touch and do not overlap.
   */
  private double radiusAmong(List<UnitShape> all) {
    double radius = fullRadius;
    for (UnitShape other : all) {
      if (other.west < east && west < other.east && !other.equals(this)) {
        for (Point center : centers) {
          for (Point otherCenter : other.centers) {
            radius = Math.min(radius, center.distanceTo(otherCenter) / 2);
          }
        }
      }
    }
    return radius;
  }
}
