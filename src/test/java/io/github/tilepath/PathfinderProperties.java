package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The part of the contract that is checked on random inputs. Each solver's suite inherits it. */
public abstract class PathfinderProperties {
  /** Makes solvers of one kind, whose paths may cost {@code bound} times the optimum. */
  protected record Maker(Function<Grid, Pathfinder> make, double bound) {
    Pathfinder on(Grid grid) {
      return make.apply(grid);
    }
  }

  protected abstract Pathfinder finder(Grid grid, NeighborPolicy policy);

  protected abstract Pathfinder finder(Grid grid, Movement movement);

  /** How many times the optimum a path may cost. */
  protected double bound() {
    return 1;
  }

  /** The most expansions that one step of its search counts as. */
  protected int weight() {
    return 1;
  }

  protected Maker maker(Random random, World world) {
    return new Maker(grid -> finder(grid, world.movement()), bound());
  }

  protected static PathQuery query(int startX, int startY, int goalX, int goalY) {
    return new PathQuery().from(startX, startY).to(goalX, goalY);
  }

  protected static Cell last(GridPath path) {
    return new Cell(path.endX(), path.endY());
  }

  private static World anyWorld(Random random) {
    return switch (random.nextInt(3)) {
      case 0 -> World.plain(random);
      case 1 -> World.random(random);
      default -> World.fenced(random);
    };
  }

  private static Problem anyProblem(Random random, World world) {
    return switch (random.nextInt(5)) {
      case 0 -> Problem.plain(random, world);
      case 1, 2 -> Problem.withOptions(random, world);
      default -> Problem.withAllOptions(random, world);
    };
  }

