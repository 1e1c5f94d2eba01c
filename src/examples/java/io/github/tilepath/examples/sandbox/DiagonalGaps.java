package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/**
 * Keeps an enclosure closed when the cells change their shape. Some cells that touch only at a
 * corner as squares share a whole side as hexes, and such a side would be a gap in the enclosure.
 */
final class DiagonalGaps {
  private DiagonalGaps() {}

  /** Closes the gaps in barriers that were drawn on cells of another shape. */
  static void close(Board board, Neighbors drawnOn) {
    for (int number : List.copyOf(board.barriers.keySet())) {
      Side side = Side.numbered(number, board.grid.width());
      Cell first = side.first();
      int dx = side.second().x() - first.x();
      int dy = side.second().y() - first.y();
      if (dx == 0 || dy == 0) {
        // The side belongs to two blocks of 2 by 2 cells.
        closeInBlock(board, drawnOn, first.x(), first.y());
        closeInBlock(board, drawnOn, first.x() - dy, first.y() - dx);
      }
    }
  }

  private static void closeInBlock(Board board, Neighbors drawnOn, int left, int top) {
    close(board, drawnOn, new Cell(left, top), new Cell(left + 1, top + 1));
    close(board, drawnOn, new Cell(left + 1, top), new Cell(left, top + 1));
  }

  /** A new side is closed if neither of the two cells beside it leads around it. */
  private static void close(Board board, Neighbors drawnOn, Cell from, Cell to) {
    Side diagonal = Side.between(from, to);
    if (!board.neighbors().has(diagonal)
        || drawnOn.has(diagonal)
        || board.barrierAt(diagonal) != Barrier.OPEN) {
      return;
    }
    Barrier strongest = Barrier.OPEN;
    for (Cell via : List.of(new Cell(from.x(), to.y()), new Cell(to.x(), from.y()))) {
      Barrier barrier =
          board.barrierAt(Side.between(from, via)).stronger(board.barrierAt(Side.between(via, to)));
      Cell onGrid = board.wrappedCell(via);
      if (barrier == Barrier.OPEN && !board.grid.isBlocked(onGrid.x(), onGrid.y())) {
        return;
      }
      strongest = strongest.stronger(barrier);
    }
    board.setBarrier(diagonal, strongest);
  }
}
