package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The crowd's units and grounds, who stands where, and the clock. */
public final class World {
  public final Terrain grid;
  public final Moves moves;
  public final Budget budget = new Budget();
  public final IntArrayPool arrays = new IntArrayPool();
  public final GoalQueries orders = new GoalQueries();
  public final List<NavGrid> navGrids = new ArrayList<>();

  /** For each cell that is occupied, the number of the unit on it. */
  private final int[] occupants;

  /** A bit for each cell that has one. Most have none, and these stay in the cache. */
  private final long[] covered;

  private final BitSet reserved;
  private final BitSet ids = new BitSet();
  private final IntArrayList positions = new IntArrayList();

  private @Nullable Unit[] units = new Unit[16];

  private int size;
  private long now;

  public World(Terrain grid, Moves moves, long now) {
    this.grid = grid;
    this.moves = moves;
    this.now = now;
    occupants = new int[grid.cellSlots()];
    covered = new long[(grid.cellSlots() >> 6) + 1];
    reserved = new BitSet(grid.cellSlots());
  }

  /** The number of steps so far. */
  public long now() {
    return now;
  }

  public int size() {
    return size;
  }

  /** No unit has this number or a higher one. */
  public int idLimit() {
    return ids.length();
  }

  public int freeId() {
    return ids.nextClearBit(0);
  }

  public @Nullable Unit unit(int id) {
    return id >= 0 && id < units.length ? units[id] : null;
  }

  /** The unit that one chases, if any. */
  public @Nullable Unit chaseTarget(Unit unit) {
    return unit(unit.goal.chaseTarget());
  }

  /** The one cell that a unit's goal is at or round, or {@link Lattice#NO_CELL}. */
  public int site(Unit unit) {
    GoalQuery order = unit.goal.order();
    Unit chaseTarget = chaseTarget(unit);
    return order != null
        ? order.site(grid)
        : chaseTarget != null ? chaseTarget.cell : unit.goal.cell();
  }

  /** Whether a chaser at a position would be in range of its quarry, or touch it. */
  public boolean isNearEnough(Unit chaser, int position) {
    return isWithin(chaser, position, Math.max(chaser.goal.range(), 1));
  }

  /** Whether a chaser at a position would be within some range of its quarry. */
  public boolean isWithin(Unit chaser, int position, double range) {
    Unit chaseTarget = chaseTarget(chaser);
    NavGrid nav = chaser.nav;
    int left = grid.x(position);
    int top = grid.y(position);
    for (int i = 0; chaseTarget != null && i < chaseTarget.nav.area; i++) {
      int x = grid.x(chaseTarget.nav.covered(chaseTarget.cell, i));
      int y = grid.y(chaseTarget.nav.covered(chaseTarget.cell, i));
      if (nav.ruler.remoteness(left, top, left + nav.width - 1, top + nav.height - 1, x, y, x, y)
          <= Ruler.remotenessOf(range)) {
        return true;
      }
    }
    return false;
  }

  public boolean isOccupied(int cell) {
    return (covered[cell >> 6] >>> cell & 1) != 0;
  }

  public @Nullable Unit occupant(int cell) {
    return isOccupied(cell) ? units[occupants[cell]] : null;
  }

