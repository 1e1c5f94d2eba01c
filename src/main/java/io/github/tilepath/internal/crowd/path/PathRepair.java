package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import org.jspecify.annotations.Nullable;

/** Keeps a way of use with small changes: round a new wall, round other units, or to a new end. */
final class PathRepair {
  /** A unit whose way may be out of date looks so many moves ahead. */
  private static final int LOOKOUT = 14;

  /** It looks so many moves ahead for other units. */
  private static final int LOOKOUT_FOR_UNITS = 2;

  /** It rejoins its way this many moves behind what was in it. */
  private static final int CLEARANCE = 4;

  /** An end that moves changes no more than about this much of the way. */
  private static final int TAIL = 32;

  /** A longer detour counts as only so much of a setback, or the unit would seem to be stalled. */
  private static final int MOST_SETBACK = 12;

  /** No way is mended over a gap of more steps. */
  private static final int WIDEST_GAP = 64;

  private static final int EXPANSIONS = 256;

  /** Each failure to get round foes quadruples the next search, so often. */
  private static final int MOST_WIDENINGS = 3;

  private static final int PAUSE = 3;

  private final World world;
  private final LocalSearch search;

  PathRepair(World world, LocalSearch search) {
    this.world = world;
    this.search = search;
  }

  /** The index of the first position soon ahead that the unit cannot move to, or 0. */
  int firstBreak(Unit unit) {
    GuidePath path = unit.path;
    int end = Math.min(unit.trust == Trust.FRESH ? 1 : LOOKOUT, path.size() - 1);
    for (int i = 1; i <= end; i++) {
      if (!unit.nav.allows(path.get(i - 1), path.get(i))) {
        return i;
      }
    }
    return 0;
  }

  /** Leads a way round a break, or clears it. */
  void bridge(Unit unit) {
    GuidePath path = unit.path;
    int broken = firstBreak(unit);
    if (broken == 0) {
      return;
    }
    int rejoin = Math.min(broken + CLEARANCE, path.size() - 1);
    while (rejoin < Math.min(path.size() - 1, WIDEST_GAP)
        && !unit.nav.terrain.isOpen(path.get(rejoin))) {
      rejoin++;
    }
    if (search.connect(unit, unit.cell, path.get(rejoin), EXPANSIONS)) {
      path.replaceStart(unit.cell, search.cells, rejoin);
    } else {
      path.clear();
    }
  }

  /** Whether a way ends near enough to a position to be redirected there. */
  boolean endsNear(Unit unit, int end) {
    return !unit.path.isEmpty() && unit.nav.steps(unit.path.last(), end) <= WIDEST_GAP;
  }

  /** Makes a way end at a position near its old end, and returns whether it could. */
  boolean redirect(Unit unit, int end) {
    GuidePath path = unit.path;
    if (!endsNear(unit, end)) {
      return false;
    }
    int pivot = 0;
    boolean found = path.size() <= TAIL && search.connect(unit, unit.cell, end, 0);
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
      long length = unit.nav.walk(unit.path.get(i), position);
      best = length < least ? i : best;
      least = Math.min(least, length);
    }
    return best;
  }

  /** The index of a position just ahead where another unit is better passed than met, or 0. */
  int firstObstacle(Unit unit) {
    GuidePath path = unit.path;
    for (int i = 1; i <= LOOKOUT_FOR_UNITS && i < path.size() - 1; i++) {
      if (isObstacle(world.otherAt(unit, path.get(i)), unit)) {
        return i;
      }
    }
    return 0;
  }

  /** One that has just come to rest in the same group is traded places with instead. */
  private boolean isObstacle(@Nullable Unit other, Unit unit) {
    if (other == null || !other.isResting()) {
      return other != null && other.hinders(unit);
    }
    return other.progress.isCalm(world.now()) || !Places.areInterchangeable(unit, other);
  }

  /** Leads a way round the units that are in it, where that is worth the detour. */
  void skirt(Unit unit) {
    GuidePath path = unit.path;
    int blocked = firstObstacle(unit);
    if (blocked == 0) {
      return;
    }
    boolean barred = world.hasRestingFoe(unit, path.get(blocked));
    int widenings = Math.min(unit.detours.failures(), unit.goal.isChase() ? 1 : MOST_WIDENINGS);
    int rejoin = Math.min(blocked + (CLEARANCE << (2 * widenings)), path.size() - 1);
    while (rejoin < path.size() - 1 && world.hasRestingUnit(unit, path.get(rejoin))) {
      rejoin++;
    }
    while (rejoin > blocked && world.hasRestingFoe(unit, path.get(rejoin))) {
      rejoin--;
    }
    boolean found =
        rejoin > blocked && search.passUnits(unit, path.get(rejoin), EXPANSIONS << (2 * widenings));
    if (found) {
      unit.progress.noteDetour(Math.min(search.cells.size() - rejoin, MOST_SETBACK));
      path.replaceStart(unit.cell, search.cells, rejoin);
    }
    if (found && barred) {
      // A new route would know nothing of the foes.
      unit.refreshes.pause(world.now(), unit.moveTimes(search.cells.size()));
    }
    if (unit.progress.isFruitlessFor(1) && unit.path.size() > 1) {
      askForRoom(unit);
    }
    if (barred && !found) {
      unit.detours.fail(world.now(), unit.moveTimes(1));
    } else {
      unit.detours.pause(world.now(), unit.moveTimes(firstObstacle(unit) == 0 ? 1 : PAUSE));
    }
  }

  /** A push moves a unit by one step. Where a large one is involved that may not be enough. */
  private void askForRoom(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = world.occupant(unit.nav.covered(unit.path.get(1), i));
      if (other != null
          && other != unit
          && other.path.size() == 1
          && (other.nav.area > 1 || (unit.nav.area > 1 && unit.isPushing()))
          && other.isFree()
          && other.team == unit.team
          && other.id != unit.goal.chaseTarget()
          && !other.goal.isChase()
          && search.makeRoom(other, unit, EXPANSIONS)) {
        other.path.replaceEnd(0, search.cells);
        for (int back = search.cells.size() - 1; back >= 0; back--) {
          other.path.add(other.path.get(back));
        }
        other.progress.noteDetour(other.path.size() - 1);
        // A plan, or a new route, would take it straight home.
        other.plans.pause(world.now(), other.moveTimes(other.path.size()));
        other.refreshes.pause(world.now(), other.moveTimes(other.path.size()));
      }
    }
  }
}
