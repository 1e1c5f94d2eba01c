package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * A follower's place, and the point that it is walking to. Both are measured from the centre of the
 * <em>anchor</em>, the cell that its present step leaves, so a seam changes nothing but the anchor.
 *
 * <p>A unit that is off its line, as after a new plan, goes straight to the next station if its
 * body stays clear and its centre stays in the step's two cells. Failing that it goes by the gate,
 * and failing that by the centre of its own cell, toward which a body can only leave cells.
 */
final class Course {
  private enum Aim {
    NOTHING,
    CENTRE,
    GATE,
    STATION
  }

  /** No body on a step overlaps a cell further than this from the anchor. */
  private static final int SURROUNDINGS = 2;

  private final LineWalker walker;
  private final Plane plane;
  private final Itinerary steps;
  private final Waypoints destination = new Waypoints();

  private boolean placed;
  private int anchorX;
  private int anchorY;
  private double x;
  private double y;

  /** The cell that the position is in, counted from the anchor. */
  private int inX;

  private int inY;

  private Aim aim = Aim.NOTHING;
  private double targetX;
  private double targetY;

  Course(LineWalker walker) {
    this.walker = walker;
    plane = walker.plane;
    steps = new Itinerary(walker);
  }

  void placeAt(int cellX, int cellY) {
    stop();
    jumpTo(cellX, cellY);
  }

  private void jumpTo(int cellX, int cellY) {
    placed = true;
    anchorX = cellX;
    anchorY = cellY;
    x = 0;
    y = 0;
  }

  void stop() {
    anchorOnCell();
    steps.clear();
    aim = Aim.NOTHING;
  }

  private void anchorOnCell() {
    x -= centreX(inX, inY);
    y -= centreY(inX, inY);
    anchorX = cellX();
    anchorY = cellY();
    inX = 0;
    inY = 0;
  }

  /** Goes by the next cell if the move starts from there, and not from the unit's own. */
  void moveTo(int toX, int toY) {
    int viaX = nextCellX();
    int viaY = nextCellY();
    int from = walker.terrain.cell(cellX(), cellY());
    int to = walker.terrain.cell(toX, toY);
    destination.clear();
    if (isCommitted() && to != from && steps.leadsBy(from, walker.terrain.cell(viaX, viaY), to)) {
      destination.append(viaX, viaY, 0, 0, false);
      steps.addMove(destination, viaX, viaY, toX, toY);
    } else {
      destination.append(toX, toY, 0, 0, false);
    }
    join(destination);
  }

  void join(Waypoints waypoints) {
    if (waypoints.size() == 0) {
      stop();
      return;
    }
    int startX = waypoints.x(0);
    int startY = waypoints.y(0);
    if (!placed) {
      placeAt(startX, startY);
    }
    boolean startsAhead = startX == nextCellX() && startY == nextCellY();
    boolean startsHere = startX == cellX() && startY == cellY();
    if (startsAhead && !startsHere) {
      finishStep(waypoints);
      return;
    }
    boolean goesOnToCentre = startsAhead && isNearingCentre();
    anchorOnCell();
    boolean onTheWay = steps.beginOnTheWay(waypoints, anchorX, anchorY);
    if (!onTheWay) {
      steps.beginElsewhere(waypoints, anchorX, anchorY);
    }
    if (goesOnToCentre) {
      aimAt(Aim.CENTRE, 0, 0);
    } else {
      aimOnward(onTheWay && !startsHere);
    }
  }

  private boolean isNearingCentre() {
    return aim != Aim.NOTHING
        && targetX == centreX(inX, inY)
        && targetY == centreY(inX, inY)
        && (x != targetX || y != targetY);
  }

  /** Keeps to the step under way, whose end is where the waypoints begin. */
  private void finishStep(Waypoints waypoints) {
    boolean keepsTarget = aim == Aim.STATION && inX == 0 && inY == 0;
    int dx = steps.dx - inX;
    int dy = steps.dy - inY;
    anchorOnCell();
    steps.beginAfterStep(waypoints, anchorX, anchorY, dx, dy);
    if (!keepsTarget || !isClear(targetX, targetY)) {
      aimOnward(false);
    }
  }

  /**
   * Chooses the next target.
   *
   * @param mayBrush whether a diagonal step may pass through an open cell beside its corner
   */
  private void aimOnward(boolean mayBrush) {
    boolean atCentre = x == 0 && y == 0;
    if (!steps.hasStep) {
      aimAt(atCentre ? Aim.NOTHING : Aim.CENTRE, 0, 0);
    } else if (steps.isOnLine(x, y)
        || (maySlant(mayBrush) && isClear(steps.stationX, steps.stationY))) {
      aimAt(Aim.STATION, steps.stationX, steps.stationY);
    } else if (atCentre || isClear(steps.gateX, steps.gateY)) {
      aimAt(Aim.GATE, steps.gateX, steps.gateY);
    } else {
      aimAt(Aim.CENTRE, 0, 0);
    }
  }

