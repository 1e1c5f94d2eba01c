package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A query of 10 steps in the middle of an open grid, which should not feel the grid's size. */
@State(Scope.Thread)
public class ShortQueryBenchmark {
  @Param({"64", "4096"})
  public int side;

  @Param({"ASTAR", "JUMP"})
  public Engine engine;

  private final GridPath path = new GridPath();
  private Grid grid;
  private Pathfinder finder;

  @Setup
  public void setUp() {
    grid = new Grid(side, side);
    finder = engine.pathfinder(grid, NeighborPolicy.EIGHT_WAY);
  }

  @Benchmark
  public int query() {
    return finder.findPath(side / 2, side / 2, side / 2 + 10, side / 2 + 4, path).size();
  }

  @Benchmark
  public int editAndQuery() {
    grid.setBlocked(20, 20, !grid.isBlocked(20, 20));
    return query();
  }
}
