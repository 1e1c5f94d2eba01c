package io.github.tilepath.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** The trips of a map on one shared grid, with a solver for each thread. */
@State(Scope.Thread)
public class ThreadBenchmark {
  private static final int TRIPS = 20;

  /** What the threads share. */
  @State(Scope.Benchmark)
  public static class Shared {
    @Param("rooms:512")
    public String map;

    private Workload workload;

    @Setup
    public void setUp() {
      workload = new Workload(map, Variant.UNIFORM, TRIPS);
    }
  }

  private Contender contender;

  @Setup
  public void setUp(Shared shared) {
    contender = Engine.ASTAR.on(shared.workload);
  }

  @Benchmark
  public int oneThread() {
    return contender.findAll(TRIPS);
  }

  @Benchmark
  @Threads(2)
  public int twoThreads() {
    return oneThread();
  }
}
