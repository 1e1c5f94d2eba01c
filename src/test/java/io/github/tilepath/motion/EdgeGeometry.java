package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.motion.BoardGeometry.Point;
import io.github.tilepath.testing.Fences;
import io.github.tilepath.testing.Grids;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A board's edges as line segments in the plane, from the tests' own record of them. */
final class EdgeGeometry {
  static final double CLOSED = Double.POSITIVE_INFINITY;

  private static final double[][] KINDS = {
    {CLOSED, CLOSED}, {CLOSED, CLOSED}, {0, CLOSED}, {2, CLOSED}, {3, 3}, {0.25, 0}, {0, 0}
  };
  private static final double SLACK = 1e-7;

  private final BoardGeometry board;
  private final Fences fences;

  /** Removes any seam of a grid under three cells across, where two cells would share two sides. */
  EdgeGeometry(BoardGeometry board) {
    this.board = board;
    fences = board.world.fences;
    board.grid.setWrap(
        board.grid.wrapsX() && board.grid.width() > 2,
        board.grid.wrapsY() && board.grid.height() > 2);
  }

  /** Returns the cells that share a side with a cell, even those outside the grid. */
  List<Cell> neighbours(Cell cell) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      Cell near = new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1);
      if (Math.abs(board.centre(cell).distance(board.centre(near)) - 1) < SLACK) {
        cells.add(near);
      }
    }
    return cells;
  }

  /** Builds runs of edges, each of one kind, but none beside the spared cells. */
  void build(Random random, int runs, int longest, List<Cell> spared) {
    for (int run = 0; run < runs; run++) {
      double[] kind = KINDS[random.nextInt(KINDS.length)];
      boolean hides = random.nextBoolean();
      boolean alongRow = random.nextBoolean();
      int sign = random.nextBoolean() ? 1 : -1;
      Cell first = Grids.cell(random, board.grid);
      for (int i = random.nextInt(longest); i >= 0; i--) {
        Cell cell = new Cell(first.x() + (alongRow ? i : 0), first.y() + (alongRow ? 0 : i));
        for (Cell near : neighbours(cell)) {
          if ((alongRow ? near.y() - cell.y() : near.x() - cell.x()) == sign
              && random.nextInt(12) > 0
              && !spared.contains(board.wrap(cell))
              && !spared.contains(board.wrap(near))) {
            set(cell, near, kind[0], kind[1], hides);
          }
        }
      }
    }
  }

  void set(Cell from, Cell to, double there, double back, boolean hides) {
    Cell at = board.wrap(from);
    fences.set(at.x(), at.y(), to.x() - from.x(), to.y() - from.y(), there, back, hides);
  }

  double cost(Cell from, Cell to) {
    return fences.cost(from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
  }

  boolean hides(Cell from, Cell to) {
    return fences.isOpaque(from.x(), from.y(), to.x() - from.x(), to.y() - from.y());
  }

  /** The side that two cells share, stretched or shrunk at each end. */
  Line2D segment(Cell one, Cell other, double stretch) {
    Point a = board.centre(one);
    Point b = board.centre(other);
    Point middle = a.toward(b, 0.5);
    double half = (board.layout == null ? 0.5 : 0.5 / Math.sqrt(3)) + stretch;
    double dx = (b.y() - a.y()) * half;
    double dy = (a.x() - b.x()) * half;
    return new Line2D.Double(middle.x() - dx, middle.y() - dy, middle.x() + dx, middle.y() + dy);
  }

  /** Pairs of neighbours near a line, in both orders. */
  List<List<Cell>> near(Point from, Point to, int margin) {
    Cell a = board.cellsAt(from, false).get(0);
    Cell b = board.cellsAt(to, false).get(0);
    List<List<Cell>> pairs = new ArrayList<>();
    for (int y = Math.min(a.y(), b.y()) - margin; y <= Math.max(a.y(), b.y()) + margin; y++) {
      for (int x = Math.min(a.x(), b.x()) - margin; x <= Math.max(a.x(), b.x()) + margin; x++) {
        for (Cell near : neighbours(new Cell(x, y))) {
          pairs.add(List.of(new Cell(x, y), near));
        }
      }
    }
    return pairs;
  }

  /** How fast a move goes from one cell toward another. */
  private double speed(List<Cell> pair, Point from, Point to) {
    Point a = board.centre(pair.get(0));
    Point b = board.centre(pair.get(1));
    return (b.x() - a.x()) * (to.x() - from.x()) + (b.y() - a.y()) * (to.y() - from.y());
  }

  /**
   * Returns the sides that a move crosses between their ends, each as the cell that the move leaves
   * and the cell that it enters.
   */
  List<List<Cell>> crossed(Point from, Point to) {
    Point start = from.toward(to, SLACK);
    Point end = to.toward(from, SLACK);
    return near(from, to, 1).stream()
        .filter(pair -> speed(pair, from, to) > SLACK)
        .filter(
            pair ->
                segment(pair.get(0), pair.get(1), -SLACK)
                    .intersectsLine(start.x(), start.y(), end.x(), end.y()))
        .toList();
  }

  /**
   * Returns what two lines cross that run just left and right of a line. The two differ if the line
   * meets a corner or runs along a side. A hex that is touched only at a corner does not count.
   */
  List<List<List<Cell>>> crossingsOnEachSide(Point from, Point to) {
    List<List<Cell>> left = crossed(aside(from, from, to, 1), aside(to, from, to, 1));
    List<List<Cell>> right = crossed(aside(from, from, to, -1), aside(to, from, to, -1));
    return left.size() == right.size()
        ? List.of(left, right)
        : List.of(left.size() < right.size() ? left : right);
  }

  /** A line pays for the more expensive of its two sides, among those that are open. */
  double edgeCost(Point from, Point to) {
    return crossingsOnEachSide(from, to).stream()
        .mapToDouble(way -> way.stream().mapToDouble(pair -> cost(pair.get(0), pair.get(1))).sum())
        .filter(Double::isFinite)
        .max()
        .orElse(CLOSED);
  }

  private static Point aside(Point point, Point from, Point to, int sign) {
    double shift = sign * 1e-5 / Math.max(from.distance(to), 1);
    return new Point(
        point.x() + (to.y() - from.y()) * shift, point.y() - (to.x() - from.x()) * shift);
  }

  /**
   * Whether a moving body touches a fence, or, if ledges count, a ledge that it is moving up. On
   * squares the body has a size, and on hexes it is a circle as wide as a hex's side.
   */
  boolean stopsBody(Point from, Point to, int size, boolean ledgesCount) {
    for (List<Cell> pair : near(from, to, size + 1)) {
      if (cost(pair.get(0), pair.get(1)) == CLOSED
          && (cost(pair.get(1), pair.get(0)) == CLOSED
              || (ledgesCount && speed(pair, from, to) > SLACK))
          && touches(segment(pair.get(0), pair.get(1), 0), from, to, size)) {
        return true;
      }
    }
    return false;
  }

  private boolean touches(Line2D side, Point from, Point to, int size) {
    Line2D move = new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    if (board.layout != null) {
      double gap =
          Math.min(
              Math.min(move.ptSegDist(side.getP1()), move.ptSegDist(side.getP2())),
              Math.min(side.ptSegDist(move.getP1()), side.ptSegDist(move.getP2())));
      return gap < 0.5 / Math.sqrt(3) - SLACK
          || (from.distance(to) > SLACK && move.intersectsLine(side));
    }
    Rectangle2D box = side.getBounds2D();
    double grown = size - 2 * SLACK;
    return move.intersects(
        box.getX() - size + 0.5 + SLACK,
        box.getY() - size + 0.5 + SLACK,
        box.getWidth() + grown,
        box.getHeight() + grown);
  }

  @Override
  public String toString() {
    return board + "\n" + fences;
  }
}
