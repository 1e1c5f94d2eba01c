package io.github.tilepath.crowd;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.map.ChangeLog;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Units of one cell that move together, in steps, and make way for each other.
 *
 * <p>Guaranteed: each step moves a unit by one legal step of the policy or not at all; no two units
 * share a cell, swap cells or cross diagonals; a pinned unit never moves; memory does not grow with
 * the number of steps; and the same calls on the same grid content give the same moves on every
 * machine. Cell costs steer the routes, but every move takes one step.
 *
 * <p>Not guaranteed: that routes are the cheapest, or that every unit arrives. Some arrangements
 * have no solution, and in a packed maze one that has may not be found.
 *
 * <p>Between steps, add and remove units, change goals and edit the grid freely. A unit that a wall
 * is built on stays there until it has a reachable goal elsewhere. Use a crowd on one thread at a
 * time. It keeps about 24 bytes a cell, and distances for the ground between each goal and its
 * units.
 */
public final class Crowd {
  /** What {@link #unitAt} returns for a cell with no unit. */
  public static final int NO_UNIT = -1;

  private final Floor floor;
  private final Reservations reservations;
  private final Distances distances;
  private final Places places;
  private final Stepper stepper;
  private final List<@Nullable Unit> units = new ArrayList<>();
  private final BitSet ids = new BitSet();

  /** Makes a crowd with no units. */
  public Crowd(Grid grid, NeighborPolicy policy) {
    floor = new Floor(grid, policy);
    reservations = new Reservations(floor.terrain);
    distances = new Distances(floor);
    places = new Places(floor, distances, reservations);
    stepper = new Stepper(floor, reservations, distances, places);
  }

  /**
   * Adds an idle unit on a cell that has none, and returns its number: the lowest not in use. Like
   * the start of a path, the cell may be blocked.
   */
  public int add(int x, int y) {
    int cell = floor.terrain.checkedCell("cell", x, y);
    if (floor.occupant(cell) != null) {
      throw new IllegalArgumentException(
          "cell (" + x + ", " + y + ") already holds unit " + unitAt(x, y));
    }
    Unit unit = new Unit(ids.nextClearBit(0), cell);
    if (unit.id == units.size()) {
      units.add(null);
    }
    units.set(unit.id, unit);
    ids.set(unit.id);
    floor.setOccupant(cell, unit);
    return unit.id;
  }

  /** Removes a unit. A later {@link #add} reuses its number. */
  public void remove(int unit) {
    setPinned(unit, false);
    clearGoal(unit);
    distances.release(get(unit));
    floor.setOccupant(get(unit).cell, null);
    units.set(unit, null);
    ids.clear(unit);
  }

  /** Returns whether a number is that of a unit. Every other method refuses one that is not. */
  public boolean contains(int unit) {
    return unit >= 0 && ids.get(unit);
  }

  /** Returns the number of units. */
  public int size() {
    return ids.cardinality();
  }

  /**
   * Sends a unit to a cell. Units sent to the same cell, or to that of a pinned unit, gather round
   * it. An idle unit that stands there gives the cell up, so pin a unit that is to be surrounded.
   * Setting the same goal again costs nothing.
   */
  public void setGoal(int unit, int goalX, int goalY) {
    Unit member = get(unit);
    int goal = floor.terrain.checkedCell("goal", goalX, goalY);
    if (goal != member.goal) {
      retarget(member, goal);
    }
  }

  /** Makes a unit idle, at home on the cell where it stands. */
  public void clearGoal(int unit) {
    retarget(get(unit), Unit.NOWHERE);
  }

  private void retarget(Unit unit, int goal) {
    unit.goal = goal;
    unit.checkedVersion = ChangeLog.NEVER;
    places.anchor(unit, unit.cell, false);
  }

  /**
   * Pins a unit or frees it. A pinned unit does not move, and is a wall to the others, for the
   * corner rule too. It keeps its goal for when it is freed.
   */
  public void setPinned(int unit, boolean pinned) {
    Unit member = get(unit);
    if (member.pinned != pinned) {
      member.pinned = pinned;
      reservations.cancel(member);
      floor.refresh(member.cell);
    }
  }

  /** Returns whether a unit is pinned. */
  public boolean isPinned(int unit) {
    return get(unit).pinned;
  }

  /** Moves every unit by one cell, or lets it wait. */
  public void step() {
    stepper.step(units);
  }

  /** Returns a unit's column. */
  public int x(int unit) {
    return floor.terrain.x(get(unit).cell);
  }

  /** Returns a unit's row. */
  public int y(int unit) {
    return floor.terrain.y(get(unit).cell);
  }

  /** Returns the unit on a cell, or {@link #NO_UNIT}. */
  public int unitAt(int x, int y) {
    Unit occupant = floor.occupant(floor.terrain.checkedCell("cell", x, y));
    return occupant == null ? NO_UNIT : occupant.id;
  }

  /** Returns what a unit is doing, on the grid as it is now. It takes no search. */
  public UnitStatus status(int unit) {
    Unit member = get(unit);
    if (member.goal == Unit.NOWHERE) {
      return UnitStatus.IDLE;
    }
    floor.refresh();
    if (!floor.canApproach(member.cell, member.goal)) {
      return UnitStatus.UNREACHABLE;
    }
    boolean inGroup = member.seeksGoal && member.isAtTarget() && places.hasPlace(member);
    return member.cell == member.goal || inGroup ? UnitStatus.ARRIVED : UnitStatus.EN_ROUTE;
  }

  private Unit get(int unit) {
    Unit member = contains(unit) ? units.get(unit) : null;
    if (member == null) {
      throw new IllegalArgumentException(
          "unit is " + unit + " but must be a number from add that has not been removed");
    }
    return member;
  }
}
