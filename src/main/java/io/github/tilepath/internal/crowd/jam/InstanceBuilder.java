package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.StepCursor;

/**
 * Builds a {@link LocalInstance} from the next part of a stalled unit's path and the space around
 * it.
 */
final class InstanceBuilder {
  private static final int MOVES_AHEAD = 20;

  /** An instance always takes this many positions, if there are as many. */
  private static final int FEW_POSITIONS = 18;

  /**
   * Beyond those, it takes about one free cell of open ground for each unit, since more would only
   * slow the search. The number varies by this much, so that a failed instance is not built again.
   */
  private static final int SPACE_VARIATION = 3;

  private final World world;

  /** The number of free cells on open ground that are still wanted, beyond one for each unit. */
  private int wantedSpace;

  InstanceBuilder(World world) {
    this.world = world;
  }

  /** Fills an instance, and returns whether there is anything to solve in it. */
  boolean build(Unit stalled, LocalInstance instance) {
    instance.clear();
    instance.isComplete = true;
    addUnit(instance, stalled);
    int ahead = stalled.cell;
    for (int i = 1; i <= MOVES_AHEAD && i < stalled.path.size(); i++) {
      int next = stalled.path.get(i);
      if (!stalled.nav.allows(ahead, next)
          || !stalled.nav.isReversible(ahead, next)
          || !addPosition(instance, stalled.nav, next)) {
        break;
      }
      ahead = next;
    }
    wantedSpace =
        1 - SPACE_VARIATION + stalled.tieBreaker(world.now(), 0) % (2 * SPACE_VARIATION + 1);
    // A unit that is added late may be of a new kind, which has other moves from earlier positions.
    for (int before = 0; before != instance.size(); ) {
      before = instance.size();
      for (int position = 0; position < instance.cells.size(); position++) {
        addSuccessors(instance, position);
      }
    }
    setGoals(instance, ahead);
    return instance.size() > 1 && instance.goals[0] > 0;
  }

  private void addSuccessors(LocalInstance instance, int position) {
    int cell = instance.cells.getInt(position);
    for (int unit = 0; unit < instance.size(); unit++) {
      NavGrid nav = instance.nav(unit);
      if (firstUnitOn(instance, nav) == unit && instance.allows(unit, position)) {
        for (StepCursor move = nav.successors(cell); move.next(); ) {
          int next = move.cell();
          instance.isComplete &=
              nav.isReversible(cell, next)
                  && isWanted(instance, nav, next)
                  && addPosition(instance, nav, next);
        }
      }
    }
  }

  private boolean isWanted(LocalInstance instance, NavGrid nav, int cell) {
    if (instance.cells.contains(cell) || nav.area > 1 || nav.isCorridor(cell)) {
      return true;
    }
    boolean hasLargeUnit = false;
    for (int unit = 0; unit < instance.size(); unit++) {
      hasLargeUnit |= instance.isLarge(unit);
    }
    if (instance.cells.size() >= FEW_POSITIONS
        && wantedSpace + instance.size() <= 0
        && !hasLargeUnit) {
      return false;
    }
    wantedSpace -= world.occupant(cell) == null ? 1 : 0;
    return true;
  }

  private static int firstUnitOn(LocalInstance instance, NavGrid nav) {
    int first = 0;
    while (instance.nav(first) != nav) {
      first++;
    }
    return first;
  }

  /** Lets the units on a grid use a position, if the instance has room for it and its occupants. */
  private boolean addPosition(LocalInstance instance, NavGrid nav, int cell) {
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
    int index = instance.size();
    if (!unit.isFree()
        || (index > 0 && !unit.yieldsTo(instance.units.get(0)))
        || index == LocalInstance.MAX_UNITS
        || instance.cells.size() == LocalInstance.MAX_POSITIONS) {
      return false;
    }
    instance.units.add(unit);
    int first = firstUnitOn(instance, unit.nav);
    instance.allowed[index] = first == index ? 0 : instance.allowed[first];
    return allow(instance, unit.nav, unit.cell);
  }

  private static boolean allow(LocalInstance instance, NavGrid nav, int cell) {
    if (!instance.cells.contains(cell) && instance.cells.size() < LocalInstance.MAX_POSITIONS) {
      instance.cells.add(cell);
    }
    int position = instance.cells.indexOf(cell);
    for (int unit = 0; position >= 0 && unit < instance.size(); unit++) {
      instance.allowed[unit] |= instance.nav(unit) == nav ? 1L << position : 0;
    }
    return position >= 0;
  }

  /**
   * The stalled unit must reach its target, or at least get ahead. Another unit gets a goal only if
   * its target lies in the instance, and it might be unable to get there by itself afterwards.
   */
  private void setGoals(LocalInstance instance, int ahead) {
    for (int unit = 0; unit < instance.size(); unit++) {
      Unit member = instance.units.get(unit);
      int goal = targetOf(instance, unit);
      if (unit == 0) {
        goal = goal == LocalInstance.NO_GOAL ? instance.cells.indexOf(ahead) : goal;
      } else if (goal != LocalInstance.NO_GOAL) {
        boolean matters =
            instance.isComplete || (member.state == State.SEEKING && !isInTheOpen(member));
        goal = matters && !isTaken(instance, unit, goal) ? goal : LocalInstance.NO_GOAL;
      }
      instance.goals[unit] = goal;
      instance.groups[unit] = unit;
      for (int other = unit - 1; other >= 0; other--) {
        if (goalIsPlace(instance, unit)
            && goalIsPlace(instance, other)
            && Places.canSwap(member, instance.units.get(other))) {
          instance.groups[unit] = other;
        }
      }
    }
  }

  /** Returns the position on which a unit is to rest, if the instance has that position. */
  static int targetOf(LocalInstance instance, int unit) {
    Unit member = instance.units.get(unit);
    int position = instance.cells.indexOf(member.target);
    return Places.wantsPlace(member) && instance.allows(unit, position)
        ? position
        : LocalInstance.NO_GOAL;
  }

  /**
   * Whether a unit's target has no wall beside it, so that other units cannot shut the unit out.
   */
  private static boolean isInTheOpen(Unit unit) {
    return unit.nav.area == 1 && unit.nav.terrain.openNeighbors(unit.target) == Directions.ALL;
  }

  private static boolean isTaken(LocalInstance instance, int unit, int goal) {
    for (int other = 0; other < unit; other++) {
      int taken = instance.goals[other];
      if (taken != LocalInstance.NO_GOAL && instance.overlap(unit, goal, other, taken)) {
        return true;
      }
    }
    return false;
  }

  private static boolean goalIsPlace(LocalInstance instance, int unit) {
    int goal = instance.goals[unit];
    return goal != LocalInstance.NO_GOAL && goal == targetOf(instance, unit);
  }
}
