package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;

/**
 * Prices one move of a unit by the other units that it would meet there. Prices are in sixteenths
 * of a step. Arrival times are estimated from the units' paths and speeds, and are trusted less the
 * further ahead they lie.
 */
final class TrafficCost {
  /** The price of a position that the unit must not enter. */
  static final int BLOCKED = Integer.MAX_VALUE;

  static final int STEP = 16;

  // The price of pushing a friend who rests on the position, or who will by then. It grows with
  // each move's time that the friend has rested, because a late push delays its arrival the most.
  private static final int JUST_ARRIVED = 48;
  private static final int PER_MOVE_RESTED = 4;
  private static final int LONG_AT_REST = 256;

  /** The price of meeting a unit head-on, if the two are due there at the same time. */
  private static final int ONCOMING = 48;

  /** The price of wanting a position at the same time as another unit. */
  private static final int CROSSING = 16;

  /** The price of running into a unit that is slower, or that is held up itself. */
  private static final int SLOWER = 24;

  /**
   * An oncoming unit counts if it is due within this many moves, plus a share of the time ahead.
   */
  private static final int TOLERANCE = 4;

  private static final int TOLERANCE_SHARE = 8;

  /** A unit that is held up is expected to be gone after this many moves. */
  private static final int HELD_UP_FOR = 4;

  private final World world;

  TrafficCost(World world) {
    this.world = world;
  }

  /** Returns the price of a move that would be the unit's n-th from now, counted from 1. */
  int of(Unit unit, int from, int to, int n) {
    int price = 0;
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(to, i);
      Unit occupant = world.occupant(cell);
      int sum = occupant == null || occupant == unit ? 0 : ofOccupant(unit, occupant, n);
      if (sum == BLOCKED) {
        return BLOCKED;
      }
      Traffic traffic = world.traffic;
      int entry = unit.path.looksFar() ? traffic.first(cell) : Traffic.END;
      for (; entry != Traffic.END; entry = traffic.next(entry)) {
        Unit other = world.unit(traffic.unit(entry));
        if (other != null && other != unit) {
          sum += ofVisit(unit, from, to, n, other, other.path.indexOfMove(traffic.move(entry)));
        }
      }
      price = Math.max(price, sum);
    }
    return price;
  }

  private int ofOccupant(Unit unit, Unit other, int n) {
    if (other.isInRefuge()) {
      return LONG_AT_REST;
    }
    if (!other.isResting()) {
      return n <= HELD_UP_FOR && hinders(other, unit) ? SLOWER : 0;
    }
    if (unit.avoids == Obstacles.ALL || !other.yieldsTo(unit)) {
      return BLOCKED;
    }
    return ofResting(
        unit,
        other,
        (world.now() - other.motion.readyAt()) * Motion.TICKS + n * unit.motion.moveTicks());
  }

  /** A unit that does not look far has no arrival times to go by, and judges by what is nearby. */
  private static boolean hinders(Unit other, Unit unit) {
    if (unit.path.looksFar()) {
      return other.progress.isBlockedFor(1);
    }
    return other.team != unit.team
        || 4 * other.motion.moveTicks() > 5 * unit.motion.moveTicks()
        || other.progress.isBlockedFor(2)
        || areOpposed(unit.nav, unit.cell, other.cell, other.cell, other.path.get(1));
  }

  /** Units that gather at one goal trade places, so they need not avoid each other. */
  private static int ofResting(Unit unit, Unit other, long rested) {
    long price = JUST_ARRIVED + Math.max(rested, 0) * PER_MOVE_RESTED / unit.motion.moveTicks();
    int width = Math.max(unit.nav.width, other.nav.width);
    return Places.areInterchangeable(unit, other) ? 0 : (int) Math.min(price, LONG_AT_REST) * width;
  }

  /** Prices another unit that will enter the same cell with the move at an index of its path. */
  private int ofVisit(Unit unit, int from, int to, int n, Unit other, int index) {
    long now = world.now() * Motion.TICKS;
    long ticks = unit.motion.moveTicks();
    long otherTicks = other.motion.moveTicks();
    long earlier =
        Math.max(unit.motion.end(), now)
            + (n - 1) * ticks
            - Math.max(other.motion.end(), now)
            - (index - 1) * otherTicks;
    long longer = Math.max(ticks, otherTicks);
    if (index == other.path.size() - 1) {
      boolean staysThere = other.lane.shared == null && !other.goal.isChase();
      return staysThere && earlier >= -longer ? ofResting(unit, other, earlier) : 0;
    }
    long apart = Math.abs(earlier);
    long window = longer * (TOLERANCE + n / TOLERANCE_SHARE);
    if (apart >= window || other.id == unit.goal.chaseTarget()) {
      return 0;
    }
    if (areOpposed(unit.nav, from, to, other.path.get(index), other.path.get(index + 1))) {
      return (int) (ONCOMING * (window - apart) / window);
    }
    return apart >= longer ? 0 : 4 * otherTicks > 5 * ticks ? SLOWER : CROSSING;
  }

  private static boolean areOpposed(NavGrid nav, int from, int to, int otherFrom, int otherTo) {
    return to - from != otherTo - otherFrom
        && (long) nav.dx(from, to) * nav.dx(otherFrom, otherTo)
                + (long) nav.dy(from, to) * nav.dy(otherFrom, otherTo)
            < 0;
  }
}
