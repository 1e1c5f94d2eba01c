package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Motion;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides when each move begins and ends. A unit with a speed that follows another unit begins and
 * ends its move no sooner than that unit does, and it never crosses a move that is under way. Two
 * units of one cell are therefore never nearer than they would be in lockstep, which is 0.447 of a
 * cell at the sharpest angle.
 */
public final class MoveTiming {
  private final World world;
  private final Marches marches;

  // For each unit's number: how long its move takes by itself, and whether it is listed in `order`.
  private long[] durations = {};
  private boolean[] listed = {};

  /** For each mover, the unit that is still leaving the position which it enters. */
  private final List<@Nullable Unit> leaving = new ArrayList<>();

  /** The movers that have a speed, each after the one that it follows. */
  private final List<Unit> order = new ArrayList<>();

  public MoveTiming(World world, Marches marches) {
    this.world = world;
    this.marches = marches;
  }

  /** Whether a move would cross one that is under way, or be held up for long by a slow one. */
  boolean mustWait(Unit unit, int to) {
    Unit ahead = unit.nav.area == 1 ? lastToLeave(unit, to) : null;
    return crossesMove(unit, to)
        || (ahead != null
            && ahead.motion.end() > world.now() * Motion.TICKS + 2 * durationTo(unit, to));
  }

  /** Whether a diagonal move would cross another. Without a speed, only this step's moves count. */
  boolean crossesMove(Unit unit, int to) {
    Terrain grid = world.grid;
    int side = grid.cell(grid.x(to), grid.y(unit.cell));
    int otherSide = grid.cell(grid.x(unit.cell), grid.y(to));
    return side != to
        && otherSide != to
        && (isMoving(side, otherSide, unit) || isMoving(otherSide, side, unit));
  }

  private boolean isMoving(int from, int to, Unit seenBy) {
    Unit other = world.occupant(to);
    return other != null
        && other.motion.from() == from
        && !other.motion.isReady(world.now())
        && (seenBy.motion.hasSpeed() || other.motion.start() >= world.now() * Motion.TICKS);
  }

  /** For a unit with a speed, returns the unit whose move out of a position will end last. */
  public @Nullable Unit lastToLeave(Unit unit, int position) {
    Terrain grid = world.grid;
    NavGrid nav = unit.nav;
    int left = grid.x(position);
    int top = grid.y(position);
    Unit latest = null;
    for (int y = top - 1; unit.motion.hasSpeed() && y <= top + nav.height; y++) {
      for (int x = left - 1; x <= left + nav.width; x++) {
        int cell = grid.cellAt(x, y);
        Unit other = cell == Lattice.NO_CELL ? null : world.occupant(cell);
        if (other != null
            && other != unit
            && !other.motion.isReady(world.now())
            && Collisions.overlap(nav, position, other.nav, other.motion.from())
            && (latest == null || other.motion.end() > latest.motion.end())) {
          latest = other;
        }
      }
    }
    return latest;
  }

  /** Returns the duration, in ticks, of a unit's move of some cost. */
  long duration(Unit unit, long cost) {
    Motion motion = unit.motion;
    long own = motion.hasSpeed() ? Motion.duration(cost, motion.speed()) : motion.ownMoveTicks();
    return unit.march == null ? own : Math.max(own, marches.duration(unit, unit.march, cost));
  }

  /** A step through a wall takes as long as one over ground of cost 1. */
  private long durationTo(Unit unit, int to) {
    long cost = unit.nav.cost(unit.cell, to);
    return duration(
        unit, cost == Costs.INFINITE ? unit.nav.distance(unit.cell, to) * Costs.ONE : cost);
  }

  /** Begins the moves that have been decided. The units must still stand where they were. */
  public void begin(List<Unit> movers) {
    if (durations.length < world.idLimit()) {
      durations = new long[2 * world.idLimit()];
      listed = new boolean[durations.length];
    }
    // The moves that are under way must be read before the new moves look like them.
    leaving.clear();
    for (int i = 0; i < movers.size(); i++) {
      leaving.add(lastToLeave(movers.get(i), movers.get(i).next));
    }
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      durations[unit.id] = durationTo(unit, unit.next);
      unit.motion.begin(unit.cell, world.now(), durations[unit.id]);
      keepBehind(unit, leaving.get(i));
      listed[unit.id] = !unit.motion.hasSpeed();
    }
    for (int i = 0; i < movers.size(); i++) {
      listQueue(movers.get(i));
    }
    // One round is enough for a queue. A ring has no head, and a large unit follows several units.
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < order.size(); i++) {
        Unit unit = order.get(i);
        for (int cell = 0; cell < unit.nav.area; cell++) {
          changed |= keepBehind(unit, world.occupant(unit.nav.covered(unit.next, cell)));
        }
      }
    }
    order.clear();
  }

  /** Lists the queue that ends with a unit, head first. */
  private void listQueue(Unit last) {
    int first = order.size();
    for (Unit unit = last;
        unit != null && !listed[unit.id];
        unit = world.otherAt(unit, unit.next)) {
      listed[unit.id] = true;
      order.add(unit);
    }
    for (int i = first, j = order.size() - 1; i < j; i++, j--) {
      Collections.swap(order, i, j);
    }
  }

  private boolean keepBehind(Unit unit, @Nullable Unit ahead) {
    return ahead != null
        && unit.motion.delay(ahead.motion.start(), ahead.motion.end(), durations[unit.id]);
  }
}
