package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * Holds a follower's position, and chooses the point that the follower walks straight to. Both are
 * measured from the centre of the <em>anchor</em>, which is the cell that the current step leaves.
 * Crossing a seam therefore changes nothing but the anchor.
 *
 * <p>After a new path is given in mid-step, the unit may be off that path's line. The unit then
 * takes the first of these targets that is safe:
 *
 * <ol>
 *   <li>The end of the step, if its body stays clear and its centre stays in the step's two cells.
 *   <li>The point where the line exits the unit's cell, if its body stays clear.
 *   <li>The centre of its own cell. This is always safe, because a body that moves toward that
 *       centre touches no new cell.
 * </ol>
 *
 * <p>{@link PathCursor} supplies the steps.
 */
final class Steering {
  private enum Target {
    NOTHING,
    CENTRE,
    CELL_EXIT,
    STEP_END
  }

  /** During a step, a body overlaps no cell that is further than this from the anchor. */
  private static final int SURROUNDINGS = 2;

  private final LineWalker walker;
  private final Plane plane;
  private final PathCursor steps;

  /** The short path that {@link #moveTo} builds. */
  private final Waypoints destination = new Waypoints();

  private boolean placed;
  private int anchorX;
  private int anchorY;
  private double x;
  private double y;

  // The cell that contains the position, relative to the anchor.
  private int cellOffsetX;
  private int cellOffsetY;

  private Target targetKind = Target.NOTHING;
  private double targetX;
  private double targetY;

  Steering(LineWalker walker) {
    this.walker = walker;
    plane = walker.plane;
    steps = new PathCursor(walker);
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
    targetKind = Target.NOTHING;
  }

  /** Makes the unit's own cell the anchor. The position in the world does not change. */
  private void anchorOnCell() {
    x -= centreX(cellOffsetX, cellOffsetY);
    y -= centreY(cellOffsetX, cellOffsetY);
    anchorX = cellX();
    anchorY = cellY();
    cellOffsetX = 0;
    cellOffsetY = 0;
  }

  /** Heads for one cell. The unit goes by its next cell if the move is meant to start there. */
  void moveTo(int toX, int toY) {
    int viaX = nextCellX();
    int viaY = nextCellY();
    int from = walker.terrain.cell(cellX(), cellY());
    int via = walker.terrain.cell(viaX, viaY);
    int to = walker.terrain.cell(toX, toY);
    destination.clear();
    if (isCommitted() && to != from && steps.shouldGoVia(from, via, to)) {
      destination.append(viaX, viaY, 0, 0, false);
      steps.addMove(destination, viaX, viaY, toX, toY);
    } else {
      destination.append(toX, toY, 0, 0, false);
    }
    join(destination);
  }

  /** Takes a new path, and chooses how to get onto it without a jump in position. */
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
    boolean isOnPath = steps.beginAtCell(waypoints, anchorX, anchorY);

