package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Mechanism;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.RoundRobinQueue;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.store.Terrain;
import java.util.List;

/**
 * Decides who plans. Pushing is enough on open ground, so only a unit with a narrow place or a
 * large unit ahead does, and only within an allowance. Plans count whole steps, so units with a
 * speed make none.
 */
public final class Planning {
  /**
   * The expansions that a few units spend in one step on plans, and again on improving them. On
   * large ground, where routes and edits need their share of a step, it is a quarter.
   */
  private static final int ALLOWANCE = 32_000;

  /** The allowance falls as a crowd's moves take more of the step, to nothing at this size. */
  private static final int TOO_MANY = 2000;

  private static final int REPLAN_INTERVAL = 16;

  /** A unit looks this many moves ahead for a narrow place, once in so many. */
  private static final int LOOKOUT = 24;

  private static final int LOOK_INTERVAL = 8;

  private final World world;
  private final Reservations reservations;
  private final Distances distances;
  private final WindowPlanner planner;
  private final PlanImprover improver;
  private final RoundRobinQueue walkers;
  private final RoundRobinQueue yielders;

  public Planning(World world, Reservations reservations, Places places) {
    this.world = world;
    this.reservations = reservations;
    distances = new Distances(world);
    planner = new WindowPlanner(world, reservations, places);
    improver = new PlanImprover(world, reservations, distances, places, planner);
    walkers = new RoundRobinQueue(world.budget);
    yielders = new RoundRobinQueue(world.budget);
  }

  /** Drops all that is kept for a unit. */
  public void forget(Unit unit) {
    reservations.cancel(unit);
    distances.release(unit);
  }

  /** Notes that a unit's ground has changed. */
  public void noteChange(Unit unit) {
    distances.release(unit);
    if (unit.planned && unit.nav.copy.changes.areNear(unit.cell, Plan.WINDOW)) {
      reservations.cancel(unit);
    }
  }

  /** Plans for the active units that need it, and for any that are ready and must make way. */
  public void run(List<Unit> active, List<Unit> ready) {
    distances.beginStep();
    if (allowance() == 0) {
      return;
    }
    for (int i = 0; i < active.size(); i++) {
      Unit unit = active.get(i);
      if (isDue(unit)) {
        walkers.add(unit);
      }
    }
    serve(walkers, allowance());
    // Resting units come last, when they can see who is about to need their cells.
    planYielders(ready);
    if (world.budget.affords(Mechanism.IMPROVER)) {
      improver.improve(allowance());
      planYielders(ready);
    }
  }

  private int allowance() {
    int whole = world.navGrids.get(0).isSmall() ? ALLOWANCE : ALLOWANCE / 4;
    return world.size() < 2 || !world.budget.affords(Mechanism.PLANS)
        ? 0
        : whole / TOO_MANY * Math.max(TOO_MANY - world.size(), 0);
  }

  /** Whether a unit has no plan, and is not due to think of one. */
  public boolean leavesAlone(Unit unit) {
    return !unit.planned
        && (unit.motion.hasSpeed()
            || allowance() == 0
            || !unit.plans.isOver(world.now())
            || unit.march != null
            || unit.state == State.FOLLOWING);
  }

  private boolean mayPlan(Unit unit) {
    return !unit.motion.hasSpeed()
        && unit.plans.isOver(world.now())
        && unit.march == null
        && !unit.goal.isChase()
        && (unit.state == State.SEEKING || !unit.state.isActive())
        && !unit.jammed
        && !unit.isPushing()
        && !unit.path.isEmpty()
        && unit.path.last() == unit.target
        && unit.nav.terrain.isOpen(unit.cell);
  }

