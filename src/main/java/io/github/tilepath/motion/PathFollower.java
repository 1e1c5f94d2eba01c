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
 * unit.follow(Pathfinder.of(grid, NeighborPolicy.EIGHT_WAY).findPath(0, 0, 4, 0));
 * while (!unit.isDone()) {
 *   unit.update(1 / 60.0); // then draw at unit.x(), unit.y()
 * }
 * }</pre>
 *
 * <p>A {@link TileLayout} says where the tiles lie. Without a layout the tiles are upright, so
 * square (x, y) has its centre at {@code origin + (x + 0.5, y + 0.5) * tileSize}. By default the
 * origin is (0, 0), the speed is 1, and the tiles are regular, with neighbours 1 apart. For a unit
 * of several cells, the position is that of its cell with the lowest x and y.
 *
 * <p>At the seam of a grid that wraps, the position passes to the opposite border. At a link, the
 * unit {@linkplain #isAtLink waits}.
 *
 * <p>Once a follower has held a path as long, only {@link #resume} allocates memory. Use a follower
 * on one thread at a time.
 */
public final class PathFollower {
  /** The fraction of one update's distance that rounding may lose on the way to a target. */
  private static final double ROUNDING = 1e-12;

  private final LineWalker walker;
  private final TileProjection tiles;
  private final PathQuery plain = new PathQuery();
  private final Waypoints turningPoints = new Waypoints();
  private Steering steering;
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
    tiles = new TileProjection(walker.moves);
    steering = new Steering(walker);
  }

  /**
   * Sets where the tiles lie in the world: their shape, their size and their origin. The unit keeps
   * its place on the grid. A movement on hexes needs hex tiles with the same {@code HexLayout}, and
   * a movement on squares needs square or isometric tiles.
   */
  public PathFollower layout(TileLayout layout) {
    TileProjection other = Checks.notNull("layout", layout).projection;
    if (!walker.hasShapeOf(other.moves)) {
      String shape = other.moves.isHex() ? other.moves.toString() : "squares";
      throw new IllegalArgumentException(
          "the layout is for " + shape + " but the movement is " + walker.moves);
    }
    tiles.set(other);
    return this;
  }

  /**
   * Sets a tile's size in world units, each side from 1e-12 to 1e12. For a diamond or a hex, this
   * is the size of the bounding box. A hex's side becomes half its length from corner to corner.
   * The unit keeps its place on the grid, as it does when the origin moves.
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
   * Sets the speed, in world units for each unit of time, from 0 to 1e12. Cell costs do not affect
   * the speed.
   */
  public PathFollower speed(double speed) {
    this.speed = Checks.inRange("speed", speed, 0, TileProjection.LIMIT);
    return this;
  }

  /** Puts the unit on the centre of a cell, with no path. */
  public PathFollower placeAt(int cellX, int cellY) {
    walker.terrain.checkedCell("cell", cellX, cellY);
    steering.placeAt(cellX, cellY);
    return this;
  }

  /** Turns the unit to face along a vector of the world, until it next moves. */
  public PathFollower facing(double x, double y) {
    double length = Math.sqrt(x * x + y * y);
    Checks.inRange("the vector's length", length, 1 / TileProjection.LIMIT, TileProjection.LIMIT);
    headingX = x / length;
    headingY = y / length;
    return this;
  }

  /**
   * Follows a copy of a path, as {@link #follow(Waypoints)} does. A path whose search is still in
   * progress has no cells, so it stops the unit.
   */
  public void follow(GridPath path) {
    follow(turningPoints.setToTurningPoints(path));
  }

  /**
   * Follows a copy of the waypoints, in place of the last path. If there are no waypoints, the unit
   * stops where it is. Waypoints that were found on cells of another shape are refused.
   *
   * <p>The position never jumps. How the unit gets onto the new path depends on where the path
   * lies:
   *
   * <ul>
   *   <li>If the path starts at {@link #nextCellX} and {@link #nextCellY}, the unit finishes its
   *       step and goes on from there.
   *   <li>If the path crosses the unit's cell, as one planned from {@link #cellX} and {@link
   *       #cellY} does, the unit heads for the path's next cell. It goes back to a centre that it
   *       has passed only if a wall is in the way.
   *   <li>Otherwise the unit first goes to the path's start. It takes a link from its cell if there
   *       is one, and else walks straight there, whatever lies between.
   * </ul>
   *
   * <p>In the first two cases, the unit stays as clear of walls and closed edges as {@link
   * LineOfSight#canWalk} requires, for the path's {@code unitSize} but without any callbacks.
   */
  public void follow(Waypoints waypoints) {
    Checks.notNull("waypoints", waypoints).checkOn(walker);
    steering.join(waypoints);
  }

  /**
   * Walks to the centre of a cell, in place of any path. Use this for the single steps that a flow
   * field or a crowd gives. A unit that has never been placed starts on that cell.
   *
   * <p>If a step or a link leads to the cell from the unit's own cell, or else from its next cell,
   * the unit takes it as it would on a path. To any other cell the unit walks straight, whatever
   * lies between.
   */
  public void moveTo(int cellX, int cellY) {
    walker.moves.checkFits(walker.terrain);
    walker.terrain.checkedCell("cell", cellX, cellY);
    steering.moveTo(cellX, cellY);
  }

  /**
   * Refills and returns {@code waypoints} with the rest of the path, from the waypoint that the
   * unit passed last. If no path is left, the list holds just the unit's cell. The list is empty if
   * the unit has never been placed.
   */
  public Waypoints remaining(Waypoints waypoints) {
    steering.copyRest(Checks.notNull("waypoints", waypoints));
    return waypoints;
  }

  /**
   * Restores a saved unit, even in mid-step, from its {@link #remaining} waypoints and its {@link
   * #x}, {@link #y}, {@link #targetX} and {@link #targetY}. Before you call this, give the follower
   * the layout that it had when it was saved.
   *
   * <p>The unit then goes on as it would have, apart from rounding. Because of that rounding, all
   * players of a lockstep game must resume if one does.
   *
   * @throws IllegalArgumentException if the points do not lie along the first line of the waypoints
   */
  public void resume(Waypoints remaining, double x, double y, double targetX, double targetY) {
    Checks.notNull("remaining", remaining).checkOn(walker);
    Steering resumed = new Steering(walker);
    SavedPoint position = new SavedPoint(walker, tiles, x, y);
    if (!resumed.resume(remaining, position, new SavedPoint(walker, tiles, targetX, targetY))) {
      throw new IllegalArgumentException(
          String.format(
              "no unit is at (%s, %s) with the target (%s, %s) on its way from %s: were these saved together, under this layout?",
              x, y, targetX, targetY, new Cell(remaining.x(0), remaining.y(0))));
    }
    steering = resumed;
  }

  /** Drops the path. The unit stays where it is, even between two centres. */
  public void stop() {
    steering.stop();
  }

  /**
   * Moves the unit by its speed times {@code time}, which is from 0 to 1e12. The unit stops early
   * at the end of its path or at a link.
   */
  public void update(double time) {
    double left = speed * Checks.inRange("time", time, 0, TileProjection.LIMIT);
    double tolerance = left * ROUNDING;
    while (steering.isMoving()) {
      double dx = tiles.x.span(steering.remainingX(), steering.remainingY());
      double dy = tiles.y.span(steering.remainingX(), steering.remainingY());
      double distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > 0 && left <= tolerance) {
        return;
      }
      // A remainder that is only rounding error may point anywhere, so it sets no heading.
      if (Math.abs(steering.remainingX()) + Math.abs(steering.remainingY()) > Plane.EPSILON) {
        headingX = dx / distance;
        headingY = dy / distance;
      }
      if (distance > left + tolerance) {
        steering.advance(left / distance);
        return;
      }
      left -= distance;
      steering.arrive();
    }
  }

  /** Returns whether the unit has no path left. A unit that waits at a link is not done. */
  public boolean isDone() {
    return !steering.isMoving() && !steering.isAtLink();
  }

  /**
   * Returns whether the unit stands where its path takes a link. The unit waits there until you
   * call {@link #takeLink} or give it another path, so the game can animate its stairs or portal.
   */
  public boolean isAtLink() {
    return steering.isAtLink();
  }

  /**
   * Puts the unit on the far end of the link that it waits at. The unit walks on from there.
   *
   * @throws IllegalStateException if the unit is not {@linkplain #isAtLink at a link}
   */
  public void takeLink() {
    Checks.state(isAtLink(), "the unit is not waiting at a link: ask isAtLink() first");
    steering.takeLink();
  }

  /** Returns the position's x in the world. */
  public double x() {
    return tiles.x.toWorld(steering.x(), steering.y());
  }

  /** Returns the position's y in the world. */
  public double y() {
    return tiles.y.toWorld(steering.x(), steering.y());
  }

  /**
   * Returns the world x of the point that the unit is walking straight to. That point is in the
   * unit's own cell or the next one, and may lie beyond a seam. At rest, it is the position.
   */
  public double targetX() {
    return x() + tiles.x.span(steering.remainingX(), steering.remainingY());
  }

  /** Returns the world y of the point that the unit is walking straight to. */
  public double targetY() {
    return y() + tiles.y.span(steering.remainingX(), steering.remainingY());
  }

  /**
   * Returns the column of the cell that contains the position. On a border between cells, this is a
   * cell that the path crosses. Plan a new path from this cell to let the unit give up a step that
   * it has begun.
   */
  public int cellX() {
    return steering.cellX();
  }

  /** Returns the row of the cell that contains the position. See {@link #cellX}. */
  public int cellY() {
    return steering.cellY();
  }

  /**
   * Returns the column of the cell that the unit is walking into, or of its own cell if there is
   * none. Plan a new path from this cell to let the unit finish its step, even if the cell has been
   * blocked since the step began. If an edge closes the step before the position has crossed that
   * edge, the next cell is the unit's own cell again.
   */
  public int nextCellX() {
    return steering.nextCellX();
  }

  /** Returns the row of the cell that the unit is walking into. See {@link #nextCellX}. */
  public int nextCellY() {
    return steering.nextCellY();
  }

  /**
   * Returns the column of squares that contains a world x. See {@link #toCellX(double, double)}.
   *
   * @throws IllegalStateException on hexes and isometric tiles, which need both coordinates
   */
  public int toCellX(double worldX) {
    checkUpright();
    return toCellX(worldX, 0);
  }

  /**
   * Returns the row of squares that contains a world y. See {@link #toCellY(double, double)}.
   *
   * @throws IllegalStateException on hexes and isometric tiles, which need both coordinates
   */
  public int toCellY(double worldY) {
    checkUpright();
    return toCellY(0, worldY);
  }

  private void checkUpright() {
    Checks.state(
        tiles.isUpright(),
        "it takes both coordinates to pick a hex or an isometric tile: call toCellX(worldX, worldY) and toCellY(worldX, worldY)");
  }

  /**
   * Returns the column of the tile at a point of the world, such as the pointer's position. The
   * column may be outside the grid, unless the grid wraps in x. The point must be finite.
   */
  public int toCellX(double worldX, double worldY) {
    double column = tiles.toCell(tiles.x, worldX, worldY);
    return onGrid(column, walker.terrain.wrapsX(), walker.terrain.width());
  }

  /** Returns the row of the tile at a point of the world. See {@link #toCellX(double, double)}. */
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

  /** Returns the x of the direction, of length 1, in which the unit last moved. It starts as 1. */
  public double headingX() {
    return headingX;
  }

  /** Returns the y of the direction, of length 1, in which the unit last moved. It starts as 0. */
  public double headingY() {
    return headingY;
  }

  /**
   * Returns the heading in radians from -pi to pi, measured from the x axis toward the y axis. Use
   * it only for drawing, because its last bits may differ in a browser. A lockstep game should base
   * its decisions on {@link #headingX} and {@link #headingY}.
   */
  public double heading() {
    return StrictMath.atan2(headingY, headingX);
  }

  /**
   * Returns whether the rest of the path, links included, can be walked on the grid as it is now.
   */
  public boolean isWalkable() {
    return isWalkable(plain);
  }

  /**
   * Works like {@link #isWalkable()}, for a unit with the {@code avoiding}, {@code unitSize} and
   * {@code stepCost} of a query. The cell that the unit is in is not tested.
   */
  public boolean isWalkable(PathQuery query) {
    walker.moves.checkFits(walker.terrain);
    return steering.isWalkable(Access.request(query).unit);
  }
}
