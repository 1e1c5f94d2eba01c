package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.UnitRules;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/**
 * Pulls a run of steps tight, so that it bends only beside walls, edges and changes of cost.
 *
 * <ol>
 *   <li>Each <em>slack</em> bend, one with nothing beside it, gives way to its {@link Hull}. No
 *       later stage makes a slack bend.
 *   <li>Shortcuts skip what points they can, across changes of cost too.
 *   <li>Bends that are beside something, but do not go round it, give way to their hulls.
 * </ol>
 */
final class StringPuller {
  private static final int FIXED = 0;
  private static final int SLACK = 1;

  /** A tightened bend may loosen its neighbours. More rounds than this gain next to nothing. */
  private static final int TIGHTENING_ROUNDS = 4;

  private final LineWalker walker;
  private final Hull hull;

  // Each stage reads the points and writes the pulled ones, and then the two change places.
  private Polyline points = new Polyline();
  private Polyline pulled = new Polyline();

  /** The cost of the leg into each point. */
  private double[] legCosts = {};

  StringPuller(LineWalker walker) {
    this.walker = walker;
    hull = new Hull(walker);
  }

  /** The result holds until the next call. */
  Polyline pull(UnitRules unit, Polyline steps) {
    boolean slack = load(unit, steps);
    while (slack) {
      slack = halveSlackBends(unit);
    }
    takeShortcuts(unit);
    boolean loose = points.size() > 2;
    for (int round = 0; loose && round < TIGHTENING_ROUNDS; round++) {
      loose = tighten(unit);
    }
    return points;
  }

  private void swap() {
    Polyline spare = points;
    points = pulled;
    pulled = spare;
  }

  /** Leaves out slack cells on straight runs, and returns whether others remain. */
  private boolean load(UnitRules unit, Polyline steps) {
    boolean slack = false;
    int lastFixed = 0;
    points.clear();
    for (int i = 0; i < steps.size(); i++) {
      int x = steps.x(i);
      int y = steps.y(i);
      if (mustStay(unit, steps, i, lastFixed) || isBesideObstacle(unit, x, y)) {
        lastFixed = i;
        points.add(x, y, FIXED);
      } else if (steps.cross(walker.plane, i - 1, x, y, steps.x(i + 1), steps.y(i + 1)) != 0) {
        slack = true;
        points.add(x, y, SLACK);
      }
    }
    return slack;
  }

  /**
   * The ends stay, and so does the first step of a large unit that starts over the grid's edge. No
   * leg may go more than half-way round the grid, as a line test would take the other way.
   */
  private boolean mustStay(UnitRules unit, Polyline steps, int index, int lastFixed) {
    return index == 0
        || index == steps.last()
        || walker.isOffGrid(unit, steps.x(index - 1), steps.y(index - 1))
        || !walker.isShortWay(steps, lastFixed, index + 1);
  }

  private boolean isBesideObstacle(UnitRules unit, int x, int y) {
    int level = walker.ground(unit, x, y);
    for (int rest = walker.plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      if (walker.isObstacle(
          unit, x + Directions.dx(direction), y + Directions.dy(direction), level)) {
        return true;
      }
    }
    return level == Costs.CLOSED || walker.crossings.isBesideMarkedSide(unit, x, y);
  }

  /** Takes every other slack bend, so that a long staircase is not walked once for each stair. */
  private boolean halveSlackBends(UnitRules unit) {
    boolean slack = false;
    pulled.clear();
    for (int i = 0; i < points.size(); i++) {
      if (points.tag(i) == SLACK) {
        hull.setBend(unit, pulled, points, i);
        passOn(i++, hull.find(unit));
        slack |= points.tag(i) == SLACK;
      }
      pulled.add(points, i);
    }
    swap();
    return slack;
  }

  private void passOn(int bend, boolean asHull) {
    if (!asHull) {
      pulled.add(points.x(bend), points.y(bend), FIXED);
      return;
    }
    for (int i = 1; i < hull.corners.last(); i++) {
      pulled.add(hull.corners.x(i), hull.corners.y(i), FIXED);
    }
  }

  /** Returns whether it changed anything. */
  private boolean tighten(UnitRules unit) {
    boolean changed = false;
    pulled.clear();
    pulled.add(points, 0);
    for (int i = 1; i < points.last(); i++) {
      hull.setBend(unit, pulled, points, i);
      boolean gains = !hull.isTaut(unit) && hull.find(unit) && hull.isNoWorse(unit);
      passOn(i, gains);
      changed |= gains;
    }
    pulled.add(points, points.last());
    swap();
    return changed;
  }

  private void takeShortcuts(UnitRules unit) {
    legCosts = DoubleArrays.grow(legCosts, points.size());
    for (int i = 1; i < points.size(); i++) {
      legCosts[i] = walker.cost(unit, points, i - 1, i);
    }
    pulled.clear();
    for (int at = 0; at < points.size(); at = farthestShortcut(unit, at)) {
      pulled.add(points, at);
    }
    swap();
  }

  /** Tries ever longer shortcuts, then halves the gap, which keeps long paths near linear time. */
  private int farthestShortcut(UnitRules unit, int from) {
    int last = points.last();
    int good = from + 1;
    int bad = good;
    for (int stride = 1, misses = 0; bad < last && misses < 3; stride *= 2) {
      bad = Math.min(from + 1 + stride, last);
      if (isShortcut(unit, from, bad)) {
        good = bad;
        misses = 0;
      } else {
        misses++;
      }
    }
    while (bad - good > 1) {
      int middle = (good + bad) >>> 1;
      if (isShortcut(unit, from, middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }

  private boolean isShortcut(UnitRules unit, int from, int to) {
    double cost = walker.shortcutCost(unit, points, from, to);
    if (cost == LineWalker.BLOCKED) {
      return false;
    }
    double replaced = 0;
    for (int i = from + 1; i <= to; i++) {
      replaced += legCosts[i];
    }
    return LineWalker.isNoDearer(cost, replaced);
  }
}
