package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Steps;
import org.jspecify.annotations.Nullable;

/**
 * Handles two units of one cell that must change order in a corridor, where pushing alone would go
 * on for ever. One unit backs out to a junction while the other follows it. At the junction, the
 * unit that must end up deeper in the corridor enters first. This is the swap rule of Okumura,
 * "Improving LaCAM for Scalable Eventually Optimal Multi-Agent Pathfinding" (IJCAI 2023).
 */
final class SwapRule {
  private static final int DEAD_END = -1;
  private static final int JUNCTION = -2;

  /** No unit looks further than this along a corridor. */
  private static final int LONGEST = 1024;

  /** A unit that must let another enter first waits up to this many moves before the corridor. */
  private static final int WAITING_DISTANCE = 6;

  private final World world;

  SwapRule(World world) {
    this.world = world;
  }

  /** Returns the unit ahead, if this unit should back out with it instead of pushing it on. */
  @Nullable Unit partner(Unit unit) {
    int next = unit.path.get(1);
    Unit ahead = world.occupant(next);
    boolean swaps =
        ahead != null
            && applies(unit, ahead)
            && isTwoWay(unit.nav, unit.cell)
            && isTwoWay(unit.nav, next)
            && isSwapRequired(unit, ahead)
            && endOfCorridor(unit.nav, next, unit.cell) == JUNCTION;
    return swaps ? ahead : null;
  }

  private boolean applies(Unit unit, Unit other) {
    return unit.nav.area == 1
        && other.nav.area == 1
        && other != unit
        && !Places.areInterchangeable(unit, other)
        && world.budget.isEnabled(Mechanism.SWAP_RULE);
  }

  /** Plays the pushing through, to see whether it ends with the pushed unit on the wrong side. */
  private boolean isSwapRequired(Unit pusher, Unit pushed) {
    GuidePath path = pusher.path;
    int index = 0;
    int ahead = pushed.cell;
    for (; index < LONGEST && index + 1 < path.size() && path.get(index + 1) == ahead; index++) {
      int next = onward(pushed.nav, path.get(index), ahead);
      if (next < 0) {
        return next == DEAD_END && (pushed.target != ahead || pushed.state == State.STUCK);
      }
      ahead = next;
    }
    return path.get(index) == pusher.target
        && pushed.state != State.FOLLOWING
        && !pushed.path.contains(ahead, index + 3);
  }

  /**
   * Returns a unit that must pass this unit's target, if that target lies in the corridor just
   * ahead. This unit would be in the way if it went in first.
   */
  @Nullable Unit mustGoFirst(Unit unit) {
    GuidePath path = unit.path;
    int last = path.size() - 1;
    if (last == 0
        || !unit.nav.isCorridor(path.get(Math.min(WAITING_DISTANCE, last)))
        || path.last() != unit.target) {
      return null;
    }
    int mouth = last + 1;
    while (mouth > 1 && last - mouth < LONGEST && unit.nav.isCorridor(path.get(mouth - 1))) {
      mouth--;
    }
    Traffic traffic = world.traffic;
    Unit first = null;
    int entry =
        mouth > Math.min(WAITING_DISTANCE, last) ? Traffic.END : traffic.first(path.get(mouth));
    for (; entry != Traffic.END; entry = traffic.next(entry)) {
      Unit other = world.unit(traffic.unit(entry));
      if (other != null && applies(unit, other) && (first == null || other.id < first.id)) {
        first =
            goesDeeper(unit, mouth, other, other.path.indexOfMove(traffic.move(entry)))
                ? other
                : first;
      }
    }
    return first;
  }

  /** Both units enter the corridor at these indexes of their paths. */
  private boolean goesDeeper(Unit unit, int mouth, Unit other, int otherMouth) {
    int last = unit.path.size() - 1;
    int atTarget = otherMouth + last - mouth;
    if (atTarget + 1 >= other.path.size()
        || other.path.get(atTarget) != unit.target
        || other.path.get(atTarget + 1) == unit.path.get(last - 1)) {
      return false;
    }
    // A corridor with two ends is worth only a short wait, because the other unit can push through.
    return (Math.abs(otherMouth - mouth) <= 2 && mouth <= 2)
        || endOfCorridor(unit.nav, unit.path.get(last - 1), unit.target) == DEAD_END;
  }

  /** Follows a corridor in the direction from one cell to the next, and returns how it ends. */
  private int endOfCorridor(NavGrid nav, int from, int cell) {
    int previous = from;
    int at = cell;
    for (int left = LONGEST; left > 0 && at >= 0 && at != from; left--) {
      int next = onward(nav, previous, at);
      previous = at;
      at = next;
    }
    return at;
  }

  /** Returns the one way on from a cell. Dead ends that hold a unit at its goal are skipped. */
  private int onward(NavGrid nav, int from, int cell) {
    int onward = DEAD_END;
    for (int steps = nav.legal(cell); steps != 0; steps &= steps - 1) {
      int next = world.grid.neighbor(cell, Directions.first(steps));
      Unit occupant = world.occupant(next);
      if (next != from
          && !(occupant != null
              && occupant.isAtTarget()
              && Integer.bitCount(nav.legal(next)) == 1)) {
        if (onward != DEAD_END) {
          return JUNCTION;
        }
        onward = next;
      }
    }
    return onward;
  }

  /** The rule assumes that every step can be taken back. */
  private static boolean isTwoWay(NavGrid nav, int position) {
    return nav.terrain.isOpen(position)
        && (nav.terrain.isRegular(nav.moves, position)
            || (nav.legal(position) == Steps.in(nav.terrain, nav.moves, position)
                && !nav.terrain.linksOut().anyAt(position)));
  }
}
