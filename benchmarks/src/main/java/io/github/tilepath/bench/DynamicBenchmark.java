package io.github.tilepath.bench;

import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.workloads.DynamicScenario;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A whole scenario of edits and queries, with the making of the grid and the solver. */
@State(Scope.Thread)
public class DynamicBenchmark {
  @Param("")
  public String file;

  @Param({"ASTAR", "JUMP"})
  public Engine engine;

  private DynamicScenario scenario;

  @Setup
  public void setUp() throws IOException {
    scenario = DynamicScenario.read(Path.of(file));
  }

  @Benchmark
  public int replay() {
    return scenario.replay(grid -> engine.pathfinder(grid, NeighborPolicy.EIGHT_WAY));
  }
}
