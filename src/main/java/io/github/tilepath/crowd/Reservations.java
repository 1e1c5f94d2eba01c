package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Directions;
import io.github.tilepath.internal.map.Terrain;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Who plans to be where, for the next few steps. It also keeps the crowd's clock. */
final class Reservations {
  /** More steps than any plan spans. */
  static final int RING = 32;

  private final Terrain terrain;

  /** For each cell, a bit for each slot of the ring in which it is reserved. */
  private final int[] reserved;

  /** For each reservation, the direction in which its unit enters the cell. */
  private final Long2IntOpenHashMap arrivals = new Long2IntOpenHashMap();

  private long now;

  Reservations(Terrain terrain) {
    this.terrain = terrain;
    reserved = new int[terrain.cellSlots()];
  }

  static int slot(long time) {
    return (int) time & (RING - 1);
  }

  long now() {
    return now;
  }

  void tick() {
    now++;
  }

  private boolean isReserved(int cell, long time) {
    return (reserved[cell] >>> slot(time) & 1) != 0;
  }

  /** Whether anyone plans to be on a cell later than a time. */
  boolean isWantedAfter(int cell, long time) {
    return Integer.rotateRight(reserved[cell], slot(now)) >>> (time - now) >>> 1 != 0;
  }

  /** Whether a step that ends at a time meets, swaps with or crosses no planned one. */
  boolean allows(int from, int direction, long time) {
    if (isReserved(from + terrain.offset(direction), time)) {
      return false;
    }
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    if (Directions.isDiagonal(direction)
        && (isEntered(from + dx, Directions.of(dx, -dy), time)
            || isEntered(from + terrain.offset(direction) - dx, Directions.of(-dx, dy), time))) {
      return false;
    }
    return direction == Directions.NONE || !isEntered(from, Directions.opposite(direction), time);
  }

  private boolean isEntered(int cell, int direction, long time) {
    return isReserved(cell, time) && arrivals.get(key(cell, time)) == direction;
  }

  /** Adds a step to a unit's plan, in any order. */
  void reserve(Unit unit, int cell, int direction, long time) {
    unit.plan[slot(time)] = cell;
    unit.planEnd = Math.max(unit.planEnd, time);
    reserved[cell] |= 1 << slot(time);
    arrivals.put(key(cell, time), direction);
  }

  /** Drops what is left of a unit's plan. */
  void cancel(Unit unit) {
    for (long time = now + 1; time <= unit.planEnd; time++) {
      release(unit.plannedCell(time), time);
    }
    unit.planEnd = now;
  }

  /** Uses up the next step of a unit's plan, or drops the plan if the unit is moving otherwise. */
  void noteMove(Unit unit, int to) {
    if (unit.planEnd > now && unit.plannedCell(now + 1) == to) {
      release(to, now + 1);
    } else {
      cancel(unit);
    }
  }

  private void release(int cell, long time) {
    reserved[cell] &= ~(1 << slot(time));
    arrivals.remove(key(cell, time));
  }

  private static long key(int cell, long time) {
    return (long) cell * RING + slot(time);
  }
}
