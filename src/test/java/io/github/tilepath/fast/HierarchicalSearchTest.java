package io.github.tilepath.fast;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_SQUEEZE;
import static io.github.tilepath.testing.Asserts.allocatedBy;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.PathfinderContract;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HierarchicalSearchTest extends PathfinderContract {
  private static final int TILE = 16;

  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return new HierarchicalSearch(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, Movement movement) {
    return new HierarchicalSearch(grid, movement);
  }

  /**
   * No bound is proved. This holds on the suite's wildest ground, and {@link HierarchyCostTest} has
   * those for a game's.
   */
  @Override
  protected double bound() {
    return 1.3;
  }

  /** Many tiles, with sides that end on, before and after a tile's border. */
  private static World wideWorld(Random random) {
    int width = TILE * (3 + random.nextInt(4)) + random.nextInt(4) - 1;
    int height = TILE * (2 + random.nextInt(4)) + random.nextInt(4) - 1;
    Grid grid =
        switch (random.nextInt(4)) {
          case 0 -> Grids.random(random, width, height);
          case 1 -> Grids.painted(Grids.town(random, width, height), Landscape.LAND);
          case 2 -> Grids.walled(random, width, height, 0.3);
          default -> rooms(random, width, height);
        };
    World world =
        random.nextBoolean()
            ? World.on(random, grid)
            : new World(grid, Board.of(Grids.policy(random)));
    return random.nextInt(3) == 0
        ? world.addFences(random, random.nextInt(width * height / 8))
        : world;
  }

  /** Walls on or beside the tiles' borders, with gaps of one cell. */
  private static Grid rooms(Random random, int width, int height) {
    int offset = TILE - 1 + random.nextInt(3);
    return Grid.of(
        width,
        height,
        (x, y) -> ((x + offset) % TILE != 0 && (y + offset) % TILE != 0) || random.nextInt(9) == 0);
  }

  private static void editAtABorder(Random random, World world) {
    Grid grid = world.grid;
    Cell at = Grids.cell(random, grid);
    int x = Math.floorMod(at.x() / TILE * TILE + random.nextInt(3) - 1, grid.width());
    int y = Math.floorMod(at.y() / TILE * TILE + random.nextInt(3) - 1, grid.height());
    switch (random.nextInt(5)) {
      case 0 -> grid.setBlocked(x, y, !grid.isBlocked(x, y));
      case 1 -> grid.setBlocked(x, at.y(), !grid.isBlocked(x, at.y()));
      case 2 -> grid.setCost(at.x(), y, 0.5 + random.nextInt(4));
      default -> world.edit(random);
    }
  }

  @Property(tries = 50, seed = "1")
  void acrossManyTilesItHasDijkstrasStatusAndNoMemoryOfEdits(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = wideWorld(random);
    Pathfinder veteran = finder(world.grid, world.movement());
    for (int i = 0; i < 5; i++) {
      Problem problem =
          switch (random.nextInt(4)) {
            case 0 -> Problem.plain(random, world);
            case 1 -> Problem.withAllOptions(random, world);
            default -> Problem.withOptions(random, world);
          };
      problem.maxCost = Double.POSITIVE_INFINITY;
      Dijkstra oracle = new Dijkstra(problem);
      double best = oracle.costToGoal();
      if (random.nextInt(3) == 0) {
        // So close to the optimum that a path a little dearer would not do.
        problem.maxCost =
            Double.isFinite(best) ? best * (random.nextBoolean() ? 1.00001 : 0.99999) : 40.003217;
      }
      GridPath path = veteran.findPath(problem.query());
      oracle.check(path, bound());
      assertSameAnswer(finder(world.rebuilt(), world.movement()).findPath(problem.query()), path);
      for (int edits = random.nextInt(6); edits > 0; edits--) {
        editAtABorder(random, world);
      }
    }
  }

  @Property(tries = 100, seed = "2")
  void acrossManyTilesSlicesAndLimitsAreExact(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = wideWorld(random);
    Pathfinder finder = finder(world.grid, world.movement());
    PathQuery query = Problem.withOptions(random, world).query().maxCost(Double.POSITIVE_INFINITY);
    GridPath sliced = new GridPath();
    finder.begin(query, sliced);
    for (int done = 7; finder.advance(7) == PathStatus.IN_PROGRESS; done += 7) {
      assertEquals(done, sliced.expansions());
    }
    assertSameAnswer(finder.findPath(query), sliced);
    int limit = random.nextInt(sliced.expansions() + 1);
    assertAtMost(limit, finder.findPath(query.maxExpansions(limit)).expansions(), "expansions");
  }

  @Property(tries = 30, seed = "3")
  void aBigUnitsViewHasTheStatusOfUnitSize(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.on(random, Grids.painted(Grids.town(random, 66, 50), Landscape.LAND));
    Pathfinder finder = finder(world.grid.view(2, 3), world.movement());
    for (int i = 0; i < 3; i++) {
      Problem problem = Problem.withOptions(random, world);
      problem.unitWidth = 2;
      problem.unitHeight = 3;
      new Dijkstra(problem).check(finder.findPath(problem.query().unitSize(1, 1)), bound());
      editAtABorder(random, world);
    }
  }

  @Property(tries = 60, seed = "4")
  void onLevelGroundAGoalWithin16StepsGetsTheCheapestPath(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = wideWorld(random);
    Grid grid = world.grid;
    grid.fillCost(0, 0, grid.width(), grid.height(), random.nextBoolean() ? 1 : 2.5);
    Pathfinder finder = finder(grid, world.movement());
    Pathfinder exact = new AStar(grid, world.movement());
    for (int i = 0; i < 60; i++) {
      Problem problem = Problem.plain(random, world);
      Cell goal =
          problem.wrapped(
              problem.start.x() + random.nextInt(33) - 16,
              problem.start.y() + random.nextInt(33) - 16);
      problem.goals.set(0, goal);
      if (grid.contains(goal.x(), goal.y())) {
        GridPath best = exact.findPath(problem.query());
        if (best.size() <= 17) {
          assertEquals(best.cost(), finder.findPath(problem.query()).cost(), problem::toString);
        }
      }
    }
  }

  @Test
  void itSqueezesBetweenWallsAtEveryCellAroundATilesCorner() {
    for (int i = 0; i < 32; i++) {
      int cornerX = 2 * TILE - 1 + i % 4;
      int cornerY = 2 * TILE - 1 + i / 4 % 4;
      boolean falling = i < 16;
      Grid grid = Grid.of(70, 70, (x, y) -> ((x < cornerX) == (y < cornerY)) == falling);
      Cell start = new Cell(0, falling ? 0 : 69);
      Problem problem = new Problem(grid, EIGHT_WAY_SQUEEZE, start, new Cell(69, 69 - start.y()));
      Pathfinder finder = finder(grid, EIGHT_WAY_SQUEEZE);
      assertTrue(finder.findPath(problem.query()).found());
      new Dijkstra(problem).check(finder.findPath(problem.query()), 1.1);
      grid.setBlocked(cornerX, falling ? cornerY : cornerY - 1, true);
      assertEquals(PathStatus.UNREACHABLE, finder.findPath(problem.query()).status());
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void aUnitInAWallOnATilesBorderLeavesByEitherSide(NeighborPolicy policy) {
    for (int wall = 2 * TILE - 1; wall <= 2 * TILE + 1; wall++) {
      Grid grid = new Grid(90, 40);
      grid.fillBlocked(wall, 0, 1, 40, true);
      Pathfinder finder = finder(grid, policy);
      for (int y = TILE - 1; y <= TILE + 1; y++) {
        for (int goalX : new int[] {0, 89}) {
          Problem problem = new Problem(grid, policy, new Cell(wall, y), new Cell(goalX, 39));
          new Dijkstra(problem).check(finder.findPath(problem.query()), 1.15);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void oneAvoidedCellClosesAGapAndOnlyForItsOwnQuery(NeighborPolicy policy) {
    for (int wall : new int[] {2 * TILE - 1, 2 * TILE, 2 * TILE + 7}) {
      Grid grid = Grids.painted(new Grid(90, 70), Landscape.LAND);
      grid.fillBlocked(wall, 0, 1, 70, true);
      grid.setBlocked(wall, 5, false);
      grid.setBlocked(wall, 4 * TILE, false);
      Pathfinder finder = finder(grid, policy);
      Problem problem = new Problem(grid, policy, new Cell(0, 5), new Cell(89, 5));
      GridPath before = finder.findPath(problem.query());
      problem.avoided = new HashSet<>(Set.of(new Cell(wall, 5)));
      new Dijkstra(problem).check(finder.findPath(problem.query()), 1.1);
      problem.avoided.add(new Cell(wall, 4 * TILE));
      assertEquals(PathStatus.UNREACHABLE, finder.findPath(problem.query()).status());
      problem.avoided = null;
      assertSameAnswer(before, finder.findPath(problem.query()));
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void unitsInTheDoorwaysOfItsRouteTakeNoSearchOfTheWholeMap(NeighborPolicy policy) {
    Grid grid =
        Grid.of(200, 200, (x, y) -> (x % 13 != 0 || y % 13 == 6) && (y % 13 != 0 || x % 13 == 6));
    Landscape.LAND.paint(grid);
    Pathfinder finder = finder(grid, policy);
    Problem problem = new Problem(grid, policy, new Cell(2, 2), new Cell(190, 190));
    GridPath free = finder.findPath(problem.query());
    problem.avoided = new HashSet<>(Set.of(problem.start));
    for (int i = 0; i < free.size() && problem.avoided.size() < 3; i++) {
      if (free.x(i) % 13 == 0) {
        problem.avoided.add(new Cell(free.x(i), free.y(i)));
      }
    }
    GridPath path = finder.findPath(problem.query());
    new Dijkstra(problem).check(path, 1.05);
    assertAtMost(5L * free.expansions(), path.expansions(), "expansions");
    problem.avoided = null;
    assertSameAnswer(free, finder.findPath(problem.query()));
  }

  @Test
  void aUnitAtTheTipOfAWallIsPassedWithinTheBand() {
    Grid grid = Grids.painted(new Grid(200, 120), Landscape.LAND);
    grid.fillBlocked(100, TILE + 1, 1, 120 - TILE - 1, true);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    Problem problem = new Problem(grid, EIGHT_WAY, new Cell(99, 119), new Cell(101, 119));
    int free = finder.findPath(problem.query()).expansions();
    problem.avoided = Set.of(new Cell(100, TILE));
    GridPath path = finder.findPath(problem.query());
    new Dijkstra(problem).check(path, 1.1);
    assertAtMost(1.5 * free, path.expansions(), "expansions");
  }

  @ParameterizedTest
  @CsvSource({"5,2", "9,4", "100,1"})
  void itKeepsTheLanesOnBothSidesOfDearGround(double cost, int width) {
    for (int left = 2; left < 34; left++) {
      Grid grid = new Grid(left + width + 2, 200);
      grid.fillBlocked(0, 0, left - 2, 200, true);
      grid.fillCost(left, 0, width, 200, cost);
      Pathfinder finder = finder(grid, EIGHT_WAY);
      for (int x : new int[] {left - 1, left + width}) {
        assertAtMost(1.02 * 199, finder.findPath(x, 0, x, 199).cost(), "the lane at " + x);
      }
    }
  }

  @Test
  void editsThatAddDoorsAllocateNothingOnceWarm() {
    Random random = new Random(10);
    Grid grid = Grids.painted(Grids.town(random, 256, 256), Landscape.LAND);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    finder.prepare();
    PathQuery query = new PathQuery().orClosest();
    GridPath path = new GridPath();
    Runnable frame =
        () -> {
          int x = random.nextInt(256);
          int y = random.nextInt(256);
          // Dear cells split runs as walls do, and leave the regions alone.
          grid.setCost(x, y, grid.cost(x, y) < 20 ? 20 : 1);
          finder.findPath(query.from(x % 8 * 8, y % 8 * 32).to(255 - y % 8 * 8, x % 8 * 32), path);
        };
    for (int i = 0; i < 1000; i++) {
      frame.run();
    }
    long bytes =
        allocatedBy(
            () -> {
              for (int i = 0; i < 500; i++) {
                frame.run();
              }
            });
    assertEquals(0, bytes);
  }

  @Test
  void itShowsTheTilesAndClustersThatItLookedAt() {
    Pathfinder finder = finder(new Grid(400, 200), EIGHT_WAY);
    finder.findPath(5, 100, 395, 100);
    Set<Integer> sides = new HashSet<>();
    finder.forEachExplored(
        (x, y, width, height) -> {
          assertTrue(x % TILE == 0 && y % TILE == 0 && y < 192, x + ", " + y);
          sides.add(height);
        });
    assertEquals(Set.of(TILE, 4 * TILE), sides);
  }

  @Test
  void repairsAndLongQueriesAllocateNothingOnceWarm() {
    Grid grid = Grids.painted(Grids.walled(new Random(7), 150, 150, 0.1), Landscape.LAND);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    PathQuery query =
        query(0, 0, 149, 149).orClosest().avoiding((x, y) -> (x * 7 + y * 13) % 97 == 0);
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          for (int i = 0; i < 2 * 140; i += 7) {
            grid.setBlocked(i % 140, i % 140, !grid.isBlocked(i % 140, i % 140));
            finder.findPath(query, path);
          }
        });
  }

  @Test
  void aTurnCostToAFarGoalTakesMemoryOnlyAlongThePath() {
    Pathfinder finder = finder(Grids.painted(new Grid(512, 512), Landscape.LAND), EIGHT_WAY);
    finder.prepare();
    GridPath path = finder.findPath(query(3, 3, 500, 400));
    PathQuery turning = query(3, 3, 500, 400).turnCost(0.5);
    long bytes = allocatedBy(() -> finder.findPath(turning, path));
    assertTrue(path.found());
    assertAtMost(4000, bytes / (double) path.size(), "bytes for each step");
  }

  @ParameterizedTest
  @CsvSource({"LAND,0", "ROUGH,0", "LAND,0.2"})
  void itHoldsAtMost24BytesACellMoreThanAStar(Landscape landscape, double clutter) {
    checkMemory(Grids.painted(Grids.walled(new Random(8), 512, 512, clutter), landscape));
  }

  @ParameterizedTest
  @CsvSource({"0.2", "0.35", "0.5"})
  void scatteredDearCellsKeepWithinThatMemory(double share) {
    Random random = new Random(9);
    Grid grid = new Grid(512, 512);
    for (int cell = 0; cell < 512 * 512; cell++) {
      grid.setCost(cell % 512, cell / 512, random.nextDouble() < share ? 10 : 1);
    }
    checkMemory(grid);
  }

  private void checkMemory(Grid grid) {
    PathQuery query = query(0, 0, 511, 511).orClosest();
    long exact = allocatedBy(() -> new AStar(grid, EIGHT_WAY).findPath(query));
    long bytes =
        allocatedBy(
            () -> {
              Pathfinder finder = finder(grid, EIGHT_WAY);
              finder.prepare();
              finder.findPath(query);
            });
    assertAtMost(24, (bytes - exact) / (512.0 * 512), "bytes a cell");
  }
}
