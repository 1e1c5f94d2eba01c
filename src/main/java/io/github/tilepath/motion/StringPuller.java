package io.github.tilepath.motion;

import io.github.tilepath.internal.map.Costs;
import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Line;
import io.github.tilepath.internal.map.Plane;
import io.github.tilepath.internal.map.UnitRules;

/**
 * Pulls a path tight where it crosses open ground, so that it bends only beside an
 * <em>obstacle</em>: a wall, or ground of another cost.
 *
 * <p>A <em>slack</em> cell has no obstacle beside it, so a body clears the two legs that meet
 * there. They give way to the convex hull of the obstacles in their triangle, which is never
 * longer. The hull is found by walking its edges and pushing each out past what it hits, not by
 * scanning an area.
 */
final class StringPuller {
  /** The tag of a point that stays. A slack one has the cost of its ground. */
  private static final int FIXED = Costs.CLOSED;

  private final LineWalker walker;
  private final Plane plane;
  private final Line line;
  private Polyline points = new Polyline();
  private Polyline pulled = new Polyline();

  /** The hull from its start, as far as its edges are clear. */
  private final Polyline hull = new Polyline();

  /** The rest of the hull, from its end. */
  private final Polyline pending = new Polyline();

  /** The obstacle last hit, and then the cell beside it that the hull goes round. */
  private int hitX;

  private int hitY;

  StringPuller(LineWalker walker) {
    this.walker = walker;
    plane = walker.plane;
    line = Line.on(plane);
  }

  /** Pulls a run of steps. The result holds until the next call. */
  Polyline pull(UnitRules unit, Polyline steps) {
    boolean slack = load(unit, steps);
    // Each round takes every other slack point, so a long staircase is not walked once per stair.
    while (slack) {
      slack = false;
      pulled.clear();
      for (int i = 0; i < points.size(); i++) {
        if (points.tag(i) != FIXED) {
          replace(unit, i++);
          slack |= points.tag(i) != FIXED;
        }
        pulled.add(points, i);
      }
      Polyline spare = points;
      points = pulled;
      pulled = spare;
    }
    return points;
  }

