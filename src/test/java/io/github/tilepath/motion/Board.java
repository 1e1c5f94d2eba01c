package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded board, with its geometry worked out from regular squares and hexes, 1 apart. */
final class Board {
  private static final double PITCH = Math.sqrt(0.75);

  final Grid grid;
  final Movement movement;

  /** Null on hexes. */
  final NeighborPolicy policy;

  /** Null on squares. */
  final HexLayout layout;

  /** A point of the plane in which cell (0, 0), if not shifted, is centred on the origin. */
  record Point(double x, double y) {
    double distance(Point other) {
      return Math.hypot(x - other.x, y - other.y);
    }

    Point toward(Point other, double fraction) {
      return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }
  }

  Board(Random random, int maxSide, double walls, boolean mayWrap) {
    layout = random.nextInt(3) == 0 ? HexLayout.values()[random.nextInt(4)] : null;
    policy = layout == null ? Grids.policy(random) : null;
    movement = layout == null ? Movement.of(policy) : Movement.hex(layout);
    grid = Grids.walled(random, side(random, maxSide), side(random, maxSide), walls);
    if (mayWrap && random.nextBoolean()) {
      grid.setWrap(
          random.nextBoolean() && !(shiftsColumns() && grid.width() % 2 == 1),
          random.nextBoolean() && !(shiftsRows() && grid.height() % 2 == 1));
    }
  }

  private static int side(Random random, int maxSide) {
    return 1 + random.nextInt(random.nextInt(8) == 0 ? 2 : maxSide);
  }

  void addLinks(Random random, int count) {
    for (int i = 0; i < count; i++) {
      Cell from = Grids.cell(random, grid);
      Cell to = Grids.cell(random, grid);
      if (!from.equals(to)) {
        grid.link(from.x(), from.y(), to.x(), to.y(), 0.5 + random.nextInt(4));
      }
    }
  }

  private boolean shiftsRows() {
    return layout == HexLayout.ODD_ROWS || layout == HexLayout.EVEN_ROWS;
  }

  private boolean shiftsColumns() {
    return layout != null && !shiftsRows();
  }

  boolean hasBody() {
    return policy != NeighborPolicy.EIGHT_WAY_CUT_CORNERS
        && policy != NeighborPolicy.EIGHT_WAY_SQUEEZE;
  }

  Point centre(Cell cell) {
    int odd = layout == HexLayout.ODD_ROWS || layout == HexLayout.ODD_COLUMNS ? 1 : 0;
    if (shiftsRows()) {
      return new Point(cell.x() + ((cell.y() & 1) == odd ? 0.5 : 0), cell.y() * PITCH);
    }
    return shiftsColumns()
        ? new Point(cell.x() * PITCH, cell.y() + ((cell.x() & 1) == odd ? 0.5 : 0))
        : new Point(cell.x(), cell.y());
  }

  /** Where a follower with its first tile size and origin is. */
  Point position(PathFollower unit) {
    return new Point(
        unit.x() - (shiftsColumns() ? 0.5 / PITCH : 0.5),
        unit.y() - (shiftsRows() ? 0.5 / PITCH : 0.5));
  }

  Cell wrap(Cell cell) {
    return new Cell(
        grid.wrapsX() ? Math.floorMod(cell.x(), grid.width()) : cell.x(),
        grid.wrapsY() ? Math.floorMod(cell.y(), grid.height()) : cell.y());
  }

  /** The distance the short way round. */
  double distance(Point one, Point other) {
    double dx = one.x - other.x;
    double dy = one.y - other.y;
    return Math.hypot(
        grid.wrapsX() ? Math.IEEEremainder(dx, grid.width() * (shiftsColumns() ? PITCH : 1)) : dx,
        grid.wrapsY() ? Math.IEEEremainder(dy, grid.height() * (shiftsRows() ? PITCH : 1)) : dy);
  }

  boolean isOnGrid(Cell cell) {
    return grid.contains(wrap(cell).x(), wrap(cell).y());
  }

  boolean isWall(Cell cell) {
    return isOnGrid(cell) && grid.isBlocked(wrap(cell).x(), wrap(cell).y());
  }

  /** The cells that hold a point, border included, or those that a body there overlaps. */
  List<Cell> cellsAt(Point point, boolean body) {
    List<Cell> cells = new ArrayList<>();
    int column = (int) Math.round(point.x / (shiftsColumns() ? PITCH : 1));
    int row = (int) Math.round(point.y / (shiftsRows() ? PITCH : 1));
    for (int y = row - 2; y <= row + 2; y++) {
      for (int x = column - 2; x <= column + 2; x++) {
        Point centre = centre(new Cell(x, y));
        double dx = Math.abs(point.x - centre.x);
        double dy = Math.abs(point.y - centre.y);
        double along = shiftsColumns() ? dy : dx;
        double across = shiftsColumns() ? dx : dy;
        double reach =
            layout == null
                ? Math.max(dx, dy)
                : body
                    ? Math.max(across / PITCH, along + across / PITCH / 2)
                    : Math.max(along, along / 2 + across * PITCH);
        if (body ? reach < 1 - 1e-7 : reach <= 0.5 + 1e-7) {
          cells.add(new Cell(x, y));
        }
      }
    }
    return cells;
  }

  /** The copies of a cell, across seams, that are nearest to another. */
  List<Cell> nearestCopies(Cell from, Cell to) {
    List<Cell> copies = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      Cell copy =
          new Cell(to.x() + (i % 3 - 1) * grid.width(), to.y() + (i / 3 - 1) * grid.height());
      if (isOnGrid(copy)
          && centre(from).distance(centre(copy)) < distance(centre(from), centre(to)) + 1e-9) {
        copies.add(copy);
      }
    }
    return copies;
  }

  /** Points along a line, so close together that none of a small board's cells falls between. */
  List<Point> samples(Cell from, Cell to, int count) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      points.add(centre(from).toward(centre(to), (i + Math.PI / 4) / count));
    }
    return points;
  }

  @Override
  public String toString() {
    return movement + ", wraps " + grid.wrapsX() + " " + grid.wrapsY() + "\n" + grid;
  }
}
