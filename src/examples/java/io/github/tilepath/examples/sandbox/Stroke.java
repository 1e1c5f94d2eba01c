package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;

/** One drag of a brush. Grass is the eraser, and takes away links and barriers too. */
public final class Stroke implements Drag {
  /** The brush moves in steps of less than half a cell, so that a quick drag leaves no gap. */
  private static final double SPACING = 0.3;

  private final Board board;
  private final Ground ground;
  private final CellPredicate occupied;
  private Point last;

  /** Begins at a point of the picture. It builds no wall where {@code occupied} says so. */
  public Stroke(Board board, Ground ground, CellPredicate occupied, Point first) {
    this.board = board;
    this.ground = ground;
    this.occupied = occupied;
    last = first;
    paintAt(first);
  }

  @Override
  public void to(Point point) {
    last.stepsTo(point, SPACING).forEach(this::paintAt);
    last = point;
  }

  private void paintAt(Point point) {
    Cell cell = board.unboundedCellAt(point);
    if (!board.contains(cell)) {
      return;
    }
    if (ground == Ground.GRASS) {
      board.linksAt(point).forEach(board::unlink);
    }
    paint(cell);
    if (board.scale() > 1) {
      board.around(cell).forEach(this::paint);
    }
  }

  private void paint(Cell cell) {
    if (ground == Ground.GRASS) {
      board.removeBarriers(cell);
    }
    if (ground != Ground.WALL || !occupied.test(cell.x(), cell.y())) {
      ground.paint(board.grid, cell.x(), cell.y());
    }
  }
}
