package io.github.tilepath.fast;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.ExactPathfinderContract;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JumpPointSearchTest extends ExactPathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return new JumpPointSearch(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    return new JumpPointSearch(grid, policy, heuristic);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement) {
    return new JumpPointSearch(grid, movement);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement, Heuristic heuristic) {
    return new JumpPointSearch(grid, movement, heuristic);
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void jumpsWhereverOpenCellsCostTheSame(NeighborPolicy policy) {
    Grid grid = new Grid(300, 300);
    grid.fillCost(0, 0, 300, 300, 7);
    grid.fillBlocked(150, 0, 1, 280, true);
    grid.setCost(150, 0, 1);
    Pathfinder finder = finder(grid, policy);
    assertTrue(finder.findPath(0, 0, 299, 0).expansions() < 150);
    grid.setCost(10, 10, 8);
    assertAtMost(300, finder.findPath(0, 0, 299, 0).expansions(), "expansions");
    grid.setCost(10, 10, 7);
    assertTrue(
        finder.findPath(new PathQuery().from(0, 0).to(400, 0).orClosest()).expansions() < 150);
  }

  @Test
  void longJumpsAreCutButStillArrive() {
    Grid grid = new Grid(1500, 3);
    grid.fillBlocked(0, 1, 1499, 1, true);
    for (NeighborPolicy policy : NeighborPolicy.values()) {
      GridPath path = finder(grid, policy).findPath(0, 0, 0, 2);
      assertEquals(new AStar(grid, policy).findPath(0, 0, 0, 2).cost(), path.cost());
      // The goal is near, so the search first takes 48 single steps.
      assertAtMost(48 + 20, path.expansions(), "expansions");
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void itStepsThroughClutterAndJumpsAgainOnceThatIsCleared(NeighborPolicy policy) {
    Grid grid = Grids.walled(new Random(1), 256, 256, 0.2);
    PathQuery query = new PathQuery().from(128, 0).to(250, 250).orClosest();
    Pathfinder jumping = finder(grid, policy);
    long stepped = new AStar(grid, policy).findPath(query).expansions();
    assertTrue(stepped > 200);
    assertEquals(stepped, jumping.findPath(query).expansions());
    grid.fillBlocked(0, 0, 256, 256, false);
    assertAtMost(20, jumping.findPath(query).expansions(), "expansions on open ground");
  }

  @Property(tries = 300, seed = "1")
  void costsEqualAStarsOnWideSparseMaps(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        Grids.walled(
            random,
            1 + random.nextInt(300),
            1 + random.nextInt(300),
            Math.pow(0.5, 1 + random.nextInt(12)));
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder jumping = finder(grid, policy);
    Pathfinder plain = new AStar(grid, policy);
    for (int i = 0; i < 20; i++) {
      Problem problem = Problem.plain(random, grid, policy);
      GridPath path = jumping.findPath(problem.query());
      assertEquals(plain.findPath(problem.query()).cost(), path.cost());
      if (path.found()) {
        Dijkstra.checkSteps(problem, path);
      }
    }
  }

  @Property(tries = 60, seed = "20")
  void costsEqualAStarsAmongFencesAndAFewAvoidedCells(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.town(random, 60 + random.nextInt(100), 60 + random.nextInt(100));
    World world =
        new World(grid, Board.of(Grids.policy(random))).addFences(random, 1 + random.nextInt(200));
    int side = random.nextInt(4) == 0 ? 2 : 1;
    Grid ground = side == 1 ? grid : grid.view(side, side);
    Pathfinder jumping = finder(ground, world.movement());
    Pathfinder plain = new AStar(grid, world.movement());
    for (int i = 0; i < 12; i++) {
      Problem problem = Problem.plain(random, world);
      problem.unitWidth = side;
      problem.unitHeight = side;
      GridPath free = jumping.findPath(problem.query().unitSize(1, 1));
      problem.avoided = new HashSet<>();
      for (int units = free.size() > 4 ? random.nextInt(4) : 0; units > 0; units--) {
        int index = 2 + random.nextInt(free.size() - 4);
        problem.avoided.add(new Cell(free.x(index), free.y(index)));
      }
      GridPath path = jumping.findPath(problem.query().unitSize(1, 1));
      assertEquals(plain.findPath(problem.query()).cost(), path.cost(), problem::toString);
      if (path.found()) {
        Dijkstra.checkSteps(problem, path);
      }
      world.fences.edit(random);
    }
  }

  @Test
  void oneAvoidedCellTakesOneMoreSearchByJumps() {
    Grid grid = Grids.town(new Random(3), 300, 300);
    grid.fillBlocked(0, 0, 60, 60, false);
    grid.fillBlocked(280, 280, 20, 20, false);
    Pathfinder finder = finder(grid, NeighborPolicy.EIGHT_WAY);
    PathQuery query = query(0, 25, 299, 299);
    GridPath free = finder.findPath(query.avoiding((x, y) -> false));
    GridPath path = finder.findPath(query.avoiding((x, y) -> x == free.x(9) && y == free.y(9)));
    assertEquals(free.cost(), path.cost());
    assertNotEquals(free.toString(), path.toString());
    assertAtMost(2 * free.expansions() + 40, path.expansions(), "expansions");
  }

  @Property(tries = 150, seed = "2")
  void editsAtTheEndsOfWordsReachLongJumps(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    boolean wide = random.nextBoolean();
    int length = 60 + random.nextInt(2200);
    int lines = 1 + random.nextInt(random.nextBoolean() ? 5 : 70);
    Grid grid = wide ? new Grid(length, lines) : new Grid(lines, length);
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder jumping = finder(grid, policy);
    Pathfinder plain = new AStar(grid, policy);
    for (int i = 0; i < 30; i++) {
      int along =
          Math.floorMod(64 * random.nextInt(length / 64 + 1) + random.nextInt(4) - 2, length);
      int across = random.nextInt(lines);
      int size = 1 + random.nextInt(lines - across);
      boolean blocked = random.nextInt(3) > 0;
      if (wide) {
        grid.fillBlocked(along, across, 1, size, blocked);
      } else {
        grid.fillBlocked(across, along, size, 1, blocked);
      }
      PathQuery query = Problem.plain(random, grid, policy).query();
      GridPath path = jumping.findPath(query);
      GridPath fresh = finder(grid, policy).findPath(query);
      assertEquals(plain.findPath(query).cost(), path.cost());
      assertEquals(fresh.toString(), path.toString());
      assertEquals(fresh.expansions(), path.expansions());
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void itKeepsJumpingWithMudAndAUnitsRules(NeighborPolicy policy) {
    Map<String, Consumer<Problem>> rules =
        Map.of(
            "mud", problem -> problem.grid.fillCost(70, 90, 15, 15, 3),
            "avoiding",
                problem -> {
                  Random random = new Random(1);
                  problem.avoided = new HashSet<>();
                  while (problem.avoided.size() < 40) {
                    problem.avoided.add(Grids.cell(random, problem.grid));
                  }
                },
            "stepCost",
                problem ->
                    problem.stepCost =
                        (x, y, toX, toY, cost) -> toX == 100 && toY == 190 ? 9 : cost,
            "within", problem -> problem.range = 6.0,
            "several goals", problem -> problem.goals.add(new Cell(160, 20)));
    rules.forEach(
        (name, rule) -> {
          Grid grid = new Grid(200, 200);
          grid.fillBlocked(100, 0, 1, 190, true);
          Problem problem = new Problem(grid, policy, new Cell(10, 5), new Cell(190, 5));
          rule.accept(problem);
          GridPath path = finder(grid, policy).findPath(problem.query());
          new Dijkstra(problem).check(path, 1);
          assertAtMost(1500, path.expansions(), name + ", expansions");
        });
  }

  @Property(tries = 300, seed = "3")
  void costsEqualAStarsWithSparseMudAndRules(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        Grids.walled(
            random,
            20 + random.nextInt(130),
            20 + random.nextInt(80),
            Math.pow(0.5, 2 + random.nextInt(9)));
    World world =
        random.nextInt(4) == 0
            ? World.on(random, grid)
            : new World(grid, Board.of(Grids.policy(random)));
    Pathfinder jumping = finder(grid, world.movement());
    Pathfinder plain = new AStar(grid, world.movement());
    for (int i = 0; i < 8; i++) {
      Cell at = Grids.cell(random, grid);
      int width = 1 + random.nextInt(Math.min(15, grid.width() - at.x()));
      int height = 1 + random.nextInt(Math.min(15, grid.height() - at.y()));
      grid.fillCost(
          at.x(),
          at.y(),
          width,
          height,
          new double[] {1, 1.01, 1.3, 3, 3, 50, 0.5}[random.nextInt(7)]);
      Problem problem = sparseRules(random, Problem.plain(random, world));
      GridPath path = jumping.findPath(problem.query());
      assertEquals(plain.findPath(problem.query()).cost(), path.cost(), problem::toString);
      if (path.found()) {
        Dijkstra.checkSteps(problem, path);
        assertTrue(problem.isGoal(path.endX(), path.endY()));
      }
    }
  }

  private static Problem sparseRules(Random random, Problem problem) {
    int period = 20 + random.nextInt(400);
    if (random.nextBoolean()) {
      problem.avoided = new HashSet<>();
      for (int i = random.nextInt(80); i > 0; i--) {
        problem.avoided.add(Grids.cell(random, problem.grid));
      }
    }
    if (random.nextInt(3) == 0) {
      problem.stepCost =
          (x, y, toX, toY, cost) ->
              (x + 31 * toX + 57 * toY) % period == 0 ? Math.min(cost + 2, 10_000) : cost;
    }
    problem.range = random.nextInt(3) == 0 ? random.nextInt(20) / 2.0 : null;
    for (int i = random.nextInt(6) - 2; i > 0; i--) {
      problem.goals.add(Grids.cell(random, problem.grid));
    }
    return problem;
  }

  @Test
  void aDenseRuleCostsLittleMoreThanAStar() {
    Grid grid = new Grid(200, 200);
    Grid crowded = Grids.walled(new Random(2), 200, 200, 0.25);
    PathQuery query = query(0, 100, 199, 100).within(2).avoiding(crowded::isBlocked);
    GridPath exact = new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(query);
    GridPath path = finder(grid, NeighborPolicy.EIGHT_WAY).findPath(query);
    assertTrue(exact.found());
    assertEquals(exact.cost(), path.cost());
    assertAtMost(2 * exact.expansions(), path.expansions(), "expansions");
  }
}
