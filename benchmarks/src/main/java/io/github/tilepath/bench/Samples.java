package io.github.tilepath.bench;

import java.util.stream.DoubleStream;

/** Figures of many single times. */
final class Samples {
  private Samples() {}

  static double mean(double[] values) {
    return DoubleStream.of(values).average().orElseThrow();
  }

  /** The least value that this share of them do not exceed. */
  static double percentile(double[] values, double share) {
    return DoubleStream.of(values).sorted().toArray()[(int) Math.ceil(share * values.length) - 1];
  }
}
