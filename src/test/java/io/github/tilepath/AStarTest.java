package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.motion.Waypoints;
import io.github.tilepath.testing.Asserts;
import io.github.tilepath.testing.Grids;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AStarTest extends ExactPathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return new AStar(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    return new AStar(grid, policy, heuristic);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement) {
    return new AStar(grid, movement);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement, Heuristic heuristic) {
    return new AStar(grid, movement, heuristic);
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void openGroundTakesOneExpansionAStep(NeighborPolicy policy) {
    Grid grid = new Grid(100, 100);
    grid.fillCost(0, 0, 100, 100, 3);
    GridPath path = finder(grid, policy).findPath(5, 90, 80, 60);
    assertEquals(path.size() - 1, path.expansions());
  }

  @Test
  void betterEstimatesMeanLessWorkWhoeverComputesThem() {
    Grid grid = Grids.walled(new Random(3), 120, 120, 0.15);
    grid.setBlocked(100, 80, false);
    grid.fillCost(0, 0, 120, 120, 3);
    Function<Heuristic, Integer> work =
        heuristic ->
            finder(grid, NeighborPolicy.EIGHT_WAY, heuristic)
                .findPath(20, 50, 100, 80)
                .expansions();
    assertTrue(work.apply(Heuristic.ZERO) > 3 * work.apply(Heuristic.EUCLIDEAN));
    assertTrue(work.apply(Heuristic.EUCLIDEAN) > 1.2 * work.apply(Heuristic.OCTILE));
    assertEquals(work.apply(Heuristic.EUCLIDEAN), work.apply(Heuristic.EUCLIDEAN::estimate), 30);
    assertEquals(
        work.apply(Heuristic.weighted(Heuristic.OCTILE, 1.5625)),
        work.apply(Heuristic.weighted(Heuristic.weighted(Heuristic.OCTILE, 1.25), 1.25)));
  }

  @Test
  void anOverestimateDoesNotKeepReopeningCells() {
    Grid grid = Grids.walled(new Random(3), 150, 150, 0.1);
    grid.fillBlocked(120, 0, 1, 145, true);
    grid.fillBlocked(121, 0, 29, 150, false);
    PathQuery inRuns = new PathQuery().from(60, 5).to(130, 5);
    PathQuery cellByCell = new PathQuery().from(60, 5).to(130, 5).maxCost(1e6);
    Pathfinder flood = finder(grid, NeighborPolicy.EIGHT_WAY, Heuristic.ZERO);
    for (Heuristic heuristic :
        List.of(Heuristic.MANHATTAN, Heuristic.weighted(Heuristic.OCTILE, 3))) {
      Pathfinder finder = finder(grid, NeighborPolicy.EIGHT_WAY, heuristic);
      assertTrue(
          finder.findPath(cellByCell).expansions() < 1.2 * flood.findPath(cellByCell).expansions());
      assertTrue(finder.findPath(inRuns).expansions() < 2 * flood.findPath(inRuns).expansions());
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void aDetourOverLevelGroundIsSearchedInRuns(NeighborPolicy policy) {
    Grid grid = new Grid(200, 200);
    grid.fillBlocked(100, 0, 1, 195, true);
    Pathfinder finder = finder(grid, policy);
    int cellsBeforeTheWall = 100 * 200;
    assertTrue(finder.findPath(50, 5, 150, 5).expansions() < cellsBeforeTheWall / 5);
    grid.fillCost(20, 100, 30, 30, 4);
    assertTrue(finder.findPath(50, 5, 150, 5).expansions() < cellsBeforeTheWall / 4);
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void stepCostsDoNotMakeTiesZigzag(NeighborPolicy policy) {
    PathQuery query = new PathQuery().from(12, 12).stepCost((x, y, toX, toY, cost) -> cost);
    Grid grid = new Grid(25, 25);
    for (Heuristic heuristic : List.of(Heuristic.ZERO, Heuristic.EUCLIDEAN)) {
      Pathfinder finder = finder(grid, policy, heuristic);
      for (Cell goal : Grids.cells(grid)) {
        GridPath path = finder.findPath(query.to(goal.x(), goal.y()));

        assertTrue(new Waypoints().setToTurningPoints(path).size() <= 3, path::toString);
      }
    }
  }

  @Test
  void gridAndSolverStayUnder24BytesACell() {
    long bytes =
        Asserts.allocatedBy(
            () -> {
              Grid grid = new Grid(1024, 1024);
              grid.setCost(1, 1, 2);
              finder(grid, NeighborPolicy.EIGHT_WAY)
                  .findPath(new PathQuery().from(0, 0).to(1000, 900).unitSize(2, 2));
            });
    assertTrue(bytes < 24 << 20, bytes + " bytes");
  }
}
