package io.github.tilepath.crowd;

import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Who plans to be where, for the next few steps. No two plans collide on a cell. */
final class Reservations {
  private final Board board;

  /** For each cell, a bit for each slot of the ring in which it is reserved. */
  private final long[] reserved;

  /** For each slot of the ring, the unit that has reserved each cell. */
  private final IntTable[] owners = new IntTable[Plan.RING];

  private final IntArrayList swept = new IntArrayList();

  Reservations(Board board) {
    this.board = board;
    reserved = new long[board.grid.cellSlots()];
    for (int slot = 0; slot < Plan.RING; slot++) {
      owners[slot] = new IntTable();
    }
  }

  boolean hasPlan(Unit unit) {
    return unit.plan.end > board.now();
  }

  /** Where a unit plans to be at a time from now to the end of its plan. */
  int positionAt(Unit unit, long time) {
    return time == board.now() ? unit.cell : unit.plan.at(time);
  }

  @Nullable Unit owner(int cell, long time) {
    int slot = Plan.slot(time);
    return (reserved[cell] >>> slot & 1) == 0 ? null : board.unit(owners[slot].get(cell, -1));
  }

  /**
   * Bit t says that a unit may not be at a position t steps from now. A large unit ignores the
   * plans of smaller ones, which must make way.
   */
  long busyTimes(Unit unit, int position) {
    int present = Plan.slot(board.now());
    if (unit.ground.area == 1) {
      return Long.rotateRight(reserved[position], present);
    }
    long busy = 0;
    for (int i = 0; i < unit.ground.area; i++) {
      int cell = unit.ground.covered(position, i);
      for (long rest = reserved[cell] & ~busy; rest != 0; rest &= rest - 1) {
        busy |=
            yields(owner(cell, Long.numberOfTrailingZeros(rest)), unit)
                ? 0
                : Long.lowestOneBit(rest);
      }
    }
    return Long.rotateRight(busy, present);
  }

  private static boolean yields(@Nullable Unit other, Unit unit) {
    return other == null || other.ground.area < unit.ground.area;
  }

  /** Whether anyone plans to be on a unit's present footprint. */
  boolean isWanted(Unit unit) {
    return busyTimes(unit, unit.cell) != 0;
  }

  /** The unit, if any, whose plan collides with a move that ends at a time. */
  @Nullable Unit opponent(Unit unit, int from, int to, long time) {
    Collisions.sweep(unit.ground, from, to, swept);
    for (int i = 0; i < swept.size(); i++) {
      Unit other = owner(swept.getInt(i), time);
      if (other != null
          && other != unit
          && !yields(other, unit)
          && Collisions.collide(
              unit.ground,
              from,
              to,
              other.ground,
              positionAt(other, time - 1),
              other.plan.at(time))) {
        return other;
      }
    }
    return null;
  }

  /** Gives a plan to a unit that has none, and drops any others that need the same cells. */
  void reserve(Unit unit, Plan plan) {
    for (long time = board.now() + 1; time <= plan.end; time++) {
      int slot = Plan.slot(time);
      for (int i = 0; i < unit.ground.area; i++) {
        int cell = unit.ground.covered(plan.at(time), i);
        Unit other = owner(cell, time);
        if (other != null && other != unit) {
          cancel(other);
        }
        reserved[cell] |= 1L << slot;
        owners[slot].put(cell, unit.id);
      }
    }
    unit.plan.copyFrom(plan);
  }

  /** Drops what is left of a unit's plan. */
  void cancel(Unit unit) {
    for (long time = board.now() + 1; time <= unit.plan.end; time++) {
      release(unit, time);
    }
    unit.plan.end = Plan.NONE;
  }

  /** Uses up the next step of a unit's plan, or drops the plan if the unit is moving otherwise. */
  void noteMove(Unit unit, int to) {
    if (hasPlan(unit) && unit.plan.at(board.now() + 1) == to) {
      release(unit, board.now() + 1);
    } else {
      cancel(unit);
    }
  }

  private void release(Unit unit, long time) {
    int slot = Plan.slot(time);
    for (int i = 0; i < unit.ground.area; i++) {
      int cell = unit.ground.covered(unit.plan.at(time), i);
      reserved[cell] &= ~(1L << slot);
      owners[slot].remove(cell);
    }
  }

  void write(SaveWriter out, Unit unit) {
    out.number(Math.max(unit.plan.end - board.now(), Plan.NONE));
    if (unit.plan.end >= board.now()) {
      out.number(unit.plan.horizon - board.now());
    }
    for (long time = board.now() + 1; time <= unit.plan.end; time++) {
      out.cell(unit.plan.at(time));
    }
  }

  void read(SaveReader in, Unit unit) {
    int steps = in.integer(Plan.NONE, Plan.RING - 1);
    if (steps != Plan.NONE) {
      Plan plan = new Plan();
      plan.end = board.now() + steps;
      plan.horizon = board.now() + in.integer(steps, Plan.RING - 2);
      for (long time = board.now() + 1; time <= plan.end; time++) {
        plan.cells[Plan.slot(time)] = in.cell();
      }
      reserve(unit, plan);
    }
  }
}
