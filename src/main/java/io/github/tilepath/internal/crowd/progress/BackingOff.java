package io.github.tilepath.internal.crowd.progress;

import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.path.GoalChecker;
import io.github.tilepath.internal.crowd.path.LocalSearch;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Has a unit walk out of another unit's way and wait there until that unit has passed. A push moves
 * a unit by only one step, which is often not enough when one of the two is large.
 */
final class BackingOff {
  private static final int EXPANSIONS = 300;

  /** A small unit that has been shoved further than this from its place is asked to step aside. */
  private static final int CARRIED_FOR = 3;

  /** A unit that has stalled for this many moves may also ask a unit of higher priority. */
  private static final int INSIST_AFTER = 6;

  /** A unit stops backing off once it has been blocked for this many moves. */
  private static final int PATIENCE = 8;

  /** A large unit counts the oncoming units on this many of its next positions. */
  private static final int LOOKAHEAD = 24;

  // A large unit pushes up to this many oncoming units back, until it has stalled for so many
  // moves.
  private static final int MOST_PUSHED = 6;
  private static final int PUSHES_FOR = 2;

  /** A large unit that has stalled for this many moves has found no refuge, and pushes instead. */
  private static final int GIVES_WAY_UNTIL = 20;

  private final World world;
  private final LocalSearch search;
  private final IntArrayList detour = new IntArrayList();

  BackingOff(World world, GoalChecker goals) {
    this.world = world;
    search = new LocalSearch(world, goals);
  }

  /** Whether a unit that is blocked has a unit ahead that it could ask to back off. */
  boolean canAsk(Unit passer) {
    for (int i = 0; i < passer.nav.area; i++) {
      if (shouldAsk(passer, world.occupant(passer.nav.covered(passer.path.get(1), i)))) {
        return true;
      }
    }
    return false;
  }

  /** Asks the units on a blocked unit's next position to back off. */
  void ask(Unit passer) {
    boolean hasAsked = false;
    for (int i = 0; i < passer.nav.area; i++) {
      Unit unit = world.occupant(passer.nav.covered(passer.path.get(1), i));
      if (unit != null && shouldAsk(passer, unit) && search.toRefuge(unit, passer, EXPANSIONS)) {
        begin(unit, passer);
        hasAsked = true;
      }
    }
    if (hasAsked) {
      passer.progress.noteAttempt();
    }
  }

  private boolean shouldAsk(Unit passer, @Nullable Unit unit) {
    if (unit == null
        || unit == passer
        || (unit.nav.area == 1 && passer.nav.area == 1)
        || !unit.isFree()
        || !unit.yieldsTo(passer)
        || unit.isBackingOff()
        || passer.passer == unit.id
        || unit.state == State.ESCAPING
        || (unit.goal.isChase() && passer.goal.isChase() && unit.isAtTarget())) {
      return false;
    }
    if (unit.nav.area != passer.nav.area && !unit.isResting()) {
      Unit larger = unit.nav.area > passer.nav.area ? unit : passer;
      if (shouldGiveWay(larger, larger == unit ? passer : unit)) {
        return unit == larger;
      }
    }
    // A push usually clears a small unit away. It would only shove a large one along the path.
    if (unit.nav.area == 1
        && passer.progress.stall() < 2
        && !(unit.isReturning() && unit.movesLeft() > CARRIED_FOR)) {
      return false;
    }

    boolean hasRightOfWay =
        Priorities.key(passer, world.now()) < Priorities.key(unit, world.now())
            || passer.progress.stall() >= INSIST_AFTER * unit.nav.width / passer.nav.width;
    return unit.isResting() || (hasRightOfWay && isOpposed(unit, passer));
  }

  /**
   * Whether a large unit should let a smaller one by, instead of pushing it. Pushing is too slow
   * when many units are coming, and useless when they have nowhere to go.
   */
  private boolean shouldGiveWay(Unit unit, Unit smaller) {
    if (unit.isBackingOff() || smaller.isBackingOff() || unit.progress.stall() >= GIVES_WAY_UNTIL) {
      return false;
    }
    int oncoming = 0;
    int last = Math.min(unit.path.size() - 1, LOOKAHEAD);
    for (int i = Math.min(unit.nav.width, last); i > 0 && i <= last; i += unit.nav.width) {
      for (int j = 0; j < unit.nav.area; j++) {
        Unit other = world.occupant(unit.nav.covered(unit.path.get(i), j));
        boolean isWalking = other != null && other != unit && !other.isReturning();
        oncoming +=
            other != null && isWalking && LocalSearch.isInTheWay(unit, unit.cell, other) ? 1 : 0;
      }
    }
    return oncoming > (unit.progress.stall() >= PUSHES_FOR ? 0 : MOST_PUSHED);
  }

  private static boolean isOpposed(Unit one, Unit other) {
    return one.progress.isBlockedFor(1)
        ? LocalSearch.isInTheWay(other, other.cell, one)
        : Collisions.overlap(other.nav, other.cell, one.nav, one.path.get(1));
  }

  /** Puts the way to the refuge and back again in front of the unit's path. */
  private void begin(Unit unit, Unit passer) {
    IntArrayList out = search.cells;
    detour.clear();
    detour.addElements(0, out.elements(), 0, out.size());
    for (int i = out.size() - 2; i >= 0; i--) {
      detour.add(out.getInt(i));
    }
    detour.add(unit.cell);
    unit.path.replaceStart(unit.cell, detour, 0);
    unit.progress.noteRepair(detour.size());
    unit.passer = passer.id;
    unit.vacated = unit.cell;
    unit.refuge = out.getInt(out.size() - 1);
  }

  /** Lets a unit go on once the other unit has passed, or once backing off has failed. */
  void update(Unit unit) {
    Unit passer = world.unit(unit.passer);
    if (passer != null && !hasYetToPass(passer, unit)) {
      passer = nextInStream(unit, passer);
      unit.passer = passer == null ? Goal.NOBODY : passer.id;
    }
    if (passer == null
        || !unit.path.contains(unit.refuge, EXPANSIONS)
        || unit.progress.isBlockedFor(PATIENCE)) {
      end(unit);
    }
  }

  private static boolean hasYetToPass(Unit passer, Unit unit) {
    return !passer.isResting()
        && !passer.isInRefuge()
        && LocalSearch.isInTheWay(unit, unit.vacated, passer);
  }

  /**
   * Returns another unit for which a large one should go on waiting. Units with later orders do not
   * count, so that an endless stream cannot keep it waiting.
   */
  private @Nullable Unit nextInStream(Unit unit, Unit passed) {
    Traffic traffic = world.traffic;
    Unit next = null;
    for (int i = 0; i < unit.nav.area && unit.nav.area > passed.nav.area; i++) {
      int entry = traffic.first(unit.nav.covered(unit.vacated, i));
      for (; entry != Traffic.END; entry = traffic.next(entry)) {
        Unit other = world.unit(traffic.unit(entry));
        if (other != null
            && other.nav.area < unit.nav.area
            && !other.isReturning()
            && hasYetToPass(other, unit)
            && other.goal.since() <= Math.max(unit.goal.since(), passed.goal.since())
            && (next == null || other.id < next.id)) {
          next = other;
        }
      }
    }
    return next;
  }

  void end(Unit unit) {
    unit.passer = Goal.NOBODY;
    if (unit.state == State.STUCK) {
      unit.path.reset(unit.cell);
    }
  }
}
