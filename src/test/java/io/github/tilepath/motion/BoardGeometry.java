package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded {@link World}, seen as shapes in the plane: regular squares or hexes, 1 apart. */
final class BoardGeometry {
  final World world;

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

  BoardGeometry(Random random, int maxSide, double walls, boolean mayWrap) {
    layout = random.nextInt(3) == 0 ? HexLayout.values()[random.nextInt(4)] : null;
    policy = layout == null ? Grids.policy(random) : null;
    grid = Grids.walled(random, side(random, maxSide), side(random, maxSide), walls);
    world = new World(grid, layout == null ? Board.of(policy) : Board.of(layout));
    movement = world.movement();
    if (mayWrap && random.nextBoolean()) {
      world.wrap(random.nextBoolean(), random.nextBoolean());
    }
  }

  private static int side(Random random, int maxSide) {
    return 1 + random.nextInt(random.nextInt(8) == 0 ? 2 : maxSide);
  }

  void addLinks(Random random, int count) {
    for (int i = 0; i < count; i++) {
      world.addLink(random);
    }
  }

  boolean hasBody() {
    return policy != NeighborPolicy.EIGHT_WAY_CUT_CORNERS
        && policy != NeighborPolicy.EIGHT_WAY_SQUEEZE;
  }

  Point centre(Cell cell) {
    return new Point(
        world.board.centerX(cell.x(), cell.y()), world.board.centerY(cell.x(), cell.y()));
  }

  /** Returns the position of a follower that has the default tile size and origin. */
  Point position(PathFollower unit) {
    return new Point(unit.x() - 0.5 / world.board.pitchX(), unit.y() - 0.5 / world.board.pitchY());
  }

  Cell wrap(Cell cell) {
    return Grids.wrapped(grid, cell.x(), cell.y());
  }

  /** The distance the shorter way around. */
  double distance(Point one, Point other) {
    double dx = one.x - other.x;
    double dy = one.y - other.y;
    return Math.hypot(
        grid.wrapsX() ? Math.IEEEremainder(dx, grid.width() * world.board.pitchX()) : dx,
        grid.wrapsY() ? Math.IEEEremainder(dy, grid.height() * world.board.pitchY()) : dy);
  }

  boolean isOnGrid(Cell cell) {
    return grid.contains(wrap(cell).x(), wrap(cell).y());
  }

  boolean isWall(Cell cell) {
    return isOnGrid(cell) && grid.isBlocked(wrap(cell).x(), wrap(cell).y());
  }

  /**
   * Returns the cells that contain a point, even on a border, or those that a body there overlaps.
   */
  List<Cell> cellsAt(Point point, boolean body) {
    List<Cell> cells = new ArrayList<>();
    int column = (int) Math.round(point.x / world.board.pitchX());
    int row = (int) Math.round(point.y / world.board.pitchY());
    double pitch = Math.min(world.board.pitchX(), world.board.pitchY());
    for (int y = row - 2; y <= row + 2; y++) {
      for (int x = column - 2; x <= column + 2; x++) {
        Point centre = centre(new Cell(x, y));
        double dx = Math.abs(point.x - centre.x);
        double dy = Math.abs(point.y - centre.y);
        double along = world.board.shiftsRows() ? dx : dy;
        double across = world.board.shiftsRows() ? dy : dx;
        double reach =
            layout == null
                ? Math.max(dx, dy)
                : body
                    ? Math.max(across / pitch, along + across / pitch / 2)
                    : Math.max(along, along / 2 + across * pitch);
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
    return world.toString();
  }
}
