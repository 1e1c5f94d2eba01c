package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.UnitRules;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;

/**
 * String pulling: tightens a run of steps until it bends only beside walls, edges and changes of
 * cost. There are three stages.
 *
 * <ol>
 *   <li>Each bend in the open, with no obstacle beside it, is replaced by its {@link BendHull}. No
 *       later stage makes such a bend.
 *   <li>Straight shortcuts skip as many points as they can, even across changes of cost.
 *   <li>Each bend that lies beside an obstacle, but does not wrap around it, is replaced by its
 *       hull.
 * </ol>
 */
final class StringPuller {
  // The tags of the points. The first stage leaves a fixed point where it is.
  private static final int FIXED = 0;
  private static final int IN_THE_OPEN = 1;

  /** Tightening one bend may loosen its neighbours. More rounds than this gain next to nothing. */
  private static final int TIGHTENING_ROUNDS = 4;

  private final LineWalker walker;
  private final BendHull hull;

  // Each stage reads from the first list and writes to the second, and then they are swapped.
  private Polyline points = new Polyline();
  private Polyline pulled = new Polyline();

  /** For each point, the cost of the line that leads to it. */
  private double[] legCosts = {};

  StringPuller(LineWalker walker) {
    this.walker = walker;
    hull = new BendHull(walker);
  }

  /** Returns the tightened points, which are valid until the next call. */
  Polyline pull(UnitRules unit, Polyline steps) {
    boolean hasOpenBends = load(unit, steps);
    while (hasOpenBends) {
      hasOpenBends = pullHalfOfOpenBends(unit);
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

  /**
   * Copies the steps, except for cells in the open where the path goes straight on. Returns whether
   * any bend is in the open.
   */
  private boolean load(UnitRules unit, Polyline steps) {
    boolean hasOpenBends = false;
    int lastFixed = 0;
    points.clear();
    for (int i = 0; i < steps.size(); i++) {
      int x = steps.x(i);
      int y = steps.y(i);
      if (mustStay(unit, steps, i, lastFixed) || isBesideObstacle(unit, x, y)) {
        lastFixed = i;
        points.add(x, y, FIXED);
      } else if (steps.cross(walker.plane, i - 1, x, y, steps.x(i + 1), steps.y(i + 1)) != 0) {
        hasOpenBends = true;
        points.add(x, y, IN_THE_OPEN);
      }
    }
    return hasOpenBends;
  }

  /**
   * Whether a cell must remain a point. Both ends must, and so must the first step of a large unit
   * that starts over the grid's border. A point also stays where a line would otherwise go more
   * than halfway around the grid, because a line test would then go the other way.
   */
  private boolean mustStay(UnitRules unit, Polyline steps, int index, int lastFixed) {
    return index == 0
        || index == steps.last()
        || walker.isOffGrid(unit, steps.x(index - 1), steps.y(index - 1))
        || !walker.isShortWay(steps, lastFixed, index + 1);
  }

  private boolean isBesideObstacle(UnitRules unit, int x, int y) {
    int groundCost = walker.entryCost(unit, x, y);
    for (int rest = walker.plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      if (walker.isObstacle(
          unit, x + Directions.dx(direction), y + Directions.dy(direction), groundCost)) {
        return true;
      }
    }
    return groundCost == Costs.CLOSED || walker.edgeTester.isBesideEdge(unit, x, y);
  }

  /**
   * Replaces every second bend in the open, and returns whether any are left. Halving them in
   * rounds avoids walking a long staircase once for each of its stairs.
   */
  private boolean pullHalfOfOpenBends(UnitRules unit) {
    boolean hasOpenBends = false;
    pulled.clear();
    for (int i = 0; i < points.size(); i++) {
      if (points.tag(i) == IN_THE_OPEN) {
        hull.setBend(unit, pulled, points, i);
        addBend(i++, hull.find(unit));
        hasOpenBends |= points.tag(i) == IN_THE_OPEN;
      }
      pulled.add(points, i);
    }
    swap();
    return hasOpenBends;
  }

  /** Appends the inner corners of the hull, or else the bend as it was. */
  private void addBend(int bend, boolean useHull) {
    if (!useHull) {
      pulled.add(points.x(bend), points.y(bend), FIXED);
      return;
    }
    for (int i = 1; i < hull.corners.last(); i++) {
      pulled.add(hull.corners.x(i), hull.corners.y(i), FIXED);
    }
  }

  /** Makes one round of the third stage, and returns whether that changed anything. */
  private boolean tighten(UnitRules unit) {
    boolean changed = false;
    pulled.clear();
    pulled.add(points, 0);
    for (int i = 1; i < points.last(); i++) {
      hull.setBend(unit, pulled, points, i);
      boolean gains = !hull.isTaut(unit) && hull.find(unit) && hull.isNoWorse(unit);
      addBend(i, gains);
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

  /**
   * Returns a far point that a shortcut reaches. It doubles the distance and then bisects, which
   * keeps the time for a long path nearly linear.
   */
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
    return LineWalker.costsNoMore(cost, replaced);
  }
}
