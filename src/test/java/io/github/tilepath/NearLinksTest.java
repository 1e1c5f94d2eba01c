package io.github.tilepath;

import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The rough estimate for near goals, on grids with more links and room than the contract's. */
class NearLinksTest {
  @Property(tries = 40, seed = "1")
  void nearGoalsAmongManyLinksMatchDijkstra(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        Grids.walled(random, 2 * (10 + random.nextInt(20)), 2 * (10 + random.nextInt(20)), 0.15);
    World world =
        World.on(
            random, Grids.painted(grid, random.nextBoolean() ? Landscape.LAND : Landscape.ROADS));
    Pathfinder finder =
        random.nextBoolean()
            ? new AStar(grid, world.movement())
            : new JumpPointSearch(grid, world.movement());
    for (int round = 0; round < 6; round++) {
      for (int links = random.nextInt(15); links > 0; links--) {
        world.addLink(random);
      }
      Problem problem =
          round % 2 == 0 ? Problem.plain(random, world) : Problem.withOptions(random, world);
      problem.goals.set(
          0,
          new Cell(
              Math.floorMod(problem.start.x() + random.nextInt(21) - 10, grid.width()),
              Math.floorMod(problem.start.y() + random.nextInt(21) - 10, grid.height())));
      new Dijkstra(problem).check(finder.findPath(problem.query()), 1);
    }
  }
}
