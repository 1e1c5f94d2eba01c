package io.github.tilepath.fast;

import io.github.tilepath.Grid;
import io.github.tilepath.Heuristic;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.landmark.LandmarkBuilder;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * A {@link Heuristic} that takes walls and costs into account, using stored distances to a few
 * far-apart cells. Paths stay optimal, and long ones need a fraction of the expansions. This is the
 * ALT heuristic (Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph
 * Theory", SODA 2005).
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", "..#..", ".....");
 * Landmarks landmarks = Landmarks.build(grid, NeighborPolicy.EIGHT_WAY, 8);
 * Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY, landmarks);
 * }</pre>
 *
 * <p>Landmarks are immutable, so solvers on any number of threads may share them. A solver refuses
 * landmarks that were built for another grid size or another movement.
 *
 * <p>Landmarks stay valid through edits that only make paths more expensive. They become {@link
 * #isStale stale} if, compared with the time of the build, any cell, edge or link is newly open or
 * cheaper, or a border newly wraps. The solver then uses its default heuristic until that edit is
 * undone. Therefore build landmarks with all doors open.
 *
 * <p>To rebuild them, take a {@link Grid#copy} on the game thread, build from the copy on another
 * thread, and give the result to a new solver on the original grid.
 */
public abstract class Landmarks implements Heuristic {
  private static final int MAX_COUNT = 64;

  Landmarks() {}

  /**
   * Builds {@code count} landmarks, from 1 to 64, in each connected component of the grid. Eight
   * suit most maps. Each landmark takes one search of the whole map and 4 bytes a cell, and all
   * together must stay under 8 GB. Nobody may edit the grid meanwhile.
   */
  public static Landmarks build(Grid grid, NeighborPolicy policy, int count) {
    return build(grid, Movement.of(policy), count);
  }

  /** Works like {@link #build(Grid, NeighborPolicy, int)}, for a movement's squares or hexes. */
  public static Landmarks build(Grid grid, Movement movement, int count) {
    Terrain terrain = Access.terrain(grid);
    Moves moves = Access.moves(movement);
    Checks.inRange(
        "count", count, 1, Math.min(MAX_COUNT, (Integer.MAX_VALUE - 8) / terrain.cellSlots()));
    return new BuiltLandmarks(new LandmarkBuilder(new Terrain(terrain), moves, count).build());
  }

  /**
   * Returns whether edits have made these landmarks unusable on a grid. This reads the whole grid,
   * so ask after edits and not in every frame.
   */
  public abstract boolean isStale(Grid grid);

  /** Returns about how much memory these landmarks hold. */
  public abstract long sizeInBytes();

  /**
   * Returns a lower bound on the cost between two cells of the grid as it was at the build, divided
   * by that grid's lowest cost. Give a solver the landmarks themselves, or wrap them with {@link
   * Heuristic#weighted}. If you call this method from a lambda instead, the solver cannot tell when
   * the landmarks are stale.
   */
  @Override
  public abstract double estimate(int x, int y, int goalX, int goalY);
}
