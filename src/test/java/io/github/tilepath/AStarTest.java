package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Asserts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AStarTest extends PathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return new AStar(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    return new AStar(grid, policy, heuristic);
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
