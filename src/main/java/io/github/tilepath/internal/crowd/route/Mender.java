package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Trust;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;
import org.jspecify.annotations.Nullable;

/** Keeps a way of use with small changes: round a new wall, round other units, or to a new end. */
final class Mender {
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

  private final Board board;
  private final LocalSearch search;

  Mender(Board board, LocalSearch search) {
    this.board = board;
    this.search = search;
  }

  /** The index of the first position soon ahead that the unit cannot move to, or 0. */
  int firstBreak(Unit unit) {
    Way way = unit.way;
    int end = Math.min(unit.trust == Trust.FRESH ? 1 : LOOKOUT, way.size() - 1);
    for (int i = 1; i <= end; i++) {
      if (!unit.ground.allows(way.get(i - 1), way.get(i))) {
        return i;
      }
    }
    return 0;
  }

  /** Leads a way round a break, or clears it. */
  void bridge(Unit unit) {
    Way way = unit.way;
    int broken = firstBreak(unit);
    if (broken == 0) {
      return;
    }
    int rejoin = Math.min(broken + CLEARANCE, way.size() - 1);
    while (rejoin < Math.min(way.size() - 1, WIDEST_GAP)
        && !unit.ground.terrain.isOpen(way.get(rejoin))) {
      rejoin++;
    }
    if (search.connect(unit, unit.cell, way.get(rejoin), EXPANSIONS)) {
      way.replaceStart(unit.cell, search.cells, rejoin);
    } else {
      way.clear();
    }
  }

  /** Whether a way ends near enough to a position to be redirected there. */
  boolean endsNear(Unit unit, int end) {
    return !unit.way.isEmpty() && unit.ground.steps(unit.way.last(), end) <= WIDEST_GAP;
  }

  /** Makes a way end at a position near its old end, and returns whether it could. */
  boolean redirect(Unit unit, int end) {
    Way way = unit.way;
    if (!endsNear(unit, end)) {
      return false;
    }
    int pivot = 0;
    boolean found = way.size() <= TAIL && search.connect(unit, unit.cell, end, 0);
    if (!found) {
      pivot = Math.max(nearestInTail(unit, end) - CLEARANCE, 0);
      found = search.connect(unit, way.get(pivot), end, EXPANSIONS);
    }
    if (found) {
      way.replaceEnd(pivot, search.cells);
    }
    return found;
  }

  private static int nearestInTail(Unit unit, int position) {
    int best = 0;
    long least = Long.MAX_VALUE;
    for (int i = Math.max(unit.way.size() - TAIL, 0); i < unit.way.size(); i++) {
      long length = unit.ground.walk(unit.way.get(i), position);
      best = length < least ? i : best;
      least = Math.min(least, length);
    }
    return best;
  }

  /** The index of a position just ahead where another unit is better passed than met, or 0. */
  int firstObstacle(Unit unit) {
    Way way = unit.way;
    for (int i = 1; i <= LOOKOUT_FOR_UNITS && i < way.size() - 1; i++) {
      if (isObstacle(board.otherAt(unit, way.get(i)), unit)) {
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
    return other.progress.isCalm(board.now()) || !Places.areMates(unit, other);
  }

  /** Leads a way round the units that are in it, where that is worth the detour. */
  void skirt(Unit unit) {
    Way way = unit.way;
    int blocked = firstObstacle(unit);
    if (blocked == 0) {
      return;
    }
    boolean barred = board.hasRestingFoe(unit, way.get(blocked));
    int widenings = Math.min(unit.detours.failures(), unit.goal.isChase() ? 1 : MOST_WIDENINGS);
    int rejoin = Math.min(blocked + (CLEARANCE << (2 * widenings)), way.size() - 1);
    while (rejoin < way.size() - 1 && board.hasRestingUnit(unit, way.get(rejoin))) {
      rejoin++;
    }
    while (rejoin > blocked && board.hasRestingFoe(unit, way.get(rejoin))) {
      rejoin--;
    }
    boolean found =
        rejoin > blocked && search.passUnits(unit, way.get(rejoin), EXPANSIONS << (2 * widenings));
    if (found) {
      unit.progress.noteDetour(Math.min(search.cells.size() - rejoin, MOST_SETBACK));
      way.replaceStart(unit.cell, search.cells, rejoin);
    }
    if (found && barred) {
      // A new route would know nothing of the foes.
      unit.refreshes.pause(board.now(), unit.beats(search.cells.size()));
    }
    if (unit.progress.isFruitlessFor(1) && unit.way.size() > 1) {
      askForRoom(unit);
    }
    if (barred && !found) {
      unit.detours.fail(board.now(), unit.beats(1));
    } else {
      unit.detours.pause(board.now(), unit.beats(firstObstacle(unit) == 0 ? 1 : PAUSE));
    }
  }

  /** A push moves a unit by one step. Where a large one is involved that may not be enough. */
  private void askForRoom(Unit unit) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(unit.way.get(1), i));
      if (other != null
          && other != unit
          && other.way.size() == 1
          && (other.ground.area > 1 || (unit.ground.area > 1 && unit.isPushing()))
          && other.isFree()
          && other.team == unit.team
          && other.id != unit.goal.quarry()
          && !other.goal.isChase()
          && search.makeRoom(other, unit, EXPANSIONS)) {
        other.way.replaceEnd(0, search.cells);
        for (int back = search.cells.size() - 1; back >= 0; back--) {
          other.way.add(other.way.get(back));
        }
        other.progress.noteDetour(other.way.size() - 1);
        // A plan, or a new route, would take it straight home.
        other.plans.pause(board.now(), other.beats(other.way.size()));
        other.refreshes.pause(board.now(), other.beats(other.way.size()));
      }
    }
  }
}
