package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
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

  @Property(tries = 400, seed = "1")
  void onAStillMapItGivesTheSolversAnswersInOrderWithinTheBudget(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.random(random);
    Grid grid = random.nextInt(5) == 0 ? world.grid.view(2, 1) : world.grid;
    Pathfinder finder = Queues.anySolver(random, grid, world.movement());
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

  static Stream<Function<Grid, Pathfinder>> solvers() {
    return Stream.concat(
        Stream.of(Solvers.values()).map(kind -> grid -> kind.on(grid, EIGHT_WAY)),
        Stream.<Function<Grid, Pathfinder>>of(
            grid -> new HierarchicalSearch(grid, EIGHT_WAY),
            grid -> Pathfinder.of(grid, EIGHT_WAY),
            grid -> Pathfinder.approximate(grid, EIGHT_WAY)));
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
        Order order = orders.remove(0);
        Queues.checkSteps(order.problem, order.path);
      }
    }
    return frames;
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
    assertBadValue("nanos is -1", () -> queue.advanceNanos(-1));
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
          while (queue.advance(200) > 0 && queue.advanceNanos(0) > 0) {
            grid.setBlocked(40, 40, !grid.isBlocked(40, 40));
          }
        });
  }

  @Property(tries = 200, seed = "3")
  void pausingForTimeAnywhereChangesNoAnswer(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.fenced(random);
    Pathfinder finder = Queues.anySolver(random, world.grid, world.movement());
    PathQueue queue = new PathQueue(finder);
    for (int round = 0; round < 4; round++) {
      world.edit(random);
      // This one leaves the tables half rebuilt.
      Order dropped = submit(queue, Problem.plain(random, world));
      for (int calls = random.nextInt(12); calls > 0; calls--) {
        queue.advanceNanos(0);
      }
      queue.cancel(dropped.path);
      world.edit(random);
      Order order = submit(queue, Problem.withAllOptions(random, world));
      for (int calls = 0; queue.advanceNanos(0) > 0; calls++) {
        assertAtMost(1_000_000, calls, "calls");
      }
      GridPath expected = finder.findPath(order.problem.query());
      assertSameAnswer(expected, order.path);
      assertEquals(expected.goalIndex(), order.path.goalIndex());
    }
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void catchingUpWithManyEditsPausesAndCostsNoExpansions(Function<Grid, Pathfinder> solver) {
    Grid grid = new Grid(256, 256);
    Pathfinder finder = solver.apply(grid);
    PathQueue queue = new PathQueue(finder);
    for (int block = 0; block < 256; block++) {
      grid.setBlocked(block % 16 * 16 + 8, block / 16 * 16 + 8, true);
    }
    GridPath path = new GridPath();
    queue.submit(new PathQuery().from(0, 0).to(255, 250), path);
    // The copy pauses after each of its 256 blocks but the last.
    for (int calls = 0; calls < 255; calls++) {
      assertEquals(1, queue.advanceNanos(0));
      assertEquals(0, path.expansions());
    }
    assertEquals(0, queue.advanceNanos(Long.MAX_VALUE));
    assertSameAnswer(finder.findPath(0, 0, 255, 250), path);
    assertEquals(0, queue.advanceNanos(Long.MAX_VALUE));
  }

  /** A walk along the queue for each would take minutes. */
  @Test
  void manyPathsAreSubmittedAgainCancelledAndCounted() {
    Pathfinder finder = new AStar(new Grid(9, 9), FOUR_WAY);
    PathQueue queue = new PathQueue(finder);
    List<GridPath> paths = Stream.generate(GridPath::new).limit(100_000).toList();
    PathQuery query = new PathQuery().from(0, 0).to(8, 0);
    paths.forEach(path -> queue.submit(query, path));
    paths.forEach(path -> queue.submit(query.to(0, 3), path));
    for (int left = paths.size(); left > 1; left--) {
      assertEquals(left, queue.size());
      assertTrue(queue.cancel(paths.get(left - 1)));
    }
    assertEquals(0, queue.advance(100));
    assertEquals(3, paths.get(0).cost());
  }

  @Test
  void aPathWaitsInOneQueueAndACallbackMayRefillIt() {
    Pathfinder finder = new AStar(new Grid(9, 9), FOUR_WAY);
    PathQueue first = new PathQueue(finder);
    PathQueue second = new PathQueue(finder);
    GridPath path = new GridPath();
    PathQuery query = new PathQuery().from(0, 0).to(8, 0);
    first.submit(query, path);
    second.submit(query.avoiding((x, y) -> !finder.findPath(0, 0, 0, 2, path).found()), path);
    assertEquals(0, first.size());
    assertFalse(first.cancel(path));
    assertEquals(0, second.advance(100));
    assertEquals(2, path.cost());
  }

  @Test
  void aGamesOwnPathfinderIsServedThroughItsSlices() {
    Grid grid = Grids.painted(new Grid(30, 30), Landscape.ROUGH);
    Pathfinder plain = new AStar(grid, FOUR_WAY);
    List<String> log = new ArrayList<>();
    PathQueue queue = new PathQueue(Queues.logging(plain, log));
    PathQuery query = new PathQuery().from(0, 0).to(29, 29).orTo(29, 20);
    GridPath expected = plain.findPath(query);
    GridPath path = new GridPath();
    queue.submit(query, path);
    assertEquals(1, queue.advance(7));
    assertEquals(7, path.expansions());
    assertEquals(List.of("prepare", "begin", "advance"), log);
    assertEquals(0, queue.advanceNanos(Long.MAX_VALUE));
    assertSameAnswer(expected, path);
    assertEquals(1, path.goalIndex());

    queue.submit(query, path);
    for (int frame = 0; queue.advance(7) > 0; frame++) {
      assertTrue(plain.findPath(0, 0, 1, 0).found());
      assertAtMost(10, frame, "frames");
    }
    assertEquals(expected.toString(), path.toString());

    assertBadValue("no start", () -> queue.submit(new PathQuery().to(1, 0), path));
    queue.submit(query.from(30, 0), path);
    assertOutside("start (30, 0)", () -> queue.advance(7));
    assertEquals(PathStatus.LIMIT_REACHED, path.status());
    assertEquals(0, queue.size());
  }
}
