package io.github.tilepath.internal.crowd.progress;

import io.github.tilepath.internal.crowd.move.Priorities;
import io.github.tilepath.internal.crowd.path.GoalChecker;
import io.github.tilepath.internal.crowd.path.LocalSearch;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Goal;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.State;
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
        || (unit.goal.isChase() && passer.goal.isChase() && unit.isAtTarget())
        || !world.budget.isEnabled(Mechanism.BACKING_OFF)) {
      return false;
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

  private static boolean isOpposed(Unit unit, Unit passer) {
    return unit.progress.isBlockedFor(1)
        ? LocalSearch.isInTheWay(passer, passer.cell, unit)
        : Collisions.overlap(passer.nav, passer.cell, unit.nav, unit.path.get(1));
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
    if (passer == null
        || passer.isResting()
        || !LocalSearch.isInTheWay(unit, unit.vacated, passer)
        || !unit.path.contains(unit.refuge, EXPANSIONS)
        || unit.progress.isBlockedFor(PATIENCE)) {
      end(unit);
    }
  }

  void end(Unit unit) {
    unit.passer = Goal.NOBODY;
    if (unit.state == State.STUCK) {
      unit.path.reset(unit.cell);
    }
  }
}
