package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Random;

/** What the tests of queues share. */
final class Queues {
  private Queues() {}

  static Pathfinder anySolver(Random random, Grid grid, Movement movement) {
    return switch (random.nextInt(7)) {
      case 0 -> new HierarchicalSearch(grid, movement);
      case 1 -> Pathfinder.approximate(grid, movement);
      case 2 -> Pathfinder.of(grid, movement);
      default -> Solvers.any(random).on(grid, movement);
    };
  }

  /** A game's own pathfinder, which notes the name of each call and passes it on. */
  static Pathfinder logging(Pathfinder finder, List<String> log) {
    return (Pathfinder)
        Proxy.newProxyInstance(
            Queues.class.getClassLoader(),
            new Class<?>[] {Pathfinder.class},
            (proxy, method, arguments) -> {
              log.add(method.getName());
              try {
                return method.invoke(finder, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  /** Checks a path's cells against the grid as it is now. */
  static void checkSteps(Problem problem, GridPath path) {
    if (path.size() > 0) {
      Dijkstra.checkSteps(problem, path);
      assertAtMost(problem.maxCost * (1 + 1e-7), path.cost(), "cost");
    }
    assertTrue(
        !path.found() || problem.isGoal(path.endX(), path.endY()), () -> path + "\n" + problem);
    assertEquals(path.found() || problem.orClosest, path.size() > 0, problem::toString);
    assertEquals(
        path.found() ? problem.goalIndex(path.endX(), path.endY()) : -1,
        path.goalIndex(),
        problem::toString);
  }
}
