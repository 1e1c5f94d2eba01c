package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.world.Collisions;
import io.github.tilepath.internal.crowd.world.Pool;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who plans to be where, for the next few steps. No two plans collide on a cell. */
public final class Reservations {
  private static final int SPARE = 256;

  private final World world;

  /** For each cell, a bit for each slot of the ring in which it is reserved. */
  private final long[] reserved;

  /** For each slot of the ring, the unit that has reserved each cell. */
  private final IntTable[] owners = new IntTable[Plan.RING];

  /** By unit number. A unit has one here just while it is among the {@link #planners}. */
  private final List<Plan> plans = new ArrayList<>();

  private final BitSet planners = new BitSet();
  private final Plan none = new Plan();
  private final Pool<Plan> spare = new Pool<>(SPARE, Plan::new);
  private final IntArrayList swept = new IntArrayList();

  public Reservations(World world) {
    this.world = world;
    reserved = new long[world.grid.cellSlots()];
    for (int slot = 0; slot < Plan.RING; slot++) {
      owners[slot] = new IntTable();
    }
  }

  /** It must not be changed. It may end now, if no way on was found. */
  Plan plan(Unit unit) {
    return planners.get(unit.id) ? plans.get(unit.id) : none;
  }

  /** The first unit with a plan whose number is at least this. */
  @Nullable Unit nextPlanner(int id) {
    return world.unit(planners.nextSetBit(id));
  }

  /** Where a unit plans to be at a time from now to the end of its plan. */
  public int positionAt(Unit unit, long time) {
    return time == world.now() ? unit.cell : plans.get(unit.id).at(time);
  }

  @Nullable Unit owner(int cell, long time) {
    int slot = Plan.slot(time);
    return (reserved[cell] >>> slot & 1) == 0 ? null : world.unit(owners[slot].get(cell, -1));
  }

  /**
   * Bit t says that a unit may not be at a position t steps from now. A large unit ignores the
   * plans of smaller ones, which must make way.
   */
  long busyTimes(Unit unit, int position) {
    int present = Plan.slot(world.now());
    if (unit.nav.area == 1) {
      return Long.rotateRight(reserved[position], present);
    }
    long busy = 0;
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(position, i);
      for (long rest = reserved[cell] & ~busy; rest != 0; rest &= rest - 1) {
        boolean free = yields(owner(cell, Long.numberOfTrailingZeros(rest)), unit);
        busy |= free ? 0 : Long.lowestOneBit(rest);
      }
    }
    return Long.rotateRight(busy, present);
  }

  private static boolean yields(@Nullable Unit other, Unit unit) {
    return other == null || (other.nav.area < unit.nav.area && other.team == unit.team);
  }

  /** Whether the next to plan on a unit's position is of its team. */
  boolean isWanted(Unit unit) {
    long busy = busyTimes(unit, unit.cell);
    for (int i = 0; busy != 0 && i < unit.nav.area; i++) {
      Unit other =
          owner(unit.nav.covered(unit.cell, i), world.now() + Long.numberOfTrailingZeros(busy));
      if (other != null) {
        return other.team == unit.team;
      }
    }
    return false;
  }

  /** The unit, if any, whose plan collides with a move that ends at a time. */
  @Nullable Unit opponent(Unit unit, int from, int to, long time) {
    Collisions.sweep(unit.nav, from, to, swept);
    for (int i = 0; i < swept.size(); i++) {
      Unit other = owner(swept.getInt(i), time);
      if (other != null
          && other != unit
          && !yields(other, unit)
          && Collisions.collide(
              unit.nav,
              from,
              to,
              other.nav,
              positionAt(other, time - 1),
              positionAt(other, time))) {
        return other;
      }
    }
    return null;
  }

  /** Gives a plan to a unit that has none, and drops any others that need the same cells. */
  void reserve(Unit unit, Plan plan) {
    // The slots fill unevenly, and should not grow one by one.
    int room = Math.min(world.size() * unit.nav.area, SPARE);
    for (long time = world.now() + 1; time <= plan.end; time++) {
      int slot = Plan.slot(time);
      for (int i = 0; i < unit.nav.area; i++) {
        int cell = unit.nav.covered(plan.at(time), i);
        Unit other = owner(cell, time);
        if (other != null && other != unit) {
          cancel(other);
        }
        reserved[cell] |= 1L << slot;
        owners[slot].reserve(room);
        owners[slot].put(cell, unit.id);
      }
    }
    Plan kept = spare.take(world.size());
    kept.copyFrom(plan);
    while (plans.size() < world.idLimit()) {
      plans.add(none);
    }
    plans.set(unit.id, kept);
    planners.set(unit.id);
    unit.planned = plan.end > world.now();
  }

  /** Drops what is left of a unit's plan. */
  public void cancel(Unit unit) {
    if (planners.get(unit.id)) {
      Plan plan = plans.set(unit.id, none);
      for (long time = world.now() + 1; time <= plan.end; time++) {
        release(unit, plan, time);
      }
      spare.give(plan);
      planners.clear(unit.id);
      unit.planned = false;
    }
  }

  /** Uses up the next step of each plan, or drops one whose unit is moving otherwise. */
  public void noteMoves() {
    long next = world.now() + 1;
    for (Unit unit = nextPlanner(0); unit != null; unit = nextPlanner(unit.id + 1)) {
      Plan plan = plans.get(unit.id);
      if (plan.end > next && plan.at(next) == unit.next) {
        release(unit, plan, next);
      } else {
        cancel(unit);
      }
    }
  }

  private void release(Unit unit, Plan plan, long time) {
    int slot = Plan.slot(time);
    for (int i = 0; i < unit.nav.area; i++) {
      int cell = unit.nav.covered(plan.at(time), i);
      reserved[cell] &= ~(1L << slot);
      owners[slot].remove(cell);
    }
  }

  void write(SaveWriter out, Unit unit) {
    Plan plan = plan(unit);
    out.number(unit.planned ? plan.end - world.now() : 0);
    if (unit.planned) {
      out.number(plan.horizon - world.now());
      out.number(plan.tries);
      out.cellAfter(unit.cell, plan.target);
      for (long time = world.now(); time < plan.end; time++) {
        out.cellAfter(positionAt(unit, time), plan.at(time + 1));
      }
    }
  }

  void read(SaveReader in, Unit unit) {
    int steps = in.integer(0, Plan.WINDOW);
    if (steps > 0) {
      Plan plan = new Plan();
      plan.end = world.now() + steps;
      plan.horizon = world.now() + in.integer(steps, Plan.WINDOW);
      plan.tries = in.integer(0, Short.MAX_VALUE);
      plan.target = in.cellAfter(unit.cell);
      int position = unit.cell;
      for (long time = world.now() + 1; time <= plan.end; time++) {
        position = in.cellAfter(position);
        plan.cells[Plan.slot(time)] = position;
      }
      reserve(unit, plan);
    }
  }
}
