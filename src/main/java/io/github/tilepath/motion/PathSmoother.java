package io.github.tilepath.motion;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.util.Checks;

/**
 * Replaces a path's staircases with straight lines at any angle.
 *
 * <pre>{@code
 * Grid grid = new Grid(41, 21);
 * grid.fillBlocked(4, 1, 2, 2, true);
 * GridPath path = Pathfinder.of(grid, NeighborPolicy.EIGHT_WAY).findPath(0, 0, 40, 20);
 * Waypoints waypoints = new PathSmoother(grid, NeighborPolicy.EIGHT_WAY).smooth(path);
 * System.out.println(waypoints); // [(0, 0), (3, 3), (40, 20)]
 * }</pre>
 *
 * <p>The smoother takes a shortcut only if {@link LineOfSight#canWalk} allows it, and if it costs
 * no more than the steps that it replaces. In that comparison, a line costs its true length within
 * each cell times the cell's cost, plus the cost of each edge that it crosses. Diagonal costs and
 * turn costs play no part.
 *
 * <p>The result keeps every link of the path. Every wall that the path {@linkplain
 * Grid#viewThroughWalls breaks into} stays a waypoint, and no line enters any other wall.
 *
 * <p>The result bends only at a link, or beside something that affects the unit: a wall, a change
 * of cost, or an edge that is closed or has a cost. On a grid that wraps, it also bends where a
 * line would go more than halfway around. The result is not always the shortest any-angle path.
 *
 * <p>Smoothing allocates nothing once the smoother has handled a path as long. Use a smoother on
 * one thread at a time.
 */
public final class PathSmoother {
  private final LineWalker walker;
  private final StringPuller puller;
  private final PathQuery plain = new PathQuery();
  private final Waypoints cells = new Waypoints();
  private final Polyline steps = new Polyline();
  private final Waypoints result = new Waypoints();

  /** Makes a smoother for paths found on this grid under this policy. */
  public PathSmoother(Grid grid, NeighborPolicy policy) {
    this(grid, Movement.of(policy));
  }

  /** Makes a smoother for paths found on this grid with this movement. */
  public PathSmoother(Grid grid, Movement movement) {
    walker = new LineWalker(Access.terrain(grid), Access.moves(movement));
    puller = new StringPuller(walker);
  }

  /** Returns new waypoints for the path of a unit with no rules of its own. */
  public Waypoints smooth(GridPath path) {
    return smooth(path, new Waypoints());
  }

  /** Refills and returns {@code waypoints} for the path of a unit with no rules of its own. */
  public Waypoints smooth(GridPath path, Waypoints waypoints) {
    return smooth(path, plain, waypoints);
  }

  /** Returns new waypoints that obey the query that found the path. */
  public Waypoints smooth(GridPath path, PathQuery query) {
    return smooth(path, query, new Waypoints());
  }

  /**
   * Refills and returns {@code waypoints}, obeying the {@code avoiding}, {@code unitSize} and
   * {@code stepCost} of the query that found the path. The waypoints begin and end where the path
   * does. If an edit has blocked a step since the search, that step may remain. A path that was
   * found on cells of another shape is refused.
   */
  public Waypoints smooth(GridPath path, PathQuery query, Waypoints waypoints) {
    Checks.notNull("waypoints", waypoints);
    UnitRules unit = Access.request(query).unit;
    cells.setToPath(path, false).checkOn(walker);
    result.clearLike(cells);
    for (int first = 0, last = 0; last < cells.size(); last++) {
      if (last == 0 || cells.isLink(last)) {
        result.append(cells.x(last), cells.y(last), 0, 0, last > 0);
        first = last;
      } else if (last == cells.size() - 1
          || cells.isLink(last + 1)
          || walker.isBreakable(unit, cells.x(last), cells.y(last))) {
        smoothPart(unit, first, last);
        first = last;
      }
    }
    waypoints.clearLike(result);
    waypoints.addAll(result, 0);
    return waypoints;
  }

  /** Smooths the steps between two indices of the path, and appends the lines to the result. */
  private void smoothPart(UnitRules unit, int first, int last) {
    steps.clear();
    steps.add(cells.x(first), cells.y(first), 0);
    for (int i = first + 1; i <= last; i++) {
      steps.add(steps.x(steps.last()) + cells.dx(i), steps.y(steps.last()) + cells.dy(i), 0);
    }
    Polyline points = puller.pull(unit, steps);
    for (int i = 1; i < points.size(); i++) {
      int x = points.x(i);
      int y = points.y(i);
      result.append(
          walker.column(x), walker.row(y), x - points.x(i - 1), y - points.y(i - 1), false);
    }
  }
}
