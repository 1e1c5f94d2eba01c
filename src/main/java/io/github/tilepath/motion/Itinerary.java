package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * What a follower has left to walk, as steps from cell to cell along the lines between waypoints. A
 * step passes a <em>gate</em>, where the line leaves the cell, and ends at a <em>station</em>: a
 * waypoint's centre, or else the middle of the line's way through the next cell. Both are measured
 * from the centre of the cell that the step leaves.
 */
final class Itinerary {
  private final LineWalker walker;
  private final Terrain terrain;
  private final Waypoints points = new Waypoints();

  /** It runs one step ahead, since a station depends on the following gate. */
  private final Line line;

  private boolean lineGoesOn;
  private final Line shortWay;

  /** The waypoint ahead. */
  private int next;

  /** The fraction of the line that lies before the gate. */
  private double progress;

  /** The unit's size, without callbacks. */
  final UnitRules body = new UnitRules();

  boolean hasStep;
  boolean passesCorner;
  int dx;
  int dy;
  double gateX;
  double gateY;
  double stationX;
  double stationY;

  Itinerary(LineWalker walker) {
    this.walker = walker;
    terrain = walker.terrain;
    line = BoardLines.on(walker.terrain, walker.plane);
    shortWay = BoardLines.on(walker.terrain, walker.plane);
  }

  void clear() {
    points.clear();
    next = 0;
    hasStep = false;
  }

  /** Takes the waypoints from where they first pass a cell. Returns false if they never do. */
  boolean beginOnTheWay(Waypoints waypoints, int x, int y) {
    prepare(waypoints);
    points.addAll(waypoints, 0);
    for (next = 1; next <= points.size(); next++) {
      if (points.x(next - 1) == x && points.y(next - 1) == y) {
        beginLeg(next);
        return true;
      }
      for (resetLine(); lineGoesOn; lineGoesOn = line.step()) {
        if (walker.column(line.x) == x && walker.row(line.y) == y) {
          readStep();
          return true;
        }
      }
    }
    return false;
  }

  /** Refills an empty list with the waypoints from the one last passed, if there are any. */
  void copyRest(Waypoints rest) {
    if (points.size() > 0) {
      rest.clearLike(points);
      rest.append(points.x(next - 1), points.y(next - 1), 0, 0, false);
      rest.addAll(points, next);
    }
  }

  /** Takes the waypoints, after a step from a cell to the first of them. */
  void beginAfterStep(Waypoints waypoints, int x, int y, int stepX, int stepY) {
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    points.append(waypoints.x(0), waypoints.y(0), stepX, stepY, false);
    points.addAll(waypoints, 1);
    beginLeg(1);
  }

  /** Takes the waypoints, after a move from a cell to the first of them. */
  void beginElsewhere(Waypoints waypoints, int x, int y) {
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    addMove(points, x, y, waypoints.x(0), waypoints.y(0));
    points.addAll(waypoints, 1);
    beginLeg(1);
  }

  /** Adds a link if that is cheaper than a step, and otherwise the shortest line. */
  void addMove(Waypoints waypoints, int x, int y, int toX, int toY) {
    int from = terrain.cell(x, y);
    int to = terrain.cell(toX, toY);
    if (body.priceOfLink(terrain, walker.moves, from, to) < stepCost(from, to)) {
      waypoints.append(toX, toY, 0, 0, true);
    } else {
      shortWay.resetShortWay(0, x, y, toX, toY);
      waypoints.append(toX, toY, shortWay.endX - x, shortWay.endY - y, false);
    }
  }

  private void prepare(Waypoints waypoints) {
    points.clearLike(waypoints);
    body.setSize(waypoints.unitWidth, waypoints.unitHeight);
  }

  /** Whether the step ends at a waypoint. */
  boolean endsLine() {
    return !lineGoesOn;
  }

  /** Goes on from the station of the last step. */
  void advance() {
    if (hasStep && lineGoesOn) {
      readStep();
    } else {
      beginLeg(next + 1);
    }
  }

  private void beginLeg(int to) {
    hasStep = false;
    for (next = to; next < points.size() && !points.isLink(next); next++) {
      resetLine();
      if (lineGoesOn) {
        readStep();
        return;
      }
    }
  }

  private void resetLine() {
    lineGoesOn = false;
    if (next < points.size()) {
      int x = points.x(next - 1);
      int y = points.y(next - 1);
      line.reset(x, y, x + points.dx(next), y + points.dy(next));
      lineGoesOn = line.step();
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
    gateX = line.offsetX(progress, x, y);
    gateY = line.offsetY(progress, x, y);
    lineGoesOn = line.step();
    double middle = lineGoesOn ? (progress + line.progress()) / 2 : 1;
    stationX = snap(line.offsetX(middle, x, y));
    stationY = snap(line.offsetY(middle, x, y));
  }

  /** Centres lie on multiples of a half, and a station at one must be exactly there. */
  static double snap(double offset) {
    double nearest = Math.rint(2 * offset) / 2;
    return Math.abs(offset - nearest) < Plane.EPSILON ? nearest : offset;
  }

  /** Whether a position, measured as the gate is, lies on the step's line. */
  boolean isOnLine(double x, double y) {
    return Math.abs((x - gateX) * line.spanY() - (y - gateY) * line.spanX())
        < Plane.EPSILON * line.length();
  }

  /** Whether the steps have run out at a link. */
  boolean isAtLink() {
    return !hasStep && next < points.size();
  }

  int waypointX() {
    return points.x(next);
  }

  int waypointY() {
    return points.y(next);
  }

  /** Whether a unit can walk all that lies beyond its cell, and take the links. */
  boolean isWalkable(UnitRules unit, boolean pastGate) {
    double done = pastGate ? Math.nextUp(progress) : progress;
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
   * Whether a move leads to a cell from a neighbour, and none leads there directly, or a toll may
   * have made that one the dearer.
   */
  boolean leadsBy(int from, int via, int to) {
    long onward = moveCost(via, to);
    long direct = moveCost(from, to);
    return onward != Costs.INFINITE
        && (direct == Costs.INFINITE
            || (walker.crossings.isBesideMarkedSide(body, terrain.x(from), terrain.y(from))
                && direct - onward > moveCost(from, via)));
  }

  private long moveCost(int from, int to) {
    return Math.min(body.priceOfLink(terrain, walker.moves, from, to), stepCost(from, to));
  }

  private long stepCost(int from, int to) {
    int x = terrain.x(from);
    int y = terrain.y(from);
    long least = Costs.INFINITE;
    for (int step = 0; step < Directions.COUNT; step++) {
      if (terrain.neighbor(from, step) == to) {
        least = Math.min(least, body.price(terrain, walker.moves, x, y, step));
      }
    }
    return least;
  }
}
