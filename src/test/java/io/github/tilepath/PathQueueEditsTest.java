package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a queue hands over is true of the grid at that moment, and edits starve nobody. */
class PathQueueEditsTest {
  @Property(tries = 1000, seed = "2")
  void withEditsInEveryFrameEachAnswerIsTrueWhenItIsHandedOver(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    Pathfinder finder = Queues.anySolver(random, world.grid, world.movement());
    PathQueue queue =
        new PathQueue(random.nextInt(10) == 0 ? Queues.logging(finder, new ArrayList<>()) : finder);
    int cells = world.grid.width() * world.grid.height();
    int budget = random.nextInt(4) == 0 ? 0 : 1 + cells / (1 + random.nextInt(12));
    for (int i = 0; i < 4; i++) {
      Problem problem =
          random.nextInt(4) == 0
              ? Problem.plain(random, world)
              : Problem.withAllOptions(random, world);
      GridPath path = new GridPath();
      queue.submit(problem.query(), path);
      for (int frame = 0; path.status() == PathStatus.IN_PROGRESS; frame++) {
        if (budget > 0 || frame % 16 == 0) {
          world.edit(random);
        }
        assertEquals(budget == 0 ? queue.advanceNanos(0) : queue.advance(budget), queue.size());
        assertAtMost(1_000_000, frame, "frames");
      }
      checkHandedOver(problem, path);
    }
  }

  private static void checkHandedOver(Problem problem, GridPath path) {
    Queues.checkSteps(problem, path);
    if (path.status() == PathStatus.UNREACHABLE) {
      assertEquals(Double.POSITIVE_INFINITY, new Dijkstra(problem).costToGoal(), problem::toString);
    } else if (path.status() == PathStatus.LIMIT_REACHED) {
      assertTrue(problem.maxCost < Double.POSITIVE_INFINITY, problem::toString);
      assertFalse(
          new AStar(problem.grid, problem.world.movement()).findPath(problem.query()).found(),
          problem::toString);
    }
  }

  @Test
  void aDoorThatSwingsOnTheRouteInEveryFrameStarvesNobody() {
    for (boolean timed : new boolean[] {false, true}) {
      Grid grid = Grids.painted(new Grid(100, 9), Landscape.ROUGH);
      PathQueue queue = new PathQueue(new AStar(grid, FOUR_WAY));
      Problem problem = new Problem(grid, FOUR_WAY, new Cell(0, 4), new Cell(99, 4));
      GridPath path = new GridPath();
      queue.submit(problem.query(), path);
      int frame = 0;
      do {
        grid.fillBlocked(50, 0, 1, 9, true);
        grid.setBlocked(50, ++frame % 9, false);
        assertAtMost(timed ? 50_000 : 2000, frame, "frames");
      } while ((timed ? queue.advanceNanos(0) : queue.advance(20)) > 0);
      assertTrue(path.found());
      checkHandedOver(problem, path);
    }
  }

  @Test
  void aDoorThatShutsAndOpensAgainIsNotCalledShut() {
    Grid grid = new Grid(20, 3);
    grid.fillBlocked(10, 0, 1, 2, true);
    PathQueue queue = new PathQueue(new AStar(grid, FOUR_WAY));
    for (int opening = 2; opening < 30; opening++) {
      GridPath path = new GridPath();
      queue.submit(new PathQuery().from(0, 0).to(19, 0).orClosest(), path);
      for (int frame = 1; queue.advance(2) > 0; frame++) {
        grid.setBlocked(10, 2, frame < opening);
      }
      assertEquals(!grid.isBlocked(10, 2), path.found(), "opened after frame " + opening);
      grid.setBlocked(10, 2, false);
    }
  }

  /** A way for a query from (0, 0) to (39, 39) to fail, and the edit after which it does not. */
  private record Obstacle(
      String name, UnaryOperator<PathQuery> option, Consumer<Grid> build, Consumer<Grid> open) {
    @Override
    public String toString() {
      return name;
    }
  }

