package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.motion.LineOfSight;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderTest {
  private static WatchedCrowd squad(Grid grid, int units, PathQuery order) {
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    IntStream.range(0, units).forEach(i -> watched.crowd.setGoal(watched.add(i % 5, i / 5), order));
    return watched;
  }

  private static void assertAllArrive(WatchedCrowd watched, int maxSteps) {
    watched.settle(maxSteps);
    watched.units.forEach(unit -> assertEquals(UnitStatus.ARRIVED, watched.crowd.status(unit)));
  }

  /** {@code -Dorders=N} tries more. */
  @Test
  void aLoneUnitEndsWhereAPathForItsQueryCould() {
    for (int seed = 0; seed < Seeds.count("orders", 300); seed++) {
      Random random = Grids.seeded(seed);
      Grid grid = Grids.random(random, 3 + random.nextInt(25), 3 + random.nextInt(25));
      Board board = Board.random(random);
      Cell start = Grids.cell(random, grid);
      Cell goal = Grids.cell(random, grid);
      Cell other = Grids.cell(random, grid);
      grid.setBlocked(start.x(), start.y(), false);
      PathQuery query = new PathQuery().to(goal.x(), goal.y()).orClosest(random.nextBoolean());
      switch (random.nextInt(5)) {
        case 0 -> query.within(random.nextInt(6)).inSight(random.nextBoolean());
        case 1 -> query.orTo(other.x(), other.y());
        case 2 -> query.beyond(random.nextInt(12));
        case 3 -> query.orTo(other.x(), other.y(), 3).within(1.5);
        default -> query.exactly();
      }
      WatchedCrowd watched = new WatchedCrowd(grid, board);
      watched.crowd.setGoal(watched.add(start.x(), start.y()), query);
      watched.settle(300);
      AStar finder = new AStar(grid, board.movement());
      GridPath path = finder.findPath(query.from(start.x(), start.y()));
      Cell end =
          path.size() == 0 ? start : new Cell(path.x(path.size() - 1), path.y(path.size() - 1));
      assertEquals(end, watched.cell(0), "seed " + seed);
      assertEquals(
          path.size() == 0 ? UnitStatus.UNREACHABLE : UnitStatus.ARRIVED,
          watched.crowd.status(0),
          "seed " + seed);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 200})
  void aRallyPointOnABuildingGathersUnitsRoundIt(int x) {
    Grid grid = new Grid(x + 20, 90);
    grid.fillBlocked(x - 2, 18, 5, 5, true);
    WatchedCrowd watched = squad(grid, 30, new PathQuery().to(x, 20).orClosest());
    assertAllArrive(watched, x + 50);
    watched
        .cells()
        .forEach(cell -> assertAtMost(5.5, Math.hypot(cell.x() - x, cell.y() - 20), "distance"));
    grid.fillBlocked(x - 2, 18, 5, 5, false);
    assertAllArrive(watched, 60);
    assertTrue(watched.cells().contains(new Cell(x, 20)));
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 200})
  void archersAllStopInRangeAndInSight(int x) {
    Grid grid = new Grid(x + 20, 90);
    grid.fillBlocked(x - 3, 17, 1, 5, true);
    grid.setBlocked(x, 20, true);
    WatchedCrowd watched = squad(grid, 40, new PathQuery().to(x, 20).within(6).inSight());
    assertAllArrive(watched, x + 70);
    grid.setBlocked(x, 20, false);
    LineOfSight sight = new LineOfSight(grid, EIGHT_WAY);
    for (Cell cell : watched.cells()) {
      assertAtMost(6, Math.hypot(cell.x() - x, cell.y() - 20), "distance");
      assertTrue(sight.canSee(cell.x(), cell.y(), x, 20), cell::toString);
    }
  }

  @Test
  void aGroupWithSeveralGoalsFillsThemAll() {
    PathQuery order = new PathQuery();
    List<Cell> posts = List.of(new Cell(20, 2), new Cell(20, 6), new Cell(24, 4), new Cell(18, 9));
    posts.forEach(post -> order.orTo(post.x(), post.y()));
    WatchedCrowd watched = squad(new Grid(30, 12), 4, order);
    assertAllArrive(watched, 40);
    assertEquals(new HashSet<>(posts), new HashSet<>(watched.cells()));
  }

  @Test
  void tanksAndInfantryShareARallyPoint() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(50, 30), EIGHT_WAY);
    Kind tanks = watched.addKind(2, 2, 2);
    IntStream.range(0, 20).forEach(i -> watched.send(i % 2, i / 2, 35, 15));
    IntStream.range(0, 6).forEach(i -> watched.send(tanks, 4, 3 * i, 35, 15));
    assertAllArrive(watched, 160);
    watched
        .cells()
        .forEach(cell -> assertAtMost(7, Math.hypot(cell.x() - 35, cell.y() - 15), "distance"));
  }

  @Test
  void anOrderThatCannotBeMetWaitsForTheGroundToChange() {
    Grid grid = Grid.of(20, 5, (x, y) -> x != 10);
    PathQuery order = new PathQuery().to(18, 2).within(2);
    WatchedCrowd watched = squad(grid, 3, order);
    order.to(0, 0);
    assertEquals(0, watched.settle(0));
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(0));
    grid.setBlocked(10, 0, false);
    assertAllArrive(watched, 30);
  }

  @Test
  void callbacksTurnCostsAndOtherSizesAreRefused() {
    Crowd crowd = new Crowd(new Grid(6, 6), FOUR_WAY);
    int unit = crowd.add(0, 0);
    assertBadValue(
        "callback", () -> crowd.setGoal(unit, new PathQuery().to(3, 3).avoiding((x, y) -> false)));
    assertBadValue("callback", () -> crowd.setGoal(unit, new PathQuery().toAny((x, y) -> true)));
    assertBadValue("turn cost", () -> crowd.setGoal(unit, new PathQuery().to(3, 3).turnCost(1)));
    assertBadValue("unitSize", () -> crowd.setGoal(unit, new PathQuery().to(3, 3).unitSize(2, 2)));
    assertOutside("(9, 3)", () -> crowd.setGoal(unit, new PathQuery().to(9, 3).within(1)));
    assertEquals(UnitStatus.IDLE, crowd.status(unit));
  }

  @Test
  void allWhoStoppedAtAWallGoOnWhenADoorOpens() {
    Grid grid = Grid.of(20, 24, (x, y) -> x != 10);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    PathQuery order = new PathQuery().to(18, 3).orClosest();
    IntStream.range(0, 12).forEach(y -> watched.crowd.setGoal(watched.add(0, y), order));
    watched.steps(40);
    grid.fillBlocked(10, 8, 1, 3, false);
    assertAllArrive(watched, 40);
    watched
        .cells()
        .forEach(cell -> assertAtMost(3, Math.hypot(cell.x() - 18, cell.y() - 3), "distance"));
  }

  @Test
  void unitsThatStandTooNearBackOffIntoARing() {
    WatchedCrowd watched = squad(new Grid(20, 20), 15, new PathQuery().to(2, 1).between(4, 6));
    assertAllArrive(watched, 30);
    for (Cell cell : watched.cells()) {
      double distance = Math.hypot(cell.x() - 2, cell.y() - 1);
      assertTrue(distance > 4 && distance <= 6, cell::toString);
    }
  }
}
