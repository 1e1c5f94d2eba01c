package io.github.tilepath.bench;

import org.openjdk.jmh.annotations.Benchmark;

/** Lets JMH time one turn of a job that a {@link Timer} has set up in this JVM. */
public class JobBenchmark {
  static Job job;

  @Benchmark
  public double run() {
    return job.run();
  }
}