  /** The regions see none of these, so a failure takes a whole flood. */
  static Stream<Obstacle> obstacles() {
    Consumer<Grid> wall = grid -> grid.fillBlocked(20, 1, 1, 39, true);
    UnaryOperator<PathQuery> barred =
        query ->
            query.stepCost(
                (x, y, toX, toY, cost) -> toX == 20 && toY == 0 ? StepCost.FORBIDDEN : cost);
    return Stream.of(
        new Obstacle("a door", barred, wall, grid -> grid.setBlocked(20, 30, false)),
        new Obstacle("a link", barred, wall, grid -> grid.link(3, 30, 30, 3, 1)),
        new Obstacle("a seam", barred, wall, grid -> grid.setWrap(true, false)),
        new Obstacle(
            "a link's blocked end",
            barred,
            wall.andThen(grid -> grid.link(3, 3, 37, 37, 1))
                .andThen(grid -> grid.setBlocked(37, 37, true)),
            grid -> grid.setBlocked(37, 37, false)),
        new Obstacle(
            "a fence",
            barred,
            wall.andThen(grid -> grid.setBlocked(20, 30, false))
                .andThen(grid -> grid.setEdge(20, 30, 21, 30, Edge.FENCE)),
            grid -> grid.setEdge(20, 30, 21, 30, Edge.OPEN)),
        new Obstacle(
            "a wider door",
            query -> query.to(38, 38).unitSize(2, 2),
            wall,
            grid -> grid.setBlocked(20, 1, false)),
        new Obstacle(
            "a window",
            query -> barred.apply(query).to(25, 30).within(8).inSight(),
            wall,
            grid -> grid.setOpacity(20, 30, Opacity.CLEAR)),
        new Obstacle(
            "a cheaper ford",
            query -> query.maxCost(100),
            grid -> grid.fillCost(20, 0, 1, 40, 90),
            grid -> grid.setCost(20, 30, 1)));
  }

  @ParameterizedTest
  @MethodSource("obstacles")
  void aFailureIsConfirmedWithinTheBudgetAndAnyNewWayOverturnsIt(Obstacle obstacle) {
    for (boolean orClosest : new boolean[] {false, true}) {
      int frames = serve(obstacle, orClosest, Integer.MAX_VALUE);
      assertTrue(frames > 10);
      for (int opening = frames - 1; opening > 0; opening -= 1 + frames / 12) {
        serve(obstacle, orClosest, opening);
      }
    }
  }

  /** Returns the frames that it took, with a crate that moves in each. */
  private static int serve(Obstacle obstacle, boolean orClosest, int opening) {
    Grid grid = new Grid(40, 40);
    obstacle.build.accept(grid);
    PathQueue queue = new PathQueue(new AStar(grid, EIGHT_WAY));
    PathQuery query = obstacle.option.apply(new PathQuery().from(0, 0).to(39, 39));
    GridPath path = new GridPath();
    queue.submit(orClosest ? query.orClosest() : query, path);
    int frame = 0;
    while (path.status() == PathStatus.IN_PROGRESS) {
      grid.fillBlocked(5, 36, 10, 1, false);
      grid.setBlocked(5 + frame % 10, 36, true);
      grid.setCost(1, 39, 1 + frame / 100.0);
      if (frame++ == opening) {
        obstacle.open.accept(grid);
      }
      int before = path.expansions();
      queue.advance(50);
      assertAtMost(50, path.expansions() - before, "expansions in a frame");
    }
    assertEquals(opening < frame, path.found(), "opened in frame " + opening + " of " + frame);
    return frame;
  }

  @Test
  void theClosestCellIsThatOfTheGridAsItIsNow() {
    Grid grid = Grids.painted(new Grid(60, 9), Landscape.ROUGH);
    grid.fillBlocked(30, 0, 1, 9, true);
    grid.fillBlocked(50, 0, 1, 9, true);
    PathQueue queue = new PathQueue(new AStar(grid, FOUR_WAY));
    GridPath path = new GridPath();
    queue.submit(new PathQuery().from(0, 4).to(59, 4).orClosest(), path);
    assertEquals(1, queue.advance(5));
    grid.setBlocked(30, 0, false);
    assertEquals(0, queue.advance(Integer.MAX_VALUE));
    assertEquals(List.of(PathStatus.UNREACHABLE, 49), List.of(path.status(), path.endX()));
  }
}
