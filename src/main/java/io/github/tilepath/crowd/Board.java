package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The crowd's units, who stands where, and the clock. */
final class Board {
  final Terrain grid;
  final Moves moves;

  private final Ruler ruler;
  private final @Nullable Unit[] occupants;
  private final boolean[] fenced;
  private final List<@Nullable Unit> units = new ArrayList<>();
  private final BitSet ids = new BitSet();
  private long now;

  Board(Terrain grid, Moves moves, long now) {
    this.grid = grid;
    this.moves = moves;
    this.now = now;
    ruler = new Ruler(grid, moves);
    occupants = new Unit[grid.cellSlots()];
    fenced = new boolean[grid.cellSlots()];
  }

  /** The number of steps so far. */
  long now() {
    return now;
  }

  int size() {
    return ids.cardinality();
  }

  /** No unit has this number or a higher one. */
  int idLimit() {
    return ids.length();
  }

  int freeId() {
    return ids.nextClearBit(0);
  }

  @Nullable Unit unit(int id) {
    return id >= 0 && id < units.size() ? units.get(id) : null;
  }

  @Nullable Unit occupant(int cell) {
    return occupants[cell];
  }

  /** Any unit on the footprint at a position. */
  @Nullable Unit occupant(Ground ground, int position) {
    Unit found = null;
    for (int i = 0; i < ground.area && found == null; i++) {
      found = occupants[ground.covered(position, i)];
    }
    return found;
  }

  /** Any pinned unit on the footprint at a position. */
  @Nullable Unit pinnedUnit(Ground ground, int position) {
    for (int i = 0; i < ground.area; i++) {
      Unit occupant = occupants[ground.covered(position, i)];
      if (occupant != null && occupant.pinned) {
        return occupant;
      }
    }
    return null;
  }

  void add(Unit unit) {
    while (units.size() <= unit.id) {
      units.add(null);
    }
    units.set(unit.id, unit);
    ids.set(unit.id);
    cover(unit, unit);
  }

  void remove(Unit unit) {
    cover(unit, null);
    units.set(unit.id, null);
    ids.clear(unit.id);
  }

  void setPinned(Unit unit, boolean pinned) {
    unit.pinned = pinned;
  }

  /** Moves each of these units to its next position, and ends the step. */
  void advance(List<Unit> movers) {
    for (int i = 0; i < movers.size(); i++) {
      cover(movers.get(i), null);
    }
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      unit.cell = unit.next;
      unit.readyAt = now + unit.pace;
      cover(unit, unit);
    }
    now++;
  }

  private void cover(Unit unit, @Nullable Unit occupant) {
    for (int i = 0; i < unit.ground.area; i++) {
      occupants[unit.ground.covered(unit.cell, i)] = occupant;
    }
  }

  /** Keeps the footprint at a position for the units of a jam, or gives it back. */
  void setFenced(Ground ground, int position, boolean value) {
    for (int i = 0; i < ground.area; i++) {
      fenced[ground.covered(position, i)] = value;
    }
  }

  boolean isFenced(Ground ground, int position) {
    for (int i = 0; i < ground.area; i++) {
      if (fenced[ground.covered(position, i)]) {
        return true;
      }
    }
    return false;
  }

  /** The length of the shortest walk between two cells, were there no walls or links. */
  long walk(int from, int to) {
    return ruler.walk(grid.x(from), grid.y(from), grid.x(to), grid.y(to));
  }

  boolean isWithin(int steps, int from, int to) {
    return walk(from, to) <= (long) steps * Costs.STRAIGHT;
  }
}
