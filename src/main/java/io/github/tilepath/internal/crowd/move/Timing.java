package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Ground;
import io.github.tilepath.internal.crowd.world.Stride;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Times the moves of a step. A unit with a speed that enters the position of another begins and
 * ends no sooner than that one, and it crosses no move that is under way. So two units of one cell
 * are never nearer than if they moved in step, which is 0.447 of a cell at the sharpest angle.
 */
public final class Timing {
  private final Board board;

  // For each unit's number: whom it follows in this step, and how long its move takes by itself.
  private @Nullable Unit[] leaders = new Unit[16];
  private long[] durations = new long[16];

  private final LongArrayList ends = new LongArrayList();
  private final List<Unit> chain = new ArrayList<>();
  private final List<Unit> ahead = new ArrayList<>();

  public Timing(Board board) {
    this.board = board;
  }

  /** Whether a move would cross one that is under way, or be held up for long by a slow one. */
  public boolean mustWait(Unit unit, int to) {
    if (!unit.stride.hasSpeed()) {
      return false;
    }
    long leftAt = leftAt(unit, to);
    return crossesMove(unit, to)
        || (leftAt > 0 && leftAt > board.now() * Stride.TICKS + 2 * duration(unit, to));
  }

  boolean crossesMove(Unit unit, int to) {
    Terrain grid = board.grid;
    if (!unit.stride.hasSpeed()
        || grid.x(to) == grid.x(unit.cell)
        || grid.y(to) == grid.y(unit.cell)) {
      return false;
    }
    int side = grid.cell(grid.x(to), grid.y(unit.cell));
    int otherSide = grid.cell(grid.x(unit.cell), grid.y(to));
    return isMoving(side, otherSide) || isMoving(otherSide, side);
  }

  private boolean isMoving(int from, int to) {
    Unit other = board.occupant(to);
    return other != null && other.stride.from() == from && !other.stride.isReady(board.now());
  }

  /** The tick at which the moves that are leaving a position will have ended, or 0. */
  private long leftAt(Unit unit, int position) {
    Terrain grid = board.grid;
    Ground ground = unit.ground;
    int left = grid.x(position);
    int top = grid.y(position);
    long latest = 0;
    for (int y = top - 1; y <= top + ground.height; y++) {
      for (int x = left - 1; x <= left + ground.width; x++) {
        int cell = grid.cellAt(x, y);
        Unit other = cell == Lattice.NO_CELL ? null : board.occupant(cell);
        if (other != null
            && other != unit
            && !other.stride.isReady(board.now())
            && Collisions.overlap(ground, position, other.ground, other.stride.from())) {
          latest = Math.max(latest, other.stride.end());
        }
      }
    }
    return latest;
  }

  /** A step through a wall costs as much as a plain one. */
  private static long duration(Unit unit, int to) {
    if (!unit.stride.hasSpeed() && unit.march == null) {
      return Marches.duration(unit, 0);
    }
    long cost = unit.ground.cost(unit.cell, to);
    return Marches.duration(
        unit, cost == Costs.INFINITE ? unit.ground.walk(unit.cell, to) * Costs.ONE : cost);
  }

  /** Begins the moves that have been decided. The units still stand where they were. */
  public void begin(List<Unit> movers) {
    if (leaders.length < board.idLimit()) {
      leaders = new Unit[2 * board.idLimit()];
      durations = new long[leaders.length];
    }
    // Whom each has to wait for is read before any new move hides the old ones.
    ends.clear();
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      ends.add(unit.stride.hasSpeed() ? leftAt(unit, unit.next) : 0);
    }
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      long duration = duration(unit, unit.next);
      unit.stride.begin(unit.cell, board.now(), duration);
      if (unit.stride.hasSpeed()) {
        unit.stride.delay(0, ends.getLong(i), duration);
        durations[unit.id] = duration;
      }
    }
    for (int i = 0; i < movers.size(); i++) {
      Unit unit = movers.get(i);
      leaders[unit.id] = unit.stride.hasSpeed() ? slowestAhead(unit) : null;
    }
    for (int i = 0; i < movers.size(); i++) {
      if (leaders[movers.get(i).id] != null) {
        fallIn(movers.get(i));
      }
    }
  }

  /** Of the units whose cells one is entering, that whose move ends last. */
  private @Nullable Unit slowestAhead(Unit unit) {
    Unit slowest = null;
    for (int i = 0; i < unit.ground.area; i++) {
      Unit other = board.occupant(unit.ground.covered(unit.next, i));
      if (other != null
          && other != unit
          && (slowest == null || other.stride.end() > slowest.stride.end())) {
        slowest = other;
      }
    }
    return slowest;
  }

  /** Times a file of units from its head backward. A ring has no head, and takes a few rounds. */
  private void fallIn(Unit last) {
    for (Unit unit = last, leader = leaders[unit.id]; leader != null; leader = leaders[unit.id]) {
      chain.add(unit);
      ahead.add(leader);
      leaders[unit.id] = null;
      unit = leader;
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = chain.size() - 1; i >= 0; i--) {
        Stride leader = ahead.get(i).stride;
        Unit unit = chain.get(i);
        changed |= unit.stride.delay(leader.start(), leader.end(), durations[unit.id]);
      }
    }
    chain.clear();
    ahead.clear();
  }
}
