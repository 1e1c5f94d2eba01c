package io.github.tilepath.motion;

import io.github.tilepath.internal.geometry.BoardLines;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Line;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * Cuts one bend as short as the obstacles inside it allow: to the convex hull of those in its
 * triangle, which is never longer than the two legs. An <em>obstacle</em> is a wall, ground of
 * another cost than the bend's, or a side of a cell that is closed or has a toll.
 *
 * <p>The hull is found by walking its edges and pushing each out past what it hits, not by scanning
 * an area. That always succeeds if a body meets no obstacle on the two legs.
 */
final class Hull {

  private static final int START = 0;
  private static final int BEND = 1;
  private static final int END = 2;

  private final LineWalker walker;
  private final Plane plane;
  private final Line line;
  private final Polyline triangle = new Polyline();

  /** The hull from its start, as far as its edges are clear. */
  final Polyline corners = new Polyline();

  /** The rest of the hull, from its end. */
  private final Polyline pending = new Polyline();

  private int level;

  /** The sign of a cross product on the bend's side of an edge. */
  private double outward;

  /** The obstacle last hit, and then the cell beside it that the hull goes round. */
  private int hitX;

  private int hitY;

  /** The marked sides of that cell which were hit, or 0 if the cell itself is the obstacle. */
  private int hitSides;

  Hull(LineWalker walker) {
    this.walker = walker;
    plane = walker.plane;
    line = BoardLines.on(walker.terrain, plane);
  }

  /** Takes the bend at one of the points, with a first leg from the last cell of {@code before}. */
  void setBend(UnitRules unit, Polyline before, Polyline points, int bend) {
    triangle.clear();
    triangle.add(before, before.last());
    triangle.add(points, bend);
    triangle.add(points, bend + 1);
    level = walker.ground(unit, points.x(bend), points.y(bend));
    outward = Math.signum(side(triangle, START, END, points.x(bend), points.y(bend)));
  }

  /**
   * Whether an obstacle beside the bend lies between its legs, so that there is nothing to gain.
   */
  boolean isTaut(UnitRules unit) {
    for (int rest = plane.ring(triangle.x(BEND), triangle.y(BEND)); rest != 0; rest &= rest - 1) {
      int x = triangle.x(BEND) + Directions.dx(Directions.first(rest));
      int y = triangle.y(BEND) + Directions.dy(Directions.first(rest));
      if (isBetweenLegs(x, y) && walker.isObstacle(unit, x, y, level)) {
        return true;
      }
    }
    return false;
  }

  /** Fills {@link #corners}, from the start of the first leg to the end of the second, or fails. */
  boolean find(UnitRules unit) {
    corners.clear();
    corners.add(triangle, START);
    pending.clear();
    pending.add(triangle, END);
    while (pending.size() > 0) {
      if (isEdgeClear(unit)) {
        corners.add(pending, pending.last());
        pending.removeLast();
      } else if ((hitSides == 0 ? climb(unit) : goRoundSide())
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

  /** Whether the hull can be walked by the short way round the grid, for no more than the legs. */
  boolean isNoWorse(UnitRules unit) {
    double cost = 0;
    for (int i = 1; i < corners.size(); i++) {
      cost += walker.shortcutCost(unit, corners, i - 1, i);
    }
    return LineWalker.isNoDearer(
        cost, walker.cost(unit, triangle, START, BEND) + walker.cost(unit, triangle, BEND, END));
  }

  /** Walks a body along the edge from the last corner to the next, and notes what it first hits. */
  private boolean isEdgeClear(UnitRules unit) {
    int from = corners.last();
    int to = pending.last();
    line.reset(corners.x(from), corners.y(from), pending.x(to), pending.y(to));
    while (line.step()) {
      for (int rest = line.sweptAhead(); rest != 0; rest &= rest - 1) {
        hitX = line.x + Directions.dx(Directions.first(rest));
        hitY = line.y + Directions.dy(Directions.first(rest));
        boolean isObstacle = walker.isObstacle(unit, hitX, hitY, level);
        hitSides = isObstacle ? 0 : walker.crossings.sidesSwept(unit, hitX, hitY, line);
        if (isObstacle || hitSides != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Moves the hit to the outermost cell that touches those on both sides of one of its sides. */
  private boolean goRoundSide() {
    int x = hitX;
    int y = hitY;
    int acrossX = x + Directions.dx(Directions.first(hitSides));
    int acrossY = y + Directions.dy(Directions.first(hitSides));
    for (int rest = plane.ring(x, y); rest != 0; rest &= rest - 1) {
      int nearX = x + Directions.dx(Directions.first(rest));
      int nearY = y + Directions.dy(Directions.first(rest));
      if (height(nearX, nearY) > height(hitX, hitY)
          && walker.crossings.touches(nearX, nearY, acrossX, acrossY)) {
        hitX = nearX;
        hitY = nearY;
      }
    }
    return hitX != triangle.x(BEND) || hitY != triangle.y(BEND);
  }

  /**
   * Follows the obstacle away from the edge, and steps off its top. False if it passes the bend.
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
   * Moves the hit further out if it can, to its outermost neighbour that is or is not an obstacle.
   */
  private boolean stepOutward(UnitRules unit, boolean toObstacle) {
    int fromX = hitX;
    int fromY = hitY;
    for (int rest = plane.ring(fromX, fromY); rest != 0; rest &= rest - 1) {
      int x = fromX + Directions.dx(Directions.first(rest));
      int y = fromY + Directions.dy(Directions.first(rest));
      if (height(x, y) > height(hitX, hitY) && walker.isObstacle(unit, x, y, level) == toObstacle) {
        hitX = x;
        hitY = y;
      }
    }
    return hitX != fromX || hitY != fromY;
  }

  /** How far a cell lies outside the edge that is being walked, times that edge's length. */
  private double height(int x, int y) {
    return outward * corners.cross(plane, corners.last(), line.endX, line.endY, x, y);
  }

  private boolean isBetweenLegs(int x, int y) {
    return outward * side(triangle, START, BEND, x, y) <= 0
        && outward * side(triangle, BEND, END, x, y) <= 0;
  }

  private double side(Polyline chain, int from, int to, int x, int y) {
    return chain.cross(plane, from, chain.x(to), chain.y(to), x, y);
  }

  private void dropConcave(Polyline chain, double sign) {
    while (chain.size() > 1
        && sign * side(chain, chain.last() - 1, chain.last(), hitX, hitY) >= 0) {
      chain.removeLast();
    }
  }
}
