package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A goal in a walled yard on an open grid of 1024 by 1024. */
@State(Scope.Thread)
public class SealedGoalBenchmark {
  private final Grid grid = new Grid(1024, 1024);
  private final GridPath path = new GridPath();
  private final Pathfinder astar = new AStar(grid, NeighborPolicy.EIGHT_WAY);
  private final Pathfinder jump = new JumpPointSearch(grid, NeighborPolicy.EIGHT_WAY);
  private final Pathfinder blind = new AStar(grid, NeighborPolicy.EIGHT_WAY, Heuristic.ZERO);
  private final PathQuery closest = new PathQuery().from(0, 0).to(900, 700).orClosest();

  @Setup
  public void setUp() {
    grid.fillBlocked(890, 690, 21, 21, true);
    grid.fillBlocked(891, 691, 19, 19, false);
  }

  @Benchmark
  public int flood() {
    return blind.findPath(0, 0, 1023, 1023, path).size();
  }

  @Benchmark
  public boolean astar() {
    return astar.findPath(0, 0, 900, 700, path).found();
  }

  @Benchmark
  public boolean jump() {
    return jump.findPath(0, 0, 900, 700, path).found();
  }

  @Benchmark
  public boolean astarAfterAnEdit() {
    grid.setBlocked(500, 500, !grid.isBlocked(500, 500));
    return astar();
  }

  @Benchmark
  public int astarOrClosest() {
    return astar.findPath(closest, path).size();
  }
}
