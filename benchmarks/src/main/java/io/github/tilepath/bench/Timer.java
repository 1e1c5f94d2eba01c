package io.github.tilepath.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH. All times are in nanoseconds an operation. */
final class Timer {
  // On a slow core the JIT is busy with the search loop for nearly two seconds.
  private static final TimeValue WARM_UP = TimeValue.seconds(3);

  final Effort effort;

  Timer(Effort effort) {
    this.effort = effort;
  }

  /** Times heats in one JVM, and returns for each the time of each of its jobs. */
  List<List<Figure>> race(List<? extends Heat> heats, int rounds) {
    if (heats.isEmpty()) {
      return List.of();
    }
    RelayBenchmark.Plan plan = new RelayBenchmark.Plan(List.copyOf(heats), rounds, effort);
    double[] timings = run(plan);
    List<List<Figure>> figures = new ArrayList<>();
    int done = 0;
    for (Heat heat : heats) {
      int size = heat.size();
      figures.add(
          IntStream.range(done, done + size)
              .mapToObj(
                  first ->
                      Figure.best(
                          IntStream.range(0, rounds)
                              .mapToDouble(round -> timings[first + round * size])))
              .toList());
      done += rounds * size;
    }
    return figures;
  }

  private double[] run(RelayBenchmark.Plan plan) {
    try {
      Path file = Files.createTempFile("tilepath", ".plan");
      file.toFile().deleteOnExit();
      plan.write(file);
      return timings(
              options(RelayBenchmark.class, "run", "planFile", file)
                  .warmupIterations(0)
                  .measurementIterations(plan.iterations())
                  .measurementTime(TimeValue.milliseconds(effort.iterationMillis)))
          .toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Times one benchmark in a JVM of its own. Parameters come as name, value, name, value. */
  Figure time(Class<?> type, String method, Object... parameters) {
    return Figure.best(
        timings(
            options(type, method, parameters)
                .warmupIterations(effort == Effort.SMOKE ? 0 : 1)
                .warmupTime(WARM_UP)
                .measurementIterations(2)
                .measurementTime(TimeValue.milliseconds(4L * effort.iterationMillis))));
  }

  private ChainedOptionsBuilder options(Class<?> type, String method, Object... parameters) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(type.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(effort == Effort.SMOKE ? 0 : 1)
            .jvmArgs("-Xms2g", "-Xmx4g", "-XX:+UseParallelGC")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    for (int i = 0; i < parameters.length; i += 2) {
      options.param(parameters[i].toString(), parameters[i + 1].toString());
    }
    return options;
  }

  private static DoubleStream timings(ChainedOptionsBuilder options) {
    try {
      return new Runner(options.build())
          .runSingle().getBenchmarkResults().stream()
              .flatMap(fork -> fork.getIterationResults().stream())
              .mapToDouble(iteration -> iteration.getPrimaryResult().getScore());
    } catch (RunnerException e) {
      throw new IllegalStateException(options.build().getIncludes() + " failed", e);
    }
  }
}
