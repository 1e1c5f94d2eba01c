package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Freshness;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;

/**
 * Changes one part of a unit's path by a local search, which is much cheaper than a new path.
 *
 * <ol>
 *   <li>Every few moves, and when the unit has been pushed or held up, {@link #hasTraffic} prices
 *       the next part of the path. If other units are in the way, {@link #avoidTraffic} looks for a
 *       better way through them.
 *   <li>When an edit has blocked the path, {@link #avoidWall} leads it around the new wall.
 *   <li>When the goal has moved a little, {@link #redirect} changes the end of the path.
 * </ol>
 */
public final class PathRepair {
  /** A path is checked once in this many moves. */
  private static final int INTERVAL = 6;

  /** A unit that has been pushed or held up has its path checked after this many moves at most. */
  private static final int SHORT_INTERVAL = 2;

  /** After an edit, this many moves of a path are checked for new walls. */
  private static final int WINDOW = 16;

  /** A repair never rejoins the path further ahead than this, nor bridges a wider gap. */
  private static final int WIDEST_GAP = 64;

  /** Traffic of a lower price is not worth a search. */
  private static final int LEAST_PRICE = 24;

  /** A unit changes its path only to save at least this much, so that it does not dither. */
  private static final int LEAST_SAVING = 8;

  /** A new end changes no more than about this many moves of the path. */
  private static final int TAIL = 32;

  /** A repair leaves the path this many moves before a change, or rejoins it this many after. */
  private static final int CLEARANCE = 4;

  /** A path that a foe blocks is worse than any detour that a local search can find. */
  private static final int PRICE_OF_FOE = 1 << 20;

  private static final int EXPANSIONS = 256;
  private static final int EXPANSIONS_PER_MOVE = 14;

  private final World world;
  private final LocalSearch search;
  private final TrafficCost traffic;

  PathRepair(World world, LocalSearch search) {
    this.world = world;
    this.search = search;
    traffic = new TrafficCost(world);
  }

  boolean isCheckDue(Unit unit) {
    return world.now() >= unit.repairAt;
  }

  void checkNow(Unit unit) {
    unit.repairAt = 0;
  }

  /** Brings the next check forward, for a unit that has been pushed or held up. */
  public void checkSoon(Unit unit) {
    long skipped = unit.motion.stepsFor(INTERVAL - SHORT_INTERVAL);
    boolean isRoutine = unit.repairAt - world.now() > unit.motion.stepsFor(SHORT_INTERVAL);
    unit.repairAt = isRoutine ? Math.max(unit.repairAt - skipped, 0) : unit.repairAt;
  }

  private void scheduleCheck(Unit unit) {
    unit.repairAt = world.now() + unit.motion.stepsFor(INTERVAL);
  }

  /** Returns the index of the first of a path's next moves that is no longer legal, or else 0. */
  static int firstIllegalMove(Unit unit, int moves) {
    GuidePath path = unit.path;
    for (int i = 1; i <= Math.min(moves, path.size() - 1); i++) {
      if (!unit.nav.allows(path.get(i - 1), path.get(i))) {
        return i;
      }
    }
    return 0;
  }

  /** Whether an edit has blocked the next move, or one of the next few if a check is due. */
  boolean isBlocked(Unit unit) {
    return unit.freshness != Freshness.FRESH
        && firstIllegalMove(unit, isCheckDue(unit) ? WINDOW : 1) != 0;
  }

  /** Leads a blocked path around the wall. If that fails, the unit is left with no path. */
  void avoidWall(Unit unit) {
    GuidePath path = unit.path;
    int rejoin = Math.min(firstIllegalMove(unit, WINDOW) + CLEARANCE, path.size() - 1);
    while (rejoin < Math.min(path.size() - 1, WIDEST_GAP)
        && !unit.nav.terrain.isOpen(path.get(rejoin))) {
      rejoin++;
    }
    if (search.connect(unit, unit.cell, path.get(rejoin), EXPANSIONS)) {
      path.replaceStart(unit.cell, search.cells, rejoin);
    } else {
      path.reset(unit.cell);
    }
  }

  /** Whether the next part of a path is worth searching again. If not, the check is complete. */
  boolean hasTraffic(Unit unit) {
    boolean found =
        world.budget.isEnabled(Mechanism.TRAFFIC_COSTS)
            && unit.path.size() > 2
            && price(unit, window(unit)) >= LEAST_PRICE;
    if (!found) {
      scheduleCheck(unit);
    }
    return found;
  }

  private static int window(Unit unit) {
    return Math.min(unit.path.horizon(), unit.path.size() - 1);
  }

  /** Returns the traffic price of the moves before an index. */
  private long price(Unit unit, int end) {
    long price = 0;
    for (int i = 1; i < end; i++) {
      price += traffic.of(unit, unit.path.get(i - 1), unit.path.get(i), i);
    }
    return price;
  }

  /**
   * Takes a cheaper path through the traffic, if a short search finds one. Returns whether that is
   * a long detour around foes.
   */
  boolean avoidTraffic(Unit unit) {
    GuidePath path = unit.path;
    scheduleCheck(unit);
    int rejoin = window(unit);
    while (rejoin < Math.min(path.size() - 1, WIDEST_GAP)
        && world.hasObstacle(unit, path.get(rejoin), Obstacles.ALL)) {
      rejoin++;
    }
    if (rejoin < 2 || firstIllegalMove(unit, rejoin) != 0) {
      return false;
    }
    int end = path.get(rejoin);
    long price = Math.min(price(unit, rejoin), PRICE_OF_FOE);
    long saving = LEAST_SAVING * (1L + unit.progress.stall());
    long cost = LocalSearch.costOfPrice(unit.nav, unit.cell, end, price - saving);
    for (int i = 1; i <= rejoin; i++) {
      cost += unit.nav.cost(path.get(i - 1), path.get(i));
    }
    if (!search.throughTraffic(unit, end, cost, EXPANSIONS_PER_MOVE * path.horizon())) {
      return false;
    }
    unit.progress.noteRepair(search.cells.size() - rejoin);
    path.replaceStart(unit.cell, search.cells, rejoin);
    return price == PRICE_OF_FOE && search.cells.size() > rejoin + WINDOW;
  }

  /** Whether a path ends near enough to a position to be redirected there. */
  static boolean endsNear(Unit unit, int end) {
    return unit.nav.steps(unit.path.last(), end) <= WIDEST_GAP;
  }

  /** Makes a path end on a position near its old end, and returns whether that was possible. */
  boolean redirect(Unit unit, int end) {
    GuidePath path = unit.path;
    if (!endsNear(unit, end)) {
      return false;
    }
    int pivot = 0;
    boolean found =
        path.size() <= TAIL
            && unit.avoids == Obstacles.NONE
            && search.connect(unit, unit.cell, end, 0);
    if (!found) {
      pivot = Math.max(nearestInTail(unit, end) - CLEARANCE, 0);
      found = search.connect(unit, path.get(pivot), end, EXPANSIONS);
    }
    if (found) {
      path.replaceEnd(pivot, search.cells);
    }
    return found;
  }

  private static int nearestInTail(Unit unit, int position) {
    int best = 0;
    long least = Long.MAX_VALUE;
    for (int i = Math.max(unit.path.size() - TAIL, 0); i < unit.path.size(); i++) {
      long distance = unit.nav.distance(unit.path.get(i), position);
      best = distance < least ? i : best;
      least = Math.min(least, distance);
    }
    return best;
  }
}
