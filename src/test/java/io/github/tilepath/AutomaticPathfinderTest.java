package io.github.tilepath;

import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The pathfinder of {@link Pathfinder#of}. */
class AutomaticPathfinderTest extends PathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return Pathfinder.of(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement) {
    return Pathfinder.of(grid, movement);
  }

  @Override
  protected int weight() {
    return 4;
  }

  /**
   * The sides lie around the lengths at which a line takes another word, or the search gives up.
   */
  @Property(tries = 600, seed = "20")
  void whereAllStepsCostTheSameItMatchesDijkstra(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    int longSide = 1 + random.nextInt(random.nextBoolean() ? 70 : 200);
    int shortSide = 1 + random.nextInt(random.nextInt(4) == 0 ? 70 : 20);
    double walls = random.nextInt(5) * 0.09;
    Grid grid =
        random.nextBoolean()
            ? Grids.walled(random, longSide, shortSide, walls)
            : Grids.walled(random, shortSide, longSide, walls);
    grid.fillCost(0, 0, grid.width(), grid.height(), 1 + random.nextInt(2));
    Board board = Board.random(random);
    while (board.movement().neighborCount() == 8 && board.movement().distance(0, 0, 1, 1) != 1) {
      board = Board.random(random);
    }
    World world = new World(grid, board);
    Pathfinder finder = finder(grid, world.movement());
    for (int i = 0; i < 4; i++) {
      Problem problem = Problem.plain(random, world);
      new Dijkstra(problem)
          .check(finder.findPath(problem.query().straight(random.nextBoolean())), 1);
      Cell cell = Grids.cell(random, grid);
      grid.setBlocked(cell.x(), cell.y(), random.nextBoolean());
    }
  }
}
