package io.github.tilepath.turns;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TurnPlannerTest {
  private static final Movement HEXES = Movement.hex(HexLayout.ODD_ROWS);

  /** A few round costs, so that the oracle's states are few. */
  private static World world(Random random) {
    Grid grid = Grids.walled(random, 1 + random.nextInt(11), 1 + random.nextInt(9), 0.1);
    double[] costs = {1, 1, 1, 2, 3, 0.5, 7};
    int kinds = 1 + random.nextInt(costs.length);
    Grids.cells(grid).forEach(at -> grid.setCost(at.x(), at.y(), costs[random.nextInt(kinds)]));
    World world = World.on(random, grid);
    return random.nextInt(3) == 0 ? world.addFences(random) : world;
  }

  @Property(tries = 1500, seed = "1")
  void matchesASearchOverCellsAndPointsLeft(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = world(random);
    Problem problem =
        random.nextBoolean() ? Problem.plain(random, world) : Problem.withAllOptions(random, world);
    problem.turnCost = problem.turnCost == 0.01 ? 0.5 : problem.turnCost;
    TurnOracle oracle = new TurnOracle(problem);
    oracle.perTurn = 1 + random.nextInt(8) * 0.5;
    oracle.atStart = random.nextInt(10) * 0.5;
    oracle.overspends = random.nextBoolean();
    double zones = random.nextInt(3) * 0.1;
    double allies = random.nextInt(4) * 0.2;
    for (Cell cell : Grids.cells(world.grid)) {
      if (random.nextDouble() < zones) {
        oracle.zones.add(cell);
      }
      if (random.nextDouble() < allies) {
        oracle.allies.add(cell);
      }
    }
    TurnPlanner planner =
        new TurnPlanner(world.grid, world.movement())
            .points(oracle.perTurn, oracle.atStart)
            .allowOverspend(oracle.overspends)
            .endingTurnAt((x, y) -> oracle.zones.contains(new Cell(x, y)))
            .neverStoppingAt((x, y) -> oracle.allies.contains(new Cell(x, y)));
    check(problem, oracle, planner);
    Cell edited = Grids.cell(random, world.grid);
    world.grid.setBlocked(edited.x(), edited.y(), random.nextBoolean());
    check(problem, oracle, planner);
  }

  private static void check(Problem problem, TurnOracle oracle, TurnPlanner planner) {
    oracle.play();
    GridPath path = planner.findPath(problem.query());
    Supplier<String> message = () -> path + "\n" + problem;
    double best =
        oracle.times.entrySet().stream()
            .mapToDouble(end -> end.getValue() + problem.extra(end.getKey().x(), end.getKey().y()))
            .min()
            .orElseThrow();
    assertEquals(Double.isFinite(best), path.found(), message);
    assertEquals(path.found() || problem.orClosest, path.size() > 0, message);
    if (!path.found() && Double.isInfinite(problem.maxCost)) {
      assertEquals(PathStatus.UNREACHABLE, path.status(), message);
    }
    if (path.size() == 0) {
      return;
    }
    Dijkstra.checkSteps(problem, path);
    assertTrue(path.cost() <= problem.maxCost, message);
    double time = oracle.replay(planner, path);
    if (path.found()) {
      assertEquals(best, time + problem.extra(path.endX(), path.endY()), 1e-5, message);
      assertEquals(problem.goalIndex(path.endX(), path.endY()), path.goalIndex(), message);
    } else {
      int sign = problem.beyond ? -1 : 1;
      Cell closest =
          oracle.times.keySet().stream()
              .min(
                  Comparator.<Cell>comparingDouble(at -> sign * problem.distance(at.x(), at.y()))
                      .thenComparingDouble(oracle.times::get))
              .orElseThrow();
      assertEquals(
          problem.distance(closest.x(), closest.y()),
          problem.distance(path.endX(), path.endY()),
          message);
      assertEquals(oracle.times.get(closest), time, 1e-5, message);
    }
  }

  private static List<Integer> turns(TurnPlanner planner, GridPath path) {
    return IntStream.range(0, path.size()).mapToObj(planner::turnAt).toList();
  }

  @Test
  void theQuickestPathNeedNotBeTheCheapest() {
    TurnPlanner planner =
        new TurnPlanner(Grid.fromRows(".4.", "..."), FOUR_WAY).points(1, 1).allowOverspend(true);
    GridPath path = planner.findPath(new PathQuery().from(0, 0).to(2, 0));
    assertEquals(List.of(0, 0, 1), turns(planner, path));
    assertEquals(5, path.cost());
  }

  @Test
  void aUnitWaitsBehindAlliesThatItCannotPassThisTurn() {
    TurnPlanner planner = new TurnPlanner(new Grid(6, 1), FOUR_WAY).points(3, 3);
    planner.neverStoppingAt((x, y) -> x == 0 || x == 2 || x == 3);
    PathQuery query = new PathQuery().from(0, 0).to(5, 0);
    assertEquals(List.of(0, 0, 1, 1, 1, 2), turns(planner, planner.findPath(query)));
    assertEquals(2, planner.pointsLeftAt(5));
    assertEquals(PathStatus.UNREACHABLE, planner.points(2, 2).findPath(query).status());
    assertEquals(0, planner.findPath(query.to(3, 0)).expansions());
  }

  @Test
  void pointsThatADiagonalLeftBuyWhatTheyDidInThePlan() {
    TurnPlanner planner = new TurnPlanner(new Grid(9, 9), EIGHT_WAY).points(5, 3 * Math.sqrt(2));
    PathQuery query = new PathQuery().from(0, 0).to(3, 3);
    assertEquals(List.of(0, 0, 0, 0), turns(planner, planner.findPath(query)));
    planner.points(5, planner.pointsLeftAt(1));
    assertEquals(List.of(0, 0, 0), turns(planner, planner.findPath(query.from(1, 1))));
  }

  /** Among links, the heuristic is as good as infinite for a goal that cannot be reached. */
  @Test
  void theCellClosestToASealedGoalAmongLinksTakesOneVisitToEachCell() {
    Grid grid = new Grid(60, 60);
    grid.setBlocked(0, 0, true); // The unit blocks its own cell.
    grid.link(5, 5, 20, 9, 1);
    grid.setBlocked(50, 50, true);
    GridPath path =
        new TurnPlanner(grid, EIGHT_WAY)
            .points(30, 10)
            .findPath(new PathQuery().from(0, 0).to(50, 50).orClosest().maxExpansions(100_000));
    assertAtMost(60 * 60, path.expansions(), "expansions");
    assertEquals(PathStatus.UNREACHABLE, path.status());
    assertEquals(1, Math.abs(path.endX() - 50) + Math.abs(path.endY() - 50));
  }

  @Test
  void onHexesAPreviewIsStraight() {
    TurnPlanner planner = new TurnPlanner(new Grid(21, 21), HEXES).points(3, 2);
    for (Cell cell : planner.findPath(new PathQuery().from(10, 0).to(10, 20))) {
      assertEquals(10, cell.x());
    }
  }

  @Test
  void aLargeSearchIsTheSameColdAndWarmAndThenAllocatesNothing() {
    Grid grid = Grids.painted(new Grid(80, 60), Landscape.ROUGH);
    TurnPlanner planner = new TurnPlanner(grid, HEXES).points(5, 2);
    planner.endingTurnAt((x, y) -> (x + 3 * y) % 17 == 0).neverStoppingAt((x, y) -> x * y % 7 == 1);
    PathQuery query = new PathQuery().from(0, 0).to(79, 59);
    GridPath cold = planner.findPath(query);
    GridPath warm = new GridPath();
    assertNoGarbage(() -> planner.findPath(query, warm));
    assertTrue(cold.found());
    assertSameAnswer(cold, warm);
    planner.findPath(query.maxExpansions(50).orClosest(), warm);
    assertEquals(PathStatus.LIMIT_REACHED, warm.status());
    assertEquals(50, warm.expansions());
    assertTrue(warm.size() > 1);
  }

  @Test
  void badInputIsRefusedAndChangesNothing() {
    TurnPlanner planner = new TurnPlanner(new Grid(4, 1), FOUR_WAY);
    PathQuery query = new PathQuery().from(0, 0).to(3, 0);
    assertThrows(IllegalStateException.class, () -> planner.findPath(query));
    assertOutside("index is 0", () -> planner.turnAt(0));
    GridPath path = planner.points(2, 0).findPath(query);
    assertBadValue("perTurn is 0", () -> planner.points(0, 0));
    assertBadValue("left is NaN", () -> planner.points(9, Double.NaN));
    assertBadValue("no goal", () -> planner.findPath(new PathQuery().from(0, 0), path));
    assertOutside("goal (4, 0)", () -> planner.findPath(new PathQuery().from(0, 0).to(4, 0), path));
    assertOutside("index is 4", () -> planner.pointsLeftAt(4));
    assertEquals(List.of(0, 1, 1, 2), turns(planner, path));
    assertEquals(List.of(0, 1, 1, 2), turns(planner, planner.findPath(query)));
  }

  @Test
  void aCallbackThatMisbehavesLeavesItUsable() {
    Grid grid = new Grid(4, 2);
    TurnPlanner planner = new TurnPlanner(grid, FOUR_WAY).points(2, 2);
    PathQuery query = new PathQuery().from(0, 0).to(3, 0);
    GridPath path = planner.findPath(query);
    planner.endingTurnAt((x, y) -> planner.findPath(query).found());
    assertThrows(IllegalStateException.class, () -> planner.findPath(query, path));
    assertEquals(0, path.size());
    planner.endingTurnAt(
        (x, y) -> {
          grid.setBlocked(0, 1, true);
          return false;
        });
    assertThrows(IllegalStateException.class, () -> planner.findPath(query));
    assertTrue(planner.endingTurnAt(null).findPath(query).found());
  }

  @Test
  void thisTurnReachesWhatAMovementRangeDoes() {
    Grid grid = new Grid(5, 1);
    grid.fillCost(0, 0, 5, 1, 0.7);
    MovementRange range = new MovementRange(grid, FOUR_WAY);
    for (double points : new double[] {2.1, 2.1f, 0.7 * 3, 2.2f}) {
      range.compute(0, 0, points);
      TurnPlanner planner = new TurnPlanner(grid, FOUR_WAY).points(points, points);
      planner.findPath(new PathQuery().from(0, 0).to(3, 0));
      assertEquals(range.contains(3, 0), planner.turnAt(3) == 0, "with " + points);
    }
  }

  @Test
  void pointsThatWillBeLostAreNotSpentOnADetour() {
    Grid grid = new Grid(80, 50);
    grid.fillCost(0, 24, 80, 2, 3);
    grid.fillBlocked(39, 36, 9, 5, true);
    GridPath path =
        new TurnPlanner(grid, HEXES).points(5, 2).findPath(new PathQuery().from(40, 0).to(45, 49));
    assertEquals(50, path.size());
  }
}
