package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.field.FlowField;
import java.util.List;

/** Draws a board and what is found on it. */
public final class Painter {
  public static final int BLUE = 0xff1765d8;
  public static final int RED = 0xffdc3a3a;
  public static final int WHITE = 0xffffffff;
  public static final int INK = Ground.WALL.color;

  private static final int PURPLE = 0xff8b3fd1;
  private static final int SKY = 0xff3fa4f5;
  private static final int GRID_LINE = 0x1a000000;
  private static final int HEAT_BANDS = 12;

  private final Pen pen;
  private final Board board;
  private final Grid grid;
  private final List<Point> corners;

  public Painter(Pen pen, Board board) {
    this.pen = pen;
    this.board = board;
    grid = board.grid;
    corners = board.tiling().corners();
  }

  public void ground() {
    for (Ground ground : Ground.values()) {
      outline((x, y) -> Ground.at(grid, x, y) == ground);
      pen.fill(ground.color);
    }
    outline((x, y) -> true);
    pen.stroke(GRID_LINE, 0.035);
  }

  private void outline(CellPredicate which) {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        if (which.test(x, y)) {
          outline(board.center(x, y));
        }
      }
    }
  }

  private void outline(Point center) {
    pen.moveTo(center.x() + corners.get(0).x(), center.y() + corners.get(0).y());
    for (int i = 1; i < corners.size(); i++) {
      pen.lineTo(center.x() + corners.get(i).x(), center.y() + corners.get(i).y());
    }
    pen.closeShape();
  }

  void links() {
    board.links.forEach(link -> link(link.from(), link.to()));
  }

  /** A ring where it is entered, and a dot where it comes out. */
  void link(Cell from, Cell to) {
    arc(board.center(from), board.center(to));
    pen.stroke(PURPLE, 0.08);
    disc(from, 0.44, PURPLE);
    disc(from, 0.26, WHITE);
    disc(to, 0.3, PURPLE);
  }

  /** A dashed curve, which bows to one side so that a link back does not hide it. */
  private void arc(Point from, Point to) {
    Point way = to.minus(from);
    int pieces = 1 + 2 * (int) from.distanceTo(to.x(), to.y());
    for (int i = 0; i <= pieces; i++) {
      double along = (double) i / pieces;
      double aside = 0.5 * along * (1 - along);
      double x = from.x() + along * way.x() + aside * way.y();
      double y = from.y() + along * way.y() - aside * way.x();
      if (i % 2 == 0) {
        pen.moveTo(x, y);
      } else {
        pen.lineTo(x, y);
      }
    }
  }

  private void disc(Cell cell, double radius, int color) {
    pen.circle(board.center(cell).x(), board.center(cell).y(), radius);
    pen.fill(color);
  }

  public void marker(Cell cell, int color) {
    disc(cell, 0.62, WHITE);
    disc(cell, 0.5, color);
    disc(cell, 0.17, WHITE);
  }

  /** Shades every cell that a square unit covers on its way. */
  void footprints(GridPath path, int size) {
    boolean[][] covered = new boolean[grid.width()][grid.height()];
    for (Cell cell : path) {
      for (int i = 0; i < size * size; i++) {
        covered[(cell.x() + i % size) % grid.width()][(cell.y() + i / size) % grid.height()] = true;
      }
    }
    outline((x, y) -> covered[x][y]);
    pen.fill(withAlpha(BLUE, 0x38));
  }

  public void path(GridPath path, int color, double width) {
    for (int i = 1; i < path.size(); i++) {
      int x = path.x(i - 1);
      int y = path.y(i - 1);
      if (path.isLink(i)) {
        arc(board.center(x, y), board.center(path.x(i), path.y(i)));
      } else {
        // Each half is drawn from its own end, so that a step across a seam shows at both edges.
        int dx = shortWay(path.x(i) - x);
        int dy = shortWay(path.y(i) - y);
        halfStep(x, y, dx, dy);
        halfStep(path.x(i), path.y(i), -dx, -dy);
      }
    }
    pen.stroke(color, width);
  }

  private static int shortWay(int change) {
    return Math.abs(change) > 1 ? -Integer.signum(change) : change;
  }

  private void halfStep(int x, int y, int dx, int dy) {
    Point from = board.center(x, y);
    Point step = board.step(x, y, dx, dy);
    pen.line(from.x(), from.y(), from.x() + step.x() / 2, from.y() + step.y() / 2);
  }

  /** Shades the cells by their cost, and points each at its next step. */
  public void field(FlowField field) {
    double dearest = dearest(field);
    for (int band = 0; band < HEAT_BANDS; band++) {
      int wanted = band;
      outline((x, y) -> (int) (field.cost(x, y) / (dearest + 1) * HEAT_BANDS) == wanted);
      pen.fill(withAlpha(SKY, 0x98 * (HEAT_BANDS - 1 - band) / HEAT_BANDS));
    }
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        arrow(x, y, field.dx(x, y), field.dy(x, y));
      }
    }
    pen.stroke(withAlpha(INK, 0xb0), 0.06);
  }

  private double dearest(FlowField field) {
    double dearest = 0;
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        dearest = Double.isFinite(field.cost(x, y)) ? Math.max(dearest, field.cost(x, y)) : dearest;
      }
    }
    return dearest;
  }

  private void arrow(int x, int y, int dx, int dy) {
    if (dx == 0 && dy == 0) {
      return;
    }
    Point step = board.step(x, y, dx, dy);
    double angle = Math.atan2(step.y(), step.x());
    double tipX = board.center(x, y).x() + 0.24 * Math.cos(angle);
    double tipY = board.center(x, y).y() + 0.24 * Math.sin(angle);
    for (int side = -1; side <= 1; side++) {
      double length = side == 0 ? 0.48 : 0.2;
      double back = angle + 0.6 * side;
      pen.line(tipX, tipY, tipX - length * Math.cos(back), tipY - length * Math.sin(back));
    }
  }

  /** Draws a square unit as a disc on the middle of its cells. */
  void unit(Walker walker, int size, int color) {
    Point twoCells = board.center(2, 2).minus(board.center(0, 0));
    double x = walker.body.x() + (size - 1) * twoCells.x() / 4;
    double y = walker.body.y() + (size - 1) * twoCells.y() / 4;
    double radius = 0.44 * size;
    pen.circle(x, y, radius);
    pen.fill(color);
    pen.circle(
        x + 0.45 * radius * walker.body.headingX(),
        y + 0.45 * radius * walker.body.headingY(),
        0.28 * radius);
    pen.fill(WHITE);
  }

  public static int withAlpha(int color, int alpha) {
    return (alpha << 24) | (color & 0xffffff);
  }
}