  private void aimAt(Aim kind, double toX, double toY) {
    aim = kind;
    targetX = toX;
    targetY = toY;
  }

  /** Two squares side by side are convex. Two hexes are not, but each centre sees all of both. */
  private boolean maySlant(boolean mayBrush) {
    if (walker.moves.isHex()) {
      return steps.stationX == centreX(steps.dx, steps.dy)
          && steps.stationY == centreY(steps.dx, steps.dy);
    }
    return !steps.passesCorner || (mayBrush && walker.hasBody());
  }

  /**
   * Whether the body, going straight to a point, meets no wall or closed edge that it is not on
   * already.
   */
  private boolean isClear(double toX, double toY) {
    if (!walker.hasBody()) {
      return true;
    }
    for (int dy = -SURROUNDINGS; dy <= SURROUNDINGS; dy++) {
      for (int dx = -SURROUNDINGS; dx <= SURROUNDINGS; dx++) {
        if (plane.overlaps(x - centreX(dx, dy), y - centreY(dx, dy), toX - x, toY - y)
            && (hitsWall(dx, dy) || hitsEdge(dx, dy, toX - x, toY - y))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean hitsWall(int dx, int dy) {
    boolean isNextCell = dx == steps.dx && dy == steps.dy;
    return !overlaps(dx, dy)
        && (walker.isWall(steps.body, anchorX + dx, anchorY + dy)
            || (!isNextCell && walker.isBreach(steps.body, anchorX + dx, anchorY + dy)));
  }

  private boolean hitsEdge(int dx, int dy, double moveX, double moveY) {
    Crossings crossings = walker.crossings;
    int cellX = anchorX + dx;
    int cellY = anchorY + dy;
    double fromX = x - centreX(dx, dy);
    double fromY = y - centreY(dx, dy);
    int sides = crossings.markedSides(steps.body, cellX, cellY);
    if (overlaps(dx, dy)) {
      sides &= ~crossings.overlapped(sides, cellX, cellY, fromX, fromY, 0, 0);
    }
    sides = crossings.overlapped(sides, cellX, cellY, fromX, fromY, moveX, moveY);
    return crossings.closesWayIn(steps.body, sides, cellX, cellY, moveX, moveY);
  }

  private boolean overlaps(int dx, int dy) {
    return plane.overlaps(x - centreX(dx, dy), y - centreY(dx, dy), 0, 0);
  }

  /** Moves a fraction of the way to the target. */
  void advance(double fraction) {
    x += (targetX - x) * fraction;
    y += (targetY - y) * fraction;
    if (aim == Aim.STATION && !isInNextCell()) {
      updateCell();
    }
  }

  private boolean isInNextCell() {
    return inX == steps.dx && inY == steps.dy;
  }

  /** Rounding decides only across the step's own side: any other border may be that of a wall. */
  private void updateCell() {
    int roundX = (int) Math.round(anchorX + x) - anchorX;
    int roundY = (int) Math.round(anchorY + y) - anchorY;
    if (!walker.moves.isHex() && !steps.passesCorner) {
      inX = roundX == steps.dx ? roundX : 0;
      inY = roundY == steps.dy ? roundY : 0;
    } else if (!plane.contains(x, y)) {
      boolean brushes = steps.passesCorner && !plane.contains(x - steps.dx, y - steps.dy);
      inX = brushes ? roundX : steps.dx;
      inY = brushes ? roundY : steps.dy;
    }
  }

  /** Moves onto the target, and takes the next. */
  void arrive() {
    x = targetX;
    y = targetY;
    if (aim == Aim.GATE) {
      aimAt(Aim.STATION, steps.stationX, steps.stationY);
      return;
    }
    if (aim == Aim.STATION) {
      endStep();
    }
    aimOnward(false);
  }

  private void endStep() {
    inX = steps.dx;
    inY = steps.dy;
    anchorOnCell();
    steps.advance();
  }

  /** Fills a list with the line under way and all after it; with no path, just the unit's cell. */
  void copyRest(Waypoints rest) {
    rest.clear();
    steps.copyRest(rest);
    if (rest.size() == 0 && placed) {
      rest.append(anchorX, anchorY, 0, 0, false);
    }
  }

  /**
   * Makes a new course take up the first line of the waypoints. The target tells the step and the
   * aim. Returns false if the two points do not fit the line.
   */
  boolean resume(Waypoints rest, SavedPoint position, SavedPoint target) {
    if (rest.size() == 0) {
      return true;
    }
    jumpTo(rest.x(0), rest.y(0));
    steps.beginOnTheWay(rest, anchorX, anchorY);
    while (!aimAtMark(target) && steps.hasStep && !steps.endsLine()) {
      endStep();
    }
    if (aim == Aim.NOTHING && steps.hasStep) {
      // The step is one of an earlier path, and has kept that one's station.
      double stationX = target.x(anchorX, anchorY, steps.gateX);
      aimAt(Aim.STATION, stationX, target.y(anchorX, anchorY, steps.gateY));
    }
    x = Itinerary.snap(target.x(anchorX, anchorY, targetX) - (target.x - position.x));
    y = Itinerary.snap(target.y(anchorX, anchorY, targetY) - (target.y - position.y));
    if (!steps.hasStep) {
      boolean atRest = (x == 0 && y == 0) || (position.isSameAs(target) && !steps.isAtLink());
      aimAt(atRest ? Aim.NOTHING : Aim.CENTRE, 0, 0);
    } else if (aim == Aim.STATION) {
      findCell();
    }
    return position.isAt(x(), y())
        && isIn(inX, inY, x, y)
        && (aim != Aim.STATION || isIn(steps.dx, steps.dy, targetX, targetY));
  }

  /** Aims at the station, the gate or the centre, if that is the target. */
  private boolean aimAtMark(SavedPoint target) {
    if (steps.hasStep && target.isNear(anchorX, anchorY, steps.stationX, steps.stationY)) {
      aimAt(Aim.STATION, steps.stationX, steps.stationY);
    } else if (steps.hasStep && target.isNear(anchorX, anchorY, steps.gateX, steps.gateY)) {
      aimAt(Aim.GATE, steps.gateX, steps.gateY);
    } else if (target.isNear(anchorX, anchorY, 0, 0)) {
      aimAt(Aim.CENTRE, 0, 0);
    }
    return isMoving();
  }

  /** Walking would have kept the cell that it entered, and a saved point may be just outside. */
  private void findCell() {
    updateCell();
    if (!isIn(inX, inY, x, y)) {
      boolean inNext = isIn(steps.dx, steps.dy, x, y);
      inX = inNext ? steps.dx : 0;
      inY = inNext ? steps.dy : 0;
    }
  }

  private boolean isIn(int dx, int dy, double savedX, double savedY) {
    double shrink = 1 - 2 * SavedPoint.ERROR;
    return plane.contains((savedX - centreX(dx, dy)) * shrink, (savedY - centreY(dx, dy)) * shrink);
  }

  boolean isMoving() {
    return aim != Aim.NOTHING;
  }

  boolean isAtLink() {
    return !isMoving() && steps.isAtLink();
  }

  boolean isWalkable(UnitRules unit) {
    return steps.isWalkable(unit, isInNextCell());
  }

  void takeLink() {
    jumpTo(steps.waypointX(), steps.waypointY());
    steps.advance();
    aimOnward(false);
  }

  /**
   * Whether the unit is in the cell that its step leads to, or its body reaches into it and no edge
   * has closed in front of its centre.
   */
  private boolean isCommitted() {
    return (aim == Aim.GATE || aim == Aim.STATION)
        && (isInNextCell()
            || (overlaps(steps.dx, steps.dy)
                && !walker.crossings.closesStep(steps.body, anchorX, anchorY, steps.dx, steps.dy)));
  }

  int nextCellX() {
    return isCommitted() ? walker.column(anchorX + steps.dx) : cellX();
  }

  int nextCellY() {
    return isCommitted() ? walker.row(anchorY + steps.dy) : cellY();
  }

  int cellX() {
    return walker.column(anchorX + inX);
  }

  int cellY() {
    return walker.row(anchorY + inY);
  }

  /** The position in the {@link Plane}, on the side of any seam that its cell is on. */
  double x() {
    return plane.centreX(cellX(), cellY()) - centreX(inX, inY) + x;
  }

  double y() {
    return plane.centreY(cellX(), cellY()) - centreY(inX, inY) + y;
  }

  double remainingX() {
    return isMoving() ? targetX - x : 0;
  }

  double remainingY() {
    return isMoving() ? targetY - y : 0;
  }

  /** Where the centre of a cell near the anchor lies. */
  private double centreX(int dx, int dy) {
    return plane.centreX(anchorX + dx, anchorY + dy) - plane.centreX(anchorX, anchorY);
  }

  private double centreY(int dx, int dy) {
    return plane.centreY(anchorX + dx, anchorY + dy) - plane.centreY(anchorX, anchorY);
  }
}