  /** Leaves out slack cells on straight runs, and returns whether others remain. */
  private boolean load(UnitRules unit, Polyline steps) {
    boolean slack = false;
    int lastFixed = 0;
    points.clear();
    for (int i = 0; i < steps.size(); i++) {
      int ground =
          mustStay(unit, steps, i, lastFixed) ? FIXED : slackGround(unit, steps.x(i), steps.y(i));
      if (ground == FIXED) {
        lastFixed = i;
        points.add(steps.x(i), steps.y(i), FIXED);
      } else if (cross(steps, i - 1, steps, i + 1, steps.x(i), steps.y(i)) != 0) {
        slack = true;
        points.add(steps.x(i), steps.y(i), ground);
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
        || !isShortWay(steps, lastFixed, index + 1);
  }

  boolean isShortWay(Polyline cells, int from, int to) {
    return plane.isShortWay(walker.terrain, cells.x(from), cells.y(from), cells.x(to), cells.y(to));
  }

  private int slackGround(UnitRules unit, int x, int y) {
    int ground = ground(unit, x, y);
    for (int rest = plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      if (isObstacle(unit, x + Directions.dx(direction), y + Directions.dy(direction), ground)) {
        return FIXED;
      }
    }
    return ground;
  }

  private boolean isObstacle(UnitRules unit, int x, int y, int level) {
    return ground(unit, x, y) != level && !walker.isOffGrid(unit, x, y);
  }

  /** The most that the unit pays to enter a position by a side, or closed if it may be barred. */
  private int ground(UnitRules unit, int x, int y) {
    int cost = unit.positionCost(walker.terrain, x, y);
    if (cost == Costs.CLOSED || !unit.hasStepCosts()) {
      return cost;
    }
    int sides = walker.moves.isHex() ? plane.ring(x, y) : (1 << Directions.STRAIGHT_COUNT) - 1;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      int fromX = x + Directions.dx(Directions.first(rest));
      int fromY = y + Directions.dy(Directions.first(rest));
      if (unit.fits(walker.terrain, fromX, fromY)) {
        int entry = unit.stepCost(walker.terrain, fromX, fromY, x, y);
        if (entry == Costs.CLOSED) {
          return entry;
        }
        cost = Math.max(cost, entry);
      }
    }
    return cost;
  }

  /** Passes on the hull's corners in place of a slack point, or else fixes the point. */
  private void replace(UnitRules unit, int bend) {
    // A step cost may depend on the direction, which the ground does not show.
    if (findHull(unit, bend) && (!unit.hasStepCosts() || isNoDearer(unit, bend))) {
      for (int i = 1; i < hull.last(); i++) {
        pulled.add(hull, i);
      }
    } else {
      pulled.add(points.x(bend), points.y(bend), FIXED);
    }
  }

  private boolean findHull(UnitRules unit, int bend) {
    double outward =
        Math.signum(cross(points, bend - 1, points, bend + 1, points.x(bend), points.y(bend)));
    hull.clear();
    hull.add(points, bend - 1);
    pending.clear();
    pending.add(points, bend + 1);
    while (pending.size() > 0) {
      if (!edgeHits(unit, points.tag(bend))) {
        hull.add(pending, pending.last());
        pending.removeLast();
      } else if (climb(unit, bend, outward) && isHitInTriangle(bend, outward)) {
        dropConcave(hull, outward);
        dropConcave(pending, -outward);
        pending.add(hitX, hitY, FIXED);
      } else {
        return false;
      }
    }
    return true;
  }

  /** Whether a body meets an obstacle on the edge from the hull's last corner to the next. */
  private boolean edgeHits(UnitRules unit, int level) {
    line.reset(
        hull.x(hull.last()),
        hull.y(hull.last()),
        pending.x(pending.last()),
        pending.y(pending.last()));
    while (line.step()) {
      for (int rest = line.sweptAhead(); rest != 0; rest &= rest - 1) {
        hitX = line.x + Directions.dx(Directions.first(rest));
        hitY = line.y + Directions.dy(Directions.first(rest));
        if (isObstacle(unit, hitX, hitY, level)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Follows the obstacle away from the edge, and steps off its top. False if it passes the bend.
   */
  private boolean climb(UnitRules unit, int bend, double outward) {
    double limit = outward * height(points.x(bend), points.y(bend));
    while (outward * height(hitX, hitY) < limit) {
      if (!stepOutward(unit, points.tag(bend), outward, true)) {
        return stepOutward(unit, points.tag(bend), outward, false);
      }
    }
    return false;
  }

  /**
   * Moves the hit to its outermost neighbour that is an obstacle, or is none, if that lies further
   * out.
   */
  private boolean stepOutward(UnitRules unit, int level, double outward, boolean toObstacle) {
    int fromX = hitX;
    int fromY = hitY;
    for (int rest = plane.ring(fromX, fromY); rest != 0; rest &= rest - 1) {
      int x = fromX + Directions.dx(Directions.first(rest));
      int y = fromY + Directions.dy(Directions.first(rest));
      if (outward * height(x, y) > outward * height(hitX, hitY)
          && isObstacle(unit, x, y, level) == toObstacle) {
        hitX = x;
        hitY = y;
      }
    }
    return hitX != fromX || hitY != fromY;
  }

  private double height(int x, int y) {
    return cross(hull, hull.last(), pending, pending.last(), x, y);
  }

  private boolean isHitInTriangle(int bend, double outward) {
    return outward * height(hitX, hitY) > 0
        && outward * cross(points, bend - 1, points, bend, hitX, hitY) <= 0
        && outward * cross(points, bend, points, bend + 1, hitX, hitY) <= 0;
  }

  private void dropConcave(Polyline corners, double outward) {
    while (corners.size() > 1
        && outward * cross(corners, corners.last() - 1, corners, corners.last(), hitX, hitY) >= 0) {
      corners.removeLast();
    }
  }

  private boolean isNoDearer(UnitRules unit, int bend) {
    double cost = 0;
    for (int i = 1; i < hull.size(); i++) {
      cost += walker.cost(unit, hull, i - 1, i);
    }
    return LineWalker.isNoDearer(
        cost,
        walker.cost(unit, points, bend - 1, bend) + walker.cost(unit, points, bend, bend + 1));
  }

  /** Its sign tells on which side of the line between two points a cell lies. */
  private double cross(Polyline starts, int from, Polyline ends, int to, int x, int y) {
    double fromX = plane.centreX(starts.x(from), starts.y(from));
    double fromY = plane.centreY(starts.x(from), starts.y(from));
    return (plane.centreX(ends.x(to), ends.y(to)) - fromX) * (plane.centreY(x, y) - fromY)
        - (plane.centreY(ends.x(to), ends.y(to)) - fromY) * (plane.centreX(x, y) - fromX);
  }
}
