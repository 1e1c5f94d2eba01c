package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;

/** Draws a link from the cell where the pointer is pressed to the cell where it is released. */
final class LinkDrag implements Drag {
  private final Board board;
  private Link link;

  LinkDrag(Board board, Point first) {
    this.board = board;
    Cell from = board.cellAt(first);
    link = new Link(from, from);
  }

  @Override
  public void to(Point point) {
    link = new Link(link.from(), board.cellAt(point));
  }

  @Override
  public void release() {
    board.link(link);
  }

  @Override
  public void paint(Painter painter) {
    painter.link(link);
  }
}
