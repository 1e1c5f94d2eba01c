package io.github.tilepath.bench;

import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;

/** Makes heats from lambdas, and reads the figures of one heat for each map. */
final class Heats {
  /** It runs in the JVM that times the jobs, so it may capture only plain values. */
  interface SetUp extends Supplier<List<Job>>, Serializable {}

  private record Simple(int size, SetUp jobs) implements Heat {
    @Override
    public List<Job> setUp() {
      return jobs.get();
    }
  }

  private Heats() {}

  static Heat of(int size, SetUp jobs) {
    return new Simple(size, jobs);
  }

  /** The time of one job in each heat. */
  static List<Figure> times(List<List<Figure>> heats, int job) {
    return heats.stream().map(heat -> heat.get(job)).toList();
  }

  /** The time of one job over that of another, in each heat. */
  static List<Figure> ratios(List<List<Figure>> heats, int job, int base) {
    return heats.stream().map(heat -> heat.get(job).over(heat.get(base))).toList();
  }
}
