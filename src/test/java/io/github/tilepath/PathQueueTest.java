package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PathQueueTest {
  private record Order(Problem problem, GridPath path) {}

  private static Order submit(PathQueue queue, Problem problem) {
    Order order = new Order(problem, new GridPath());
    PathQuery query = problem.query();
    queue.submit(query, order.path);
    query.reset();
    assertEquals("IN_PROGRESS, cost Infinity", order.path.toString());
    return order;
  }

  private static Pathfinder anySolver(Random random, Grid grid, Movement movement) {
    return random.nextInt(5) == 0
        ? new HierarchicalSearch(grid, movement)
        : Solvers.any(random).on(grid, movement);
  }

  @Property(tries = 400, seed = "1")
  void onAStillMapItGivesTheSolversAnswersInOrderWithinTheBudget(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.random(random);
    Grid grid = random.nextInt(5) == 0 ? world.grid.view(2, 1) : world.grid;
    Pathfinder finder = anySolver(random, grid, world.movement());
    PathQueue queue = new PathQueue(finder);
    List<Order> orders =
        Stream.generate(() -> submit(queue, Problem.withAllOptions(random, world)))
            .limit(6)
            .toList();
    int budget = 1 + random.nextInt(40);
    int served = 0;
    long work = 0;
    for (long frames = 1; served < orders.size(); frames++) {
      int waiting = queue.advance(budget);
      assertEquals(waiting, queue.size());
      for (; served < orders.size() - waiting; served++) {
        Order order = orders.get(served);
        GridPath expected = finder.findPath(order.problem.query());
        assertEquals(expected.toString(), order.path.toString(), order.problem::toString);
        work += expected.expansions();
      }
      assertAtMost(frames * budget, work, "expansions");
      orders.stream()
          .skip(served)
          .forEach(it -> assertEquals(PathStatus.IN_PROGRESS, it.path.status()));
      assertAtMost(1_000_000, frames, "frames");
    }
  }

  @Property(tries = 1000, seed = "2")
  void withEditsInEveryFrameEachPathIsLegalWhenItIsHandedOver(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.random(random);
    PathQueue queue = new PathQueue(anySolver(random, world.grid, world.movement()));
    List<Order> orders = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      orders.add(
          submit(
              queue,
              random.nextBoolean()
                  ? Problem.plain(random, world)
                  : Problem.withAllOptions(random, world)));
    }
    int budget = 1 + world.grid.width() * world.grid.height() / (1 + random.nextInt(12));
    for (int frame = 0; !orders.isEmpty(); frame++) {
      world.edit(random);
      int waiting = queue.advance(budget);
      while (orders.size() > waiting) {
        checkHandedOver(orders.remove(0));
      }
      assertAtMost(5000, frame, "frames");
    }
  }

  private static void checkHandedOver(Order order) {
    Problem problem = order.problem;
    GridPath path = order.path;
    if (path.size() > 0) {
      Dijkstra.checkSteps(problem, path);
      assertAtMost(problem.maxCost * (1 + 1e-7), path.cost(), "cost");
    }
    assertTrue(
        !path.found() || problem.isGoal(path.endX(), path.endY()), () -> path + "\n" + problem);
    assertEquals(path.found() || problem.orClosest, path.size() > 0, problem::toString);
  }

  static Stream<Function<Grid, Pathfinder>> solvers() {
    return Stream.concat(
        Stream.of(Solvers.values()).map(kind -> grid -> kind.on(grid, EIGHT_WAY)),
        Stream.<Function<Grid, Pathfinder>>of(grid -> new HierarchicalSearch(grid, EIGHT_WAY)));
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void editsInEveryFrameAtMostDoubleTheWork(Function<Grid, Pathfinder> solver) {
    for (boolean level : new boolean[] {true, false}) {
      int still = framesToServe(solver, level, false);
      assertTrue(still > 10);
      assertAtMost(2 * still, framesToServe(solver, level, true), "frames");
    }
  }

  /** Each frame puts a crate down and takes up the one from 20 frames ago. */
  private static int framesToServe(
      Function<Grid, Pathfinder> solver, boolean level, boolean edits) {
    Random random = new Random(4);
    Grid grid = Grids.town(random, 128, 128);
    if (!level) {
      Landscape.LAND.paint(grid);
    }
    Pathfinder finder = solver.apply(grid);
    PathQueue queue = new PathQueue(finder);
    List<Order> orders = new ArrayList<>();
    int work = 0;
    while (orders.size() < 60) {
      Problem problem = Problem.plain(random, grid, EIGHT_WAY);
      GridPath path = finder.findPath(problem.query());
      if (path.size() > 40) {
        orders.add(submit(queue, problem));
        work += path.expansions();
      }
    }
    List<Cell> crates = new ArrayList<>();
    int frames = 0;
    for (; !orders.isEmpty() && frames < 10_000; frames++) {
      Cell crate = Grids.openCell(random, grid);
      if (edits) {
        grid.setBlocked(crate.x(), crate.y(), true);
        crates.add(crate);
      }
      if (crates.size() > 20) {
        Cell old = crates.remove(0);
        grid.setBlocked(old.x(), old.y(), false);
      }
      for (int waiting = queue.advance(1 + work / 300); orders.size() > waiting; ) {
        checkHandedOver(orders.remove(0));
      }
    }
    return frames;
  }

  @Test
  void aDoorThatSwingsOnTheRouteInEveryFrameStarvesNobody() {
    Grid grid = Grids.painted(new Grid(100, 9), Landscape.ROUGH);
    grid.fillBlocked(50, 0, 1, 9, true);
    PathQueue queue = new PathQueue(new AStar(grid, FOUR_WAY));
    grid.setBlocked(50, 0, false);
    Order order = submit(queue, new Problem(grid, FOUR_WAY, new Cell(0, 4), new Cell(99, 4)));
    int frame = 0;
    do {
      grid.fillBlocked(50, 0, 1, 9, true);
      grid.setBlocked(50, ++frame % 9, false);
      assertAtMost(2000, frame, "frames");
    } while (queue.advance(20) > 0);
    assertTrue(order.path.found());
    checkHandedOver(order);
  }

  @Test
  void aGoalIsNotCalledUnreachableAfterItsDoorHasOpened() {
    Grid grid = new Grid(60, 60);
    grid.fillBlocked(30, 0, 1, 60, true);
    grid.setBlocked(30, 0, false);
    PathQueue queue = new PathQueue(new AStar(grid, FOUR_WAY));
    GridPath path = new GridPath();
    queue.submit(
        new PathQuery()
            .from(0, 0)
            .to(59, 59)
            .stepCost((x, y, toX, toY, cost) -> toX == 30 && toY == 0 ? StepCost.FORBIDDEN : cost),
        path);
    assertEquals(1, queue.advance(5));
    grid.setBlocked(30, 59, false);
    assertEquals(0, queue.advance(Integer.MAX_VALUE));
    assertEquals(PathStatus.FOUND, path.status());
  }

  @Test
  void cancellingAndSubmittingAgain() {
    Grid grid = Grids.painted(new Grid(30, 30), Landscape.ROUGH);
    Pathfinder finder = new AStar(grid, FOUR_WAY);
    PathQueue queue = new PathQueue(finder);
    List<GridPath> paths = Stream.generate(GridPath::new).limit(5).toList();
    PathQuery query = new PathQuery().from(0, 0).to(29, 29).orClosest();
    paths.forEach(path -> queue.submit(query, path));
    assertEquals(5, queue.advance(3));
    assertTrue(queue.cancel(paths.get(0)));
    assertTrue(queue.cancel(paths.get(2)));
    assertFalse(queue.cancel(paths.get(2)));
    assertEquals(3, queue.size());
    queue.submit(query.to(0, 5), paths.get(3));
    String refilled = finder.findPath(0, 0, 1, 0, paths.get(4)).toString();
    assertEquals(0, queue.advance(Integer.MAX_VALUE));
    assertFalse(queue.cancel(paths.get(1)));
    assertEquals("LIMIT_REACHED, cost Infinity", paths.get(0).toString());
    assertEquals(29, paths.get(1).endY());
    assertEquals("LIMIT_REACHED, cost Infinity", paths.get(2).toString());
    assertEquals(5, paths.get(3).endY());
    assertEquals(refilled, paths.get(4).toString());
    assertEquals(0, queue.advance(9));
  }

  @Test
  void badArgumentsChangeNothingAndAThrowEndsOnlyItsOwnQuery() {
    PathQueue queue = new PathQueue(new AStar(new Grid(9, 9), FOUR_WAY));
    GridPath doomed = new GridPath();
    GridPath path = new GridPath();
    queue.submit(new PathQuery().from(0, 0).to(8, 0).avoiding((x, y) -> 9 / (x - 4) > 99), doomed);
    queue.submit(new PathQuery().from(0, 0).to(8, 0), path);
    assertOutside("goal (9, 0)", () -> queue.submit(new PathQuery().from(0, 0).to(9, 0), path));
    assertBadValue("no start", () -> queue.submit(new PathQuery().to(1, 0), path));
    assertBadValue("query must not be null", () -> queue.submit(null, path));
    assertBadValue(
        "path must not be null", () -> queue.submit(new PathQuery().from(0, 0).to(1, 0), null));
    assertBadValue("expansions is -1", () -> queue.advance(-1));
    assertBadValue("must not be null", () -> new PathQueue(null));
    assertEquals(2, queue.size());
    assertThrows(ArithmeticException.class, () -> queue.advance(1000));
    assertEquals("LIMIT_REACHED, cost Infinity", doomed.toString());
    assertEquals(0, queue.advance(1000));
    assertEquals(8, path.cost());
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void aWarmQueueAllocatesNothing(Function<Grid, Pathfinder> solver) {
    Grid grid = Grids.painted(new Grid(80, 80), Landscape.LAND);
    PathQueue queue = new PathQueue(solver.apply(grid));
    GridPath[] paths = Stream.generate(GridPath::new).limit(4).toArray(GridPath[]::new);
    PathQuery query = new PathQuery().to(79, 79);
    assertNoGarbage(
        () -> {
          grid.setBlocked(40, 40, false);
          for (int i = 0; i < paths.length; i++) {
            queue.submit(query.from(i, 0), paths[i]);
          }
          while (queue.advance(200) > 0) {
            grid.setBlocked(40, 40, !grid.isBlocked(40, 40));
          }
        });
  }
}
