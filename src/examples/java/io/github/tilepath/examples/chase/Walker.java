package io.github.tilepath.examples.chase;

import io.github.tilepath.examples.sandbox.Board;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.motion.PathFollower;

/** A unit that takes one step on each beat, and glides in between. */
final class Walker {
  static final double BEAT_SECONDS = 0.16;

  final PathFollower body;

  private final Board board;
  private int cellX;
  private int cellY;

  Walker(Board board, int x, int y) {
    this.board = board;
    body = new PathFollower(board.grid, board.movement()).placeAt(x, y);
    cellX = x;
    cellY = y;
  }

  /** Returns the column of the cell that it is on or is stepping into. */
  int cellX() {
    return cellX;
  }

  int cellY() {
    return cellY;
  }

  /** Sets out for a neighbour. */
  void stepTo(int x, int y) {
    Point center = board.center(x, y);
    double length = Math.hypot(center.x() - body.x(), center.y() - body.y());
    body.speed(length / BEAT_SECONDS).moveTo(x, y);
    cellX = x;
    cellY = y;
  }
}
