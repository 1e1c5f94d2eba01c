package io.github.tilepath.bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in a JVM of its own, and remembers the result. */
final class Timer {
  private final boolean smoke;
  private final Map<String, Double> results = new HashMap<>();

  /** A smoke run only shows that everything works; its figures mean nothing. */
  Timer(boolean smoke) {
    this.smoke = smoke;
  }

  /**
   * Nanoseconds an operation, in the best iteration. Parameters come as name, value, name, value.
   */
  double nanos(Class<?> type, String method, Object... parameters) {
    return results.computeIfAbsent(
        type.getSimpleName() + "." + method + Arrays.toString(parameters),
        name -> {
          double nanos = measure(type, method, parameters);
          System.err.printf(Locale.ROOT, "  %s: %.0f ns%n", name, nanos);
          return nanos;
        });
  }

  private double measure(Class<?> type, String method, Object[] parameters) {
    TimeValue time = TimeValue.milliseconds(smoke ? 10 : 400);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(type.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(smoke ? 0 : 1)
            .jvmArgs("-Xms4g", "-Xmx4g", "-XX:+UseParallelGC")
            .warmupIterations(smoke ? 0 : 2)
            .warmupTime(time)
            .measurementIterations(smoke ? 1 : 3)
            .measurementTime(time)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    for (int i = 0; i < parameters.length; i += 2) {
      options.param(parameters[i].toString(), parameters[i + 1].toString());
    }
    try {
      return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getMin();
    } catch (RunnerException e) {
      throw new IllegalStateException(type.getSimpleName() + "." + method + " failed", e);
    }
  }
}