  /** Any unit but this one on the cells that it would cover at a position. */
  public @Nullable Unit otherAt(Unit unit, int position) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = occupant(unit.nav.covered(position, i));
      if (other != null && other != unit) {
        return other;
      }
    }
    return null;
  }

  /** Whether a unit of another team rests on the cells that one would cover at a position. */
  public boolean hasRestingFoe(Unit unit, int position) {
    for (int i = 0; i < unit.nav.area; i++) {
      Unit other = occupant(unit.nav.covered(position, i));
      if (other != null && other.team != unit.team && other.isResting()) {
        return true;
      }
    }
    return false;
  }

  /** Likewise, of any team. */
  public boolean hasRestingUnit(Unit unit, int position) {
    Unit other = otherAt(unit, position);
    return other != null && other.isResting();
  }

  /** Any pinned unit on the footprint at a position. */
  public @Nullable Unit pinnedUnit(NavGrid nav, int position) {
    for (int i = 0; i < nav.area; i++) {
      Unit occupant = occupant(nav.covered(position, i));
      if (occupant != null && occupant.pinned) {
        return occupant;
      }
    }
    return null;
  }

  /** Kinds that walk on the same grid share its ground. */
  public NavGrid nav(Terrain source) {
    for (int i = 0; i < navGrids.size(); i++) {
      if (navGrids.get(i).source == source) {
        return navGrids.get(i);
      }
    }
    NavGrid nav = new NavGrid(navGrids.size(), source, moves);
    navGrids.add(nav);
    for (Unit unit : units) {
      if (unit != null && unit.pinned) {
        countPin(nav, unit, 1);
      }
    }
    return nav;
  }

  /** Begins a step on a ground, and returns whether that has changed since the last. */
  public boolean settle(NavGrid nav) {
    positions.clear();
    for (int id = 0, limit = nav.copy.isUnsettled() ? idLimit() : 0; id < limit; id++) {
      Unit unit = unit(id);
      if (unit != null && unit.nav == nav) {
        positions.add(unit.cell);
      }
    }
    nav.copy.settle(positions);
    return nav.copy.changes.any();
  }

  /** Any unit on the footprint at a position. */
  public @Nullable Unit occupant(NavGrid nav, int position) {
    Unit found = null;
    for (int i = 0; i < nav.area && found == null; i++) {
      found = occupant(nav.covered(position, i));
    }
    return found;
  }

  /** The number and the footprint must be free. */
  public Unit add(int id, Kind kind, int cell) {
    NavGrid nav = nav(kind.terrain);
    if (id >= units.length) {
      units = Arrays.copyOf(units, 2 * (id + 1));
    }
    Unit unit = new Unit(id, kind.index, nav, kind.pace, cell, arrays);
    units[id] = unit;
    ids.set(id);
    size++;
    cover(unit);
    nav.copy.unsettle();
    return unit;
  }

  public void remove(Unit unit) {
    leave(unit);
    units[unit.id] = null;
    ids.clear(unit.id);
    size--;
    unit.nav.copy.unsettle();
  }

  public void setTeam(Unit unit, int team) {
    unit.team = team;
  }

  /** It must not be so already. */
  public void setPinned(Unit unit, boolean pinned) {
    unit.pinned = pinned;
    for (int i = 0; i < navGrids.size(); i++) {
      countPin(navGrids.get(i), unit, pinned ? 1 : -1);
    }
  }

  private void countPin(NavGrid nav, Unit unit, int change) {
    nav.copy.refresh();
    int left = grid.x(unit.cell) + grid.width();
    int top = grid.y(unit.cell) + grid.height();
    for (int dy = 1 - Math.min(nav.height, grid.height()); dy < unit.nav.height; dy++) {
      for (int dx = 1 - Math.min(nav.width, grid.width()); dx < unit.nav.width; dx++) {
        nav.copy.countPin(
            grid.cell((left + dx) % grid.width(), (top + dy) % grid.height()), change);
      }
    }
  }

  /** Moves each of these units to its next position, and ends the step. */
  public void advance(List<Unit> movers) {
    for (int i = 0; i < movers.size(); i++) {
      leave(movers.get(i));
    }
    for (int i = 0; i < movers.size(); i++) {
      movers.get(i).cell = movers.get(i).next;
      cover(movers.get(i));
    }
    now++;
  }

  /** Moves one unit to its next position, which must be empty. */
  public void move(Unit unit) {
    leave(unit);
    unit.cell = unit.next;
    cover(unit);
  }

  private void leave(Unit unit) {
    NavGrid nav = unit.nav;
    if (!nav.terrain.isRegular(moves, unit.cell) || !nav.terrain.isOpen(unit.cell)) {
      nav.copy.unsettle();
    }
    for (int i = 0; i < nav.area; i++) {
      int cell = nav.covered(unit.cell, i);
      covered[cell >> 6] &= ~(1L << cell);
    }
  }

  private void cover(Unit unit) {
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(unit.cell, i);
      covered[cell >> 6] |= 1L << cell;
      occupants[cell] = unit.id;
    }
  }

  /** Keeps the footprint at a position for the units of a jam, or gives it back. */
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
