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
 * A {@link Heuristic} that knows the walls and costs, from stored distances to a few far-apart
 * cells. Paths stay optimal, and long ones take a fraction of the search (Goldberg and Harrelson,
 * "Computing the Shortest Path: A* Search Meets Graph Theory", SODA 2005).
 *
 * <pre>{@code
 * Grid grid = Grid.fromRows("..#..", "..#..", ".....");
 * Landmarks landmarks = Landmarks.build(grid, NeighborPolicy.EIGHT_WAY, 8);
 * Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY, landmarks);
 * }</pre>
 *
 * <p>Landmarks are immutable, so solvers on any number of threads may share them. They fit any grid
 * of the size, and the policy, that they were built for; a solver refuses others. They help for as
 * long as no cell of the solver's grid is open that was blocked, or cheaper than it was, at the
 * build, and no seam or link is new or cheaper, and no edge has opened or lost any of its cost.
 * Otherwise they are {@link #isStale stale}, and the solver uses its default heuristic until that
 * is undone. So build them with all doors open.
 *
 * <p>To rebuild, take a {@link Grid#copy} on the game thread, build from it on another, and hand
 * the result to a new solver on the original grid.
 */
public abstract class Landmarks implements Heuristic {
  private static final int MAX_COUNT = 64;

  Landmarks() {}

  /**
   * Builds {@code count} landmarks, from 1 to 64, in each separate area of the grid. Eight suit
   * most maps. Each takes one flood of the map and 4 bytes a cell, and all together must stay under
   * 8 GB. Nobody may edit the grid meanwhile.
   */
  public static Landmarks build(Grid grid, NeighborPolicy policy, int count) {
    return build(grid, Movement.of(policy), count);
  }

  /** Builds landmarks for any board, as {@link #build(Grid, NeighborPolicy, int)} does. */
  public static Landmarks build(Grid grid, Movement movement, int count) {
    Terrain terrain = Access.terrain(grid);
    Moves moves = Access.moves(movement);
    Checks.inRange(
        "count", count, 1, Math.min(MAX_COUNT, (Integer.MAX_VALUE - 8) / terrain.cellSlots()));
    return new BuiltLandmarks(new LandmarkBuilder(new Terrain(terrain), moves, count).build());
  }

  /**
   * Returns whether a solver on this grid would have to do without these landmarks. It reads the
   * whole grid, so ask after edits rather than every frame.
   */
  public abstract boolean isStale(Grid grid);

  /** Returns about how much memory these landmarks hold. */
  public abstract long sizeInBytes();

  /**
   * Returns a lower bound for the grid as it was at the build, divided by its lowest cost. Give a
   * solver the landmarks themselves, or {@link Heuristic#weighted}: it cannot tell when they are
   * stale if they hide inside a lambda.
   */
  @Override
  public abstract double estimate(int x, int y, int goalX, int goalY);
}
