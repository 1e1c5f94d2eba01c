package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list of cells that a unit walks between in straight lines, from centre to centre. Two waypoints
 * may also be joined by a link.
 *
 * <pre>{@code
 * GridPath path = Pathfinder.of(new Grid(9, 9), NeighborPolicy.EIGHT_WAY).findPath(0, 0, 8, 3);
 * Waypoints corners = new Waypoints().setToTurningPoints(path);
 * for (int i = 0; i < corners.size(); i++) {
 *   System.out.println(corners.x(i) + ", " + corners.y(i));
 * }
 * }</pre>
 *
 * <p>A {@link PathSmoother} can fill the list too, or you can {@link #add(int, int) add} cells of
 * your own. Refilling allocates nothing once the list has held as many waypoints. Threads may share
 * a list while nobody changes it.
 */
public final class Waypoints {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int DX = 2;
  private static final int DY = 3;
  private static final int LINK = 4;
  private static final int FIELDS = 5;
  private static final int NO_HEADING = -1;

  private int[] values = {};
  private int size;

  /** The movement that the path was found with, or null if the game added the cells itself. */
  private @Nullable Moves moves;

  /** The {@code unitSize} that the path was found for. */
  int unitWidth = 1;

  int unitHeight = 1;

  /** Makes an empty list. */
  public Waypoints() {}

  /** Empties and returns this list, which then suits any board and a unit of one cell. */
  public Waypoints clear() {
    size = 0;
    moves = null;
    return unitSize(1, 1);
  }

  /**
   * Appends a cell that is reached by a straight line from the last one, without crossing a seam.
   * The line is not tested: {@link PathFollower#isWalkable()} tells whether it is clear.
   */
  public Waypoints add(int x, int y) {
    return size == 0 ? add(x, y, 0, 0, false) : add(x, y, x - x(size - 1), y - y(size - 1), false);
  }

  /**
   * Appends a waypoint with the values that {@link #x}, {@link #y}, {@link #dx}, {@link #dy} and
   * {@link #isLink} will return for it. Use this for a link, for a line across a seam, or to
   * restore a saved list.
   */
  public Waypoints add(int x, int y, int dx, int dy, boolean isLink) {
    Checks.inRange("x", x, 0, Lattice.MAX_SIDE - 1);
    Checks.inRange("y", y, 0, Lattice.MAX_SIDE - 1);
    Checks.inRange("dx", dx, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    Checks.inRange("dy", dy, -Lattice.MAX_SIDE, Lattice.MAX_SIDE);
    if (size == 0 && (isLink || dx != 0 || dy != 0)) {
      throw new IllegalArgumentException(
          "nothing leads into the first waypoint, so dx and dy must be 0, and isLink false");
    }
    if (isLink && (dx != 0 || dy != 0)) {
      throw new IllegalArgumentException("a link is no line, so its dx and dy must be 0");
    }
    append(x, y, dx, dy, isLink);
    return this;
  }

  /**
   * Sets the size of the unit, for a list of cells that you add yourself. A follower keeps a body
   * of that size clear of walls when it changes course. A list that is filled from a path takes the
   * {@code unitSize} of the path's query. On a view for a big unit, leave the size at 1 by 1.
   */
  public Waypoints unitSize(int width, int height) {
    Checks.inRange("width", width, 1, Lattice.MAX_SIDE);
    unitHeight = Checks.inRange("height", height, 1, Lattice.MAX_SIDE);
    unitWidth = width;
    return this;
  }

  /**
   * Refills and returns this list with a path's start, each cell where the path turns, and its end.
   * The lines between these cells follow the path exactly, on squares or hexes. Both ends of each
   * link are kept, and so are both ends of each step across a seam.
   */
  public Waypoints setToTurningPoints(GridPath path) {
    return setToPath(path, true);
  }

  /** Refills and returns this list with every cell of a path, or with just its turning points. */
  Waypoints setToPath(GridPath path, boolean onlyTurningPoints) {
    Route route = Access.route(path);
    size = 0;
    moves = route.moves();
    unitSize(route.unitWidth(), route.unitHeight());
    int lastHeading = NO_HEADING;
    for (int i = 0; i < route.size(); i++) {
      int heading = NO_HEADING;
      if (i == 0 || route.isLink(i)) {
        append(route.x(i), route.y(i), 0, 0, i > 0);
      } else {
        heading = addStep(route.x(i), route.y(i));
      }
      if (onlyTurningPoints && heading != NO_HEADING && heading == lastHeading) {
        // The path goes straight on, so one line takes the place of the last two.
        size -= 2;
        append(route.x(i), route.y(i), route.x(i) - x(size - 1), route.y(i) - y(size - 1), false);
      }
      lastHeading = heading;
    }
    return this;
  }

  /** Appends a step, and returns its heading, or {@link #NO_HEADING} if it crosses a seam. */
  private int addStep(int x, int y) {
    int fromX = x(size - 1);
    int fromY = y(size - 1);
    int dx = unwrap(x - fromX);
    int dy = unwrap(y - fromY);
    int direction = Directions.of(dx, dy);
    int heading = moves == null ? direction : moves.heading(moves.phase(fromX, fromY), direction);
    if (moves != null && heading < 0 && dx != 0 && dy != 0) {
      // A hex has no such neighbour, so the step goes the other way around a grid that is 2 across.
      append(x, y, moves.shiftsColumns() ? dx : -dx, moves.shiftsColumns() ? -dy : dy, false);
      return NO_HEADING;
    }
    append(x, y, dx, dy, false);
    return fromX + dx == x && fromY + dy == y ? heading : NO_HEADING;
  }

  /** A cell that is not adjacent to the last one lies across a seam, in the opposite direction. */
  private static int unwrap(int difference) {
    return Math.abs(difference) > 1 ? -Integer.signum(difference) : difference;
  }

  /** Throws unless the waypoints lie on the walker's grid, and are for cells of the same shape. */
  void checkOn(LineWalker walker) {
    walker.moves.checkFits(walker.terrain);
    if (size > 0 && moves != null && !walker.hasShapeOf(moves)) {
      throw new IllegalArgumentException(
          "the path was found for " + moves + " but must be for " + walker.moves);
    }
    for (int i = 0; i < size; i++) {
      walker.terrain.checkedCell("the path's cell", x(i), y(i));
      if (i > 0
          && !isLink(i)
          && (walker.column(x(i - 1) + dx(i)) != x(i) || walker.row(y(i - 1) + dy(i)) != y(i))) {
        throw new IllegalArgumentException(
            "the path crosses a seam to "
                + new Cell(x(i), y(i))
                + ", so it is for a grid of another size, or its dx or dy is wrong");
      }
    }
  }

  /** Empties this list, and copies the movement and the unit size of another. */
  void clearLike(Waypoints other) {
    size = 0;
    moves = other.moves;
    unitSize(other.unitWidth, other.unitHeight);
  }

  /** Appends the waypoints of another list, from an index on. */
  void addAll(Waypoints other, int first) {
    for (int i = first; i < other.size; i++) {
      append(other.x(i), other.y(i), other.dx(i), other.dy(i), other.isLink(i));
    }
  }

  void append(int x, int y, int dx, int dy, boolean link) {
    values = IntArrays.grow(values, FIELDS * (size + 1));
    int first = FIELDS * size++;
    values[first + X] = x;
    values[first + Y] = y;
    values[first + DX] = dx;
    values[first + DY] = dy;
    values[first + LINK] = link ? 1 : 0;
  }

  private int get(int index, int field) {
    return values[FIELDS * Checks.index(index, size) + field];
  }

  /** Returns the number of waypoints; 0 for a path with no cells. */
  public int size() {
    return size;
  }

  /** Returns the column of the waypoint at an index from 0 to {@code size() - 1}. */
  public int x(int index) {
    return get(index, X);
  }

  /** Returns the row of the waypoint at an index from 0 to {@code size() - 1}. */
  public int y(int index) {
    return get(index, Y);
  }

  /**
   * Returns how many columns the line into a waypoint advances. This is the change in x, unless the
   * line crosses a seam. It is 0 for the first waypoint and for a link.
   */
  public int dx(int index) {
    return get(index, DX);
  }

  /** Returns how many rows the line into a waypoint advances. See {@link #dx}. */
  public int dy(int index) {
    return get(index, DY);
  }

  /** Returns whether a waypoint is reached from the previous one by a link, and not by a line. */
  public boolean isLink(int index) {
    return get(index, LINK) != 0;
  }

  /** Returns the waypoints, for debugging. */
  @Override
  public String toString() {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      cells.add(new Cell(x(i), y(i)));
    }
    return cells.toString();
  }
}
