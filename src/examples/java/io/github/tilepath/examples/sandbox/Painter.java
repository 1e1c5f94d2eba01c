package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.field.FlowField;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** Draws a board, and the results of searches on that board. */
public final class Painter {
  public static final int BLUE = 0xff1765d8;
  public static final int RED = 0xffdc3a3a;
  public static final int WHITE = 0xffffffff;
  public static final int INK = Ground.WALL.color;

  static final int EXPLORED = 0x601f86e8;
  static final double MARKER_RADIUS = 0.5;
  static final double LINK_RADIUS = 0.44;

  private static final int SKY = 0xff3fa4f5;
  private static final int WOOD = 0xff96551c;
  private static final int PURPLE = 0xff8b3fd1;
  private static final int GRID_LINE = 0x1a000000;
  private static final int HEAT_BANDS = 12;

  private final Pen pen;
  private final Board board;
  private final Grid grid;
  private final List<Point> corners;
  private final int scale;

  public Painter(Pen pen, Board board) {
    this.pen = pen;
    this.board = board;
    grid = board.grid;
    corners = board.neighbors().corners();
    scale = board.scale();
  }

  public void ground() {
    if (scale > 1) {
      rectangle(new Point(0, 0), board.size());
      pen.fill(Ground.GRASS.color);
    }
    shadeBy((x, y) -> Ground.at(grid, x, y).color);
    if (scale == 1) {
      forEachCenter((x, y) -> true, this::outline);
      pen.stroke(GRID_LINE, 0.035);
    }
  }

  /** Asks once for each cell's colour, or 0 for none, and fills all of one colour together. */
  private void shadeBy(IntBinaryOperator colorAt) {
    int width = grid.width();
    int[] colors = new int[width * grid.height()];
    Set<Integer> used = new TreeSet<>();
    for (int i = 0; i < colors.length; i++) {
      colors[i] = colorAt.applyAsInt(i % width, i / width);
      if (colors[i] != 0 && (i == 0 || colors[i] != colors[i - 1])) {
        used.add(colors[i]);
      }
    }
    for (int color : used) {
      shade((x, y) -> colors[y * width + x] == color, color);
    }
  }

  private void shade(CellPredicate which, int color) {
    if (scale == 1) {
      forEachCenter(which, this::outline);
    } else {
      outlineRuns(which);
    }
    pen.fill(color);
  }

