package io.github.tilepath.examples.sandbox;

import io.github.tilepath.motion.PathFollower;

/** A unit that takes one step on each beat, and glides in between. */
public final class Walker {
  public static final double BEAT_SECONDS = 0.16;

  public final PathFollower body;

  private final Board board;
  private int cellX;
  private int cellY;

  public Walker(Board board, int x, int y) {
    this.board = board;
    body = new PathFollower(board.grid, board.movement()).placeAt(x, y);
    cellX = x;
    cellY = y;
  }

  /** Returns the column of the cell that it is on or is stepping into. */
  public int cellX() {
    return cellX;
  }

  public int cellY() {
    return cellY;
  }

  /** Sets out for a cell. Through a link or across a seam, it is there at once. */
  public void stepTo(int x, int y) {
    if (Math.abs(x - cellX) > 1 || Math.abs(y - cellY) > 1) {
      body.placeAt(x, y);
    } else {
      double length = board.center(x, y).distanceTo(body.x(), body.y());
      body.speed(length / BEAT_SECONDS).moveTo(x, y);
    }
    cellX = x;
    cellY = y;
  }
}
