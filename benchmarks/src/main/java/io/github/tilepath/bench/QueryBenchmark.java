package io.github.tilepath.bench;

import java.io.IOException;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole queries: one operation is all 100 trips of a map. */
@State(Scope.Thread)
public class QueryBenchmark {
  @Param("rooms:512")
  public String map;

  @Param("UNIFORM")
  public Variant variant;

  @Param("ASTAR")
  public Engine engine;

  private Contender contender;

  /** Builds the contender, and refuses to time one whose costs differ from those of AStar. */
  @Setup
  public void setUp() throws IOException {
    Workload workload = new Workload(map, variant);
    Contender reference = Engine.ASTAR.on(workload);
    double[] costs =
        IntStream.range(0, Workload.TRIPS).mapToDouble(trip -> costOf(reference, trip)).toArray();
    contender = engine.on(workload);
    for (int trip = 0; trip < Workload.TRIPS; trip++) {
      double cost = costOf(contender, trip);
      // The peers add in floats.
      if (cost != costs[trip] && !(Math.abs(cost / costs[trip] - 1) < 1e-4)) {
        throw new AssertionError(
            engine + " gave " + cost + " for " + workload.trips.get(trip) + ", not " + costs[trip]);
      }
    }
  }

  private static double costOf(Contender contender, int trip) {
    contender.find(trip);
    return contender.lastCost();
  }

  @Benchmark
  public int trips() {
    int cells = 0;
    for (int trip = 0; trip < Workload.TRIPS; trip++) {
      cells += contender.find(trip);
    }
    return cells;
  }
}
