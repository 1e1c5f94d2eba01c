package io.github.tilepath.internal.estimate;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * A rough bound on every way that takes a link, for a near goal. Such a way first walks to some
 * link, and at last takes one and walks from its end. Only the links nearest to the start and to
 * the goals set those two legs, so the others are never read.
 */
final class LinkFloor {
  private static final int MOST_GOALS = 8;

  /** A goal is near within so many steps, and {@link #SURELY_NEAR} whatever the links. */
  private static final int NEAR = 64;

  private static final int SURELY_NEAR = 16;

  /** It looks for links within twice the way to the goal, and so many steps more. */
  private static final int MARGIN = 8;

  private enum Leg {
    FIRST,
    LAST
  }

  private final Terrain terrain;
  private final Ruler ruler;
  private final Goals goals;
  private final WalkEstimate walk;

  private int startX;
  private int startY;
  private int lowestCost;
  private long firstLeg;
  private long lastLeg;

  LinkFloor(Terrain terrain, Moves moves, Goals goals, WalkEstimate walk) {
    this.terrain = terrain;
    this.goals = goals;
    this.walk = walk;
    ruler = new Ruler(terrain, moves);
  }

  /** Returns false if the goals are too far for a rough bound to pay. */
  boolean aim(int x, int y) {
    GoalSpec spec = goals.spec();
    if (spec.size() > MOST_GOALS || !goals.areOnGrid()) {
      return false;
    }
    startX = x;
    startY = y;
    lowestCost = terrain.lowestCost();
    long step = (long) Costs.STRAIGHT * lowestCost;
    long direct = walk.byDistance(x, y);
    if (direct > NEAR * step) {
      return false;
    }
    long horizon = 2 * direct + MARGIN * step;
    firstLeg = shortest(Leg.FIRST, x, y, horizon);
    lastLeg = horizon;
    for (int goal = 0; goal < spec.size(); goal++) {
      lastLeg = shortest(Leg.LAST, spec.x(goal), spec.y(goal), lastLeg);
    }
    return direct - firstLeg - lastLeg <= SURELY_NEAR * step;
  }

  /** Links are sorted by row, so it reads outward from that of (x, y) until none can be better. */
  private long shortest(Leg leg, int x, int y, long ceiling) {
    Links links = leg == Leg.FIRST ? terrain.linksOut() : terrain.linksIn();
    int middle = links.first(terrain.cell(0, y));
    int count = links.size();
    long least = ceiling;
    for (int side = 1; side >= -1; side -= 2) {
      int from = side > 0 ? middle : middle - 1;
      for (int at = from; at != from + side * count; at += side) {
        int laps = at < 0 ? -1 : at >= count ? 1 : 0;
        int link = at - laps * count;
        int row = terrain.y(links.cell(link));
        if ((laps != 0 && !terrain.wrapsY())
            || across(leg, Math.abs(row + laps * terrain.height() - y)) >= least) {
          break;
        }
        int column = links.cell(link) - terrain.cell(0, row);
        if (across(leg, Math.abs(terrain.shortWayX(column - x))) < least) {
          least = Math.min(least, cost(leg, column, row, links.cost(link)));
        }
      }
    }
    return least;
  }

  /** The least that a leg costs if its link is so many rows or columns away. */
  private long across(Leg leg, int lines) {
    return leg == Leg.FIRST ? (long) lines * Costs.STRAIGHT * lowestCost : walk.beyondLines(lines);
  }

  private long cost(Leg leg, int x, int y, int linkCost) {
    if (leg == Leg.FIRST) {
      return fromStart(x, y);
    }
    return terrain.isOpen(x, y)
        ? (long) linkCost * Costs.STRAIGHT + walk.from(x, y)
        : Costs.MAX_ESTIMATE;
  }

  private long fromStart(int x, int y) {
    return ruler.walk(startX, startY, x, y) * lowestCost;
  }

  /** Lowers the cost of walking from a cell to what a way by links might cost. */
  long cap(long walking, int x, int y) {
    return walking <= lastLeg
        ? walking
        : Math.min(walking, Math.max(0, firstLeg - fromStart(x, y)) + lastLeg);
  }
}
