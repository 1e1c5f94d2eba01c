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
public final class Board {
  public final Terrain grid;
  public final Moves moves;
  public final Budget budget = new Budget();
  public final CellArrays arrays = new CellArrays();
  public final Orders orders = new Orders();
  public final List<Ground> grounds = new ArrayList<>();

  /** For each cell that is occupied, the number of the unit on it. */
  private final int[] occupants;

  /** A bit for each cell that has one. Most have none, and these stay in the cache. */
  private final long[] covered;

  private final BitSet fenced;
  private final BitSet ids = new BitSet();
  private final IntArrayList positions = new IntArrayList();

  private @Nullable Unit[] units = new Unit[16];

  private int size;
  private long now;

  public Board(Terrain grid, Moves moves, long now) {
    this.grid = grid;
    this.moves = moves;
    this.now = now;
    occupants = new int[grid.cellSlots()];
    covered = new long[(grid.cellSlots() >> 6) + 1];
    fenced = new BitSet(grid.cellSlots());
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
  public @Nullable Unit quarry(Unit unit) {
    return unit(unit.goal.quarry());
  }

  /** The one cell that a unit's goal is at or round, or {@link Lattice#NO_CELL}. */
  public int site(Unit unit) {
    Order order = unit.goal.order();
    Unit quarry = quarry(unit);
    return order != null ? order.site(grid) : quarry != null ? quarry.cell : unit.goal.cell();
  }

  /** Whether a chaser at a position would be in range of its quarry, or touch it. */
  public boolean isNearEnough(Unit chaser, int position) {
    return isWithin(chaser, position, Math.max(chaser.goal.range(), 1));
  }

  /** Whether a chaser at a position would be within some range of its quarry. */
  public boolean isWithin(Unit chaser, int position, double range) {
    Unit quarry = quarry(chaser);
    Ground ground = chaser.ground;
    int left = grid.x(position);
    int top = grid.y(position);
    for (int i = 0; quarry != null && i < quarry.ground.area; i++) {
      int x = grid.x(quarry.ground.covered(quarry.cell, i));
      int y = grid.y(quarry.ground.covered(quarry.cell, i));
      if (ground.ruler.remoteness(
              left, top, left + ground.width - 1, top + ground.height - 1, x, y, x, y)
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
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = occupant(unit.ground.covered(position, i));
      if (other != null && other != unit) {
        return other;
      }
    }
    return null;
  }

  /** Whether a unit of another team rests on the cells that one would cover at a position. */
  public boolean hasRestingFoe(Unit unit, int position) {
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = occupant(unit.ground.covered(position, i));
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
  public @Nullable Unit pinnedUnit(Ground ground, int position) {
    for (int i = 0; i < ground.area; i++) {
      Unit occupant = occupant(ground.covered(position, i));
      if (occupant != null && occupant.pinned) {
        return occupant;
      }
    }
    return null;
  }

  /** Kinds that walk on the same grid share its ground. */
  public Ground ground(Terrain source) {
    for (int i = 0; i < grounds.size(); i++) {
      if (grounds.get(i).source == source) {
        return grounds.get(i);
      }
    }
    Ground ground = new Ground(grounds.size(), source, moves);
    grounds.add(ground);
    for (Unit unit : units) {
      if (unit != null && unit.pinned) {
        countPin(ground, unit, 1);
      }
    }
    return ground;
  }

  /** Begins a step on a ground, and returns whether that has changed since the last. */
  public boolean settle(Ground ground) {
    positions.clear();
    for (int id = 0, limit = ground.mirror.isUnsettled() ? idLimit() : 0; id < limit; id++) {
      Unit unit = unit(id);
      if (unit != null && unit.ground == ground) {
        positions.add(unit.cell);
      }
    }
    ground.mirror.settle(positions);
    return ground.mirror.changes.any();
  }

  /** Any unit on the footprint at a position. */
  public @Nullable Unit occupant(Ground ground, int position) {
    Unit found = null;
    for (int i = 0; i < ground.area && found == null; i++) {
      found = occupant(ground.covered(position, i));
    }
    return found;
  }

  /** The number and the footprint must be free. */
  public Unit add(int id, Kind kind, int cell) {
    Ground ground = ground(kind.terrain);
    if (id >= units.length) {
      units = Arrays.copyOf(units, 2 * (id + 1));
    }
    Unit unit = new Unit(id, kind.index, ground, kind.pace, cell, arrays);
    units[id] = unit;
    ids.set(id);
    size++;
    cover(unit);
    ground.mirror.unsettle();
    return unit;
  }

  public void remove(Unit unit) {
    leave(unit);
    units[unit.id] = null;
    ids.clear(unit.id);
    size--;
    unit.ground.mirror.unsettle();
  }

  public void setTeam(Unit unit, int team) {
    unit.team = team;
  }

  /** It must not be so already. */
  public void setPinned(Unit unit, boolean pinned) {
    unit.pinned = pinned;
    for (int i = 0; i < grounds.size(); i++) {
      countPin(grounds.get(i), unit, pinned ? 1 : -1);
    }
  }

  private void countPin(Ground ground, Unit unit, int change) {
    ground.mirror.refresh();
    int left = grid.x(unit.cell) + grid.width();
    int top = grid.y(unit.cell) + grid.height();
    for (int dy = 1 - Math.min(ground.height, grid.height()); dy < unit.ground.height; dy++) {
      for (int dx = 1 - Math.min(ground.width, grid.width()); dx < unit.ground.width; dx++) {
        ground.mirror.countPin(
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
    Ground ground = unit.ground;
    if (!ground.terrain.isRegular(moves, unit.cell) || !ground.terrain.isOpen(unit.cell)) {
      ground.mirror.unsettle();
    }
    for (int i = 0; i < ground.area; i++) {
      int cell = ground.covered(unit.cell, i);
      covered[cell >> 6] &= ~(1L << cell);
    }
  }

  private void cover(Unit unit) {
    for (int i = 0; i < unit.ground.area; i++) {
      int cell = unit.ground.covered(unit.cell, i);
      covered[cell >> 6] |= 1L << cell;
      occupants[cell] = unit.id;
    }
  }

  /** Keeps the footprint at a position for the units of a jam, or gives it back. */
  public void setFenced(Ground ground, int position, boolean value) {
    for (int i = 0; i < ground.area; i++) {
      fenced.set(ground.covered(position, i), value);
    }
  }

  public boolean isFenced(Ground ground, int position) {
    for (int i = 0; i < ground.area; i++) {
      if (fenced.get(ground.covered(position, i))) {
        return true;
      }
    }
    return false;
  }
}
