package io.github.tilepath.crowd;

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
  /** The expansions that one step spends on this. */
  private static final int ALLOWANCE = 10000;

  private static final int ROUNDS = 3;
  private static final int MOST_UNITS = 4;

  private final Board board;
  private final Budget budget;
  private final Reservations reservations;
  private final Distances distances;
  private final WindowPlanner planner;
  private final List<Unit> group = new ArrayList<>();
  private final Plan[] oldPlans = new Plan[MOST_UNITS];

  PlanImprover(
      Board board,
      Budget budget,
      Reservations reservations,
      Distances distances,
      WindowPlanner planner) {
    this.board = board;
    this.budget = budget;
    this.reservations = reservations;
    this.distances = distances;
    this.planner = planner;
    for (int i = 0; i < MOST_UNITS; i++) {
      oldPlans[i] = new Plan();
    }
  }

  /** Those that found no way at all come first; the others are drawn by lot. */
  void improve(List<Unit> units) {
    long limit = budget.spent() + ALLOWANCE;
    int count = units.size();
    int first = (int) (HashCommon.murmurHash3(board.now()) >>> 33);
    for (int i = 0; i < count * ROUNDS && budget.spent() < limit && !budget.isUsedUp(); i++) {
      Unit unit = units.get((first % count + i) % count);
      if (takesPart(unit) && (i >= count || isCornered(unit))) {
        budget.setInTurn(true);
        improve(unit, i / count);
        budget.setInTurn(false);
      }
    }
  }

  private boolean takesPart(Unit unit) {
    return unit.isFree()
        && unit.plan.horizon > board.now()
        && (reservations.hasPlan(unit) || unit.plan.end == board.now())
        && unit.course.convoy == null;
  }

  private boolean isCornered(Unit unit) {
    return unit.plan.end < unit.plan.horizon
        && reservations.positionAt(unit, unit.plan.end) != unit.course.aim(unit.place);
  }

  private void improve(Unit unit, int round) {
    budget.spend(1 + (unit.plan.end - board.now()) / 4);
    long delay = planner.delay(unit, unit.plan.horizon);
    if (delay <= 0 || delay == Costs.INFINITE) {
      return;
    }
    gather(unit, round);
    long before = totalDelay(Costs.INFINITE);
    for (int i = 0; i < group.size(); i++) {
      oldPlans[i].copyFrom(group.get(i).plan);
      reservations.cancel(group.get(i));
    }
    long after = 0;
    for (int i = 0; i < group.size() && after < before; i++) {
      planner.plan(group.get(i), oldPlans[i].horizon);
      after = sum(after, planner.delay(group.get(i), oldPlans[i].horizon));
    }
    if (after >= before || totalDelay(before) >= before) {
      for (int i = 0; i < group.size(); i++) {
        reservations.cancel(group.get(i));
      }
      for (int i = 0; i < group.size(); i++) {
        reservations.reserve(group.get(i), oldPlans[i]);
      }
    }
  }

  private long totalDelay(long ceiling) {
    long total = 0;
    for (int i = 0; i < group.size() && total < ceiling; i++) {
      total = sum(total, planner.delay(group.get(i), group.get(i).plan.horizon));
    }
    return total;
  }

  private static long sum(long one, long other) {
    return one == Costs.INFINITE || other == Costs.INFINITE ? Costs.INFINITE : one + other;
  }

  /**
   * Collects the units that one would meet if it left its plan at some point and went straight on.
   */
  private void gather(Unit unit, int round) {
    group.clear();
    group.add(unit);
    long now = board.now();
    int lot = unit.tieBreaker(now, round);
    if (isCornered(unit)) {
      enlist(reservations.owner(reservations.positionAt(unit, unit.plan.end), unit.plan.end + 1));
    }
    long time = lot % 2 == 0 ? now : now + (unit.plan.end - now) * lot / 256;
    int position = reservations.positionAt(unit, time);
    for (time += unit.pace;
        time <= unit.plan.horizon && group.size() < MOST_UNITS;
        time += unit.pace) {
      int next = distances.bestStep(unit, position);
      enlist(reservations.opponent(unit, position, next, time));
      position = next;
    }
    for (int i = group.size() - 1; i > 1; i--) {
      int other = 1 + group.get(i).tieBreaker(now, round) % i;
      group.set(i, group.set(other, group.get(i)));
    }
  }

  private void enlist(@Nullable Unit other) {
    if (other != null
        && other.ground.area <= group.get(0).ground.area
        && takesPart(other)
        && !group.contains(other)) {
      group.add(other);
    }
  }
}
