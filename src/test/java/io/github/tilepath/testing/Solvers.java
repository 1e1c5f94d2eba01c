package io.github.tilepath.testing;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import java.util.Random;
import java.util.function.BiFunction;

/** Every kind of pathfinder that finds the cheapest path. */
public enum Solvers {
  ASTAR(AStar::new),
  JUMP(JumpPointSearch::new),
  ASTAR_LANDMARKS((grid, policy) -> new AStar(grid, policy, Landmarks.build(grid, policy, 4))),
  JUMP_LANDMARKS(
      (grid, policy) -> new JumpPointSearch(grid, policy, Landmarks.build(grid, policy, 4)));

  private final BiFunction<Grid, NeighborPolicy, Pathfinder> maker;

  Solvers(BiFunction<Grid, NeighborPolicy, Pathfinder> maker) {
    this.maker = maker;
  }

  public Pathfinder on(Grid grid, NeighborPolicy policy) {
    return maker.apply(grid, policy);
  }

  public Pathfinder on(Grid grid, Movement movement) {
    return switch (this) {
      case ASTAR -> new AStar(grid, movement);
      case JUMP -> new JumpPointSearch(grid, movement);
      case ASTAR_LANDMARKS -> new AStar(grid, movement, Landmarks.build(grid, movement, 4));
      case JUMP_LANDMARKS ->
          new JumpPointSearch(grid, movement, Landmarks.build(grid, movement, 4));
    };
  }

  public static Solvers any(Random random) {
    return values()[random.nextInt(values().length)];
  }
}
