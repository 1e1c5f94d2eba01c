package io.github.tilepath.testing;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import java.util.function.BiFunction;

/** Every kind of pathfinder. */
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
}
