package io.github.tilepath.internal.crowd.plan;

import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Costs;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans are made one after another, so the first can cost the later ones dearly. This takes a unit
 * that is delayed and a few that are in its way, plans them again with the delayed one first, and
 * keeps the better result (Li, Chen, Harabor, Stuckey and Koenig, "Anytime Multi-Agent Path Finding
 * via Large Neighborhood Search", IJCAI 2021).
 */
final class PlanImprover {

  private static final int ROUNDS = 6;

  /** A plan that has withstood so many tries is left alone. */
  private static final int MOST_TRIES = 8;

  private static final int MOST_UNITS = 4;

  private final World world;
  private final Reservations reservations;
  private final Distances distances;
  private final Places places;
  private final WindowPlanner planner;
  private final List<Unit> candidates = new ArrayList<>();
  private final List<Unit> group = new ArrayList<>();
  private final List<DistanceTable> tables = new ArrayList<>();
  private final Plan[] oldPlans = new Plan[MOST_UNITS];

  PlanImprover(
      World world,
      Reservations reservations,
      Distances distances,
      Places places,
      WindowPlanner planner) {
    this.places = places;
    this.world = world;
    this.reservations = reservations;
    this.distances = distances;
    this.planner = planner;
    for (int i = 0; i < MOST_UNITS; i++) {
      oldPlans[i] = new Plan();
    }
  }

  /** Those that found no way at all come first; the others are drawn by lot. */
  void improve(int allowance) {
    for (Unit unit = reservations.nextPlanner(0);
        unit != null;
        unit = reservations.nextPlanner(unit.id + 1)) {
      // The members of a group trade places too often for their plans to last.
      if (!Places.areInterchangeable(unit, places.holder(unit.anchor))) {
        candidates.add(unit);
      }
    }
    int count = candidates.size();
    int first = (int) (HashCommon.murmurHash3(world.now()) >>> 33) % Math.max(count, 1);
    world.budget.allow(allowance);
    for (int i = 0; i < count * ROUNDS && !world.budget.isUsedUp(); i++) {
      Unit unit = candidates.get((first + i) % count);
      DistanceTable table = tableOf(unit);
      if (table != null
          && reservations.plan(unit).tries < MOST_TRIES
          && (i >= count || isCornered(unit, table))) {
        improve(unit, table, i / count);
      }
    }
    candidates.clear();
    group.clear();
    tables.clear();
  }

  /** Null for a unit that takes no part. */
  private @Nullable DistanceTable tableOf(Unit unit) {
    DistanceTable table = distances.of(unit);
    return table != null
            && reservations.plan(unit).end >= world.now()
            && table.from(unit.cell) != Costs.INFINITE
        ? table
        : null;
  }

  private boolean isCornered(Unit unit, DistanceTable table) {
    Plan plan = reservations.plan(unit);
    return plan.end < plan.horizon && reservations.positionAt(unit, plan.end) != table.aim;
  }

  private void improve(Unit unit, DistanceTable table, int round) {
    Plan plan = reservations.plan(unit);
    world.budget.spend(1 + (plan.end - world.now()) / 2);
    long delay = planner.delay(unit, table, plan.horizon);
    if (delay <= 0 || delay == Costs.INFINITE) {
      return;
    }
    gather(unit, table, round);
    for (int i = 0; i < group.size(); i++) {
      oldPlans[i].copyFrom(reservations.plan(group.get(i)));
    }
    long before = totalDelay(Costs.INFINITE);
    cancelGroup();
    long after = 0;
    for (int i = 0; i < group.size() && after < before; i++) {
      planner.plan(group.get(i), tables.get(i), oldPlans[i].horizon);
      after = sum(after, delay(i));
    }
    if (after >= before || totalDelay(before) >= before) {
      cancelGroup();
      oldPlans[0].tries++;
      for (int i = 0; i < group.size(); i++) {
        reservations.reserve(group.get(i), oldPlans[i]);
      }
    }
  }

  private void cancelGroup() {
    for (int i = 0; i < group.size(); i++) {
      reservations.cancel(group.get(i));
    }
  }

  private long delay(int member) {
    return planner.delay(group.get(member), tables.get(member), oldPlans[member].horizon);
  }

  private long totalDelay(long ceiling) {
    long total = 0;
    for (int i = 0; i < group.size() && total < ceiling; i++) {
      total = sum(total, delay(i));
    }
    return total;
  }

  private static long sum(long one, long other) {
    return one == Costs.INFINITE || other == Costs.INFINITE ? Costs.INFINITE : one + other;
  }

  /**
   * Collects the units that one would meet if it left its plan at some point and went straight on.
   */
  private void gather(Unit unit, DistanceTable table, int round) {
    group.clear();
    tables.clear();
    group.add(unit);
    tables.add(table);
    Plan plan = reservations.plan(unit);
    long now = world.now();
    int lot = unit.tieBreaker(now, round);
    if (isCornered(unit, table)) {
      addUnit(reservations.owner(reservations.positionAt(unit, plan.end), plan.end + 1), round);
    }
    long time = lot % 2 == 0 ? now : now + (plan.end - now) * lot / 256;
    int position = reservations.positionAt(unit, time);
    int pace = unit.motion.pace();
    for (time += pace; time <= plan.horizon && group.size() < MOST_UNITS; time += pace) {
      int next = distances.bestStep(unit.nav, table, position);
      addUnit(reservations.opponent(unit, position, next, time), round);
      position = next;
    }
  }

  /** Its place in the order of planning is drawn by lot. */
  private void addUnit(@Nullable Unit other, int round) {
    DistanceTable table = other == null ? null : tableOf(other);
    if (other != null
        && table != null
        && other.nav.area <= group.get(0).nav.area
        && !group.contains(other)) {
      int place = 1 + other.tieBreaker(world.now(), round) % group.size();
      group.add(place, other);
      tables.add(place, table);
    }
  }
}
