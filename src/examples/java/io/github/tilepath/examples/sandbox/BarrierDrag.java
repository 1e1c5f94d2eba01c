package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import java.util.List;

/** Builds a fence or a thin wall from corner to corner, or on the nearest side for a click. */
final class BarrierDrag implements Drag {
  /** Another corner must be this much nearer to the pointer, so that a shaky hand adds no stubs. */
  private static final double MARGIN = 0.25;

  /** A quick drag is followed in steps of this length, so that the barrier stays on its line. */
  private static final double SPACING = 0.2;

  private final Board board;
  private final Barrier barrier;
  private final List<Point> corners;
  private final Point first;
  private Point last;
  private Point corner;
  private boolean isClick = true;

  BarrierDrag(Board board, Barrier barrier, Point first) {
    this.board = board;
    this.barrier = barrier;
    this.first = first;
    last = first;
    corners = board.neighbors().corners();
    Point center = board.center(board.unboundedCellAt(first));
    corner = first.nearestOf(corners.stream().map(center::plus).toList());
  }

  @Override
  public void to(Point point) {
    last.stepsTo(point, SPACING).forEach(this::follow);
    last = point;
  }

  private void follow(Point pointer) {
    for (Point next = nextCorner(pointer); shouldMove(next, pointer); next = nextCorner(pointer)) {
      board.drawBarrier(sideTo(next), barrier);
      corner = next;
      isClick = false;
    }
  }

  /**
   * When the pointer heads straight across a hex, no single side gains the margin. The barrier then
   * moves on as soon as the pointer is clearly beyond the centre of the cell.
   */
  private boolean shouldMove(Point next, Point pointer) {
    double distance = corner.distanceTo(pointer);
    boolean isLeftBehind = distance > corners.get(0).length() + MARGIN;
    return next.distanceTo(pointer) < distance - (isLeftBehind ? 0 : MARGIN);
  }

  @Override
  public void release() {
    if (isClick) {
      board.drawBarrier(sideTo(nextCorner(first)), barrier);
    }
  }

  /** Returns the neighbouring corner that is nearest to a point. */
  private Point nextCorner(Point towards) {
    Point best = corner;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < corners.size(); i++) {
      Point end = corner.plus(corners.get((i + 1) % corners.size()).minus(corners.get(i)));
      Side side = sideTo(end);
      // From a hex's corner, three of the six directions lead into a cell and not along a side.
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
