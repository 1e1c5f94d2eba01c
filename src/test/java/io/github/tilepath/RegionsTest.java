package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Asserts;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Connections across the edges and corners of the tiles that regions are kept in. */
class RegionsTest {
  @Property(tries = 200, seed = "1")
  void everyEditWhereFourSectorsMeetIsSeen(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    NeighborPolicy policy =
        random.nextBoolean() ? NeighborPolicy.EIGHT_WAY_SQUEEZE : Grids.policy(random);
    Grid grid = new Grid(70, 70);
    grid.fillBlocked(0, 0, 70, 70, true);
    Grid middle = Grid.of(6, 6, (x, y) -> false);
    Pathfinder finder = new AStar(grid, policy);
    for (int edit = 0; edit < 150; edit++) {
      Cell cell = Grids.cell(random, middle);
      middle.setBlocked(cell.x(), cell.y(), random.nextBoolean());
      grid.setBlocked(61 + cell.x(), 61 + cell.y(), middle.isBlocked(cell.x(), cell.y()));
      Problem problem = Problem.plain(random, middle, policy);
      Dijkstra oracle = new Dijkstra(problem);
      for (Cell goal : Grids.cells(middle)) {
        assertEquals(
            Double.isFinite(oracle.cost(goal.x(), goal.y())),
            finder.isConnected(
                61 + problem.start.x(), 61 + problem.start.y(), 61 + goal.x(), 61 + goal.y()),
            problem::toString);
      }
    }
  }

  @Property(tries = 120, seed = "2")
  void soIsEveryEdgeAndBreach(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = new Grid(70, 70);
    grid.fillBlocked(0, 0, 70, 70, true);
    World walled =
        new World(Grids.walled(random, 4, 4, 0.3), Board.random(random)).addFences(random, 4);
    World middle = random.nextBoolean() ? walled : walled.throughWalls();
    Pathfinder finder = new AStar(grid, middle.movement());
    for (int edit = 0; edit < 40; edit++) {
      if (random.nextBoolean()) {
        middle.fences.edit(random);
      } else {
        Grids.edit(random, walled.grid);
      }
      grid.paste(middle.grid, 62, 62);
      Problem problem = Problem.plain(random, middle);
      Dijkstra oracle = new Dijkstra(problem);
      for (Cell goal : Grids.cells(middle.grid)) {
        assertEquals(
            Double.isFinite(oracle.cost(goal.x(), goal.y())),
            finder.isConnected(
                62 + problem.start.x(), 62 + problem.start.y(), 62 + goal.x(), 62 + goal.y()),
            problem::toString);
      }
    }
  }

  @Test
  void memoryStaysFlatThroughEdits() {
    Grid grid = new Grid(200, 3);
    grid.fillBlocked(100, 0, 1, 2, true);
    Pathfinder finder = new AStar(grid, NeighborPolicy.FOUR_WAY);
    Runnable toggles =
        () -> {
          for (int i = 0; i < 5000; i++) {
            grid.setBlocked(100, 2, i % 2 == 0);
            assertTrue(finder.isConnected(0, 0, 199, 0) == (i % 2 != 0));
          }
        };
    Asserts.assertNoGarbage(toggles);
  }
}
