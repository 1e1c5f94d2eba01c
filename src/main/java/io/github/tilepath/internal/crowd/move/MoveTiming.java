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
 * Times the moves of a step. A unit with a speed that enters the position of another begins and
 * ends no sooner than that one, and it crosses no move that is under way. So two units of one cell
 * are never nearer than if they moved in step, which is 0.447 of a cell at the sharpest angle.
 */
public final class MoveTiming {
  private static final int LONGEST_QUEUE = 32;

  private final World world;

  // For each unit's number: how long its move takes by itself, and whether it has been lined up.
  private long[] durations = {};
  private boolean[] timed = {};

  private final List<@Nullable Unit> trails = new ArrayList<>();
  private final List<Unit> order = new ArrayList<>();

  public MoveTiming(World world) {
    this.world = world;
  }

  /** Whether a move would cross one that is under way, or be held up for long by a slow one. */
  boolean mustWait(Unit unit, int to) {
    Unit ahead = unit.motion.hasSpeed() ? lastToLeave(unit, to) : null;
    return crossesMove(unit, to)
        || (ahead != null
            && ahead.motion.end() > world.now() * Motion.TICKS + 2 * duration(unit, to));
  }

  /**
   * Whether a move would cross one that began in this step, or with a speed any that is under way.
   */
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

  /** Of the units that are in mid-move out of a position, the one whose move ends last. */
  private @Nullable Unit lastToLeave(Unit unit, int position) {
    Terrain grid = world.grid;
    NavGrid nav = unit.nav;
    int left = grid.x(position);
    int top = grid.y(position);
    Unit latest = null;
    for (int y = top - 1; y <= top + nav.height; y++) {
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

  /** A step through a wall costs as much as a plain one. */
  private static long duration(Unit unit, int to) {
    if (!unit.motion.hasSpeed() && unit.march == null) {
      return Marches.duration(unit, 0);
    }
    long cost = unit.nav.cost(unit.cell, to);
    return Marches.duration(
        unit, cost == Costs.INFINITE ? unit.nav.walk(unit.cell, to) * Costs.ONE : cost);
  }

  /**
   * Whether this step counts against a unit that waits. It does not right behind one that is
   * getting on, and only now and then while the head of its queue makes a much slower move.
   */
  public boolean triesPatience(Unit unit) {
    Unit head = unit;
    for (int i = 0;
        i < LONGEST_QUEUE && head.path.size() > 1 && head.motion.isReady(world.now());
        i++) {
      Unit ahead = world.otherAt(head, head.path.get(1));
      ahead = ahead == null && head.motion.hasSpeed() ? lastToLeave(head, head.path.get(1)) : ahead;
      if (ahead == null) {
        break;
      }
      head = ahead;
    }
    if (head.motion.isReady(world.now())) {
      return true;
    }
    long slower =
        (head.motion.end() - head.motion.start()) / Motion.TICKS / unit.motion.moveDuration();
    return slower < 2
        ? head.progress.stalledSteps() > 0 || head != world.otherAt(unit, unit.path.get(1))
        : world.now() % slower == 0;
  }

  /** Begins the moves that have been decided. The units still stand where they were. */
  public void begin(List<Unit> movers) {
    if (durations.length < world.idLimit()) {
      durations = new long[2 * world.idLimit()];
      timed = new boolean[durations.length];
    }
    // The moves that are under way are read before the new ones look like them.
    trails.clear();
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      trails.add(unit.motion.hasSpeed() ? lastToLeave(unit, unit.next) : null);
    }
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      durations[unit.id] = duration(unit, unit.next);
      unit.motion.begin(unit.cell, world.now(), durations[unit.id]);
      keepBehind(unit, trails.get(i));
      timed[unit.id] = !unit.motion.hasSpeed();
    }
    for (int i = 0; i < movers.size(); i++) {
      lineUp(movers.get(i));
    }
    // One round times every file. A ring has no head, and a large unit follows several.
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

  /** Lists a unit after the file ahead of it, head first. */
  private void lineUp(Unit last) {
    int first = order.size();
    for (Unit unit = last; unit != null && !timed[unit.id]; unit = world.otherAt(unit, unit.next)) {
      timed[unit.id] = true;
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
