package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.ArrayList;
import java.util.List;

/** Draws a unit as joined discs, one on each of its cells: on hexes a large one is no square. */
final class UnitPainter {
  private final Pen pen;
  private final Board board;
  private final int size;
  private final int color;
  private final double radius;

  UnitPainter(Pen pen, Board board, int size, int color) {
    this.pen = pen;
    this.board = board;
    this.size = size;
    this.color = color;
    radius = board.scale() == 1 ? 0.34 : 0.5;
  }

  void paint(Cell from, Cell to, double progress) {
    if (progress == 1) {
      paintBody(centers(to), radius);
    } else if (board.links.contains(new Link(from, to))) {
      // It shrinks away, and grows again once the exit has been left to it.
      paintBody(centers(progress < 0.5 ? from : to), radius * Math.abs(2 * progress - 1));
    } else {
      paintBody(glide(centers(from), centers(board.beside(from, to)), progress), radius);
    }
  }

  private List<Point> centers(Cell position) {
    List<Point> centers = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      centers.add(board.center(position.x() + i % size, position.y() + i / size));
    }
    return centers;
  }

  /**
   * On hexes a footprint changes its shape as it moves, and some of its cells leap past those of
   * other units. Their discs draw back into the body instead, and new ones come out of it.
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

  private void paintBody(List<Point> body, double discRadius) {
    List<Point> centers = body.stream().map(board::wrapped).toList();
    for (int i = 0; i < centers.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (centers.get(i).distanceTo(centers.get(j)) < 1.5) {
          pen.line(centers.get(i), centers.get(j));
        }
      }
    }
    pen.stroke(color, 2 * discRadius);
    centers.forEach(center -> pen.circle(center.x(), center.y(), discRadius));
    pen.fill(color);
  }
}