  private boolean isDue(Unit unit) {
    if (unit.planned) {
      Plan plan = reservations.plan(unit);
      boolean barred = unit.path.size() > 1 && world.hasRestingFoe(unit, unit.path.get(1));
      if (barred) {
        unit.plans.pause(world.now(), Plan.WINDOW);
      }
      if (plan.target == unit.target && mayPlan(unit)) {
        // Units take turns, which spreads the work over steps.
        boolean due =
            (world.now() + unit.id) % REPLAN_INTERVAL == 0
                || plan.horizon - world.now() < Plan.WINDOW - REPLAN_INTERVAL;
        return due && (unit.path.size() == 1 || isWorthPlanning(unit));
      }
      reservations.cancel(unit);
    }
    return unit.path.size() > 1 && mayPlan(unit) && isWorthPlanning(unit);
  }

  private boolean isWorthPlanning(Unit unit) {
    GuidePath path = unit.path;
    // Pushing serves large units badly, so for them every place counts as narrow.
    boolean narrow = unit.nav.area > 1;
    for (int i = 0; i < Math.min(path.size(), LOOKOUT); i++) {
      if (world.hasRestingFoe(unit, path.get(i))) {
        narrow = false;
        break;
      }
      narrow = narrow || isNarrow(unit.nav, path.get(i)) || isPlannedByLargeUnit(unit, path.get(i));
    }
    if (!narrow) {
      postpone(unit);
    }
    return narrow;
  }

  private void postpone(Unit unit) {
    unit.plans.pause(world.now(), unit.moveTimes(LOOK_INTERVAL));
  }

  private boolean isPlannedByLargeUnit(Unit unit, int cell) {
    long busy = reservations.busyTimes(unit, cell);
    Unit other =
        busy == 0 ? null : reservations.owner(cell, world.now() + Long.numberOfTrailingZeros(busy));
    return other != null && other.nav.area > 1;
  }

  /** Whether no more than two units fit side by side at a position, along a row or a column. */
  private static boolean isNarrow(NavGrid nav, int position) {
    Terrain terrain = nav.terrain;
    int open = terrain.openNeighbors(position);
    for (int side = 0; side < Directions.STRAIGHT_COUNT; side++) {
      int other = Directions.opposite(side);
      if (!Directions.has(open, side)
          && !(Directions.has(open, other)
              && Directions.has(terrain.openNeighbors(terrain.neighbor(position, other)), other))) {
        return true;
      }
    }
    return false;
  }

  private void planYielders(List<Unit> ready) {
    int count = reservations.nextPlanner(0) == null ? 0 : ready.size();
    for (int i = 0; i < count; i++) {
      Unit unit = ready.get(i);
      if (unit.path.size() == 1
          && !unit.planned
          && !unit.motion.hasSpeed()
          && reservations.isWanted(unit)
          && mayPlan(unit)) {
        yielders.add(unit);
      }
    }
    serve(yielders, allowance() / 4);
  }

  private void serve(RoundRobinQueue queue, int allowance) {
    for (Unit unit = queue.next(allowance); unit != null; unit = queue.next(allowance)) {
      reservations.cancel(unit);
      DistanceTable table = distances.provide(unit);
      if (table == null) {
        postpone(unit);
      } else {
        planner.plan(unit, table, world.now() + Plan.WINDOW);
      }
    }
  }

  /** Makes the way of a unit that is leaving it lead down its table, if it has one that serves. */
  public boolean follow(Unit unit, int position) {
    return (unit.path.size() < 2 || unit.path.get(1) != position)
        && distances.follow(unit, position);
  }

  /** Whether a unit is keeping to a plan that takes it nearer. */
  public boolean isHopeful(Unit unit) {
    if (!unit.planned || reservations.positionAt(unit, world.now() + 1) != unit.next) {
      return false;
    }
    DistanceTable table = distances.of(unit);
    Plan plan = reservations.plan(unit);
    return table == null || table.from(plan.at(plan.end)) < table.from(unit.cell);
  }

  public void write(SaveWriter out, Unit unit) {
    reservations.write(out, unit);
    distances.write(out, unit);
  }

  public void read(SaveReader in, Unit unit) {
    reservations.read(in, unit);
    distances.read(in, unit);
  }

  public void write(SaveWriter out) {
    walkers.write(out);
    yielders.write(out);
  }

  public void read(SaveReader in) {
    walkers.read(in);
    yielders.read(in);
  }
}
