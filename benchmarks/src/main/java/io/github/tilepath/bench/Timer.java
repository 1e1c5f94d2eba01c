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
  // On a slow core the JIT is busy with the search loop for nearly two seconds.
  private static final TimeValue WARM_UP = TimeValue.seconds(3);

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
    Double known = results.get(name(type, method, parameters));
    return known != null ? known : again(type, method, parameters);
  }

  /** Measures once more, and keeps the best result so far. */
  double again(Class<?> type, String method, Object... parameters) {
    double nanos = measure(type, method, parameters);
    System.err.printf(Locale.ROOT, "  %s: %.0f ns%n", name(type, method, parameters), nanos);
    return results.merge(name(type, method, parameters), nanos, Math::min);
  }

  private static String name(Class<?> type, String method, Object[] parameters) {
    return type.getSimpleName() + "." + method + Arrays.toString(parameters);
  }

  private double measure(Class<?> type, String method, Object[] parameters) {
    TimeValue time = TimeValue.milliseconds(smoke ? 10 : 400);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(type.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(smoke ? 0 : 1)
            .jvmArgs("-Xms1g", "-Xmx4g", "-XX:+UseParallelGC")
            .warmupIterations(smoke ? 0 : 1)
            .warmupTime(WARM_UP)
            .measurementIterations(smoke ? 1 : 2)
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
