package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * A cursor over the path that a follower has left to walk. The straight line between two waypoints
 * is a <em>leg</em>, and the cursor cuts each leg into steps from one cell to the next.
 *
 * <p>A step has two points on its leg. The <em>exit</em> is where the leg leaves the step's first
 * cell. The <em>end</em> is halfway along the part of the leg that lies in the next cell, or the
 * centre of that cell if it is a waypoint. Both points are measured from the centre of the first
 * cell.
 */
final class PathCursor {
  private final LineWalker walker;
  private final Terrain terrain;
  private final Waypoints points = new Waypoints();

  /** The current leg. It runs one step ahead, because a step's end depends on the next exit. */
  private final Line line;

  private final Line shortestLine;

  /** The index of the waypoint ahead. */
  private int next;

  /** The fraction of the leg that lies before the exit. */
  private double progress;

  /** The unit's size, without any callbacks. */
  final UnitRules body = new UnitRules();

  // The current step. The fields after the first hold only while there is one.
  boolean hasStep;
  boolean passesCorner;
  boolean lineContinues;
  int dx;
  int dy;
  double exitX;
  double exitY;
  double stepEndX;
  double stepEndY;

  PathCursor(LineWalker walker) {
    this.walker = walker;
    terrain = walker.terrain;
    line = BoardLines.on(terrain, walker.plane);
    shortestLine = BoardLines.on(terrain, walker.plane);
  }

  void clear() {
    points.clear();
    next = 0;
    hasStep = false;
  }

  /**
   * Takes a path, from where it first crosses a cell. If the path never crosses the cell, this puts
   * a link or a line from there in front, and returns false.
   */
  boolean beginAtCell(Waypoints waypoints, int x, int y) {
    prepare(waypoints);
    points.addAll(waypoints, 0);
    for (next = 1; next <= points.size(); next++) {
      if (points.x(next - 1) == x && points.y(next - 1) == y) {
        beginLeg(next);
        return true;
      }
      for (resetLine(); lineContinues; lineContinues = line.step()) {
        if (walker.column(line.x) == x && walker.row(line.y) == y) {
          readStep();
          return true;
        }
      }
    }
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    addMove(points, x, y, waypoints.x(0), waypoints.y(0));
    points.addAll(waypoints, 1);
    beginLeg(1);
    return false;
  }

  /** Fills an empty list with the remaining waypoints, from the one that was passed last. */
  void copyRest(Waypoints rest) {
    if (points.size() > 0) {
      rest.clearLike(points);
      rest.append(points.x(next - 1), points.y(next - 1), 0, 0, false);
      rest.addAll(points, next);
    }
  }

  /** Takes a path, with a given step from the cell (x, y) to its start put in front. */
  void beginAfterStep(Waypoints waypoints, int x, int y, int stepX, int stepY) {
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    points.append(waypoints.x(0), waypoints.y(0), stepX, stepY, false);
    points.addAll(waypoints, 1);
    beginLeg(1);
  }

  /** Appends a move to a cell: a link if that is cheaper than a step, or else the shortest line. */
  void addMove(Waypoints waypoints, int x, int y, int toX, int toY) {
    int from = terrain.cell(x, y);
    int to = terrain.cell(toX, toY);
    if (body.priceOfLink(terrain, walker.moves, from, to) < stepCost(from, to)) {
      waypoints.append(toX, toY, 0, 0, true);
    } else {
      shortestLine.resetShortest(0, x, y, toX, toY);
      waypoints.append(toX, toY, shortestLine.endX - x, shortestLine.endY - y, false);
    }
  }

  private void prepare(Waypoints waypoints) {
    points.clearLike(waypoints);
    body.setSize(waypoints.unitWidth, waypoints.unitHeight);
  }

  /** Goes on to the next step, from the end of the current step or of the link. */
  void advance() {
    if (hasStep && lineContinues) {
      readStep();
    } else {
      beginLeg(next + 1);
    }
  }

  /** Begins the leg into a waypoint. It skips legs of no length, and stops at a link. */
  private void beginLeg(int to) {
    hasStep = false;
    for (next = to; next < points.size() && !points.isLink(next); next++) {
      resetLine();
      if (lineContinues) {
        readStep();
        return;
      }
    }
  }

  private void resetLine() {
    lineContinues = false;
    if (next < points.size()) {
      int x = points.x(next - 1);
      int y = points.y(next - 1);
      line.reset(x, y, x + points.dx(next), y + points.dy(next));
      lineContinues = line.step();
    }
  }

  private void readStep() {
    int x = line.x;
    int y = line.y;
    hasStep = true;
    passesCorner = line.passesCorner();
    dx = line.dx;
    dy = line.dy;
    progress = line.progress();
    exitX = line.offsetX(progress, x, y);
    exitY = line.offsetY(progress, x, y);
    lineContinues = line.step();
    double middle = lineContinues ? (progress + line.progress()) / 2 : 1;
    stepEndX = snap(line.offsetX(middle, x, y));
    stepEndY = snap(line.offsetY(middle, x, y));
  }

  /**
   * Removes rounding error near a multiple of a half, because cell centres must compare exactly.
   */
  static double snap(double offset) {
    double nearest = Math.rint(2 * offset) / 2;
    return Math.abs(offset - nearest) < Plane.EPSILON ? nearest : offset;
  }

  /** Whether a position, measured from the centre of the step's first cell, lies on the leg. */
  boolean isOnLine(double x, double y) {
    return Math.abs((x - exitX) * line.spanY - (y - exitY) * line.spanX)
        < Plane.EPSILON * line.length();
  }

  /** Whether the next move is a link. */
  boolean isAtLink() {
    return !hasStep && next < points.size();
  }

  int waypointX() {
    return points.x(next);
  }

  int waypointY() {
    return points.y(next);
  }

  /** Whether a unit can walk all of the path beyond the cell that it is in, including the links. */
  boolean isWalkable(UnitRules unit, boolean isPastExit) {
    double done = isPastExit ? Math.nextUp(progress) : progress;
    for (int to = next; to < points.size(); to++) {
      if (!isLegWalkable(unit, to, to == next ? done : 0)) {
        return false;
      }
    }
    return true;
  }

  private boolean isLegWalkable(UnitRules unit, int to, double done) {
    int x = points.x(to - 1);
    int y = points.y(to - 1);
    if (points.isLink(to)) {
      int end = terrain.cell(points.x(to), points.y(to));
      return unit.priceOfLink(terrain, walker.moves, terrain.cell(x, y), end) != Costs.INFINITE;
    }
    return walker.cost(unit, x, y, x + points.dx(to), y + points.dy(to), done)
        != LineWalker.BLOCKED;
  }

  /**
   * Whether a unit should reach a cell by way of another. It should if only the other cell has a
   * move to the destination, or if an edge's cost makes the direct move more expensive.
   */
  boolean shouldGoVia(int from, int via, int to) {
    long onward = moveCost(via, to);
    long direct = moveCost(from, to);
    return onward != Costs.INFINITE
        && (direct == Costs.INFINITE
            || (walker.edgeTester.isBesideEdge(body, terrain.x(from), terrain.y(from))
                && direct - onward > moveCost(from, via)));
  }

  /** The cost of the cheapest step or link between two cells, or infinite if there is none. */
  private long moveCost(int from, int to) {
    return Math.min(body.priceOfLink(terrain, walker.moves, from, to), stepCost(from, to));
  }

  private long stepCost(int from, int to) {
    int step = body.cheapestStep(terrain, walker.moves, from, to);
    return body.price(terrain, walker.moves, terrain.x(from), terrain.y(from), step);
  }
}
