package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the solvers that take a heuristic add to the contract. Its properties try many of those. */
public abstract class ExactPathfinderContract extends PathfinderContract {
  protected abstract Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic);

  protected abstract Pathfinder finder(Grid grid, Movement movement, Heuristic heuristic);

  @Override
  protected Maker maker(Random random, World world) {
    Board board = world.board;
    Heuristic patchy =
        (x, y, goalX, goalY) ->
            (x * 7L + y * 3L) % 4 == 0
                ? 0
                : board.isPlain()
                    ? Math.hypot(x - goalX, y - goalY)
                    : Math.max(Math.abs(x - goalX), Math.abs(y - goalY));
    Heuristic wild =
        (x, y, goalX, goalY) -> x % 5 == 4 ? Double.POSITIVE_INFINITY : Math.abs(y * x % 37);
    boolean manhattanOverestimates = board.isPlain() && board.policy != FOUR_WAY;
    return switch (random.nextInt(14)) {
      case 0 -> guided(board, Heuristic.MANHATTAN, manhattanOverestimates ? Math.sqrt(2) : 1);
      case 1 -> guided(board, Heuristic.EUCLIDEAN, 1);
      case 2 -> guided(board, Heuristic.ZERO, 1);
      case 3 -> guided(board, patchy, 1);
      case 4 -> guided(board, Heuristic.weighted(Heuristic.OCTILE, 1.3), 1.3);
      case 5 -> guided(board, Heuristic.weighted(Heuristic.weighted(patchy, 2), 2), 4);
      case 6 -> guided(board, wild, 1e30);
      case 7, 8 -> guided(board, landmarks(world, 1 + random.nextInt(8)), 1);
      case 9 -> guided(board, Heuristic.weighted(landmarks(world, 2), 1.5), 1.5);
      case 10 -> guided(board, Heuristic.OCTILE, 1);
      default -> super.maker(random, world);
    };
  }

  private static Landmarks landmarks(World world, int count) {
    return Landmarks.build(world.grid, world.movement(), count);
  }

  private Maker guided(Board board, Heuristic heuristic, double bound) {
    return new Maker(
        grid ->
            board.isPlain()
                ? finder(grid, board.policy, heuristic)
                : finder(grid, board.movement(), heuristic),
        bound);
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
        problem.stepCost != null ? finder(grid, policy) : maker(random, problem.world).on(grid);
    GridPath path = finder.findPath(problem.query());
    Cell goal = problem.goals.get(0);
    boolean straight = goal.x() == problem.start.x() || goal.y() == problem.start.y();
    assertTrue(turns(path) <= (straight ? 0 : 1), path::toString);
  }

  @Test
  void aWeightBuysSpeed() {
    Grid grid = Grids.walled(new Random(5), 200, 200, 0.2);
    grid.fillBlocked(190, 95, 10, 10, false);
    grid.fillBlocked(0, 95, 10, 10, false);
    int exact = finder(grid, EIGHT_WAY).findPath(0, 100, 199, 100).expansions();
    int weighted =
        finder(grid, EIGHT_WAY, Heuristic.weighted(Heuristic.OCTILE, 1.5))
            .findPath(0, 100, 199, 100)
            .expansions();
    assertTrue(weighted * 3 < exact, weighted + " against " + exact);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -0.5})
  void aBadEstimateIsRefused(double estimate) {
    Pathfinder finder = finder(new Grid(3, 1), FOUR_WAY, (x, y, goalX, goalY) -> estimate);
    assertBadValue("is " + estimate + " but must be 0 or more", () -> finder.findPath(0, 0, 2, 0));
  }

  @Test
  void landmarksLeadToAGoalThatAnEditConnectsBetweenSlices() {
    Grid grid = new Grid(200, 100);
    Landmarks landmarks = Landmarks.build(grid, EIGHT_WAY, 16);
    grid.fillBlocked(40, 0, 1, 100, true);
    PathQuery query = query(100, 50, 0, 50).orTo(199, 0);
    GridPath path =
        acrossEdit(
            finder(grid, EIGHT_WAY, landmarks), query, 20, () -> grid.setBlocked(40, 50, false));
    assertEquals(100, path.cost());
  }

  @Test
  void aNullHeuristicIsRefused() {
    assertBadValue("heuristic", () -> finder(new Grid(2, 2), FOUR_WAY, null));
    assertBadValue("heuristic", () -> finder(new Grid(2, 2), Movement.of(FOUR_WAY), null));
  }

  @Test
  void aThrowUnderAWeightedHeuristicLeavesNoCells() {
    Pathfinder finder =
        finder(Grid.fromRows("..3..", ".#..."), EIGHT_WAY, Heuristic.weighted(Heuristic.OCTILE, 2));
    throwAtEveryCall(
        finder, fuse -> query(0, 0, 4, 1).stepCost((x, y, toX, toY, cost) -> fuse.pass(cost)));
  }

  @Test
  void aHeuristicThatThrowsLeavesNoCells() {
    Fuse[] current = new Fuse[1];
    Pathfinder finder =
        finder(
            Grid.fromRows("..3..", ".#...", "...#."),
            EIGHT_WAY,
            (x, y, goalX, goalY) -> current[0].pass(Math.hypot(x - goalX, y - goalY)));
    throwAtEveryCall(
        finder,
        fuse -> {
          current[0] = fuse;
          return query(0, 0, 4, 2);
        });
  }

  @Test
  void aHeuristicIsNotAskedAboutEveryGoalAtEveryCell() {
    long[] calls = {0};
    Pathfinder finder =
        finder(
            new Grid(200, 200),
            EIGHT_WAY,
            (x, y, goalX, goalY) -> {
              calls[0]++;
              return Math.hypot(x - goalX, y - goalY);
            });
    PathQuery query = new PathQuery().from(0, 0);
    for (int i = 0; i < 10_000; i++) {
      query.orTo(100 + i % 100, 100 + i / 100);
    }
    assertEquals(new Cell(100, 100), last(finder.findPath(query)));
    assertTrue(finder.findPath(query.within(3)).found());
    assertAtMost(20 * (10_000 + 200 * 200), calls[0], "estimates");
  }
}
