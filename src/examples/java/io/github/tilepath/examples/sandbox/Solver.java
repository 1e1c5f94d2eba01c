package io.github.tilepath.examples.sandbox;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.Heuristic;
import io.github.tilepath.Movement;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.fast.Landmarks;
import java.util.function.BiFunction;

/** The solvers that the visitor can choose, each with the Java that creates it. */
public enum Solver {
  A_STAR("new AStar(grid, moves)", AStar::new),
  JUMP_POINTS("new JumpPointSearch(grid, moves)", JumpPointSearch::new),
  HIERARCHICAL("new HierarchicalSearch(grid, moves)", HierarchicalSearch::new),
  LANDMARKS(
      "new AStar(grid, moves,\n    Landmarks.build(grid, moves, 4))",
      (grid, moves) -> new AStar(grid, moves, Landmarks.build(grid, moves, 4))),
  MANHATTAN(
      "new AStar(grid, moves,\n    Heuristic.MANHATTAN)",
      (grid, moves) -> new AStar(grid, moves, Heuristic.MANHATTAN)),
  EUCLIDEAN(
      "new AStar(grid, moves,\n    Heuristic.EUCLIDEAN)",
      (grid, moves) -> new AStar(grid, moves, Heuristic.EUCLIDEAN)),
  WEIGHTED(
      "new AStar(grid, moves,\n    Heuristic.weighted(Heuristic.OCTILE, 3))",
      (grid, moves) -> new AStar(grid, moves, Heuristic.weighted(Heuristic.OCTILE, 3))),
  DIJKSTRA(
      "new AStar(grid, moves, Heuristic.ZERO)",
      (grid, moves) -> new AStar(grid, moves, Heuristic.ZERO));

  final String java;

  @SuppressWarnings("ImmutableEnumChecker") // The factories hold no state.
  private final BiFunction<Grid, Movement, Pathfinder> factory;

  Solver(String java, BiFunction<Grid, Movement, Pathfinder> factory) {
    this.java = java;
    this.factory = factory;
  }

  public Pathfinder on(Board board) {
    return factory.apply(board.grid, board.movement());
  }
}
