package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/** Builds a fence or a thin wall from corner to corner, or on the nearest side for a click. */
final class BarrierDrag implements Drag {
  /** How much nearer the next corner must be, so that a shaky hand leaves no stubs. */
  private static final double MARGIN = 0.25;

  private final Board board;
  private final Barrier barrier;
  private final List<Point> corners;
  private final Point first;
  private Point corner;
  private boolean isClick = true;

  BarrierDrag(Board board, Barrier barrier, Point first) {
    this.board = board;
    this.barrier = barrier;
    this.first = first;
    corners = board.neighbors().corners();
    Point center = board.center(board.cellAt(first));
    corner = first.nearestOf(corners.stream().map(center::plus).toList());
  }

  @Override
  public void to(Point point) {
    for (Point next = nextCorner(point);
        next.distanceTo(point) < corner.distanceTo(point) - MARGIN;
        next = nextCorner(point)) {
      board.setBarrier(sideTo(next), barrier);
      corner = next;
      isClick = false;
    }
  }

  @Override
  public void release() {
    if (isClick) {
      board.setBarrier(sideTo(nextCorner(first)), barrier);
    }
  }

  /** Returns the far end of the side from this corner that leads nearest to a point. */
  private Point nextCorner(Point towards) {
    Point best = corner;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < corners.size(); i++) {
      Point end = corner.plus(corners.get((i + 1) % corners.size()).minus(corners.get(i)));
      Side side = sideTo(end);
      // Every other way from a hex's corner leads into a cell.
      if (!side.first().equals(side.second()) && end.distanceTo(towards) < nearest) {
        best = end;
        nearest = end.distanceTo(towards);
      }
    }
    return best;
  }

  private Side sideTo(Point end) {
    Point half = end.minus(corner).times(0.5);
    Point middle = corner.plus(half);
    Cell left = board.unboundedCellAt(middle.plus(half.turned()));
    return Side.between(left, board.unboundedCellAt(middle.minus(half.turned())));
  }
}
