package io.github.tilepath.motion;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.map.Route;
import io.github.tilepath.internal.util.Checks;
import java.util.ArrayList;
import java.util.List;

/**
 * Cells whose centres a unit joins with straight lines. {@link PathSmoother} fills it, and
 * refilling allocates nothing once it has held as many. Threads may share one while nobody refills
 * it.
 */
public final class Waypoints {
  private final Route points = new Route();

  /** Makes an empty list. */
  public Waypoints() {}

  /**
   * Refills and returns this list with a path's start, each cell where it turns, and its end.
   * Joined by lines, they are the same path.
   */
  public Waypoints setToTurningPoints(GridPath path) {
    int last = Checks.notNull("path", path).size() - 1;
    clear();
    for (int i = 0; i <= last; i++) {
      if (i == 0
          || i == last
          || path.x(i + 1) - path.x(i) != path.x(i) - path.x(i - 1)
          || path.y(i + 1) - path.y(i) != path.y(i) - path.y(i - 1)) {
        add(path.x(i), path.y(i));
      }
    }
    return this;
  }

  void set(Waypoints other) {
    clear();
    for (int i = 0; i < other.size(); i++) {
      add(other.x(i), other.y(i));
    }
  }

  void clear() {
    points.reset(PathStatus.FOUND, 0);
  }

  void add(int x, int y) {
    points.add(x, y);
  }

  /** Returns the number of waypoints; 0 for a path with no cells. */
  public int size() {
    return points.size();
  }

  /** Returns the column of the waypoint at an index from 0 to {@code size() - 1}. */
  public int x(int index) {
    return points.x(Checks.index(index, size()));
  }

  /** Returns the row of the waypoint at an index from 0 to {@code size() - 1}. */
  public int y(int index) {
    return points.y(Checks.index(index, size()));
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
