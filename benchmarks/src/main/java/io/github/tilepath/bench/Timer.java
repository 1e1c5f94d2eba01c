package io.github.tilepath.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH in this JVM. A JVM for each figure would spend most of its time warming up, and would
 * compile each solver as if a game used no other. All times are in nanoseconds an operation.
 */
final class Timer {
  /** A figure stands when its best two rounds are this near. */
  private static final double STEADY = 0.1;

  private static final int MOST_ROUNDS = 30;

  private final Effort effort;

  Timer(Effort effort) {
    this.effort = effort;
  }

  /** A timer whose JVM has seen what it would see in a game. */
  static Timer warm(Effort effort) {
    MixedPlay.run(effort.warmUpMillis);
    return new Timer(effort);
  }

  /**
   * Times jobs that are compared with each other. They take turns, so that a noisy spell does not
   * fall on one alone. One whose figure does not stand after so many rounds gets more.
   */
  List<Figure> race(int rounds, List<Job> jobs) {
    jobs.forEach(Job::warmUp);
    boolean smoke = effort == Effort.SMOKE;
    if (!smoke) {
      // Otherwise a job would pay for moving what was just built.
      System.gc();
    }
    List<List<Double>> timings = jobs.stream().<List<Double>>map(job -> new ArrayList<>()).toList();
    for (int round = 0; round < (smoke ? 1 : MOST_ROUNDS); round++) {
      for (int job = 0; job < jobs.size(); job++) {
        if (round < rounds || Figure.best(timings.get(job)).noise() > STEADY) {
          timings.get(job).add(turn(jobs.get(job)));
        }
      }
    }
    jobs.forEach(Job::check);
    return timings.stream().map(Figure::best).toList();
  }

  private double turn(Job job) {
    JobBenchmark.job = job;
    List<Double> timings =
        timings(
            options(JobBenchmark.class, "run")
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(effort.iterationMillis)));
    JobBenchmark.job = null;
    return timings.get(0);
  }

  /** Times a plain JMH benchmark in a JVM of its own, on a map if it takes one. */
  Figure time(Class<?> type, String method, String map) {
    boolean smoke = effort == Effort.SMOKE;
    return Figure.best(
        timings(
            options(type, method)
                .param("map", map)
                .forks(smoke ? 0 : 1)
                .warmupIterations(smoke ? 0 : 1)
                .warmupTime(TimeValue.seconds(2))
                .measurementIterations(smoke ? 1 : 5)
                .measurementTime(TimeValue.milliseconds(3L * effort.iterationMillis))));
  }

  private static ChainedOptionsBuilder options(Class<?> type, String method) {
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "." + method) + "$")
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static List<Double> timings(ChainedOptionsBuilder options) {
    try {
      return new Runner(options.build())
          .runSingle().getBenchmarkResults().stream()
              .flatMap(fork -> fork.getIterationResults().stream())
              .map(iteration -> iteration.getPrimaryResult().getScore())
              .toList();
    } catch (RunnerException e) {
      throw new IllegalStateException(options.build().getIncludes() + " failed", e);
    }
  }
}
