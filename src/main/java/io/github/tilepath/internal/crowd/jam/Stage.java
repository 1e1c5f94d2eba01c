package io.github.tilepath.internal.crowd.jam;

import java.util.Arrays;

/**
 * The goals that one search of a {@link Puzzle} must meet, and its estimate. Units that have no
 * goal in it are alike, so arrangements that differ only by which of them stands where are one
 * state.
 */
final class Stage {
  private static final int UNITS = Puzzle.MAX_UNITS;

  /** Clearing the way comes before walking it, even if the walker must back out for that. */
  private static final int CLEARING_WEIGHT = 2;

  private final Puzzle puzzle;

  /** For each unit with a goal, the steps to that from each position. */
  private final int[][] toGoal = new int[UNITS][Puzzle.MAX_POSITIONS];

  /** The steps from each position to one that is out of the newest goal's way. */
  private final int[] toClear = new int[Puzzle.MAX_POSITIONS];

  /** For each unit, the set of those that are alike. */
  private final int[] alike = new int[UNITS];

  /** The set of units whose goals count. */
  private int goals;

  /** Of those, the ones that an earlier stage has met. They have first pick of their teams. */
  private int settled;

  /** The set of units that have been picked for goals. */
  private int taken;

  private boolean met;

  Stage(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  void measureGoals() {
    for (int unit = 0; unit < puzzle.size(); unit++) {
      if (puzzle.goals[unit] != Puzzle.NOWHERE) {
        puzzle.measure(unit, 1L << puzzle.goals[unit], toGoal[unit]);
      }
    }
  }

  /** Makes the goals of two sets of units count: those that were met before, and new ones. */
  void set(int earlier, int added) {
    settled = earlier;
    goals = earlier | added;
    int namedTeams = 0;
    for (int rest = goals; rest != 0; rest &= rest - 1) {
      namedTeams |= 1 << puzzle.teams[Integer.numberOfTrailingZeros(rest)];
    }
    for (int unit = 0; unit < puzzle.size(); unit++) {
      alike[unit] = 0;
      for (int other = 0; other < puzzle.size(); other++) {
        boolean named = (namedTeams & (1 << puzzle.teams[unit] | 1 << puzzle.teams[other])) != 0;
        boolean same =
            named
                ? puzzle.teams[unit] == puzzle.teams[other]
                : puzzle.units.get(unit).ground == puzzle.units.get(other).ground;
        alike[unit] |= same ? 1 << other : 0;
      }
    }
    Arrays.fill(toClear, 0);
  }

  /** Rewards units for leaving the way to one's goal, and the corridor that leads out behind it. */
  void clearWayOf(int unit, long arrangement) {
    int[] distances = toGoal[unit];
    taken = 0;
    pick(settled, arrangement);
    int start = Puzzle.position(arrangement, nearest(unit, arrangement));
    long way = 0;
    for (int at = start;
        distances[at] > 0 && distances[at] < Puzzle.MAX_POSITIONS;
        way |= 1L << at) {
      long next = puzzle.successors(unit, at);
      while (distances[Long.numberOfTrailingZeros(next)] >= distances[at]) {
        next &= next - 1;
      }
      at = Long.numberOfTrailingZeros(next);
    }
    long occupied = 0;
    for (int other = 0; other < puzzle.size(); other++) {
      occupied |= 1L << Puzzle.position(arrangement, other);
    }
    if ((occupied & way) == 0) {
      return;
    }
    for (long next = 1L << start; Long.bitCount(next) == 1; ) {
      way |= next;
      next = puzzle.successors(unit, Long.numberOfTrailingZeros(next)) & ~way;
    }
    for (int rest = settled; rest != 0; rest &= rest - 1) {
      way |= 1L << puzzle.goals[Integer.numberOfTrailingZeros(rest)];
    }
    if ((puzzle.allowed[unit] & ~way) != 0) {
      puzzle.measure(unit, ~way & -1L >>> (Puzzle.MAX_POSITIONS - puzzle.cells.size()), toClear);
    }
  }

  /** Of the units that could take one's goal, and have not been picked, the nearest to it. */
  private int nearest(int unit, long arrangement) {
    int[] distances = toGoal[unit];
    int best = unit;
    int least = Integer.MAX_VALUE;
    for (int rest = alike[unit] & ~taken; rest != 0; rest &= rest - 1) {
      int other = Integer.numberOfTrailingZeros(rest);
      if (distances[Puzzle.position(arrangement, other)] < least) {
        least = distances[Puzzle.position(arrangement, other)];
        best = other;
      }
    }
    return best;
  }

  /** Picks a unit for each of a set of goals, and returns the sum of their distances. */
  private int pick(int units, long arrangement) {
    int steps = 0;
    for (int rest = units; rest != 0; rest &= rest - 1) {
      int unit = Integer.numberOfTrailingZeros(rest);
      int taker = nearest(unit, arrangement);
      taken |= 1 << taker;
      steps += toGoal[unit][Puzzle.position(arrangement, taker)];
    }
    return steps;
  }

  /** A guess at the moves that are left. It also notes whether the goals are {@link #met}. */
  int estimate(long arrangement) {
    taken = 0;
    int steps = pick(settled, arrangement) + pick(goals & ~settled, arrangement);
    met = steps == 0;
    for (int unit = 0; unit < puzzle.size(); unit++) {
      steps +=
          (taken >> unit & 1) == 0
              ? CLEARING_WEIGHT * toClear[Puzzle.position(arrangement, unit)]
              : 0;
    }
    return steps;
  }

  boolean met() {
    return met;
  }

  /** The arrangement with units that are alike put in order of position. */
  long key(long arrangement) {
    long key = arrangement;
    for (int unit = 0; unit < puzzle.size(); unit++) {
      int set = alike[unit];
      if (Integer.lowestOneBit(set) == 1 << unit && set != 1 << unit) {
        long positions = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
          positions |= 1L << Puzzle.position(arrangement, Integer.numberOfTrailingZeros(rest));
        }
        for (int rest = set; rest != 0; rest &= rest - 1, positions &= positions - 1) {
          key =
              Puzzle.moved(
                  key, Integer.numberOfTrailingZeros(rest), Long.numberOfTrailingZeros(positions));
        }
      }
    }
    return key;
  }
}
