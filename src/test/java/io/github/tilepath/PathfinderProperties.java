package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.motion.Waypoints;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The part of the contract that is checked on random inputs. Each solver's suite inherits it. */
public abstract class PathfinderProperties {
  protected abstract Pathfinder finder(Grid grid, NeighborPolicy policy);

  protected abstract Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic);

  /** A heuristic, and how many times the optimum its paths may cost. */
  private record Guidance(Heuristic heuristic, double bound) {}

  private static Guidance guidance(Random random, Grid grid, NeighborPolicy policy) {
    Heuristic patchy =
        (x, y, goalX, goalY) -> (x * 7 + y * 3) % 4 == 0 ? 0 : Math.hypot(x - goalX, y - goalY);
    return switch (random.nextInt(12)) {
      case 0 ->
          new Guidance(Heuristic.MANHATTAN, policy == NeighborPolicy.FOUR_WAY ? 1 : Math.sqrt(2));
      case 1 -> new Guidance(Heuristic.EUCLIDEAN, 1);
      case 2 -> new Guidance(Heuristic.ZERO, 1);
      case 3 -> new Guidance(patchy, 1);
      case 4 -> new Guidance(Heuristic.weighted(Heuristic.OCTILE, 1.3), 1.3);
      case 5 -> new Guidance(Heuristic.weighted(Heuristic.weighted(patchy, 2), 2), 4);
      case 6 ->
          new Guidance(
              (x, y, goalX, goalY) -> x % 5 == 4 ? Double.POSITIVE_INFINITY : y * x % 37, 1e30);
      case 7, 8 -> new Guidance(Landmarks.build(grid, policy, 1 + random.nextInt(8)), 1);
      case 9 -> new Guidance(Heuristic.weighted(Landmarks.build(grid, policy, 2), 1.5), 1.5);
      default -> new Guidance(Heuristic.OCTILE, 1);
    };
  }

  @Property(tries = 1200, seed = "1")
  void plainQueriesMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(Grids.seeded(seed), false);
  }

  @Property(tries = 2000, seed = "2")
  void mixedOptionsMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(Grids.seeded(seed), true);
  }

  private void matchDijkstra(Random random, boolean options) {
    Grid grid = Grids.random(random);
    NeighborPolicy policy = Grids.policy(random);
    Guidance guidance = guidance(random, grid, policy);
    Pathfinder finder = finder(grid, policy, guidance.heuristic);
    GridPath path = new GridPath();
    for (int i = 0; i < 6; i++) {
      Problem problem =
          options ? Problem.withOptions(random, grid, policy) : Problem.plain(random, grid, policy);
      new Dijkstra(problem).check(finder.findPath(problem.query(), path), guidance.bound);
      if (random.nextBoolean()) {
        Grids.edit(random, grid);
      }
    }
  }

  @Property(tries = 60, seed = "3")
  void longQueriesAndRegionsMatchDijkstraAcrossTiles(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    NeighborPolicy policy = Grids.policy(random);
    // Near these densities the map breaks into many winding areas.
    double density =
        random.nextBoolean() ? 0.002 : policy == NeighborPolicy.EIGHT_WAY_SQUEEZE ? 0.58 : 0.39;
    Grid grid = Grids.walled(random, 126 + random.nextInt(5), 126 + random.nextInt(5), density);
    Pathfinder finder = finder(grid, policy);
    for (int round = 0; round < 3; round++) {
      Problem problem = Problem.plain(random, grid, policy);
      problem.orClosest = true;
      Dijkstra oracle = new Dijkstra(problem);
      oracle.check(finder.findPath(problem.query()), 1);
      for (Cell cell : Grids.cells(grid)) {
        assertEquals(
            Double.isFinite(oracle.cost(cell.x(), cell.y())),
            finder.isConnected(problem.start.x(), problem.start.y(), cell.x(), cell.y()));
      }
      for (int i = 0; i < 10; i++) {
        grid.setBlocked(
            62 + random.nextInt(4), random.nextInt(grid.height()), random.nextBoolean());
        grid.setBlocked(random.nextInt(grid.width()), 62 + random.nextInt(4), random.nextBoolean());
      }
    }
  }

  @Property(tries = 400, seed = "4")
  void answersDoNotDependOnHistory(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random);
    NeighborPolicy policy = Grids.policy(random);
    Heuristic heuristic = guidance(random, grid, policy).heuristic;
    Pathfinder veteran = finder(grid, policy, heuristic);
    for (int i = 0; i < 6; i++) {
      Grids.edit(random, grid);
      PathQuery query =
          Problem.withOptions(random, grid, policy).query().maxExpansions(random.nextInt(80));
      GridPath fresh =
          finder(random.nextBoolean() ? Grids.rebuilt(grid) : grid.copy(), policy, heuristic)
              .findPath(query);
      assertSameAnswer(fresh, veteran.findPath(query));
    }
  }

  @Property(tries = 600, seed = "5")
  void slicesGiveTheBlockingAnswerForTheGridAsItEnds(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random);
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder finder = finder(grid, policy, guidance(random, grid, policy).heuristic);
    PathQuery query = Problem.withOptions(random, grid, policy).query();
    query.maxExpansions(random.nextBoolean() ? random.nextInt(30) : Integer.MAX_VALUE);
    GridPath path = new GridPath();
    finder.begin(query, path);
    int budget = 1 + random.nextInt(5);
    int slices = 1;
    for (int edits = random.nextInt(3);
        finder.advance(budget) == PathStatus.IN_PROGRESS;
        slices++) {
      assertEquals(0, path.size());
      assertEquals(slices * budget, path.expansions());
      long version = grid.version();
      if (edits-- > 0) {
        Grids.edit(random, grid);
      }
      slices = version == grid.version() ? slices : 0;
    }
    assertSameAnswer(finder.findPath(query), path);
    assertEquals(Math.max(1, (path.expansions() + budget - 1) / budget), slices);
  }

  @Property(tries = 600, seed = "6")
  void anExpansionLimitIsExact(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random);
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder finder = finder(grid, policy, guidance(random, grid, policy).heuristic);
    Problem problem = Problem.withOptions(random, grid, policy);
    GridPath whole = finder.findPath(problem.query().maxExpansions(1_000_000));
    assertSameAnswer(whole, finder.findPath(problem.query().maxExpansions(whole.expansions())));
    if (whole.found() && whole.expansions() > 0) {
      int limit = random.nextInt(whole.expansions());
      GridPath cut = finder.findPath(problem.query().maxExpansions(limit));
      assertEquals(PathStatus.LIMIT_REACHED, cut.status());
      assertEquals(limit, cut.expansions());
      assertEquals(problem.orClosest, cut.size() > 0);
      if (problem.orClosest) {
        Dijkstra.checkSteps(problem, cut);
      }
    }
  }

  @Property(tries = 1000, seed = "7")
  void onAnEmptyGridAPathTurnsAtMostOnce(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = new Grid(1 + random.nextInt(40), 1 + random.nextInt(40));
    NeighborPolicy policy = Grids.policy(random);
    Problem problem = Problem.plain(random, grid, policy);
    problem.avoided = random.nextInt(4) == 0 ? Set.of() : null;
    problem.stepCost = random.nextInt(4) == 0 ? (x, y, toX, toY, cost) -> cost : null;
    Pathfinder finder =
        problem.stepCost != null
            ? finder(grid, policy)
            : finder(grid, policy, guidance(random, grid, policy).heuristic);
    GridPath path = finder.findPath(problem.query());
    Cell goal = problem.goals.get(0);
    boolean straight = goal.x() == problem.start.x() || goal.y() == problem.start.y();
    assertTrue(
        new Waypoints().setToTurningPoints(path).size() <= (straight ? 2 : 3), path::toString);
  }

  @Property(tries = 60, seed = "8")
  void warmQueriesAllocateNothing(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 70, 30);
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder finder = finder(grid, policy, guidance(random, grid, policy).heuristic);
    PathQuery query =
        Problem.withOptions(random, grid, policy)
            .query()
            .avoiding(random.nextBoolean() ? null : (x, y) -> (x + 3 * y) % 11 == 0)
            .stepCost(
                random.nextBoolean() ? null : (x, y, toX, toY, cost) -> x < toX ? cost : 10_000);
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          for (int i = 0; i < 2; i++) {
            grid.setBlocked(5, 5, !grid.isBlocked(5, 5));
            finder.findPath(0, 0, 69, 29, path);
            finder.findPath(query, path);
            finder.begin(query, path);
            finder.advance(3);
            finder.advance(1000);
          }
        });
  }

  static void assertSameAnswer(GridPath expected, GridPath actual) {
    assertEquals(expected.toString(), actual.toString());
    assertEquals(expected.expansions(), actual.expansions());
  }
}
