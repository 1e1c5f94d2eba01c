package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;

/** One drag of a brush. It erases if it begins on the ground that it lays. */
public final class Stroke {
  /** Less than half a cell, so that a quick drag leaves no gap. */
  private static final double SPACING = 0.3;

  private final Board board;
  private final Ground ground;
  private final CellPredicate occupied;
  private double lastX;
  private double lastY;

  /** Begins at a point of the picture. It builds no wall where {@code occupied} says so. */
  public Stroke(Board board, Ground brush, CellPredicate occupied, double x, double y) {
    this.board = board;
    this.occupied = occupied;
    Cell first = board.cellAt(x, y);
    ground = Ground.at(board.grid, first.x(), first.y()) == brush ? Ground.GRASS : brush;
    lastX = x;
    lastY = y;
    paint(first);
  }

  public void dragTo(double x, double y) {
    int dabs = (int) Math.ceil(Math.hypot(x - lastX, y - lastY) / SPACING);
    for (int i = 1; i <= dabs; i++) {
      paint(board.cellAt(lastX + (x - lastX) * i / dabs, lastY + (y - lastY) * i / dabs));
    }
    lastX = x;
    lastY = y;
  }

  private void paint(Cell cell) {
    if (ground == Ground.GRASS) {
      board.unlink(cell);
    }
    if (ground != Ground.WALL || !occupied.test(cell.x(), cell.y())) {
      ground.lay(board.grid, cell.x(), cell.y());
    }
  }
}
