package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.workloads.Landscape;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The hot loop: one long query on a generated map. {@code benchmarks/run jmh AStarBenchmark -prof
 * gc}
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class AStarBenchmark {
  @Param({"rooms", "city"})
  public String map;

  @Param({"level", "land"})
  public String ground;

  @Param("512")
  public int side;

  private final GridPath path = new GridPath();
  private Pathfinder finder;
  private Workload.Trip trip;

  @Setup
  public void setUp() {
    Grid grid = GeneratedMaps.make(map, side);
    if (ground.equals("land")) {
      Landscape.LAND.paint(grid);
    }
    finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    trip = Maps.longestTrip(map, grid);
  }

  @Benchmark
  public GridPath findPath() {
    return finder.findPath(trip.startX(), trip.startY(), trip.goalX(), trip.goalY(), path);
  }
}
