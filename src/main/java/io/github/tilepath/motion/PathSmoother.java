package io.github.tilepath.motion;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.map.Moves;
import io.github.tilepath.internal.map.Terrain;
import io.github.tilepath.internal.map.UnitRules;
import io.github.tilepath.internal.util.Checks;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/**
 * Replaces a path's staircases with straight lines at any angle.
 *
 * <p>It takes a shortcut only where {@link LineOfSight#canWalk} allows it, and where it costs no
 * more than the steps it replaces. For that, a line costs its length within each cell times the
 * cell's cost. The result is good, but not the shortest any-angle path.
 *
 * <p>Smoothing allocates nothing once warm. Use a smoother on one thread at a time.
 */
public final class PathSmoother {
  /** Lets a straight run count as no dearer than its own steps, in spite of rounding. */
  private static final double TOLERANCE = 1 + 1e-10;

  private final Terrain terrain;
  private final LineWalker walker;
  private final PathQuery plain = new PathQuery();
  private final DoubleArrayList stepCosts = new DoubleArrayList();
  private final Waypoints result = new Waypoints();

  /** Makes a smoother for paths found on this grid under this policy. */
  public PathSmoother(Grid grid, NeighborPolicy policy) {
    terrain = Access.terrain(grid);
    walker = new LineWalker(terrain, Moves.of(policy));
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
   * {@code stepCost} of the query that found the path. They begin and end where the path does. If
   * an edit has blocked a step since, that step may remain.
   */
  public Waypoints smooth(GridPath path, PathQuery query, Waypoints waypoints) {
    Checks.notNull("path", path);
    Checks.notNull("waypoints", waypoints);
    UnitRules unit = Access.request(query).unit;
    stepCosts.clear();
    for (int i = 0; i < path.size(); i++) {
      terrain.checkedCell("the path's cell", path.x(i), path.y(i));
      stepCosts.add(i == 0 ? 0 : lineCost(unit, path, i - 1, i));
    }
    result.clear();
    for (int at = 0; at < path.size(); at = farthestShortcut(unit, path, at)) {
      result.add(path.x(at), path.y(at));
    }
    waypoints.set(result);
    return waypoints;
  }

  /** Tries ever longer shortcuts, then halves the gap, which keeps long paths near linear time. */
  private int farthestShortcut(UnitRules unit, GridPath path, int from) {
    int last = path.size() - 1;
    int good = from + 1;
    int bad = good;
    for (int stride = 1, misses = 0; bad < last && misses < 3; stride *= 2) {
      bad = Math.min(from + 1 + stride, last);
      if (isShortcut(unit, path, from, bad)) {
        good = bad;
        misses = 0;
      } else {
        misses++;
      }
    }
    while (bad - good > 1) {
      int middle = (good + bad) >>> 1;
      if (isShortcut(unit, path, from, middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }

  private boolean isShortcut(UnitRules unit, GridPath path, int from, int to) {
    double cost = lineCost(unit, path, from, to);
    if (cost == LineWalker.BLOCKED) {
      return false;
    }
    double replaced = 0;
    for (int i = from + 1; i <= to; i++) {
      replaced += stepCosts.getDouble(i);
    }
    return cost <= replaced * TOLERANCE;
  }

  private double lineCost(UnitRules unit, GridPath path, int from, int to) {
    return walker.cost(unit, path.x(from), path.y(from), path.x(to), path.y(to), 0);
  }
}