    if (goesOnToCentre) {
      setTarget(Target.CENTRE, 0, 0);
    } else {
      chooseTarget(isOnPath && !startsHere);
    }
  }

  /** Whether the unit is still walking to the centre of the cell that it is in. */
  private boolean isNearingCentre() {
    return targetKind != Target.NOTHING
        && targetX == centreX(cellOffsetX, cellOffsetY)
        && targetY == centreY(cellOffsetX, cellOffsetY)
        && (x != targetX || y != targetY);
  }

  /** Takes a path that begins where the current step ends, and lets that step go on. */
  private void finishStep(Waypoints waypoints) {
    boolean keepsTarget = targetKind == Target.STEP_END && cellOffsetX == 0 && cellOffsetY == 0;
    int dx = steps.dx - cellOffsetX;
    int dy = steps.dy - cellOffsetY;
    anchorOnCell();
    steps.beginAfterStep(waypoints, anchorX, anchorY, dx, dy);
    if (!keepsTarget || !isClear(targetX, targetY)) {
      chooseTarget(false);
    }
  }

  /**
   * Chooses the next target, in the order that the class comment gives.
   *
   * @param mayClipCorner whether a diagonal step may pass through an open cell beside its corner
   */
  private void chooseTarget(boolean mayClipCorner) {
    boolean atCentre = x == 0 && y == 0;
    if (!steps.hasStep) {
      setTarget(atCentre ? Target.NOTHING : Target.CENTRE, 0, 0);
    } else if (steps.isOnLine(x, y)
        || (canSkipExit(mayClipCorner) && isClear(steps.stepEndX, steps.stepEndY))) {
      setTarget(Target.STEP_END, steps.stepEndX, steps.stepEndY);
    } else if (atCentre || isClear(steps.exitX, steps.exitY)) {
      setTarget(Target.CELL_EXIT, steps.exitX, steps.exitY);
    } else {
      setTarget(Target.CENTRE, 0, 0);
    }
  }

  private void setTarget(Target kind, double toX, double toY) {
    targetKind = kind;
    targetX = toX;
    targetY = toY;
  }

  /**
   * Whether a straight line to the end of the step keeps the unit's centre in the step's cells. Two
   * adjacent squares form a convex shape, so any line does. Two hexes do not, but a line to the
   * centre of either one stays inside the pair.
   */
  private boolean canSkipExit(boolean mayClipCorner) {
    if (walker.moves.isHex()) {
      return steps.stepEndX == centreX(steps.dx, steps.dy)
          && steps.stepEndY == centreY(steps.dx, steps.dy);
    }
    return !steps.passesCorner || (mayClipCorner && walker.hasBody());
  }

  /**
   * Whether the body can go straight to a point without meeting a wall or a closed edge. A wall or
   * an edge that the body already overlaps does not count.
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
            || (!isNextCell && walker.isBreakable(steps.body, anchorX + dx, anchorY + dy)));
  }

  private boolean hitsEdge(int dx, int dy, double moveX, double moveY) {
    EdgeTester edgeTester = walker.edgeTester;
    int cellX = anchorX + dx;
    int cellY = anchorY + dy;
    double fromX = x - centreX(dx, dy);
    double fromY = y - centreY(dx, dy);
    int sides = edgeTester.sidesWithEdges(steps.body, cellX, cellY);
    if (overlaps(dx, dy)) {
      sides &= ~edgeTester.overlapped(sides, cellX, cellY, fromX, fromY, 0, 0);
    }
    sides = edgeTester.overlapped(sides, cellX, cellY, fromX, fromY, moveX, moveY);
    return edgeTester.blocksEntry(steps.body, sides, cellX, cellY, moveX, moveY);
  }

  /** Whether the body now overlaps the cell at an offset from the anchor. */
  private boolean overlaps(int dx, int dy) {
    return plane.overlaps(x - centreX(dx, dy), y - centreY(dx, dy), 0, 0);
  }

  /** Moves the position by a fraction of the distance to the target. */
  void advance(double fraction) {
    x += (targetX - x) * fraction;
    y += (targetY - y) * fraction;
    if (targetKind == Target.STEP_END && !isInNextCell()) {
      updateCell();
    }
  }

  private boolean isInNextCell() {
    return cellOffsetX == steps.dx && cellOffsetY == steps.dy;
  }

  /**
   * Works out which cell contains the position. Only the cells of the step are candidates, because
   * a position on any other border might be rounded into a wall.
   */
  private void updateCell() {
    // Math.round would not do, because TeaVM rounds -0.5 down and the JVM rounds it up.
    int roundX = (int) Math.floor(anchorX + x + 0.5) - anchorX;
    int roundY = (int) Math.floor(anchorY + y + 0.5) - anchorY;
    if (!walker.moves.isHex() && !steps.passesCorner) {
      cellOffsetX = roundX == steps.dx ? roundX : 0;
      cellOffsetY = roundY == steps.dy ? roundY : 0;
    } else if (!plane.contains(x, y)) {
      boolean clipsCorner = steps.passesCorner && !plane.contains(x - steps.dx, y - steps.dy);
      cellOffsetX = clipsCorner ? roundX : steps.dx;
      cellOffsetY = clipsCorner ? roundY : steps.dy;
    }
  }

  /** Moves the position onto the target, and chooses the next target. */
  void arrive() {
    x = targetX;
    y = targetY;
    if (targetKind == Target.CELL_EXIT) {
      setTarget(Target.STEP_END, steps.stepEndX, steps.stepEndY);
      return;
    }
    if (targetKind == Target.STEP_END) {
      endStep();
    }
    chooseTarget(false);
  }

  private void endStep() {
    cellOffsetX = steps.dx;
    cellOffsetY = steps.dy;
    anchorOnCell();
    steps.advance();
  }

  /** Fills a list with the rest of the path, or with the unit's cell if there is no path. */
  void copyRest(Waypoints rest) {
    rest.clear();
    steps.copyRest(rest);
    if (rest.size() == 0 && placed) {
      rest.append(anchorX, anchorY, 0, 0, false);
    }
  }

  /**
   * Restores a saved unit into a new object. The saved target tells which step of the first line
   * the unit was on. Returns false if the position and the target do not fit that line.
   */
  boolean resume(Waypoints rest, SavedPoint position, SavedPoint target) {
    if (rest.size() == 0) {
      return true;
    }
    jumpTo(rest.x(0), rest.y(0));
    steps.beginAtCell(rest, anchorX, anchorY);
    while (!matchTarget(target) && steps.hasStep && steps.lineContinues) {
      endStep();
    }
    if (targetKind == Target.NOTHING && steps.hasStep) {
      // The unit was finishing a step of an earlier path, so its target is the end of that step.
      double stepEndX = target.x(anchorX, anchorY, steps.exitX);
      setTarget(Target.STEP_END, stepEndX, target.y(anchorX, anchorY, steps.exitY));
    }
    x = PathCursor.snap(target.x(anchorX, anchorY, targetX) - (target.x - position.x));
    y = PathCursor.snap(target.y(anchorX, anchorY, targetY) - (target.y - position.y));
    if (!steps.hasStep) {
      boolean atRest = (x == 0 && y == 0) || (position.isSameAs(target) && !steps.isAtLink());
      setTarget(atRest ? Target.NOTHING : Target.CENTRE, 0, 0);
    } else if (targetKind == Target.STEP_END) {
      findCell();
    }
    return position.isAt(x(), y())
        && isIn(cellOffsetX, cellOffsetY, x, y)
        && (targetKind != Target.STEP_END || isIn(steps.dx, steps.dy, targetX, targetY));
  }

  /** Sets the target if the saved one is a point of the current step, and returns whether it is. */
  private boolean matchTarget(SavedPoint target) {
    if (steps.hasStep && target.isNear(anchorX, anchorY, steps.stepEndX, steps.stepEndY)) {
      setTarget(Target.STEP_END, steps.stepEndX, steps.stepEndY);
    } else if (steps.hasStep && target.isNear(anchorX, anchorY, steps.exitX, steps.exitY)) {
      setTarget(Target.CELL_EXIT, steps.exitX, steps.exitY);
    } else if (target.isNear(anchorX, anchorY, 0, 0)) {
      setTarget(Target.CENTRE, 0, 0);
    }
    return isMoving();
  }

  /** Finds the cell of a restored position, which rounding may have put just outside that cell. */
  private void findCell() {
    updateCell();
    if (!isIn(cellOffsetX, cellOffsetY, x, y)) {
      boolean inNext = isIn(steps.dx, steps.dy, x, y);
      cellOffsetX = inNext ? steps.dx : 0;
      cellOffsetY = inNext ? steps.dy : 0;
    }
  }

  /** Whether a cell contains a saved point, within the error that saving allows. */
  private boolean isIn(int dx, int dy, double savedX, double savedY) {
    double shrink = 1 - 2 * SavedPoint.ERROR;
    return plane.contains((savedX - centreX(dx, dy)) * shrink, (savedY - centreY(dx, dy)) * shrink);
  }

  boolean isMoving() {
    return targetKind != Target.NOTHING;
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
    chooseTarget(false);
  }

  /**
   * Whether the unit will finish its step. A unit that is in the next cell always does. A unit
   * whose body reaches into that cell does too, unless an edge has closed the step.
   */
  private boolean isCommitted() {
    return (targetKind == Target.CELL_EXIT || targetKind == Target.STEP_END)
        && (isInNextCell()
            || (overlaps(steps.dx, steps.dy)
                && !walker.edgeTester.closesStep(
                    steps.body, anchorX, anchorY, steps.dx, steps.dy)));
  }

  int nextCellX() {
    return isCommitted() ? walker.column(anchorX + steps.dx) : cellX();
  }

  int nextCellY() {
    return isCommitted() ? walker.row(anchorY + steps.dy) : cellY();
  }

  int cellX() {
    return walker.column(anchorX + cellOffsetX);
  }

  int cellY() {
    return walker.row(anchorY + cellOffsetY);
  }

  /** The x of the position in the {@link Plane}, on the same side of any seam as its cell. */
  double x() {
    return plane.centreX(cellX(), cellY()) - centreX(cellOffsetX, cellOffsetY) + x;
  }

  double y() {
    return plane.centreY(cellX(), cellY()) - centreY(cellOffsetX, cellOffsetY) + y;
  }

  /** The x of the vector from the position to the target. */
  double remainingX() {
    return isMoving() ? targetX - x : 0;
  }

  double remainingY() {
    return isMoving() ? targetY - y : 0;
  }

  /** The x of the centre of the cell at an offset from the anchor, measured as the position is. */
  private double centreX(int dx, int dy) {
    return plane.centreX(anchorX + dx, anchorY + dy) - plane.centreX(anchorX, anchorY);
  }

  private double centreY(int dx, int dy) {
    return plane.centreY(anchorX + dx, anchorY + dy) - plane.centreY(anchorX, anchorY);
  }
}
