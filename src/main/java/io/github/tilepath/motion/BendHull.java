package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * Shortens one bend of a path, as pulling a string would. The bend and the points before and after
 * it form a triangle. The shortest replacement is the convex hull of the obstacles inside that
 * triangle, and it is never longer than the bend's two legs.
 *
 * <p>An <em>obstacle</em> is a wall, a cell whose cost differs from that at the bend, or an edge
 * that is closed or has a cost.
 *
 * <p>The triangle's area is never scanned. As in Quickhull, the hull starts as one segment from the
 * start to the end, and a segment that hits an obstacle is split at the obstacle's outermost point.
 * This always succeeds if a body meets no obstacle on the two legs.
 */
final class BendHull {

  private static final int START = 0;
  private static final int BEND = 1;
  private static final int END = 2;

  private final LineWalker walker;
  private final Plane plane;
  private final Line line;
  private final Polyline triangle = new Polyline();

  /** The finished part of the hull, from its start. All of its segments are clear. */
  final Polyline corners = new Polyline();

  /** The corners that the hull has yet to reach, as a stack with the hull's end at the bottom. */
  private final Polyline pending = new Polyline();

  /** The cost of the cell at the bend. */
  private int groundCost;

  /** The sign that a cross product has on the bend's side of a segment. */
  private double outward;

  // First the obstacle that was hit, and then the cell beside it that becomes a corner.
  private int hitX;
  private int hitY;

  /** The sides of that cell whose edges were hit, or 0 if the cell itself is the obstacle. */
  private int hitSides;

  BendHull(LineWalker walker) {
    this.walker = walker;
    plane = walker.plane;
    line = BoardLines.on(walker.terrain, plane);
  }

  /** Selects the bend at one of the points. Its first leg starts at the end of {@code before}. */
  void setBend(UnitRules unit, Polyline before, Polyline points, int bend) {
    triangle.clear();
    triangle.add(before, before.last());
    triangle.add(points, bend);
    triangle.add(points, bend + 1);
    groundCost = walker.entryCost(unit, points.x(bend), points.y(bend));
    outward = Math.signum(side(triangle, START, END, points.x(bend), points.y(bend)));
  }

  /** Whether the bend already wraps tightly around an obstacle, so that it cannot be shortened. */
  boolean isTaut(UnitRules unit) {
    for (int rest = plane.ring(triangle.x(BEND), triangle.y(BEND)); rest != 0; rest &= rest - 1) {
      int x = triangle.x(BEND) + Directions.dx(Directions.first(rest));
      int y = triangle.y(BEND) + Directions.dy(Directions.first(rest));
      if (isBetweenLegs(x, y) && walker.isObstacle(unit, x, y, groundCost)) {
        return true;
      }
    }
    return false;
  }

  /** Fills {@link #corners} with the hull, including both ends. Returns false if that fails. */
  boolean find(UnitRules unit) {
    corners.clear();
    corners.add(triangle, START);
    pending.clear();
    pending.add(triangle, END);
    while (pending.size() > 0) {
      if (isSegmentClear(unit)) {
        corners.add(pending, pending.last());
        pending.removeLast();
      } else if ((hitSides == 0 ? climb(unit) : goAroundSide())
          && height(hitX, hitY) > 0
          && isBetweenLegs(hitX, hitY)) {
        dropConcave(corners, outward);
        dropConcave(pending, -outward);
        pending.add(hitX, hitY, 0);
      } else {
        return false;
      }
    }
    return true;
  }

  /** Whether the unit can walk the hull, at no more than the cost of the two legs. */
  boolean isNoWorse(UnitRules unit) {
    double cost = 0;
    for (int i = 1; i < corners.size(); i++) {
      cost += walker.shortcutCost(unit, corners, i - 1, i);
    }
    return LineWalker.costsNoMore(
        cost, walker.cost(unit, triangle, START, BEND) + walker.cost(unit, triangle, BEND, END));
  }

  /** Tests the segment from the last corner to the next. If a body hits anything, it notes what. */
  private boolean isSegmentClear(UnitRules unit) {
    int from = corners.last();
    int to = pending.last();
    line.reset(corners.x(from), corners.y(from), pending.x(to), pending.y(to));
    while (line.step()) {
      for (int rest = line.sweptAhead(); rest != 0; rest &= rest - 1) {
        hitX = line.x + Directions.dx(Directions.first(rest));
        hitY = line.y + Directions.dy(Directions.first(rest));
        boolean isObstacle = walker.isObstacle(unit, hitX, hitY, groundCost);
        hitSides = isObstacle ? 0 : walker.edgeTester.sidesSwept(unit, hitX, hitY, line);
        if (isObstacle || hitSides != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Moves the hit to the outermost cell that touches the cells on both sides of the edge that was
   * hit. Returns false if that cell is the bend itself.
   */
  private boolean goAroundSide() {
    int x = hitX;
    int y = hitY;
    int acrossX = x + Directions.dx(Directions.first(hitSides));
    int acrossY = y + Directions.dy(Directions.first(hitSides));
    for (int rest = plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int nearX = x + Directions.dx(Directions.first(rest));
      int nearY = y + Directions.dy(Directions.first(rest));
      if (height(nearX, nearY) > height(hitX, hitY)
          && walker.edgeTester.touches(nearX, nearY, acrossX, acrossY)) {
        hitX = nearX;
        hitY = nearY;
      }
    }
    return hitX != triangle.x(BEND) || hitY != triangle.y(BEND);
  }

  /**
   * Moves the hit outward along the obstacle, and then onto the free cell beyond it. Returns false
   * if the obstacle reaches as far out as the bend.
   */
  private boolean climb(UnitRules unit) {
    double limit = height(triangle.x(BEND), triangle.y(BEND));
    while (height(hitX, hitY) < limit) {
      if (!stepOutward(unit, true)) {
        return stepOutward(unit, false);
      }
    }
    return false;
  }

  /**
   * Moves the hit to the outermost of its neighbours that are obstacles, or of those that are free.
   * Returns false if none of them lies further out.
   */
  private boolean stepOutward(UnitRules unit, boolean toObstacle) {
    int fromX = hitX;
    int fromY = hitY;
    for (int rest = plane.ring(fromX, fromY); rest != 0; rest &= rest - 1) {
      int x = fromX + Directions.dx(Directions.first(rest));
      int y = fromY + Directions.dy(Directions.first(rest));
      if (height(x, y) > height(hitX, hitY)
          && walker.isObstacle(unit, x, y, groundCost) == toObstacle) {
        hitX = x;
        hitY = y;
      }
    }
    return hitX != fromX || hitY != fromY;
  }

  /** How far a cell lies outside the segment under test, times the length of that segment. */
  private double height(int x, int y) {
    return outward * corners.cross(plane, corners.last(), line.endX, line.endY, x, y);
  }

  private boolean isBetweenLegs(int x, int y) {
    return outward * side(triangle, START, BEND, x, y) <= 0
        && outward * side(triangle, BEND, END, x, y) <= 0;
  }

  /** A number whose sign tells on which side of the line through two points a cell lies. */
  private double side(Polyline chain, int from, int to, int x, int y) {
    return chain.cross(plane, from, chain.x(to), chain.y(to), x, y);
  }

  /** Removes the corners at the end of a chain that the new corner would leave concave. */
  private void dropConcave(Polyline chain, double sign) {
    while (chain.size() > 1
        && sign * side(chain, chain.last() - 1, chain.last(), hitX, hitY) >= 0) {
      chain.removeLast();
    }
  }
}
