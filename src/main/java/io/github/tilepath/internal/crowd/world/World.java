package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The units of a crowd, the grids that they walk on, which unit stands where, and the time. */
public final class World {
  public final Terrain grid;
  public final Moves moves;
  public final Budget budget = new Budget();
  public final GoalQueries queries = new GoalQueries();
  public final List<NavGrid> navGrids = new ArrayList<>();
  public final Traffic traffic;
  public final Activity activity;

  private final IntArrayPool arrays = new IntArrayPool();

  /** For each cell that is occupied, the number of the unit on it. */
  private final int[] occupants;

  /** One bit for each occupied cell. Most cells are empty, and the bits stay in the CPU's cache. */
  private final long[] occupied;

  /** The cells that only the units of a jam may enter. */
  private final BitSet reserved;

  private final BitSet ids = new BitSet();

  private @Nullable Unit[] units = new Unit[16];

  /** All numbers below this one are in use. */
  private int lowestFreeId;

  private int size;
  private long now;

  public World(Terrain grid, Moves moves, long now) {
    this.grid = grid;
    this.moves = moves;
    this.now = now;
    traffic = new Traffic(grid.cellSlots());
    activity = new Activity(grid, now);
    occupants = new int[grid.cellSlots()];
    occupied = new long[(grid.cellSlots() >> 6) + 2];
    reserved = new BitSet(grid.cellSlots());
  }

  /** The number of steps so far. */
  public long now() {
    return now;
  }

  public void endStep() {
    now++;
  }

  public int size() {
    return size;
  }

  /** No unit has this number or a higher one. */
  public int idLimit() {
    return ids.length();
  }

  public int freeId() {
    lowestFreeId = ids.nextClearBit(lowestFreeId);
    return lowestFreeId;
  }

  public @Nullable Unit unit(int id) {
    return id >= 0 && id < units.length ? units[id] : null;
  }

  /** Returns the unit that an argument of the game names, or throws. */
  public Unit checkedUnit(String name, int id) {
    Unit unit = unit(id);
    if (unit == null) {
      throw new IllegalArgumentException(
          name + " is " + id + " but must be a number from add that has not been removed");
    }
    return unit;
  }

  public @Nullable Unit chaseTarget(Unit unit) {
    return unit(unit.goal.chaseTarget());
  }

  /** Returns the one cell that a unit's goal is at or around, or else {@link Lattice#NO_CELL}. */
  public int goalCenter(Unit unit) {
    GoalQuery query = unit.goal.query();
    Unit target = chaseTarget(unit);
    return target != null ? target.cell : query != null ? query.center(grid) : unit.goal.cell();
  }

  public @Nullable Unit occupant(int cell) {
    return (occupied[cell >> 6] >>> cell & 1) != 0 ? units[occupants[cell]] : null;
  }

  /**
   * A quick test of the 3 by 3 cells around a cell. If it returns true, at most one is occupied.
   */
  public boolean isLonely(int cell) {
    int row = grid.offset(Directions.SOUTH);
    if (cell <= row || cell + row + 1 >= occupants.length) {
      return false;
    }
    return countThree(cell - row - 1) + countThree(cell - 1) + countThree(cell + row - 1) <= 1;
  }

  private int countThree(int first) {
    return Long.bitCount(occupiedFrom(first) & 7);
  }

  /** Returns one bit for each of 64 cells that follow each other, set where a unit stands. */
  public long occupiedFrom(int first) {
    return occupied[first >> 6] >>> first | occupied[(first >> 6) + 1] << 1 << ~first;
  }

  /** Returns any unit but {@code except} on the footprint at a position. */
  public @Nullable Unit occupant(NavGrid nav, int position, @Nullable Unit except) {
    for (int i = 0; i < nav.area; i++) {
      Unit other = occupant(nav.covered(position, i));
      if (other != null && other != except) {
        return other;
      }
    }
    return null;
  }

  /** Returns any other unit on the cells that this unit would cover at a position. */
  public @Nullable Unit otherAt(Unit unit, int position) {
    return occupant(unit.nav, position, unit);
  }

