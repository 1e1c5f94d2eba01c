package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * A rough bound on every way that takes a link, for a near goal. Such a way first walks to some
 * link, and its <em>last leg</em> takes one and walks from its end. Only the links that end nearest
 * to the goals bound that leg, so the others are never read.
 */
final class NearLinkHeuristic {
  private static final int MOST_GOALS = 8;

  /** A goal is near within so many steps, unless the bound is more than {@link #SLACK} too low. */
  private static final int NEAR = 64;

  private static final int SLACK = 16;

  /** It looks for links within twice the way to the goal, and so many steps more. */
  private static final int MARGIN = 8;

  private final Terrain terrain;

  private final Goals goals;
  private final WalkHeuristic walk;

  /** Without it, dear ground round the goal would make every link look worth trying. */
  private final GoalRingBound goalRings;

  private final LinkDistances distances;

  private long cellCost;
  private long lastLeg;

  NearLinkHeuristic(Terrain terrain, Moves moves, Goals goals, WalkHeuristic walk) {
    this.terrain = terrain;

    this.goals = goals;
    this.walk = walk;
    goalRings = new GoalRingBound(terrain);
    distances = new LinkDistances(terrain, moves);
  }

  /** Catches up with the grid, which must have links. */
  void refresh() {

    distances.refresh();
  }

  /** Returns false if the goals are too far from a start for a rough bound to pay. */
  boolean setUp(int x, int y) {
    GoalSpec spec = goals.spec();
    if (spec.size() > MOST_GOALS || !goals.areOnGrid()) {
      return false;
    }
    cellCost = walk.cellCost();
    long step = Costs.STRAIGHT * cellCost;
    long direct = walk.byDistance(x, y);
    if (direct > NEAR * step) {
      return false;
    }
    refresh();
    boolean readsRings = goals.isOneCell() && walk.isConsistent();
    goalRings.setUp(
        spec.x(0), spec.y(0), walk.cellCost(), readsRings ? (int) (direct / step) + 1 : 0);

    lastLeg = 2 * (direct + goalRings.from(x, y)) + MARGIN * step;
    for (int goal = 0; goal < spec.size(); goal++) {
      lowerLastLeg(spec.x(goal), spec.y(goal));
    }
    return direct - cap(direct, x, y) <= SLACK * step;
  }

  /** A hash of all that the bound has read from the cells. */
  long signature() {
    return HashCommon.murmurHash3(lastLeg) + goalRings.signature();
  }

  /** Links are sorted by row, so it reads outward from the goal's until none can be better. */
  private void lowerLastLeg(int x, int y) {
    Links links = terrain.linksIn();
    int middle = links.first(terrain.cell(0, y));
    int count = links.size();
    int radius = linesWithin(lastLeg);
    for (int side = 1; side >= -1; side -= 2) {
      int from = side > 0 ? middle : middle - 1;
      for (int at = from; at != from + side * count; at += side) {
        int laps = at < 0 ? -1 : at >= count ? 1 : 0;
        int link = at - laps * count;
        int row = terrain.y(links.cell(link));
        if ((laps != 0 && !terrain.wrapsY())
            || Math.abs(row + laps * terrain.height() - y) > radius) {
          break;
        }
        int column = links.cell(link) - terrain.cell(0, row);
        if (Math.abs(terrain.shortWayX(column - x)) <= radius && terrain.isOpen(column, row)) {
          long leg = (long) links.cost(link) * Costs.STRAIGHT + walking(column, row);
          if (leg < lastLeg) {
            lastLeg = leg;
            radius = linesWithin(leg);
          }
        }
      }
    }
  }

  /** A cell from which walking costs less than so much lies within so many rows and columns. */
  private int linesWithin(long cost) {
    for (int ring = 1; ring <= goalRings.rings(); ring++) {
      if (ring * cellCost * Costs.STRAIGHT + goalRings.fromRing(ring) >= cost) {
        return ring - 1;
      }
    }
    return walk.linesWithin(cost - goalRings.fromRing(goalRings.rings()));
  }

  private long walking(int x, int y) {
    return walk.from(x, y) + goalRings.from(x, y);
  }

  /** The cell must be open. */
  long from(int x, int y) {
    return cap(walking(x, y), x, y);
  }

  /** Lowers the cost of walking from a cell to what a way by links might cost. */
  private long cap(long walking, int x, int y) {
    return walking <= lastLeg
        ? walking
        : Math.min(walking, distances.from(x, y) * cellCost + lastLeg);
  }
}
