package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.util.Checks;

/**
 * Moves a position along a path, in world units, from tile centre to tile centre.
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", ".....");
 * PathFollower unit = new PathFollower(grid, NeighborPolicy.EIGHT_WAY).tileSize(32, 32).speed(96);
 * unit.follow(new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(0, 0, 4, 0));
 * while (!unit.isDone()) {
 *   unit.update(1 / 60.0); // then draw at unit.x(), unit.y()
 * }
 * }</pre>
 *
 * <p>A {@link TileLayout} says where the tiles lie. Without one they are upright, so square (x, y)
 * has its centre at {@code origin + (x + 0.5, y + 0.5) * tileSize}. The origin starts as (0, 0),
 * the speed as 1, and tiles as regular, with neighbours 1 apart. For a unit of several cells, the
 * position is that of its lowest cell.
 *
 * <p>At a seam, the position passes to the opposite edge of the grid. At a link, the unit
 * {@linkplain #isAtLink waits}.
 *
 * <p>Nothing but {@link #resume} allocates once warm. Use a follower on one thread at a time.
 */
public final class PathFollower {
  /** The share of a stride that rounding may have lost on the way to a target. */
  private static final double ROUNDING = 1e-12;

  private final LineWalker walker;
  private final Projection tiles;
  private final PathQuery plain = new PathQuery();
  private final Waypoints turns = new Waypoints();
  private Course course;
  private double speed = 1;
  private double headingX = 1;
  private double headingY;

