package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Work on a whole map, beside a flood by AStar: a plain query with no heuristic to the farthest
 * cell. That is the cheapest way to make it visit every cell, since it never floods for a sealed
 * goal.
 */
@State(Scope.Thread)
public class FloodBenchmark {
  private static final NeighborPolicy POLICY = NeighborPolicy.EIGHT_WAY;

  @Param("rooms:512")
  public String map;

  @Param({"UNIFORM", "TERRAIN"})
  public Variant variant;

  private final GridPath path = new GridPath();
  private Grid grid;
  private Cell start;
  private Cell farthest;
  private Pathfinder blind;
  private FlowField field;

  @Setup
  public void setUp() throws IOException {
    Workload workload = new Workload(map, variant);
    grid = workload.grid;
    Workload.Trip longest = workload.trips.get(Workload.TRIPS - 1);
    start = new Cell(longest.startX(), longest.startY());
    MovementRange all = new MovementRange(grid, POLICY);
    all.compute(start.x(), start.y(), Double.POSITIVE_INFINITY);
    farthest = new Cell(all.x(all.size() - 1), all.y(all.size() - 1));
    blind = new AStar(grid, POLICY, Heuristic.ZERO);
    field = new FlowField(grid, POLICY);
  }

  @Benchmark
  public int flood() {
    return blind.findPath(start.x(), start.y(), farthest.x(), farthest.y(), path).expansions();
  }

  @Benchmark
  public double field() {
    field.compute(start.x(), start.y());
    return field.cost(farthest.x(), farthest.y());
  }

  @Benchmark
  public Landmarks landmarks() {
    return Landmarks.build(grid, POLICY, 8);
  }
}