  /** Whether this unit at a position would overlap a resting unit of some sort. */
  public boolean hasObstacle(Unit unit, int position, Obstacles obstacles) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = occupant(unit.nav.covered(position, i));
      if (other != null && other != unit && obstacles.include(other, unit.team)) {
        return true;
      }
    }
    return false;
  }

  /** Returns any pinned unit on the footprint at a position. */
  public @Nullable Unit pinnedUnit(NavGrid nav, int position) {
    for (int i = 0; i < nav.area; i++) {
      Unit occupant = occupant(nav.covered(position, i));
      if (occupant != null && occupant.pinned) {
        return occupant;
      }
    }
    return null;
  }

  /** Returns the navigation grid for a game's grid or view. Kinds on the same one share it. */
  public NavGrid navGrid(Terrain source) {
    for (int i = 0; i < navGrids.size(); i++) {
      if (navGrids.get(i).source == source) {
        return navGrids.get(i);
      }
    }
    NavGrid nav = new NavGrid(navGrids.size(), source, moves, true);
    navGrids.add(nav);
    for (Unit unit : units) {
      if (unit != null && unit.pinned) {
        nav.copy.countBlocker(unit.cell, unit.nav.width, unit.nav.height, 1);
      }
    }
    return nav;
  }

  /**
   * Returns a position for a unit on some ground, or throws unless only that unit is in the way.
   */
  public int checkedPosition(Terrain ground, int x, int y, @Nullable Unit unit) {
    NavGrid nav = navGrid(ground);
    int position = grid.checkedCell("cell", x, y);
    if (!nav.fitsOnGrid(position)) {
      String format =
          "a unit of %d by %d at (%d, %d) is partly outside the grid, which is %d by %d";
      throw Checks.outside(format, nav.width, nav.height, x, y, grid.width(), grid.height());
    }
    for (int i = 0; i < nav.area; i++) {
      int cell = nav.covered(position, i);
      Unit other = occupant(cell);
      if (other != null && other != unit) {
        throw Checks.badValue(
            "cell (%d, %d) already holds unit %d", grid.x(cell), grid.y(cell), other.id);
      }
    }
    return position;
  }

  /** The number and the footprint must be free. */
  public Unit add(int id, Kind kind, int cell) {
    NavGrid nav = navGrid(kind.terrain);
    if (id >= units.length) {
      units = Arrays.copyOf(units, 2 * (id + 1));
    }
    Unit unit = new Unit(id, kind, nav, new GuidePath(id, nav, cell, traffic, arrays));
    units[id] = unit;
    ids.set(id);
    size++;
    cover(unit);
    return unit;
  }

  /** The unit must have no goal, no chasers and no pin. */
  public void remove(Unit unit) {
    uncover(unit);
    units[unit.id] = null;
    ids.clear(unit.id);
    lowestFreeId = Math.min(lowestFreeId, unit.id);
    size--;
  }

  public void setTeam(Unit unit, int team) {
    unit.team = team;
  }

  /** The unit must not be in that state already. */
  public void setPinned(Unit unit, boolean pinned) {
    unit.pinned = pinned;
    for (int i = 0; i < navGrids.size(); i++) {
      navGrids
          .get(i)
          .copy
          .countBlocker(unit.cell, unit.nav.width, unit.nav.height, pinned ? 1 : -1);
    }
  }

  /** Adds a unit to the chasers of its chase target, if it has one. */
  public void linkChaser(Unit unit) {
    Unit target = chaseTarget(unit);
    if (target != null) {
      unit.previousChaser = null;
      unit.nextChaser = target.firstChaser;
      if (target.firstChaser != null) {
        target.firstChaser.previousChaser = unit;
      }
      target.firstChaser = unit;
    }
  }

  /** Undoes {@link #linkChaser}, before the unit's goal changes. */
  public void unlinkChaser(Unit unit) {
    Unit target = chaseTarget(unit);
    if (target == null) {
      return;
    }
    if (unit.previousChaser == null) {
      target.firstChaser = unit.nextChaser;
    } else {
      unit.previousChaser.nextChaser = unit.nextChaser;
    }
    if (unit.nextChaser != null) {
      unit.nextChaser.previousChaser = unit.previousChaser;
    }
  }

  /** Moves all of these units to their next positions at once. */
  public void moveAll(List<Unit> movers) {
    for (int i = 0; i < movers.size(); i++) {
      uncover(movers.get(i));
    }
    for (int i = 0; i < movers.size(); i++) {
      movers.get(i).cell = movers.get(i).next;
      cover(movers.get(i));
    }
  }

  /** Moves one unit to a position that no other unit covers. */
  public void move(Unit unit, int position) {
    uncover(unit);
    unit.cell = position;
    cover(unit);
  }

  /** Puts a unit that is not pinned at rest on a position that no other unit covers. */
  public void teleport(Unit unit, int position) {
    move(unit, position);
    unit.motion.stopAt(position, now);
    unit.drawOffset.clear();
    unit.path.reset(position);
  }

  private void uncover(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(unit.cell, i);
      occupied[cell >> 6] &= ~(1L << cell);
    }
  }

  private void cover(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(unit.cell, i);
      occupied[cell >> 6] |= 1L << cell;
      occupants[cell] = unit.id;
    }
  }

  /** Reserves the footprint at a position for the units of a jam, or releases it. */
  public void setReserved(NavGrid nav, int position, boolean value) {
    for (int i = 0; i < nav.area; i++) {
      reserved.set(nav.covered(position, i), value);
    }
  }

  public boolean isReserved(NavGrid nav, int position) {
    for (int i = 0; i < nav.area; i++) {
      if (reserved.get(nav.covered(position, i))) {
        return true;
      }
    }
    return false;
  }
}
