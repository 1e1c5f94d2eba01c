package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.world.State;

/**
 * Solves a {@link LocalInstance}, in slices. If a short search does not meet all goals at once, the
 * solver adds the goals one at a time, those in dead ends first. Every move can be undone, so
 * meeting one goal never makes a later one impossible. A goal that cannot be added therefore has no
 * solution together with the goals before it.
 */
final class InstanceSolver {
  private static final int STATES_FOR_ALL_AT_ONCE = 800;

  /**
   * All searches together look at no more configurations than this, for each state that one may
   * hold.
   */
  private static final int WORK_PER_STATE = 6;

  private static final int ALL_AT_ONCE = -1;

  private final LocalInstance instance;
  private final Subgoals subgoals;
  private final JointSearch search;
  private final int[] toJunction = new int[LocalInstance.MAX_POSITIONS];

  /** The moves to the best configuration so far. */
  final JointPlan plan;

  private long configuration;
  private int maxStates;
  private long startedAt;

  // Sets of units: those whose goals are met, and those whose goals have yet to be tried.
  private int met;
  private int untried;

  /** The unit whose goal is being added. */
  private int current;

  private boolean isDone;
  private boolean isProven;

  InstanceSolver(LocalInstance instance) {
    this.instance = instance;
    subgoals = new Subgoals(instance);
    search = new JointSearch(instance, subgoals);
    plan = new JointPlan(instance);
  }

  /**
   * Begins with the units where they stand. No single search may hold more than {@code maxStates}.
   */
  void start(int maxStates) {
    this.maxStates = maxStates;
    startedAt = search.work();
    instance.connect();
    subgoals.measureGoals();
    plan.clear();
    configuration = instance.configuration();
    met = 0;
    untried = 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      untried |= instance.goals[unit] == LocalInstance.NO_GOAL ? 0 : 1 << unit;
    }
    isDone = false;
    isProven = instance.isComplete;
    current = ALL_AT_ONCE;
    subgoals.set(0, untried);
    search.start(configuration);
  }

  /** The number of configurations that have been looked at since the start. */
  long work() {
    return search.work() - startedAt;
  }

  /** Searches until it is done or has done this much {@link #work}. Returns whether it is done. */
  boolean runUntil(long work) {
    while (!isDone && work() < work) {
      JointSearch.Result result = search.advance();
      if (result == JointSearch.Result.FOUND) {
        configuration = search.found();
        search.trace(plan);
        met |= current == ALL_AT_ONCE ? untried : 1 << current;
        addNextGoal();
      } else if (result == JointSearch.Result.IMPOSSIBLE) {
        addNextGoal();
      } else if (work() > (long) WORK_PER_STATE * maxStates) {
        isProven = false;
        isDone = true;
      } else if (search.size() > (current == ALL_AT_ONCE ? STATES_FOR_ALL_AT_ONCE : maxStates)) {
        isProven &= current == ALL_AT_ONCE;
        addNextGoal();
      }
    }
    return isDone;
  }

  private void addNextGoal() {
    untried &= ~met;
    isDone = untried == 0;
    if (isDone) {
      return;
    }
    int highest = Integer.MIN_VALUE;
    for (int rest = untried; rest != 0; rest &= rest - 1) {
      int urgency = urgency(Integer.numberOfTrailingZeros(rest));
      current = urgency > highest ? Integer.numberOfTrailingZeros(rest) : current;
      highest = Math.max(highest, urgency);
    }
    untried &= ~(1 << current);
    subgoals.set(met, 1 << current);
    subgoals.clearPathOf(current, configuration);
    search.start(configuration);
  }

  /**
   * Goals come before the homes of idle units. Within each, the deepest in a corridor comes first.
   */
  private int urgency(int unit) {
    long junctions = 0;
    for (long rest = instance.allowed[unit]; rest != 0; rest &= rest - 1) {
      long successors = instance.successors(unit, Long.numberOfTrailingZeros(rest));
      junctions |= Long.bitCount(successors) > 2 ? Long.lowestOneBit(rest) : 0;
    }
    instance.measure(unit, junctions, toJunction);
    int goal = instance.goals[unit];
    boolean isDeadEnd = Long.bitCount(instance.successors(unit, goal)) == 1;
    boolean isHome = instance.units.get(unit).state != State.SEEKING;
    return 2 * toJunction[goal]
        + (isDeadEnd ? 1 : 0)
        - (isHome ? 4 * LocalInstance.MAX_POSITIONS : 0);
  }

  /** Whether the goals that were not met are known to be impossible. */
  boolean isProven() {
    return isProven;
  }

  boolean helpsStalledUnit() {
    return (met & 1) != 0;
  }

  boolean isLarge() {
    return search.isLarge();
  }
}
