package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.testing.Asserts;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.workloads.CrowdTrial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void twoUnitsPassInACorridorWithOneNiche(NeighborPolicy policy) {
    for (int length : new int[] {3, 7, 45}) {
      for (int niche = 1; niche < length - 1; niche++) {
        Grid grid = new Grid(length, 2);
        grid.fillBlocked(0, 1, length, 1, true);
        grid.setBlocked(niche, 1, false);
        WatchedCrowd watched = new WatchedCrowd(grid, policy);
        watched.send(0, 0, length - 1, 0);
        watched.send(length - 1, 0, 0, 0);
        watched.settle(60 + 4 * length);
        assertEquals(List.of(new Cell(length - 1, 0), new Cell(0, 0)), watched.cells());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void twoGroupsOfTwentyCrossThroughOneDoor(NeighborPolicy policy) {
    Grid grid = new Grid(21, 9);
    grid.fillBlocked(10, 0, 1, 9, true);
    grid.setBlocked(10, 4, false);
    WatchedCrowd watched = new WatchedCrowd(grid, policy);
    for (int i = 0; i < 20; i++) {
      watched.send(1 + i % 4, 2 + i / 4, 16 + i % 4, 2 + i / 4);
      watched.send(16 + i % 4, 2 + i / 4, 1 + i % 4, 2 + i / 4);
    }
    watched.settle(150);
    watched.units.forEach(unit -> assertEquals(UnitStatus.ARRIVED, watched.crowd.status(unit)));
  }

  @Test
  void anIdleUnitMakesWayAndReturnsUnlessPinned() {
    WatchedCrowd watched = new WatchedCrowd(Grid.fromRows(".......", "####.##"), FOUR_WAY);
    int idle = watched.add(3, 0);
    int walker = watched.send(0, 0, 6, 0);
    assertEquals(UnitStatus.EN_ROUTE, watched.crowd.status(walker));
    assertTrue(watched.settle(20) <= 7);
    assertEquals(List.of(new Cell(3, 0), new Cell(6, 0)), watched.cells());
    assertEquals(UnitStatus.IDLE, watched.crowd.status(idle));
    watched.crowd.setPinned(idle, true);
    watched.crowd.setGoal(walker, 0, 0);
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(walker));
    assertEquals(0, watched.settle(0));
    watched.crowd.setPinned(idle, false);
    watched.settle(20);
    assertEquals(List.of(new Cell(3, 0), new Cell(0, 0)), watched.cells());
  }

  @Test
  void anIdleUnitGivesItsCellUpToAGoalAndTakesItBack() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(6, 3), FOUR_WAY);
    int idle = watched.add(4, 1);
    watched.step();
    int walker = watched.send(0, 1, 4, 1);
    watched.settle(10);
    assertEquals(new Cell(4, 1), watched.cell(walker));
    watched.crowd.setGoal(walker, 0, 0);
    watched.settle(10);
    assertEquals(new Cell(4, 1), watched.cell(idle));
  }

  @Property(tries = 150, seed = "1")
  void aGroupGathersRoundItsGoalAndRests(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.walled(random, 40, 24, random.nextInt(4) * 0.08);
    grid.fillBlocked(0, 12, 40, 1, false);
    Cell goal = new Cell(random.nextInt(40), 12);
    NeighborPolicy policy = Grids.policy(random);
    WatchedCrowd watched = new WatchedCrowd(grid, policy);
    CrowdTrial.random(random, grid, policy, goal, 1 + random.nextInt(60))
        .starts()
        .forEach(start -> watched.send(start.x(), start.y(), goal.x(), goal.y()));
    watched.settle(300);
    MovementRange nearest = new MovementRange(grid, policy);
    nearest.compute(goal.x(), goal.y(), Double.POSITIVE_INFINITY);
    double radius =
        nearest.cost(nearest.x(watched.units.size() - 1), nearest.y(watched.units.size() - 1));
    assertTrue(watched.cells().contains(goal));
    watched.cells().forEach(cell -> assertTrue(nearest.cost(cell.x(), cell.y()) <= radius));
  }

  @Test
  void aGroupFillsACorridorAndSurroundsAPinnedUnit() {
    WatchedCrowd queue = new WatchedCrowd(new Grid(30, 1), FOUR_WAY);
    IntStream.range(0, 9).forEach(i -> queue.send(i, 0, 22, 0));
    queue.settle(60);
    assertEquals(
        IntStream.rangeClosed(18, 26).mapToObj(x -> new Cell(x, 0)).toList(), queue.cells());
    WatchedCrowd siege = new WatchedCrowd(new Grid(9, 9), FOUR_WAY);
    siege.crowd.setPinned(siege.add(4, 4), true);
    IntStream.range(0, 4).forEach(i -> siege.send(i, 0, 4, 4));
    siege.settle(30);
    assertEquals(
        Set.of(new Cell(4, 4), new Cell(3, 4), new Cell(5, 4), new Cell(4, 3), new Cell(4, 5)),
        new HashSet<>(siege.cells()));
  }

  @Test
  void aWalkerTakesASmallDetourRatherThanDisturbAUnitAtRest() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(9, 3), FOUR_WAY);
    int resting = watched.add(4, 1);
    int walker = watched.send(0, 1, 8, 1);
    for (int step = 0; step < 10; step++) {
      watched.step();
      assertEquals(new Cell(4, 1), watched.cell(resting));
    }
    assertEquals(UnitStatus.ARRIVED, watched.crowd.status(walker));
  }

  @Test
  void aRemovedUnitLeavesNoClaimOrPlanBehind() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(9, 1), FOUR_WAY);
    int first = watched.send(7, 0, 4, 0);
    watched.step();
    watched.remove(first);
    int second = watched.send(2, 0, 4, 0);
    assertEquals(2, watched.settle(2));
    watched.crowd.setPinned(second, true);
    assertTrue(watched.crowd.isPinned(second));
  }

  @Test
  void aShortcutOrARoadOpenedFarAheadIsTakenAtOnce() {
    Grid grid = new Grid(120, 60);
    grid.fillBlocked(100, 0, 1, 59, true);
    Crowd crowd = new Crowd(grid, FOUR_WAY);
    int unit = crowd.add(0, 0);
    crowd.setGoal(unit, 119, 0);
    crowd.step();
    grid.setBlocked(100, 0, false);
    Runnable walk = () -> IntStream.range(0, 120).forEach(step -> crowd.step());
    walk.run();
    assertEquals(UnitStatus.ARRIVED, crowd.status(unit));
    crowd.setGoal(unit, 101, 0);
    crowd.step();
    crowd.setGoal(unit, 0, 0);
    crowd.step();
    grid.fillCost(0, 40, 100, 1, 0.01);
    IntStream.range(0, 70).forEach(step -> crowd.step());
    assertEquals(40, crowd.y(unit));
  }

  @Test
  void pushingUntanglesWhatPlansCannot() {
    int solved = 0;
    for (int seed = 0; seed < 20; seed++) {
      Random random = Grids.seeded(seed);
      Grid maze = Grid.of(16, 16, (x, y) -> x == 8 || random.nextInt(4) > 0);
      solved +=
          CrowdTrial.random(random, maze, FOUR_WAY, new Cell(8, 8), 40).runCrowd().arrived() == 40
              ? 1
              : 0;
    }
    assertTrue(solved >= 19, solved + " of 20");
  }

  @Test
  void aLongQueueMovesAsOne() {
    Crowd crowd = new Crowd(new Grid(20_001, 1), FOUR_WAY);
    for (int x = 0; x < 20_000; x++) {
      crowd.setGoal(crowd.add(x, 0), x + 1, 0);
    }
    crowd.step();
    assertEquals(Crowd.NO_UNIT, crowd.unitAt(0, 0));
    assertEquals(20_000, crowd.x(19_999));
  }

  @Property(tries = 300, seed = "2")
  void aLoneUnitTakesACheapestPathAfterEachEdit(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 1 + random.nextInt(70), 1 + random.nextInt(50));
    Problem problem = Problem.plain(random, grid, Grids.policy(random));
    Cell goal = problem.goals.get(0);
    WatchedCrowd watched = new WatchedCrowd(grid, problem.policy);
    int unit = watched.send(problem.start.x(), problem.start.y(), goal.x(), goal.y());
    Pathfinder finder = new AStar(grid, problem.policy);
    for (int step = 0; step < 40; step++) {
      Grids.edit(random, grid);
      Cell from = watched.cell(unit);
      double cost = finder.findPath(from.x(), from.y(), goal.x(), goal.y()).cost();
      if (watched.isTrapped(unit)
          || (Double.isInfinite(cost) && grid.isBlocked(from.x(), from.y()))) {
        // The unit walks out of the wall.
        watched.step();
        continue;
      }
      assertEquals(Double.isInfinite(cost), watched.crowd.status(unit) == UnitStatus.UNREACHABLE);
      watched.step();
      Cell to = watched.cell(unit);
      if (cost == 0 || Double.isInfinite(cost)) {
        assertEquals(from, to);
      } else {
        Dijkstra.assertCost(
            cost,
            problem.step(from.x(), from.y(), to.x(), to.y())
                + finder.findPath(to.x(), to.y(), goal.x(), goal.y()).cost());
      }
    }
  }

  @Property(tries = 400, seed = "3")
  void anythingMayChangeBetweenStepsAndOnlyContentCounts(@ForAll long seed) {
    assertEquals(playAtRandom(seed, false), playAtRandom(seed, true));
  }

  /** With {@code noise}, it also makes and undoes edits and asks questions between the steps. */
  private static List<List<Cell>> playAtRandom(long seed, boolean noise) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random);
    WatchedCrowd watched = new WatchedCrowd(grid, Grids.policy(random));
    Crowd crowd = watched.crowd;
    Cell rally = Grids.cell(random, grid);
    List<List<Cell>> history = new ArrayList<>();
    for (int action = 0; action < 300; action++) {
      Cell cell = Grids.cell(random, grid);
      int kind = watched.units.isEmpty() ? 0 : random.nextInt(16);
      int unit = kind == 0 ? 0 : watched.units.get(random.nextInt(watched.units.size()));
      switch (kind) {
        case 0, 1, 2 -> {
          if (crowd.unitAt(cell.x(), cell.y()) == Crowd.NO_UNIT) {
            watched.add(cell.x(), cell.y());
          }
        }
        case 3 -> watched.remove(unit);
        case 4, 5 -> crowd.setGoal(unit, cell.x(), cell.y());
        case 6 -> crowd.setGoal(unit, rally.x(), rally.y());
        case 7 -> crowd.setPinned(unit, random.nextInt(3) == 0);
        case 8 -> Grids.edit(random, grid);
        case 9 -> crowd.clearGoal(unit);
        default -> {
          for (int i = 0; noise && i < 2; i++) {
            grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
            crowd.status(unit);
          }
          watched.step();
          history.add(watched.cells());
        }
      }
    }
    assertEquals(watched.units.size(), crowd.size());
    return history;
  }

  @Property(tries = 25, seed = "4")
  void aislesOneCellWideDoNotJam(@ForAll long seed) {
    Grid warehouse = Grid.of(67, 25, (x, y) -> x % 11 == 0 || y % 3 == 0);
    Random random = Grids.seeded(seed);
    CrowdTrial.Result result =
        CrowdTrial.random(random, warehouse, Grids.policy(random), new Cell(0, 0), 40).runCrowd();
    assertEquals(40, result.arrived());
    assertTrue(result.ratio() < 2, result::toString);
  }

  @Test
  void aGoalThatAPinnedUnitWasSentToIsFreeForAnother() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(12, 3), FOUR_WAY);
    int first = watched.send(0, 1, 6, 1);
    watched.step();
    watched.crowd.setPinned(first, true);
    int second = watched.send(11, 0, 6, 1);
    watched.rest(6);
    assertEquals(new Cell(6, 1), watched.cell(second));
    watched.crowd.setPinned(first, false);
    watched.settle(10);
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void aUnitInsideANewBuildingWalksOutByTheShortestWay(NeighborPolicy policy) {
    for (int side = 3; side <= 9; side += 2) {
      Grid grid = new Grid(20, 20);
      WatchedCrowd watched = new WatchedCrowd(grid, policy);
      int unit = watched.send(8, 8, 19, 19);
      int idle = watched.add(8, 9);
      grid.fillBlocked(7, 8 - side / 2, side, side, true);
      assertEquals(UnitStatus.EN_ROUTE, watched.crowd.status(unit));
      watched.step();
      watched.step();
      assertFalse(grid.isBlocked(watched.crowd.x(unit), watched.crowd.y(unit)));
      watched.settle(40);
      assertEquals(new Cell(19, 19), watched.cell(unit));
      assertEquals(new Cell(8, 9), watched.cell(idle));
    }
  }

  @Test
  void aWholeGroupLeavesANewBuilding() {
    Grid grid = new Grid(20, 20);
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    IntStream.range(0, 25).forEach(i -> watched.send(5 + i % 5, 5 + i / 5, 17, 17));
    grid.fillBlocked(4, 4, 7, 7, true);
    watched.settle(70);
    watched.units.forEach(unit -> assertEquals(UnitStatus.ARRIVED, watched.crowd.status(unit)));
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 160})
  void aCheapCellInASealedPocketAddsLittleWork(int side) {
    List<WatchedCrowd> crowds = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      Random random = new Random(side);
      Grid grid = Grids.walled(random, side, side, 0.1);
      grid.fillBlocked(18, 18, 5, 5, true);
      grid.fillBlocked(19, 19, 3, 3, false);
      WatchedCrowd watched = new WatchedCrowd(grid, NeighborPolicy.EIGHT_WAY);
      IntStream.range(0, 30)
          .forEach(
              x ->
                  watched.send(x, 0, side - 1 - random.nextInt(16), side - 1 - random.nextInt(16)));
      crowds.add(watched);
    }
    long[] spent = new long[2];
    for (int step = 0; step < 60; step++) {
      if (step % 20 == 0) {
        crowds.get(1).grid.setCost(20, 20, step == 20 ? 50 : 0.01);
      }
      crowds.forEach(WatchedCrowd::step);
      Arrays.setAll(spent, i -> spent[i] + crowds.get(i).crowd.budget().spent());
    }
    assertAtMost(2 * spent[0], spent[1], "expansions");
  }

  /** Adding a unit allocates it, so only the steps are counted. */
  @Test
  void memoryStaysFlatWhileUnitsComeAndGo() {
    Crowd crowd = new Crowd(Grids.walled(new Random(1), 40, 40, 0.1), NeighborPolicy.EIGHT_WAY);
    IntStream.range(0, 40).forEach(x -> crowd.add(x, 0));
    Random random = new Random(2);
    Runnable step = crowd::step;
    long[] bytes = new long[3];
    int[] savedSizes = new int[bytes.length];
    for (int round = 0; round < bytes.length; round++) {
      for (int i = 0; i < 1000; i++) {
        int x = random.nextInt(40);
        int y = random.nextInt(40);
        int unit = random.nextInt(40);
        if (crowd.unitAt(x, y) == Crowd.NO_UNIT) {
          crowd.remove(unit);
          assertEquals(unit, crowd.add(x, y));
        }
        crowd.setGoal(unit, random.nextInt(40), random.nextInt(40));
        bytes[round] += Asserts.allocatedBy(step);
      }
      savedSizes[round] = crowd.save().length;
    }
    assertAtMost(50_000, bytes[2], "bytes");
    assertAtMost(1.5 * savedSizes[0], savedSizes[2], "saved bytes");
  }

  @Test
  void numbersAreReusedAndBadArgumentsChangeNothing() {
    Crowd crowd = new Crowd(new Grid(3, 1), FOUR_WAY);
    int first = crowd.add(0, 0);
    int second = crowd.add(1, 0);
    crowd.setPinned(first, true);
    crowd.remove(first);
    assertFalse(crowd.contains(first) || crowd.contains(-1));
    assertBadValue("unit is 0", () -> crowd.x(first));
    assertBadValue("unit is 7", () -> crowd.remove(7));
    assertBadValue("(1, 0) already holds unit 1", () -> crowd.add(1, 0));
    assertOutside("(3, 0)", () -> crowd.add(3, 0));
    assertOutside("goal (0, 1)", () -> crowd.setGoal(second, 0, 1));
    assertEquals(UnitStatus.IDLE, crowd.status(second));
    assertEquals(first, crowd.add(2, 0));
    crowd.setGoal(second, 0, 0);
    crowd.step();
    assertEquals(UnitStatus.ARRIVED, crowd.status(second));
    crowd.clearGoal(second);
    assertEquals(UnitStatus.IDLE, crowd.status(second));
  }
}
