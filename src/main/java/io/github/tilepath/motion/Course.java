package io.github.tilepath.motion;

import io.github.tilepath.internal.map.Line;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.UnitRules;

/** A follower's place along its waypoints, in cells: a cell's centre has whole coordinates. */
final class Course {
  /** This near to a corner, rounding cannot tell the cells on a line from the walls beside it. */
  private static final double AT_CORNER = 1e-6;

  private final boolean cutsCorners;
  private final Waypoints points = new Waypoints();
  private final Line line = new Line();
  private boolean placed;
  private double x;
  private double y;
  private int cellX;
  private int cellY;

  /** The waypoint ahead. */
  private int next;

  /** Where the unit is heading: the waypoint ahead, or the place where it joins the line to it. */
  private double targetX;

  private double targetY;

  Course(Moves rule) {
    cutsCorners = rule.cutsCorners();
  }

  boolean isPlaced() {
    return placed;
  }

  void placeAt(int cellX, int cellY) {
    moveTo(cellX, cellY);
    placed = true;
    stop();
  }

  void stop() {
    points.clear();
    next = 0;
  }

  void join(Waypoints waypoints) {
    if (!placed && waypoints.size() > 0) {
      placeAt(waypoints.x(0), waypoints.y(0));
    }
    points.set(waypoints);
    for (int to = 1; to < points.size(); to++) {
      if (joinLineTo(to)) {
        return;
      }
    }
    int last = points.size() - 1;
    aimAt(last > 0 && points.x(last) == cellX() && points.y(last) == cellY() ? last : 0);
    if (!isDone() && x == targetX && y == targetY) {
      arrive();
    }
  }

  /** If the line to a waypoint passes the unit's cell, aims at where it crosses the next cell. */
  private boolean joinLineTo(int to) {
    int fromX = points.x(to - 1);
    int fromY = points.y(to - 1);
    line.reset(fromX, fromY, points.x(to), points.y(to));
    while (line.step()) {
      if (line.x == cellX() && line.y == cellY()) {
        aimAt(to);
        double entry = line.progress();
        if (cutsCorners && line.dx != 0 && line.dy != 0) {
          // There may be a wall on either side, so the only sure way is through the corner itself.
          targetX = line.x + line.dx / 2.0;
          targetY = line.y + line.dy / 2.0;
        } else if (line.step()) {
          double middle = (entry + line.progress()) / 2;
          targetX = fromX + middle * (targetX - fromX);
          targetY = fromY + middle * (targetY - fromY);
        }
        return true;
      }
    }
    return false;
  }

  private void aimAt(int waypoint) {
    next = waypoint;
    if (!isDone()) {
      targetX = points.x(next);
      targetY = points.y(next);
    }
  }

  /** Moves a fraction of the way to the target. */
  void approach(double fraction) {
    moveTo(x + (targetX - x) * fraction, y + (targetY - y) * fraction);
  }

  /** At a corner, the unit still counts as being in the cell that it came from. */
  private void moveTo(double toX, double toY) {
    boolean atCorner = isAtEdge(toX) && isAtEdge(toY);
    if (!atCorner) {
      cellX = (int) Math.round(toX);
      cellY = (int) Math.round(toY);
    } else if (Math.abs(toX - cellX) > 1 || Math.abs(toY - cellY) > 1) {
      cellX = (int) Math.round(toX + Math.signum(x - toX) / 2);
      cellY = (int) Math.round(toY + Math.signum(y - toY) / 2);
    }
    x = toX;
    y = toY;
  }

  private static boolean isAtEdge(double coordinate) {
    return Math.abs(coordinate - Math.floor(coordinate) - 0.5) < AT_CORNER;
  }

  /** Moves onto the target, and takes the next. */
  void arrive() {
    moveTo(targetX, targetY);
    aimAt(x == points.x(next) && y == points.y(next) ? next + 1 : next);
  }

  boolean isWalkable(LineWalker walker, UnitRules unit) {
    for (int to = next; to < points.size(); to++) {
      int fromX = to == 0 ? cellX() : points.x(to - 1);
      int fromY = to == 0 ? cellY() : points.y(to - 1);
      double done = to == next ? progress(fromX, fromY) : 0;
      if (walker.cost(unit, fromX, fromY, points.x(to), points.y(to), done) == LineWalker.BLOCKED) {
        return false;
      }
    }
    return true;
  }

  /** The fraction of the line to the next waypoint at which it leaves the unit's cell. */
  private double progress(int fromX, int fromY) {
    double spanX = points.x(next) - fromX;
    double spanY = points.y(next) - fromY;
    line.reset(fromX, fromY, points.x(next), points.y(next));
    while (line.step()) {
      if (line.x == cellX() && line.y == cellY()) {
        return line.progress();
      }
    }
    if (line.x == cellX() && line.y == cellY()) {
      return 1;
    }
    // The unit is brushing a cell beside the line.
    return ((x - fromX) * spanX + (y - fromY) * spanY) / (spanX * spanX + spanY * spanY);
  }

  boolean isDone() {
    return next == points.size();
  }

  double x() {
    return x;
  }

  double y() {
    return y;
  }

  double targetX() {
    return targetX;
  }

  double targetY() {
    return targetY;
  }

  int cellX() {
    return cellX;
  }

  int cellY() {
    return cellY;
  }
}
