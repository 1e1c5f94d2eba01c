package io.github.tilepath.internal.crowd.jam;

import java.util.Arrays;

/**
 * The goals that one search of a {@link LocalInstance} must meet, and the heuristic of that search.
 * Units that have no goal in it are interchangeable, so configurations that differ only in which of
 * them stands where count as one state.
 */
final class Subgoals {
  /**
   * Clearing a unit's path weighs more than walking it, since the unit may first have to back out.
   */
  private static final int CLEARING_WEIGHT = 2;

  private final LocalInstance instance;

  /** For each unit that has a goal, the number of moves from each position to that goal. */
  private final int[][] toGoal = new int[LocalInstance.MAX_UNITS][LocalInstance.MAX_POSITIONS];

  /** The number of moves from each position to one that is off the path to the newest goal. */
  private final int[] toClear = new int[LocalInstance.MAX_POSITIONS];

  /** For each unit, the set of units that are interchangeable with it. */
  private final int[] alike = new int[LocalInstance.MAX_UNITS];

  /** The set of units whose goals count. */
  private int goals;

  /** The set of units whose goals an earlier search has met. Their goals are matched first. */
  private int settled;

  /** The set of units that have been matched with goals, while a heuristic is being computed. */
  private int matched;

  private boolean areMet;

  Subgoals(LocalInstance instance) {
    this.instance = instance;
  }

  void measureGoals() {
    for (int unit = 0; unit < instance.size(); unit++) {
      if (instance.goals[unit] != LocalInstance.NO_GOAL) {
        instance.measure(unit, 1L << instance.goals[unit], toGoal[unit]);
      }
    }
  }

  /** Makes the goals of two sets of units count: those that were met before, and new ones. */
  void set(int earlier, int added) {
    settled = earlier;
    goals = earlier | added;
    int[] groups = instance.groups;
    int groupsWithGoals = 0;
    for (int rest = goals; rest != 0; rest &= rest - 1) {
      groupsWithGoals |= 1 << groups[Integer.numberOfTrailingZeros(rest)];
    }
    for (int unit = 0; unit < instance.size(); unit++) {
      alike[unit] = 0;
      for (int other = 0; other < instance.size(); other++) {
        boolean hasGoal = (groupsWithGoals & (1 << groups[unit] | 1 << groups[other])) != 0;
        boolean same =
            hasGoal ? groups[unit] == groups[other] : instance.nav(unit) == instance.nav(other);
        alike[unit] |= same ? 1 << other : 0;
      }
    }
    Arrays.fill(toClear, 0);
  }

  /**
   * Makes the heuristic reward others for leaving a unit's path and the corridor behind that unit.
   */
  void clearPathOf(int unit, long configuration) {
    int[] distances = toGoal[unit];
    matched = 0;
    match(settled, configuration);
    int start = LocalInstance.position(configuration, nearest(unit, configuration));
    long path = 0;
    for (int at = start; distances[at] > 0 && distances[at] < LocalInstance.MAX_POSITIONS; ) {
      long next = instance.successors(unit, at);
      while (distances[Long.numberOfTrailingZeros(next)] >= distances[at]) {
        next &= next - 1;
      }
      at = Long.numberOfTrailingZeros(next);
      path |= 1L << at;
    }
    long occupied = 0;
    for (int other = 0; other < instance.size(); other++) {
      occupied |= 1L << LocalInstance.position(configuration, other);
    }
    if ((occupied & path) == 0) {
      return;
    }
    for (long next = 1L << start; Long.bitCount(next) == 1; ) {
      path |= next;
      next = instance.successors(unit, Long.numberOfTrailingZeros(next)) & ~path;
    }
    for (int rest = settled; rest != 0; rest &= rest - 1) {
      path |= 1L << instance.goals[Integer.numberOfTrailingZeros(rest)];
    }
    if ((instance.allowed[unit] & ~path) != 0) {
      long all = -1L >>> (LocalInstance.MAX_POSITIONS - instance.cells.size());
      instance.measure(unit, all & ~path, toClear);
    }
  }

  /**
   * Returns the unmatched unit that is nearest to a unit's goal, among those that could take it.
   */
  private int nearest(int unit, long configuration) {
    int best = unit;
    int least = Integer.MAX_VALUE;
    for (int rest = alike[unit] & ~matched; rest != 0; rest &= rest - 1) {
      int other = Integer.numberOfTrailingZeros(rest);
      int distance = toGoal[unit][LocalInstance.position(configuration, other)];
      best = distance < least ? other : best;
      least = Math.min(least, distance);
    }
    return best;
  }

  /** Greedily matches a unit with each of a set of goals, and returns the sum of the distances. */
  private int match(int units, long configuration) {
    int moves = 0;
    for (int rest = units; rest != 0; rest &= rest - 1) {
      int unit = Integer.numberOfTrailingZeros(rest);
      int taker = nearest(unit, configuration);
      matched |= 1 << taker;
      moves += toGoal[unit][LocalInstance.position(configuration, taker)];
    }
    return moves;
  }

  /** Estimates the moves that are left, and notes whether the goals {@link #areMet}. */
  int heuristic(long configuration) {
    matched = 0;
    int moves = match(settled, configuration) + match(goals & ~settled, configuration);
    areMet = moves == 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      if ((matched >> unit & 1) == 0) {
        moves += CLEARING_WEIGHT * toClear[LocalInstance.position(configuration, unit)];
      }
    }
    return moves;
  }

  boolean areMet() {
    return areMet;
  }

  /** Returns the configuration with each set of interchangeable units sorted by position. */
  long key(long configuration) {
    long key = configuration;
    for (int unit = 0; unit < instance.size(); unit++) {
      int set = alike[unit];
      if (Integer.lowestOneBit(set) == 1 << unit && set != 1 << unit) {
        long positions = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
          positions |=
              1L << LocalInstance.position(configuration, Integer.numberOfTrailingZeros(rest));
        }
        for (int rest = set; rest != 0; rest &= rest - 1, positions &= positions - 1) {
          int position = Long.numberOfTrailingZeros(positions);
          key = LocalInstance.moved(key, Integer.numberOfTrailingZeros(rest), position);
        }
      }
    }
    return key;
  }
}
