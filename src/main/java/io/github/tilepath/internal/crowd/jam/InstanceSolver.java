package io.github.tilepath.internal.crowd.jam;

import io.github.tilepath.internal.crowd.world.State;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * Solves a {@link LocalInstance}, in slices. If a short search does not meet all goals at once, it
 * meets them one more at a time, dead ends first. Moves can be taken back, so no stage spoils a
 * later one, and a goal that cannot be added has no solution together with those before it.
 */
final class InstanceSolver {
  private static final int STATES_FOR_ALL_AT_ONCE = 800;

  /**
   * All stages together look at no more arrangements than this for each state that one may hold.
   */
  private static final int WORK_PER_STATE = 6;

  private static final int ALL_AT_ONCE = -1;

  private final LocalInstance instance;
  private final Subgoals subgoals;
  private final JointSearch search;
  private final LongArrayList path = new LongArrayList(LocalInstance.MAX_POSITIONS);
  private final int[] toJunction = new int[LocalInstance.MAX_POSITIONS];
  private int maxStates;
  private long startedAt;

  // Sets of units: those whose goals are met, and those whose goals are yet to be tried.
  private int met;
  private int untried;

  private int current;
  private boolean done;
  private boolean proven;

  InstanceSolver(LocalInstance instance) {
    this.instance = instance;
    subgoals = new Subgoals(instance);
    search = new JointSearch(instance, subgoals);
  }

  /** Begins with the units where they stand. No one search may hold more than so many states. */
  void start(int maxStates) {
    this.maxStates = maxStates;
    startedAt = search.generated();
    instance.connect();
    subgoals.measureGoals();
    path.clear();
    path.add(instance.configuration());
    met = 0;
    untried = 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      untried |= instance.goals[unit] == LocalInstance.NOWHERE ? 0 : 1 << unit;
    }
    done = false;
    proven = instance.closed;
    current = ALL_AT_ONCE;
    subgoals.set(0, untried);
    search.start(path.getLong(0));
  }

  /** The arrangements looked at since the start. */
  long work() {
    return search.generated() - startedAt;
  }

  /**
   * Searches on until it is done, or has done this much {@link #work}. Returns whether it is done.
   */
  boolean runUntil(long work) {
    while (!done && work() < work) {
      JointSearch.Result result = search.advance();
      if (result == JointSearch.Result.FOUND) {
        search.trace(path);
        met |= current == ALL_AT_ONCE ? untried : 1 << current;
        nextStage();
      } else if (result == JointSearch.Result.IMPOSSIBLE) {
        nextStage();
      } else if (work() > (long) WORK_PER_STATE * maxStates) {
        proven = false;
        done = true;
      } else if (search.size() > (current == ALL_AT_ONCE ? STATES_FOR_ALL_AT_ONCE : maxStates)) {
        proven &= current == ALL_AT_ONCE;
        nextStage();
      }
    }
    return done;
  }

  private void nextStage() {
    untried &= ~met;
    done = untried == 0;
    if (done) {
      return;
    }
    int highest = Integer.MIN_VALUE;
    for (int rest = untried; rest != 0; rest &= rest - 1) {
      int urgency = urgency(Integer.numberOfTrailingZeros(rest));
      if (urgency > highest) {
        highest = urgency;
        current = Integer.numberOfTrailingZeros(rest);
      }
    }
    untried &= ~(1 << current);
    long configuration = path.getLong(path.size() - 1);
    subgoals.set(met, 1 << current);
    subgoals.clearPathOf(current, configuration);
    search.start(configuration);
  }

  /** Goals come before idle units' homes, and of each those deepest in a corridor. */
  private int urgency(int unit) {
    long junctions = 0;
    for (long rest = instance.allowed[unit]; rest != 0; rest &= rest - 1) {
      boolean branches =
          Long.bitCount(instance.successors(unit, Long.numberOfTrailingZeros(rest))) > 2;
      junctions |= branches ? Long.lowestOneBit(rest) : 0;
    }
    instance.measure(unit, junctions, toJunction);
    int goal = instance.goals[unit];
    boolean deadEnd = Long.bitCount(instance.successors(unit, goal)) == 1;
    return 2 * toJunction[goal]
        + (deadEnd ? 1 : 0)
        - (instance.units.get(unit).state == State.SEEKING ? 0 : 4 * LocalInstance.MAX_POSITIONS);
  }

  /** The arrangements from the start to the best that was found. */
  LongArrayList path() {
    return path;
  }

  /** Whether the goals that were not met are known to be impossible. */
  boolean isProven() {
    return proven;
  }

  boolean helpsStalledUnit() {
    return (met & 1) != 0;
  }

  boolean isLarge() {
    return search.isLarge();
  }
}