  @Property(tries = 800, seed = "1")
  void plainQueriesMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::plain, Problem::plain, PathfinderProperties::editCells);
  }

  @Property(tries = 1500, seed = "2")
  void mixedOptionsMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::plain, Problem::withOptions, PathfinderProperties::editCells);
  }

  @Property(tries = 800, seed = "9")
  void everyBoardMatchesDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::random, Problem::plain, World::edit);
  }

  @Property(tries = 2000, seed = "10")
  void everyBoardWithEveryOptionMatchesDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::random, Problem::withAllOptions, World::edit);
  }

  @Property(tries = 1000, seed = "13")
  void edgesMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::fenced, Problem::plain, World::edit);
  }

  @Property(tries = 1200, seed = "14")
  void edgesWithEveryOptionMatchDijkstraBetweenEdits(@ForAll long seed) {
    matchDijkstra(seed, World::fenced, Problem::withAllOptions, World::edit);
  }

  private static void editCells(World world, Random random) {
    Grids.edit(random, world.grid);
  }

  private void matchDijkstra(
      long seed,
      Function<Random, World> make,
      BiFunction<Random, World, Problem> pose,
      BiConsumer<World, Random> edit) {
    Random random = Grids.seeded(seed);
    World world = make.apply(random);
    Maker maker = maker(random, world);
    Pathfinder finder = maker.on(world.grid);
    GridPath path = new GridPath();
    for (int i = 0; i < 6; i++) {
      Problem problem = pose.apply(random, world);
      new Dijkstra(problem).check(finder.findPath(problem.query(), path), maker.bound);
      if (random.nextBoolean()) {
        edit.accept(world, random);
      }
    }
  }

  @Property(tries = 800, seed = "11")
  void connectionsFollowSeamsOneWayLinksAndEdges(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    Pathfinder finder = finder(world.grid, world.movement());
    for (int i = 0; i < 4; i++) {
      Problem problem = Problem.plain(random, world);
      checkConnections(finder, problem, new Dijkstra(problem));
      world.edit(random);
    }
  }

  @Property(tries = 40, seed = "3")
  void longQueriesAndRegionsMatchDijkstraAcrossTiles(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = new Grid(126 + random.nextInt(5), 126 + random.nextInt(5));
    World world =
        random.nextBoolean()
            ? World.on(random, grid)
            : new World(grid, Board.of(Grids.policy(random)));
    // Near these densities the map breaks into many winding areas.
    double critical =
        world.board.isHex()
            ? 0.49
            : world.board.policy == NeighborPolicy.EIGHT_WAY_SQUEEZE ? 0.58 : 0.39;
    double density = random.nextInt(3) == 0 ? 0.002 : critical;
    Grids.cells(grid).forEach(at -> grid.setBlocked(at.x(), at.y(), random.nextDouble() < density));
    if (random.nextBoolean()) {
      world.addFences(random);
    }
    Pathfinder finder = finder(grid, world.movement());
    for (int round = 0; round < 3; round++) {
      Problem problem = Problem.plain(random, world);
      problem.orClosest = true;
      Dijkstra oracle = new Dijkstra(problem);
      oracle.check(finder.findPath(problem.query()), bound());
      checkConnections(finder, problem, oracle);
      for (int i = 0; i < 10; i++) {
        int line = (i % 2 == 0 ? 62 : -2) + random.nextInt(4);
        grid.setBlocked(
            Math.floorMod(line, grid.width()), random.nextInt(grid.height()), random.nextBoolean());
        grid.setBlocked(
            random.nextInt(grid.width()), Math.floorMod(line, grid.height()), random.nextBoolean());
      }
    }
  }

  private static void checkConnections(Pathfinder finder, Problem problem, Dijkstra oracle) {
    for (Cell cell : Grids.cells(problem.grid)) {
      assertEquals(
          Double.isFinite(oracle.cost(cell.x(), cell.y())),
          finder.isConnected(problem.start.x(), problem.start.y(), cell.x(), cell.y()),
          () -> "to " + cell + " from " + problem);
    }
  }

  @Property(tries = 600, seed = "4")
  void answersDoNotDependOnHistoryOrPreparation(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = anyWorld(random);
    Maker maker = maker(random, world);
    Pathfinder veteran = maker.on(world.grid);
    for (int i = 0; i < 6; i++) {
      world.edit(random);
      PathQuery query = anyProblem(random, world).query();
      query.maxExpansions(random.nextBoolean() ? random.nextInt(80) : Integer.MAX_VALUE);
      Pathfinder fresh = maker.on(random.nextBoolean() ? world.rebuilt() : world.grid.copy());
      if (random.nextBoolean()) {
        (random.nextBoolean() ? fresh : veteran).prepare();
      }
      assertSameAnswer(fresh.findPath(query), veteran.findPath(query));
    }
  }

  @Property(tries = 800, seed = "5")
  void slicesGiveTheBlockingAnswer(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = anyWorld(random);
    Pathfinder finder = maker(random, world).on(world.grid);
    PathQuery query = anyProblem(random, world).query();
    query.maxExpansions(random.nextBoolean() ? random.nextInt(30) : Integer.MAX_VALUE);
    GridPath path = new GridPath();
    finder.begin(query, path);
    int budget = 1 + random.nextInt(5);
    int slices = 1;
    for (; finder.advance(budget) == PathStatus.IN_PROGRESS; slices++) {
      assertEquals(0, path.size());
      assertEquals(slices * budget, path.expansions());
    }
    assertSameAnswer(finder.findPath(query), path);
    assertEquals(Math.max(1, (path.expansions() + budget - 1) / budget), slices);
  }

  /** The grid is large enough for an edit to miss the cells that the search has read. */
  @Property(tries = 240, seed = "15")
  void slicesAmidEditsGiveTheRightAnswerForTheGridAsItEnds(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        random.nextBoolean() ? Grids.random(random, 72, 20) : Grids.walled(random, 72, 20, 0.25);
    World world =
        random.nextBoolean() ? World.on(random, grid) : new World(grid, Board.random(random));
    Maker maker = maker(random, world);
    Pathfinder finder = maker.on(world.grid);
    Problem problem = anyProblem(random, world);
    GridPath path = new GridPath();
    int budget = 1 + finder.findPath(problem.query(), path).expansions() / 8;
    finder.begin(problem.query(), path);
    for (int edits = random.nextInt(12);
        finder.advance(budget) == PathStatus.IN_PROGRESS;
        edits--) {
      Cell at = Grids.cell(random, grid);
      if (edits > 0 && random.nextInt(4) == 0) {
        world.edit(random);
      } else if (edits > 0) {
        grid.fillBlocked(at.x(), 0, 1, at.y(), random.nextInt(3) == 0);
      }
    }
    new Dijkstra(problem).check(path, maker.bound);
  }

  @Property(tries = 240, seed = "16")
  void aFewCheapCellsLeavePathsAsCheapAsTheyMustBe(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.walled(random, 48, 32, random.nextInt(3) * 0.1);
    grid.fillCost(0, 0, 48, 32, 2);
    grid.fillCost(10, 5, random.nextInt(20), 9, 3);
    World world =
        random.nextInt(3) == 0 ? World.on(random, grid) : new World(grid, Board.random(random));
    Maker maker = maker(random, world);
    Pathfinder finder = maker.on(world.grid);
    for (int i = 0; i < 3; i++) {
      Problem problem = anyProblem(random, world);
      Cell cheap = Grids.cell(random, grid);
      grid.fillCost(
          Math.min(cheap.x(), 45),
          cheap.y(),
          1 + random.nextInt(3),
          1,
          random.nextBoolean() ? 0.01 : 1);
      new Dijkstra(problem).check(finder.findPath(problem.query()), maker.bound);
    }
  }

  @Property(tries = 800, seed = "6")
  void anExpansionLimitIsExact(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = anyWorld(random);
    Pathfinder finder = maker(random, world).on(world.grid);
    Problem problem = anyProblem(random, world);
    GridPath whole = finder.findPath(problem.query().maxExpansions(1_000_000));
    assertSameAnswer(whole, finder.findPath(problem.query().maxExpansions(whole.expansions())));
    if (whole.found() && whole.expansions() > 0) {
      int limit = random.nextInt(whole.expansions());
      GridPath cut = finder.findPath(problem.query().maxExpansions(limit));
      assertEquals(PathStatus.LIMIT_REACHED, cut.status(), problem::toString);
      assertEquals(limit, cut.expansions(), problem::toString);
      assertEquals(problem.orClosest, cut.size() > 0, problem::toString);
      if (problem.orClosest) {
        Dijkstra.checkSteps(problem, cut);
        assertAtMost(problem.maxCost, cut.cost(), "cost");
      }
    }
  }

  @Property(tries = 1500, seed = "12")
  void onLevelGroundAPathTurnsOnceWhereACheapestOneDoes(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        Grids.walled(random, 2 + random.nextInt(8), 2 + random.nextInt(8), random.nextInt(4) * 0.1);
    Problem problem = Problem.plain(random, grid, Grids.policy(random));
    GridPath path = finder(grid, problem.policy).findPath(problem.query());
    if (path.found() && cheapestWithTurns(problem, problem.start, 1) < path.cost() + 1e-6) {
      assertTrue(turns(path) <= 1, () -> path + "\n" + problem);
    }
  }

  private static double cheapestWithTurns(Problem problem, Cell from, int turns) {
    double least = from.equals(problem.goals.get(0)) ? 0 : Double.POSITIVE_INFINITY;
    for (Board.Step step : turns < 0 ? List.<Board.Step>of() : problem.world.board.steps(0, 0)) {
      double walked = 0;
      for (Cell at = from; Double.isFinite(problem.step(at.x(), at.y(), step)); ) {
        walked += problem.step(at.x(), at.y(), step);
        at = new Cell(at.x() + step.dx(), at.y() + step.dy());
        least = Math.min(least, walked + cheapestWithTurns(problem, at, turns - 1));
      }
    }
    return least;
  }

  protected static int turns(GridPath path) {
    int turns = 0;
    for (int i = 2; i < path.size(); i++) {
      boolean straight =
          path.x(i) + path.x(i - 2) == 2 * path.x(i - 1)
              && path.y(i) + path.y(i - 2) == 2 * path.y(i - 1);
      turns += straight ? 0 : 1;
    }
    return turns;
  }

  @Property(tries = 80, seed = "8")
  void warmQueriesAllocateNothing(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 70, 30);
    World world =
        random.nextBoolean()
            ? World.on(random, grid)
            : new World(grid, Board.of(Grids.policy(random)));
    if (random.nextInt(3) == 0) {
      world.addFences(random);
    }
    Pathfinder finder = maker(random, world).on(grid);
    PathQuery query =
        anyProblem(random, world)
            .query()
            .stepCost(
                random.nextBoolean() ? null : (x, y, toX, toY, cost) -> x < toX ? cost : 10_000);
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          for (int i = 0; i < 2; i++) {
            grid.setBlocked(5, 5, !grid.isBlocked(5, 5));
            finder.findPath(0, 0, 69, 29, path);
            finder.isConnected(69, 0, 0, 29);
            finder.findPath(query, path);
            finder.begin(query, path);
            finder.advance(3);
            finder.advance(1000);
          }
        });
  }
}
