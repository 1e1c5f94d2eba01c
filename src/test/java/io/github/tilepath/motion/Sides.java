package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.motion.Board.Point;
import io.github.tilepath.testing.Grids;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A board's edges, kept apart from its grid, as segments of the plane. */
final class Sides {
  static final double CLOSED = Double.POSITIVE_INFINITY;

  private static final double[][] KINDS = {
    {CLOSED, CLOSED}, {CLOSED, CLOSED}, {0, CLOSED}, {2, CLOSED}, {3, 3}, {0.25, 0}, {0, 0}
  };
  private static final double SLACK = 1e-7;

  private final Board board;
  private final Map<List<Cell>, Double> costs = new HashMap<>();
  private final Map<List<Cell>, Boolean> opaque = new HashMap<>();

  /** Under three cells round a seam, two cells would share several sides. */
  Sides(Board board) {
    this.board = board;
    board.grid.setWrap(
        board.grid.wrapsX() && board.grid.width() > 2,
        board.grid.wrapsY() && board.grid.height() > 2);
  }

  /** The cells, on the grid or not, that share a side with one. */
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

  /** Builds short and long runs of one kind each, but not beside the spared cells. */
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
    if (board.isOnGrid(from) && board.isOnGrid(to)) {
      Cell a = board.wrap(from);
      Cell b = board.wrap(to);
      Edge edge = Edge.of(there, back);
      board.grid.setEdge(a.x(), a.y(), b.x(), b.y(), hides ? edge.opaque() : edge);
      costs.put(List.of(a, b), there);
      costs.put(List.of(b, a), back);
      opaque.put(List.of(a, b), hides);
      opaque.put(List.of(b, a), hides);
    }
  }

  double cost(Cell from, Cell to) {
    return costs.getOrDefault(List.of(board.wrap(from), board.wrap(to)), 0.0);
  }

  boolean hides(Cell from, Cell to) {
    return opaque.getOrDefault(List.of(board.wrap(from), board.wrap(to)), false);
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
   * The sides that a move crosses properly, away from their ends, in the order of its direction.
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
   * What a line crosses, as the lines just beside it do. They differ if it meets a corner, or runs
   * along a side. But a hex that it only touches at a corner is not on it.
   */
  List<List<List<Cell>>> ways(Point from, Point to) {
    List<List<Cell>> left = crossed(aside(from, from, to, 1), aside(to, from, to, 1));
    List<List<Cell>> right = crossed(aside(from, from, to, -1), aside(to, from, to, -1));
    return left.size() == right.size()
        ? List.of(left, right)
        : List.of(left.size() < right.size() ? left : right);
  }

  /** A line pays for the dearer of its ways that are open. */
  double toll(Point from, Point to) {
    return ways(from, to).stream()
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
   * Whether a moving body touches a fence, or if ledges count, one that it is moving up. On squares
   * it has a size, and on hexes it is a circle as wide as a side.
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
    return board + "\n" + costs.entrySet().stream().filter(each -> each.getValue() != 0).toList();
  }
}
