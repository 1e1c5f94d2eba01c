package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Successors;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Terrain;

/**
 * Cuts a {@link LocalInstance} out of the crowd: a stalled unit's way ahead, and the room round
 * that.
 */
final class InstanceBuilder {
  private static final int STEPS_AHEAD = 20;

  /** A puzzle of up to this many positions is taken whole. */
  private static final int FEW_POSITIONS = 18;

  /**
   * Beyond that it takes about one free cell of open ground for each unit, give or take this many.
   * More would only widen the search.
   */
  private static final int ROOM_BY_LOT = 3;

  private final World world;
  private final Successors steps = new Successors();

  /** How many more free cells on open ground are wanted, beyond one for each unit. */
  private int room;

  InstanceBuilder(World world) {
    this.world = world;
  }

  /** Returns whether there is anything to solve. */
  boolean build(Unit stalled, LocalInstance instance) {
    instance.clear();
    instance.closed = true;
    addUnit(instance, stalled);
    int ahead = stalled.cell;
    instance.narrowTargets = 0;
    for (int i = 1; i <= STEPS_AHEAD && i < stalled.path.size(); i++) {
      int next = stalled.path.get(i);
      if (!stalled.nav.allows(ahead, next)
          || !LocalInstance.isSafe(stalled.nav, ahead, next)
          || !admit(instance, 0, next)) {
        break;
      }
      ahead = next;
    }
    // By lot, so that a cut that failed is not made again.
    room = 1 - ROOM_BY_LOT + stalled.tieBreaker(world.now(), 0) % (2 * ROOM_BY_LOT + 1);
    // A unit that is enlisted late may be of a new kind, with other steps from the earlier
    // positions.
    for (int before = 0; before != instance.size(); ) {
      before = instance.size();
      for (int position = 0; position < instance.cells.size(); position++) {
        grow(instance, position);
      }
    }
    setGoals(instance, ahead);
    return instance.size() > 1 && instance.goals[0] > 0;
  }

  private static boolean isNarrow(NavGrid nav, int position) {
    return nav.area > 1 || Integer.bitCount(nav.legal(position)) <= 2;
  }

  private void grow(LocalInstance instance, int position) {
    int cell = instance.cells.getInt(position);
    for (int unit = 0; unit < instance.size(); unit++) {
      if (firstOnSameGround(instance, unit) == unit
          && (instance.allowed[unit] >>> position & 1) != 0) {
        NavGrid nav = instance.units.get(unit).nav;
        steps.outOf(nav, cell);
        for (int step = 0; step < steps.size(); step++) {
          instance.closed &=
              LocalInstance.isSafe(nav, cell, steps.end(step))
                  && isWanted(instance, nav, steps.end(step))
                  && admit(instance, unit, steps.end(step));
        }
      }
    }
  }

  private boolean isWanted(LocalInstance instance, NavGrid nav, int position) {
    if (instance.cells.contains(position) || isNarrow(nav, position)) {
      return true;
    }
    if (instance.cells.size() >= FEW_POSITIONS
        && room + instance.size() <= 0
        && !hasLargeUnit(instance)) {
      return false;
    }
    room -= world.occupant(position) == null ? 1 : 0;
    return true;
  }

  private static boolean hasLargeUnit(LocalInstance instance) {
    for (int unit = 0; unit < instance.size(); unit++) {
      if (instance.isLarge(unit)) {
        return true;
      }
    }
    return false;
  }

  private static int firstOnSameGround(LocalInstance instance, int unit) {
    int first = 0;
    while (instance.units.get(first).nav != instance.units.get(unit).nav) {
      first++;
    }
    return first;
  }

  /**
   * Lets the units of one's ground use a position, if there is room for it and for who is on it.
   */
  private boolean admit(LocalInstance instance, int unit, int cell) {
    NavGrid nav = instance.units.get(unit).nav;
    if (world.isReserved(nav, cell)) {
      return false;
    }
    for (int i = 0; i < nav.area; i++) {
      Unit occupant = world.occupant(nav.covered(cell, i));
      if (occupant != null && !instance.units.contains(occupant) && !addUnit(instance, occupant)) {
        return false;
      }
    }
    return allow(instance, nav, cell);
  }