  private void forEachCenter(CellPredicate which, Consumer<Point> visitor) {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        if (which.test(x, y)) {
          visitor.accept(board.center(x, y));
        }
      }
    }
  }

  /**
   * The outline returns to its first corner because closePath is slow in Chromium when there are
   * many shapes.
   */
  private void outline(Point center) {
    pen.moveTo(center.x() + corners.get(0).x(), center.y() + corners.get(0).y());
    for (int i = corners.size() - 1; i >= 0; i--) {
      pen.lineTo(center.x() + corners.get(i).x(), center.y() + corners.get(i).y());
    }
  }

  /** A large map's cells are too small to show a shape, and too many to draw one by one. */
  private void outlineRuns(CellPredicate which) {
    Point pitch = board.pitch();
    for (int y = 0; y < grid.height(); y++) {
      Point origin = board.center(0, y).minus(pitch.times(0.5));
      int from = 0;
      for (int x = 0; x <= grid.width(); x++) {
        if (x == grid.width() || !which.test(x, y)) {
          if (from < x) {
            rectangle(
                origin.plus(new Point(from * pitch.x(), 0)),
                origin.plus(new Point(x * pitch.x(), pitch.y())));
          }
          from = x + 1;
        }
      }
    }
  }

  private void rectangle(Point low, Point high) {
    pen.line(low.x(), low.y(), high.x(), low.y());
    pen.lineTo(high.x(), high.y());
    pen.lineTo(low.x(), high.y());
  }

  /** Marks explored cells. Large cells get dots, so that the ground's colour stays visible. */
  void explored(CellPredicate which) {
    if (scale == 1) {
      forEachCenter(which, center -> pen.circle(center.x(), center.y(), 0.15));
    } else {
      outlineRuns(which);
    }
    pen.fill(EXPLORED);
  }

  /** Frames a cluster of the hierarchy, given two of its opposite corners. */
  void cluster(Cell first, Cell last) {
    rectangle(board.center(first), board.center(last));
    pen.lineTo(board.center(first).x(), board.center(first).y());
    pen.stroke(EXPLORED, 0.12 * scale);
  }

  /** A thin wall is a dark bar, and a fence a rail between posts. */
  void barriers() {
    board.forEachBarrier(
        (side, barrier) -> {
          Point half = board.center(side.second()).minus(board.center(side.first())).times(0.5);
          barrier(barrier, board.center(side.first()), half);
          if (!board.contains(side.second())) {
            // A barrier on the seam shows at both borders.
            barrier(barrier, board.center(board.wrappedCell(side.second())), half.times(-1));
          }
        });
  }

  private void barrier(Barrier barrier, Point center, Point toSide) {
    double weight = Math.sqrt(scale);
    Point middle = center.plus(toSide);
    Point along = toSide.turned().times(corners.get(0).distanceTo(corners.get(1)));
    pen.line(middle.minus(along), middle.plus(along));
    if (barrier == Barrier.WALL) {
      pen.stroke(INK, 0.24 * weight);
    } else {
      pen.stroke(WOOD, 0.1 * weight);
      pen.disc(middle.minus(along), 0.14 * weight, WOOD);
      pen.disc(middle.plus(along), 0.14 * weight, WOOD);
    }
  }

  /** Draws a link with a ring at its entrance and a dot at its exit. */
  void link(Link link) {
    dashes(board.center(link.from()), board.center(link.to()), 0.5);
    pen.stroke(PURPLE, 0.08 * scale);
    pen.disc(board.center(link.from()), LINK_RADIUS * scale, PURPLE);
    pen.disc(board.center(link.from()), 0.26 * scale, WHITE);
    pen.disc(board.center(link.to()), 0.3 * scale, PURPLE);
  }

  /**
   * Draws a dashed line. It can curve to one side, so that it does not hide a link that leads back.
   */
  private void dashes(Point from, Point to, double bow) {
    Point offset = to.minus(from);
    int pieces = 1 + 2 * (int) (offset.length() / scale);
    for (int i = 0; i <= pieces; i++) {
      double along = (double) i / pieces;
      Point point =
          from.plus(offset.times(along)).plus(offset.turned().times(bow * along * (1 - along)));
      if (i % 2 == 0) {
        pen.moveTo(point.x(), point.y());
      } else {
        pen.lineTo(point.x(), point.y());
      }
    }
  }

  /**
   * Draws a line of fire. Across the seam, the line leaves at one border and enters at the other.
   */
  void shot(Cell from, Cell to) {
    Point pitch = board.pitch();
    Point offset = board.center(to).minus(board.center(from));
    if (grid.wrapsX()) {
      offset =
          new Point(
              shortest(offset.x(), pitch.x() * grid.width()),
              shortest(offset.y(), pitch.y() * grid.height()));
    }
    dashes(board.center(from), board.center(from).plus(offset), 0);
    dashes(board.center(to).minus(offset), board.center(to), 0);
    pen.stroke(RED, 0.1 * scale);
    pen.disc(board.center(from), 0.3 * scale, BLUE);
  }

  private static double shortest(double distance, double period) {
    return distance - period * Math.round(distance / period);
  }

  public void marker(Cell cell, int color) {
    Point center = board.center(cell);
    pen.disc(center, (MARKER_RADIUS + 0.06) * scale, WHITE);
    pen.disc(center, (MARKER_RADIUS - 0.04) * scale, color);
    pen.disc(center, 0.16 * scale, WHITE);
  }

  /** Frames the cells of a square unit. */
  void footprint(Cell position, int size, int color) {
    board.footprint(position, size).forEach(cell -> outline(board.center(cell)));
    pen.stroke(color, 0.09);
  }

  /** Shades every cell that a square unit covers along its path. */
  void coveredCells(GridPath path, int size) {
    boolean[][] covered = new boolean[grid.width()][grid.height()];
    for (Cell position : path) {
      board.footprint(position, size).forEach(cell -> covered[cell.x()][cell.y()] = true);
    }
    shade((x, y) -> covered[x][y], withAlpha(BLUE, 0x48));
  }

  public void path(GridPath path, int color, double width) {
    for (int i = 1; i < path.size(); i++) {
      Cell from = new Cell(path.x(i - 1), path.y(i - 1));
      Cell to = new Cell(path.x(i), path.y(i));
      if (path.isLink(i)) {
        dashes(board.center(from), board.center(to), 0.5);
      } else {
        // Each half is drawn from its own end, so that a step across the seam shows at both
        // borders.
        Point half = board.center(board.beside(from, to)).minus(board.center(from)).times(0.5);
        pen.line(board.center(from), board.center(from).plus(half));
        pen.line(board.center(to).minus(half), board.center(to));
      }
    }
    pen.stroke(color, width * scale);
  }

  /** Shades the cells by their cost to the goal, and draws an arrow for each cell's next step. */
  public void field(FlowField field) {
    double highestCost = highestCost(field);
    shadeBy(
        (x, y) -> {
          int band = (int) (field.cost(x, y) / (highestCost + 1) * HEAT_BANDS);
          return band < HEAT_BANDS
              ? withAlpha(SKY, 0x98 * (HEAT_BANDS - 1 - band) / HEAT_BANDS)
              : 0;
        });
    for (int y = scale / 2; y < grid.height(); y += scale) {
      for (int x = scale / 2; x < grid.width(); x += scale) {
        arrow(x, y, field.dx(x, y), field.dy(x, y));
      }
    }
    pen.stroke(withAlpha(INK, 0xb0), 0.06 * scale);
  }

  private double highestCost(FlowField field) {
    double highestCost = 0;
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        highestCost =
            Double.isFinite(field.cost(x, y))
                ? Math.max(highestCost, field.cost(x, y))
                : highestCost;
      }
    }
    return highestCost;
  }

  private void arrow(int x, int y, int dx, int dy) {
    if (dx == 0 && dy == 0) {
      return;
    }
    Point step = board.center(x + dx, y + dy).minus(board.center(x, y));
    Point half = step.times(0.24 * scale / step.length());
    Point tip = board.center(x, y).plus(half);
    Point barbs = tip.minus(half.times(0.7));
    pen.line(tip, tip.minus(half.times(2)));
    pen.line(tip, barbs.plus(half.turned().times(0.5)));
    pen.line(tip, barbs.minus(half.turned().times(0.5)));
  }

  public static int withAlpha(int color, int alpha) {
    return (alpha << 24) | (color & 0xffffff);
  }
}
