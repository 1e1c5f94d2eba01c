package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * A rough heuristic for a near goal on a grid with links, which is much faster to set up than the
 * {@link LinkHeuristic}. A path that uses links first walks to some link. Its <em>last leg</em>
 * then takes a link and walks from that link's end to the goal. Only the links that end nearest to
 * the goals can give the cheapest last leg, so the others are never read.
 */
final class NearLinkHeuristic {
  private static final int MOST_GOALS = 8;

  /**
   * A goal counts as near within this many steps, unless links lower the heuristic by more than
   * {@link #SLACK} steps.
   */
  private static final int NEAR = 64;

  private static final int SLACK = 16;

  /** Links are looked for within twice the distance to the goal, plus this many steps. */
  private static final int MARGIN = 8;

  private final Terrain terrain;

  private final Goals goals;
  private final WalkHeuristic walk;

  /**
   * Without this bound, expensive ground around the goal would make every link look worth trying.
   */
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

  /**
   * Sets the heuristic up for a start. Returns false if the goals are too far away for a rough
   * heuristic to be useful.
   */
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

  /**
   * Finds the cheapest last leg to a goal. Links are sorted by row, so this reads outward from the
   * goal's row until no link can be better.
   */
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

  /**
   * Returns a radius, in rows and columns, that includes every cell from which walking to a goal
   * costs less than this.
   */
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

  /** Returns the heuristic of an open cell. */
  long from(int x, int y) {
    return cap(walking(x, y), x, y);
  }

  /**
   * Returns the lower of the cost of walking from a cell, and the least that a path with links
   * could cost.
   */
  private long cap(long walking, int x, int y) {
    return walking <= lastLeg
        ? walking
        : Math.min(walking, distances.from(x, y) * cellCost + lastLeg);
  }
}