  /** Makes a follower. Unless it is placed first, it starts where its first path does. */
  public PathFollower(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a follower for the movement's squares or hexes. */
  public PathFollower(Grid grid, Movement movement) {
    walker = new LineWalker(Access.terrain(grid), Access.moves(movement));
    tiles = new Projection(walker.moves);
    course = new Course(walker);
  }

  /**
   * Sets where the tiles lie in the world: their shape, their size and their origin. The unit keeps
   * its place on the grid. Hexes need the layout of the movement, and squares any other.
   */
  public PathFollower layout(TileLayout layout) {
    Projection other = Checks.notNull("layout", layout).projection;
    if (!walker.hasShapeOf(other.moves)) {
      String shape = other.moves.isHex() ? other.moves.toString() : "squares";
      throw new IllegalArgumentException(
          "the layout is for " + shape + " but the movement is " + walker.moves);
    }
    tiles.set(other);
    return this;
  }

  /**
   * Sets a tile's size in world units, each side from 1e-12 to 1e12. The unit keeps its place on
   * the grid, as it does when the origin moves. For a diamond or a hex this is the box round it. A
   * hex's side is half its length from corner to corner.
   */
  public PathFollower tileSize(double width, double height) {
    tiles.setSize(width, height);
    return this;
  }

  /**
   * Sets a hex's size as Tiled's {@code tilewidth}, {@code tileheight} and {@code hexsidelength}
   * do: see {@link TileLayout}.
   *
   * @throws IllegalStateException if the cells are squares
   */
  public PathFollower tileSize(double width, double height, double hexSide) {
    if (!walker.moves.isHex()) {
      throw new IllegalStateException("hexSide is for hexes, but the movement is " + walker.moves);
    }
    tiles.setSize(width, height, hexSide);
    return this;
  }

  /** Sets where the map's corner at cell (0, 0) lies in the world, within 1e12 of zero. */
  public PathFollower origin(double x, double y) {
    tiles.setOrigin(x, y);
    return this;
  }

  /**
   * Sets the speed, in world units for each unit of time, from 0 to 1e12. Cell costs do not slow
   * it.
   */
  public PathFollower speed(double speed) {
    this.speed = Checks.inRange("speed", speed, 0, Projection.LIMIT);
    return this;
  }

  /** Puts the unit on the centre of a cell, with no path. */
  public PathFollower placeAt(int cellX, int cellY) {
    walker.terrain.checkedCell("cell", cellX, cellY);
    course.placeAt(cellX, cellY);
    return this;
  }

  /** Turns the unit to face along a vector of the world, until it next moves. */
  public PathFollower facing(double x, double y) {
    double length = Math.sqrt(x * x + y * y);
    Checks.inRange("the vector's length", length, 1 / Projection.LIMIT, Projection.LIMIT);
    headingX = x / length;
    headingY = y / length;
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
   * is. Those found on cells of another shape are refused.
   *
   * <p>The position never jumps. If the path starts at {@link #nextCellX} and {@link #nextCellY},
   * the unit ends its step and goes on. If it crosses the unit's cell, as one planned from {@link
   * #cellX} and {@link #cellY} does, the unit goes on to the path's next cell, and back to a centre
   * that it has passed only if a wall is in the way. In both cases it keeps as clear of walls and
   * closed edges as {@link LineOfSight#canWalk} does, for the path's {@code unitSize} but with no
   * callbacks. Otherwise it first goes to the path's start, by a link from its cell or else
   * straight, whatever lies between.
   */
  public void follow(Waypoints waypoints) {
    Checks.notNull("waypoints", waypoints).checkOn(walker);
    course.join(waypoints);
  }

  /**
   * Walks to the centre of a cell, in place of any path: for the steps that a flow field or a crowd
   * gives one at a time. Unless it has been placed, the unit starts there.
   *
   * <p>A step or a link from the unit's cell, or else from its next cell, is taken as it would be
   * on a path. To any other cell the unit walks straight, whatever lies between.
   */
  public void moveTo(int cellX, int cellY) {
    walker.moves.checkFits(walker.terrain);
    walker.terrain.checkedCell("cell", cellX, cellY);
    course.moveTo(cellX, cellY);
  }

  /**
   * Refills and returns {@code waypoints} with the rest of the path, from the waypoint that the
   * unit passed last. With no path left that is the unit's cell, and before it is placed, nothing.
   */
  public Waypoints remaining(Waypoints waypoints) {
    course.copyRest(Checks.notNull("waypoints", waypoints));
    return waypoints;
  }

  /**
   * Puts a saved unit back, in mid-step too, from its {@link #remaining} waypoints, its {@link #x},
   * {@link #y}, {@link #targetX} and {@link #targetY}. Set the layout that it had first. It then
   * goes on as it would have, but for rounding; so in a lockstep game, if one player resumes, all
   * must.
   *
   * @throws IllegalArgumentException if the points do not lie along the first line of the waypoints
   */
  public void resume(Waypoints remaining, double x, double y, double targetX, double targetY) {
    Checks.notNull("remaining", remaining).checkOn(walker);
    Course resumed = new Course(walker);
    SavedPoint position = new SavedPoint(walker, tiles, x, y);
    if (!resumed.resume(remaining, position, new SavedPoint(walker, tiles, targetX, targetY))) {
      throw new IllegalArgumentException(
          String.format(
              "no unit is at (%s, %s) with the target (%s, %s) on its way from %s: were these saved together, under this layout?",
              x, y, targetX, targetY, new Cell(remaining.x(0), remaining.y(0))));
    }
    course = resumed;
  }

  /** Drops the path. The unit stays where it is, even between two centres. */
  public void stop() {
    course.stop();
  }

  /**
   * Moves on by the speed times {@code time}, which is from 0 to 1e12, but never past the end or a
   * link.
   */
  public void update(double time) {
    double left = speed * Checks.inRange("time", time, 0, Projection.LIMIT);
    double slack = left * ROUNDING;
    while (course.isMoving()) {
      double dx = tiles.x.span(course.remainingX(), course.remainingY());
      double dy = tiles.y.span(course.remainingX(), course.remainingY());
      double distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > 0 && left <= slack) {
        return;
      }
      // What rounding has left of a step points anywhere.
      if (Math.abs(course.remainingX()) + Math.abs(course.remainingY()) > Plane.EPSILON) {
        headingX = dx / distance;
        headingY = dy / distance;
      }
      if (distance > left + slack) {
        course.advance(left / distance);
        return;
      }
      left -= distance;
      course.arrive();
    }
  }

  /** Returns whether the unit has no path left. One that waits at a link has. */
  public boolean isDone() {
    return !course.isMoving() && !course.isAtLink();
  }

  /**
   * Returns whether the unit stands where its path takes a link. It waits there, so that the game
   * can play its stairs or its portal, until {@link #takeLink} or another path.
   */
  public boolean isAtLink() {
    return course.isAtLink();
  }

  /**
   * Puts the unit on the far end of the link that it waits at, from where it will walk on.
   *
   * @throws IllegalStateException if it is not {@linkplain #isAtLink at a link}
   */
  public void takeLink() {
    if (!isAtLink()) {
      throw new IllegalStateException("the unit is not waiting at a link: ask isAtLink() first");
    }
    course.takeLink();
  }

  /** Returns the position's x in the world. */
  public double x() {
    return tiles.x.toWorld(course.x(), course.y());
  }

  /** Returns the position's y in the world. */
  public double y() {
    return tiles.y.toWorld(course.x(), course.y());
  }

  /**
   * Returns the world x of the point that the unit is walking straight to, in its own cell or the
   * next; at rest, its position. It may lie beyond a seam.
   */
  public double targetX() {
    return x() + tiles.x.span(course.remainingX(), course.remainingY());
  }

  /** Returns the world y of the point that the unit is walking straight to. */
  public double targetY() {
    return y() + tiles.y.span(course.remainingX(), course.remainingY());
  }

  /**
   * Returns the column that the position is in. On a border between cells, it is one that the path
   * passes. Plan from here to let the unit give up a step that it has begun.
   */
  public int cellX() {
    return course.cellX();
  }

  /** Returns the row that the position is in. */
  public int cellY() {
    return course.cellY();
  }

  /**
   * Returns the column of the cell that the unit is walking into, or else is in. A new path planned
   * from here lets the unit end its step, even if that cell has been blocked since. But if an edge
   * closes the step before the position has crossed it, this is the unit's own cell again.
   */
  public int nextCellX() {
    return course.nextCellX();
  }

  /** Returns the row of the cell that the unit is walking into, or else is in. */
  public int nextCellY() {
    return course.nextCellY();
  }

  /**
   * Returns the column of squares that a world x lies in, as {@link #toCellX(double, double)} does.
   *
   * @throws IllegalStateException on hexes and isometric tiles, where it takes both coordinates to
   *     tell
   */
  public int toCellX(double worldX) {
    checkUpright();
    return toCellX(worldX, 0);
  }

  /**
   * Returns the row of squares that a world y lies in, as {@link #toCellY(double, double)} does.
   *
   * @throws IllegalStateException on hexes and isometric tiles, where it takes both coordinates to
   *     tell
   */
  public int toCellY(double worldY) {
    checkUpright();
    return toCellY(0, worldY);
  }

  private void checkUpright() {
    if (!tiles.isUpright()) {
      throw new IllegalStateException(
          "it takes both coordinates to pick a hex or an isometric tile: call toCellX(worldX, worldY) and toCellY(worldX, worldY)");
    }
  }

  /**
   * Returns the column of the square or hex at a point of the world: for pointers. It may be
   * outside the grid, unless that wraps in x. The point must be finite.
   */
  public int toCellX(double worldX, double worldY) {
    double column = tiles.toCell(tiles.x, worldX, worldY);
    return onGrid(column, walker.terrain.wrapsX(), walker.terrain.width());
  }

  /** Returns the row of the square or hex at a point, as {@link #toCellX(double, double)} does. */
  public int toCellY(double worldX, double worldY) {
    double row = tiles.toCell(tiles.y, worldX, worldY);
    return onGrid(row, walker.terrain.wrapsY(), walker.terrain.height());
  }

  private static int onGrid(double coordinate, boolean wraps, int period) {
    return (int) (wraps ? (coordinate % period + period) % period : coordinate);
  }

  /** Returns the world x of a cell's centre. The cell may be outside the grid. */
  public double toWorldX(int cellX, int cellY) {
    return tiles.toWorld(tiles.x, cellX, cellY);
  }

  /** Returns the world y of a cell's centre. The cell may be outside the grid. */
  public double toWorldY(int cellX, int cellY) {
    return tiles.toWorld(tiles.y, cellX, cellY);
  }

  /** Returns the x of the unit vector along which the unit last moved; at first 1. */
  public double headingX() {
    return headingX;
  }

  /** Returns the y of the unit vector along which the unit last moved; at first 0. */
  public double headingY() {
    return headingY;
  }

  /**
   * Returns the heading in radians from -pi to pi, turning from the x axis toward the y axis. It is
   * for drawing: in a browser its last bits may differ, so a lockstep game should decide by {@link
   * #headingX} and {@link #headingY}.
   */
  public double heading() {
    return StrictMath.atan2(headingY, headingX);
  }

  /**
   * Returns whether the rest of the path can still be walked, links too, on the grid as it is now.
   */
  public boolean isWalkable() {
    return isWalkable(plain);
  }

  /**
   * As {@link #isWalkable()}, for a unit with the {@code avoiding}, {@code unitSize} and {@code
   * stepCost} of a query. The cell that the unit is in is not tested.
   */
  public boolean isWalkable(PathQuery query) {
    walker.moves.checkFits(walker.terrain);
    return course.isWalkable(Access.request(query).unit);
  }
}
