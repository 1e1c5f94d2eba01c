package io.github.tilepath.motion;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * Moves a position along a path, in world units, from tile centre to tile centre.
 *
 * <p>Cell (x, y) has its centre at {@code origin + (x + 0.5, y + 0.5) * tileSize}, so the world's y
 * grows with the grid's, whether that is up or down the screen. For a unit of several cells, the
 * position is that of its lowest cell. Tiles start as 1 by 1, the origin as (0, 0), and the speed
 * as 1.
 *
 * <p>Nothing allocates once warm. Use a follower on one thread at a time.
 */
public final class PathFollower {
  private static final double LIMIT = 1e12;

  private final Terrain terrain;
  private final LineWalker walker;
  private final PathQuery plain = new PathQuery();
  private final Waypoints turns = new Waypoints();
  private final Course course;
  private double tileWidth = 1;
  private double tileHeight = 1;
  private double originX;
  private double originY;
  private double speed = 1;
  private double headingX = 1;
  private double headingY;

  /** Makes a follower. Unless it is placed first, it starts where its first path does. */
  public PathFollower(Grid grid, NeighborPolicy policy) {
    terrain = Access.terrain(grid);
    walker = new LineWalker(terrain, Moves.of(policy));
    course = new Course(Moves.of(policy));
  }

  /**
   * Sets a tile's size in world units, each side from 1e-12 to 1e12. The unit keeps its place on
   * the grid, as it does when the origin moves.
   */
  public PathFollower tileSize(double width, double height) {
    Checks.inRange("width", width, 1 / LIMIT, LIMIT);
    tileHeight = Checks.inRange("height", height, 1 / LIMIT, LIMIT);
    tileWidth = width;
    return this;
  }

  /** Sets where the lowest corner of cell (0, 0) lies in the world, within 1e12 of zero. */
  public PathFollower origin(double x, double y) {
    Checks.inRange("x", x, -LIMIT, LIMIT);
    originY = Checks.inRange("y", y, -LIMIT, LIMIT);
    originX = x;
    return this;
  }

  /**
   * Sets the speed, in world units for each unit of time, from 0 to 1e12. Cell costs do not slow
   * it.
   */
  public PathFollower speed(double speed) {
    this.speed = Checks.inRange("speed", speed, 0, LIMIT);
    return this;
  }

  /** Puts the unit on the centre of a cell, with no path. */
  public PathFollower placeAt(int cellX, int cellY) {
    terrain.checkedCell("cell", cellX, cellY);
    course.placeAt(cellX, cellY);
    return this;
  }

  /**
   * Takes a copy of a path, as {@link #follow(Waypoints)} does. One still in progress has no cells.
   */
  public void follow(GridPath path) {
    follow(turns.setToTurningPoints(path));
  }

  /**
   * Takes a copy of the waypoints, in place of the last ones. With none, the unit stops where it
   * is.
   *
   * <p>The position never jumps. If the new path crosses the unit's cell, as one planned from
   * {@link #cellX} and {@link #cellY} does, the unit goes straight on to the path's next cell, not
   * back to a centre that it has passed. Otherwise it first walks straight to the path's start,
   * whatever lies between.
   */
  public void follow(Waypoints waypoints) {
    for (int i = 0; i < Checks.notNull("waypoints", waypoints).size(); i++) {
      terrain.checkedCell("the path's cell", waypoints.x(i), waypoints.y(i));
    }
    course.join(waypoints);
  }

  /**
   * Walks straight to the centre of a cell, in place of any path: for the steps that a flow field
   * or a crowd gives one at a time. Unless it has been placed, the unit starts there.
   */
  public void moveTo(int cellX, int cellY) {
    terrain.checkedCell("cell", cellX, cellY);
    turns.clear();
    if (course.isPlaced()) {
      turns.add(course.cellX(), course.cellY());
    }
    turns.add(cellX, cellY);
    course.join(turns);
  }

  /** Drops the path. The unit stays where it is, even between two centres. */
  public void stop() {
    course.stop();
  }

  /** Moves on by the speed times {@code time}, which is from 0 to 1e12, but never past the end. */
  public void update(double time) {
    double left = speed * Checks.inRange("time", time, 0, LIMIT);
    while (!course.isDone()) {
      double dx = (course.targetX() - course.x()) * tileWidth;
      double dy = (course.targetY() - course.y()) * tileHeight;
      double distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > 0) {
        if (left == 0) {
          return;
        }
        headingX = dx / distance;
        headingY = dy / distance;
      }
      if (distance > left) {
        course.approach(left / distance);
        return;
      }
      left -= distance;
      course.arrive();
    }
  }

  /** Returns whether the unit has no path left to walk. */
  public boolean isDone() {
    return course.isDone();
  }

  /** Returns the position's x in the world. */
  public double x() {
    return originX + (course.x() + 0.5) * tileWidth;
  }

  /** Returns the position's y in the world. */
  public double y() {
    return originY + (course.y() + 0.5) * tileHeight;
  }

  /** Returns the column that the position is in. Plan a new path from here. */
  public int cellX() {
    return course.cellX();
  }

  /** Returns the row that the position is in. */
  public int cellY() {
    return course.cellY();
  }

  /** Returns the column that a world x lies in, which may be outside the grid: for pointers. */
  public int toCellX(double worldX) {
    return (int) Math.floor((worldX - originX) / tileWidth);
  }

  /** Returns the row that a world y lies in, which may be outside the grid. */
  public int toCellY(double worldY) {
    return (int) Math.floor((worldY - originY) / tileHeight);
  }

  /** Returns the x of the unit vector along which the unit last moved; at first 1. */
  public double headingX() {
    return headingX;
  }

  /** Returns the y of the unit vector along which the unit last moved; at first 0. */
  public double headingY() {
    return headingY;
  }

  /** Returns the heading in radians from -pi to pi, turning from the x axis toward the y axis. */
  public double heading() {
    return StrictMath.atan2(headingY, headingX);
  }

  /** Returns whether the rest of the path can still be walked, on the grid as it is now. */
  public boolean isWalkable() {
    return isWalkable(plain);
  }

  /**
   * As {@link #isWalkable()}, for a unit with the {@code avoiding}, {@code unitSize} and {@code
   * stepCost} of a query. The cell that the unit is in is not tested.
   */
  public boolean isWalkable(PathQuery query) {
    return course.isWalkable(walker, Access.request(query).unit);
  }
}
