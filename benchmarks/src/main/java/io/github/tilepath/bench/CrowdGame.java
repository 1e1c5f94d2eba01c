package io.github.tilepath.bench;

import io.github.tilepath.crowd.Crowd;
import io.github.tilepath.crowd.UnitStatus;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A crowd with its orders and edits, played to the end with every step timed. */
interface CrowdGame {
  int MAX_STEPS = 40_000;

  /** The crowd, prepared as a game would while it loads. Its units are numbered from 0. */
  Crowd crowd();

  /** Gives the orders before a step, which are timed with it. */
  void order(int step);

  /** Whether the game ends after so many steps, with so many units on their way. */
  default boolean isOver(int step, int walking) {
    return walking == 0;
  }

  /** Does, before a step, what is not the crowd's work. */
  default void edit(int step) {}

  /** The time of each step, and how many units were on their way as it began. */
  record Timings(long[] nanos, int[] walking, int arrived) {
    /** Of the steps in which at least half of the units were on their way. */
    double busyMean() {
      return IntStream.range(0, nanos.length)
          .filter(step -> 2 * walking[step] >= walking[0])
          .mapToLong(step -> nanos[step])
          .average()
          .orElseThrow();
    }

    double mean() {
      return Arrays.stream(nanos).average().orElseThrow();
    }

    double worst() {
      return Arrays.stream(nanos).max().orElseThrow();
    }
  }

  /** A game is the same in every round, so each step keeps its best time, free of the noise. */
  static Timings time(Supplier<CrowdGame> games, int rounds) {
    Timings best = games.get().play();
    for (int round = 1; round < rounds; round++) {
      Timings next = games.get().play();
      if (!Arrays.equals(best.walking, next.walking)) {
        throw new IllegalStateException("the same game went another way");
      }
      Arrays.setAll(best.nanos, step -> Math.min(best.nanos[step], next.nanos[step]));
    }
    return best;
  }

  private Timings play() {
    Crowd crowd = crowd();
    long[] nanos = new long[MAX_STEPS];
    int[] walking = new int[MAX_STEPS + 1];
    walking[0] = crowd.size();
    int step = 0;
    for (; step < MAX_STEPS && !isOver(step, walking[step]); step++) {
      edit(step);
      long start = System.nanoTime();
      order(step);
      crowd.step();
      nanos[step] = System.nanoTime() - start;
      walking[step + 1] = count(crowd, UnitStatus.EN_ROUTE);
    }
    return new Timings(
        Arrays.copyOf(nanos, step), Arrays.copyOf(walking, step), count(crowd, UnitStatus.ARRIVED));
  }

  private static int count(Crowd crowd, UnitStatus status) {
    return (int)
        IntStream.range(0, crowd.size())
            .filter(
                unit ->
                    crowd.contains(unit) && crowd.status(unit) == status && !crowd.isStuck(unit))
            .count();
  }
}
