package io.github.tilepath.internal.crowd.jam;

import java.util.Arrays;

/**
 * The goals that one search of a {@link LocalInstance} must meet, and its estimate. Units that have
 * no goal in it are alike, so arrangements that differ only by which of them stands where are one
 * state.
 */
final class Subgoals {
  private static final int UNITS = LocalInstance.MAX_UNITS;

  /** Clearing the way comes before walking it, even if the walker must back out for that. */
  private static final int CLEARING_WEIGHT = 2;

  private final LocalInstance instance;

  /** For each unit with a goal, the steps to that from each position. */
  private final int[][] toGoal = new int[UNITS][LocalInstance.MAX_POSITIONS];

  /** The steps from each position to one that is out of the newest goal's way. */
  private final int[] toClear = new int[LocalInstance.MAX_POSITIONS];

  /** For each unit, the set of those that are alike. */
  private final int[] alike = new int[UNITS];

  /** The set of units whose goals count. */
  private int goals;

  /** Of those, the ones that an earlier stage has met. They have first pick of their teams. */
  private int settled;

  /** The set of units that have been picked for goals. */
  private int taken;

  private boolean met;

  Subgoals(LocalInstance instance) {
    this.instance = instance;
  }

  void measureGoals() {
    for (int unit = 0; unit < instance.size(); unit++) {
      if (instance.goals[unit] != LocalInstance.NOWHERE) {
        instance.measure(unit, 1L << instance.goals[unit], toGoal[unit]);
      }
    }
  }

  /** Makes the goals of two sets of units count: those that were met before, and new ones. */
  void set(int earlier, int added) {
    settled = earlier;
    goals = earlier | added;
    int namedGroups = 0;
    for (int rest = goals; rest != 0; rest &= rest - 1) {
      namedGroups |= 1 << instance.groups[Integer.numberOfTrailingZeros(rest)];
    }
    for (int unit = 0; unit < instance.size(); unit++) {
      alike[unit] = 0;
      for (int other = 0; other < instance.size(); other++) {
        boolean named =
            (namedGroups & (1 << instance.groups[unit] | 1 << instance.groups[other])) != 0;
        boolean same =
            named
                ? instance.groups[unit] == instance.groups[other]
                : instance.units.get(unit).nav == instance.units.get(other).nav;
        alike[unit] |= same ? 1 << other : 0;
      }
    }
    Arrays.fill(toClear, 0);
  }

  /** Rewards units for leaving the way to one's goal, and the corridor that leads out behind it. */
  void clearPathOf(int unit, long configuration) {
    int[] distances = toGoal[unit];
    taken = 0;
    pick(settled, configuration);
    int start = LocalInstance.position(configuration, nearest(unit, configuration));
    long path = 0;
    for (int at = start;
        distances[at] > 0 && distances[at] < LocalInstance.MAX_POSITIONS;
        path |= 1L << at) {
      long next = instance.successors(unit, at);
      while (distances[Long.numberOfTrailingZeros(next)] >= distances[at]) {
        next &= next - 1;
      }
      at = Long.numberOfTrailingZeros(next);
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
      instance.measure(
          unit, ~path & -1L >>> (LocalInstance.MAX_POSITIONS - instance.cells.size()), toClear);
    }
  }

  /** Of the units that could take one's goal, and have not been picked, the nearest to it. */
  private int nearest(int unit, long configuration) {
    int[] distances = toGoal[unit];
    int best = unit;
    int least = Integer.MAX_VALUE;
    for (int rest = alike[unit] & ~taken; rest != 0; rest &= rest - 1) {
      int other = Integer.numberOfTrailingZeros(rest);
      if (distances[LocalInstance.position(configuration, other)] < least) {
        least = distances[LocalInstance.position(configuration, other)];
        best = other;
      }
    }
    return best;
  }

  /** Picks a unit for each of a set of goals, and returns the sum of their distances. */
  private int pick(int units, long configuration) {
    int steps = 0;
    for (int rest = units; rest != 0; rest &= rest - 1) {
      int unit = Integer.numberOfTrailingZeros(rest);
      int taker = nearest(unit, configuration);
      taken |= 1 << taker;
      steps += toGoal[unit][LocalInstance.position(configuration, taker)];
    }
    return steps;
  }

  /** A guess at the moves that are left. It also notes whether the goals are {@link #met}. */
  int heuristic(long configuration) {
    taken = 0;
    int steps = pick(settled, configuration) + pick(goals & ~settled, configuration);
    met = steps == 0;
    for (int unit = 0; unit < instance.size(); unit++) {
      steps +=
          (taken >> unit & 1) == 0
              ? CLEARING_WEIGHT * toClear[LocalInstance.position(configuration, unit)]
              : 0;
    }
    return steps;
  }

  boolean met() {
    return met;
  }

  /** The arrangement with units that are alike put in order of position. */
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
          key =
              LocalInstance.moved(
                  key, Integer.numberOfTrailingZeros(rest), Long.numberOfTrailingZeros(positions));
        }
      }
    }
    return key;
  }
}
