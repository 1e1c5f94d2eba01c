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
        beginLeg();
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

  /** Takes the waypoints from their start. */
  void beginAtStart(Waypoints waypoints) {
    beginOnTheWay(waypoints, waypoints.x(0), waypoints.y(0));
  }

  /**
   * Fills a list with the waypoints from the one last passed, and returns whether there are any.
   */
  boolean copyRest(Waypoints rest) {
    if (points.size() > 0) {
      rest.setToRest(points, next - 1);
    }
    return points.size() > 0;
  }

  /** Takes the waypoints, after a step from a cell to the first of them. */
  void beginAfterStep(Waypoints waypoints, int x, int y, int stepX, int stepY) {
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    points.append(waypoints.x(0), waypoints.y(0), stepX, stepY, false);
    beginWithRest(waypoints);
  }

  /** Takes the waypoints, after a move from a cell to the first of them. */
  void beginElsewhere(Waypoints waypoints, int x, int y) {
    prepare(waypoints);
    points.append(x, y, 0, 0, false);
    addMove(points, x, y, waypoints.x(0), waypoints.y(0));
    beginWithRest(waypoints);
  }

  private void beginWithRest(Waypoints waypoints) {
    points.addAll(waypoints, 1);
    next = 1;
    beginLeg();
  }

  /** Adds a link if that is cheaper than a step, and otherwise the shortest line. */
  void addMove(Waypoints waypoints, int x, int y, int toX, int toY) {
    if (linkCost(body, x, y, toX, toY) < stepCost(x, y, toX, toY)) {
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
    if (lineGoesOn) {
      readStep();
    } else {
      next++;
      beginLeg();
    }
  }

  private void beginLeg() {
    hasStep = false;
    for (; next < points.size() && !points.isLink(next); next++) {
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

  void takeLink() {
    next++;
    beginLeg();
  }

  /** Whether a unit can walk all that lies beyond its cell, and take the links. */
  boolean isWalkable(UnitRules unit, boolean pastGate) {
    double exit = pastGate ? Math.nextUp(progress) : progress;
    for (int to = next; to < points.size(); to++) {
      int x = points.x(to - 1);
      int y = points.y(to - 1);
      double done = to == next ? exit : 0;
      if (points.isLink(to)
          ? linkCost(unit, x, y, points.x(to), points.y(to)) == Costs.INFINITE
          : walker.cost(unit, x, y, x + points.dx(to), y + points.dy(to), done)
              == LineWalker.BLOCKED) {
        return false;
      }
    }
    return true;
  }

  private long linkCost(UnitRules unit, int x, int y, int toX, int toY) {
    Terrain terrain = walker.terrain;
    return unit.priceOfLink(
        terrain, walker.plane.moves(), terrain.cell(x, y), terrain.cell(toX, toY));
  }

  /**
   * Whether a move leads to a cell from a neighbour, and none leads there directly, or a toll may
   * have made that one the dearer.
   */
  boolean leadsBy(int x, int y, int viaX, int viaY, int toX, int toY) {
    long onward = moveCost(viaX, viaY, toX, toY);
    long direct = moveCost(x, y, toX, toY);
    return onward != Costs.INFINITE
        && (direct == Costs.INFINITE
            || (walker.crossings.isBesideMarkedSide(body, x, y)
                && direct - onward > moveCost(x, y, viaX, viaY)));
  }

  private long moveCost(int x, int y, int toX, int toY) {
    return Math.min(linkCost(body, x, y, toX, toY), stepCost(x, y, toX, toY));
  }

  private long stepCost(int x, int y, int toX, int toY) {
    Terrain terrain = walker.terrain;
    long least = Costs.INFINITE;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      if (terrain.wrapX(x + Directions.dx(direction)) == toX
          && terrain.wrapY(y + Directions.dy(direction)) == toY) {
        least = Math.min(least, body.price(terrain, walker.moves, x, y, direction));
      }
    }
    return least;
  }
}
