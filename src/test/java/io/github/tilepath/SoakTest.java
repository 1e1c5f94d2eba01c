package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Long-lived solvers on one changing grid. {@code -Dsoak=ROUNDS} makes it as long as you like. */
class SoakTest {
  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void everySolverKeepsMatchingDijkstraInFlatMemory(NeighborPolicy policy) {
    int rounds = Integer.getInteger("soak", 400);
    Random random = Grids.seeded(policy.ordinal());
    Grid original = Grids.walled(random, 70, 20, 0.2);
    Grid grid = original.copy();
    List<Pathfinder> finders =
        Stream.of(Solvers.values()).map(kind -> kind.on(grid, policy)).toList();
    Pathfinder hierarchy = new HierarchicalSearch(grid, policy);
    FlowField field = new FlowField(grid, policy);
    MovementRange range = new MovementRange(grid, policy);
    GridPath path = new GridPath();
    long warmBytes = 0;
    for (int round = 0; round < rounds; round++) {
      Grids.edit(random, grid);
      if (round % 25 == 0) {
        // Back to where landmarks hold and jumps are allowed.
        grid.fillCost(0, 0, grid.width(), grid.height(), 1);
        Grids.cells(grid)
            .forEach(
                cell ->
                    grid.setBlocked(cell.x(), cell.y(), original.isBlocked(cell.x(), cell.y())));
      }
      Problem problem =
          random.nextBoolean()
              ? Problem.plain(random, grid, policy)
              : Problem.withOptions(random, grid, policy);
      Dijkstra oracle = new Dijkstra(problem);
      oracle.check(hierarchy.findPath(problem.query(), path), 2);
      finders.forEach(finder -> oracle.check(finder.findPath(problem.query(), path), 1));
      if (!problem.orClosest && problem.fits(problem.start.x(), problem.start.y())) {
        field.compute(problem.query());
        range.compute(problem.query());
        assertEquals(path.cost(), field.cost(problem.start.x(), problem.start.y()));
        assertTrue(!path.found() || path.cost() == range.cost(path.endX(), path.endY()));
      }
      if (round == rounds / 4) {
        warmBytes = liveBytes();
      } else if (round == rounds - 1) {
        long growth = liveBytes() - warmBytes;
        System.out.printf(
            "%s: %d rounds, the heap grew by %d bytes after the first quarter%n",
            policy, rounds, growth);
        assertTrue(growth < 1 << 20);
      }
    }
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