  private boolean addUnit(LocalInstance instance, Unit unit) {
    if (!unit.isFree()
        || !getsOnWith(instance, unit)
        || instance.size() == LocalInstance.MAX_UNITS
        || instance.cells.size() == LocalInstance.MAX_POSITIONS) {
      return false;
    }
    int index = instance.size();
    instance.units.add(unit);
    instance.allowed[index] = 0;
    instance.allowed[index] = instance.allowed[firstOnSameGround(instance, index)];
    return allow(instance, unit.nav, unit.cell);
  }

  /** A unit makes way only for its own team, and never for its chaser. */
  private static boolean getsOnWith(LocalInstance instance, Unit unit) {
    for (int i = 0; i < instance.size(); i++) {
      Unit member = instance.units.get(i);
      if (member.team != unit.team
          || member.goal.chaseTarget() == unit.id
          || unit.goal.chaseTarget() == member.id) {
        return false;
      }
    }
    return true;
  }

  private static boolean allow(LocalInstance instance, NavGrid nav, int cell) {
    if (!instance.cells.contains(cell) && instance.cells.size() < LocalInstance.MAX_POSITIONS) {
      instance.cells.add(cell);
    }
    int position = instance.cells.indexOf(cell);
    for (int unit = 0; position >= 0 && unit < instance.size(); unit++) {
      instance.allowed[unit] |= instance.units.get(unit).nav == nav ? 1L << position : 0;
    }
    return position >= 0;
  }

  /**
   * Those whose targets lie elsewhere may be left anywhere, and so may idle ones that have room to
   * get home afterwards. The stalled unit must at least get ahead.
   */
  private void setGoals(LocalInstance instance, int ahead) {
    for (int unit = 0; unit < instance.size(); unit++) {
      Unit member = instance.units.get(unit);
      int goal = Places.wantsPlace(member) ? instance.cells.indexOf(member.target) : -1;
      boolean usable = goal >= 0 && (instance.allowed[unit] >>> goal & 1) != 0;
      instance.narrowTargets += usable && isTight(member) ? 1 : 0;
      if (unit == 0) {
        goal = usable ? goal : instance.cells.indexOf(ahead);
      } else if (!usable
          || !(instance.closed || (member.state == State.SEEKING && !isInTheOpen(member)))
          || isTaken(instance, unit, goal)) {
        goal = LocalInstance.NOWHERE;
      }
      instance.goals[unit] = goal;
      instance.groups[unit] = unit;
      for (int other = unit - 1; other >= 0; other--) {
        if (isBoundForPlace(instance, unit)
            && isBoundForPlace(instance, other)
            && Places.areInterchangeable(member, instance.units.get(other))) {
          instance.groups[unit] = other;
        }
      }
    }
  }

  private static boolean isTight(Unit unit) {
    return Integer.bitCount(unit.nav.legal(unit.target)) <= 2;
  }

  /** Whether a unit's target has no wall beside it, so that others cannot shut it out. */
  private static boolean isInTheOpen(Unit unit) {
    Terrain terrain = unit.nav.terrain;
    return unit.nav.area == 1
        && Integer.bitCount(terrain.openNeighbors(unit.target)) == Directions.COUNT;
  }

  private static boolean isTaken(LocalInstance instance, int unit, int goal) {
    for (int other = 0; other < unit; other++) {
      if (instance.goals[other] != LocalInstance.NOWHERE
          && Collisions.overlap(
              instance.units.get(unit).nav,
              instance.cells.getInt(goal),
              instance.units.get(other).nav,
              instance.cells.getInt(instance.goals[other]))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBoundForPlace(LocalInstance instance, int unit) {
    Unit member = instance.units.get(unit);
    return member.placed
        && !Places.insists(member)
        && instance.goals[unit] != LocalInstance.NOWHERE
        && instance.cells.getInt(instance.goals[unit]) == member.target;
  }
}
