package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.CellCost;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KindTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 50})
  void aLoneUnitMovesAsOftenAsItsPaceAllows(int pace) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(12, 4), FOUR_WAY);
    watched.send(watched.addKind(2, 2, pace), 0, 1, 10, 1);
    assertEquals(9 * pace + 1, watched.arrive(10 * pace));
  }

  @Test
  void aFastUnitOvertakesASlowOne() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(30, 3), FOUR_WAY);
    watched.send(watched.addKind(2, 2, 4), 3, 0, 27, 0);
    int scout = watched.send(0, 0, 29, 0);
    IntStream.range(0, 35).forEach(step -> watched.step());
    assertEquals(new Cell(29, 0), watched.cell(scout));
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,2,1", "FOUR_WAY,3,2", "EIGHT_WAY,2,3", "EIGHT_WAY,3,1", "FOUR_WAY,4,1"})
  void idleInfantryMakesWayForATankAndReturns(NeighborPolicy policy, int size, int pace) {
    WatchedCrowd watched =
        new WatchedCrowd(Grid.of(24, 12, (x, y) -> x != 12 || (y >= 4 && y < 4 + size)), policy);
    IntStream.range(0, 40)
        .filter(i -> !watched.grid.isBlocked(9 + i % 5, 2 + i / 5))
        .forEach(i -> watched.add(9 + i % 5, 2 + i / 5));
    Set<Cell> homes = new HashSet<>(watched.cells());
    int tank = watched.send(watched.addKind(size, size, pace), 0, 4, 20, 4);
    watched.arrive(20 * pace + 25);
    watched.settle(120);
    watched.remove(tank);
    assertEquals(homes, new HashSet<>(watched.cells()));
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,2,11", "EIGHT_WAY,3,10", "FOUR_WAY,2,15", "EIGHT_WAY,3,15"})
  void aThrongGetsPastATankThatIsParkedAtAGate(NeighborPolicy policy, int size, int tankX) {
    WatchedCrowd watched =
        new WatchedCrowd(
            Grid.of(34, 16, (x, y) -> x < 15 || x > 18 || (y >= 7 && y < 7 + size)), policy);
    watched.add(watched.addKind(size, size, 1), tankX, 7);
    IntStream.range(0, 24).forEach(i -> watched.send(i % 3, 4 + i / 3, 30 + i % 3, 4 + i / 3));
    watched.arrive(800);
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,1,1", "FOUR_WAY,3,1", "EIGHT_WAY,2,1", "FOUR_WAY,1,3"})
  void infantryBacksOutOfALaneThatATankFills(NeighborPolicy policy, int tankPace, int footPace) {
    WatchedCrowd watched =
        new WatchedCrowd(Grid.of(36, 8, (x, y) -> x < 8 || x > 27 || y == 3 || y == 4), policy);
    Kind foot = watched.addKind(1, 1, footPace);
    IntStream.range(0, 6).forEach(i -> watched.send(foot, 20 + i / 2, 3 + i % 2, 0, i));
    int tank = watched.send(watched.addKind(2, 2, tankPace), 10, 3, 33, 3);
    for (int step = 0; watched.crowd.status(tank) == UnitStatus.EN_ROUTE; step++) {
      int before = watched.crowd.x(tank);
      watched.step();
      assertTrue(watched.crowd.x(tank) >= before, "the tank backs away");
      assertAtMost(40 * Math.max(tankPace, footPace), step, "steps");
    }
    watched.arrive(80 * footPace);
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,2,1", "EIGHT_WAY,2,3", "FOUR_WAY,3,2"})
  void twoColumnsOfTanksShareOneGate(NeighborPolicy policy, int size, int pace) {
    WatchedCrowd watched =
        new WatchedCrowd(
            Grid.of(36, 16, (x, y) -> x < 14 || x > 21 || (y >= 6 && y < 6 + size)), policy);
    Kind tanks = watched.addKind(size, size, pace);
    for (int i = 0; i < 3; i++) {
      watched.send(tanks, 2, 1 + 5 * i, 30, 1 + 5 * i);
      watched.send(tanks, 30, 1 + 5 * i, 2, 1 + 5 * i);
    }
    watched.arrive(200 * pace);
  }

  @Test
  void boatsKeepToWaterAndShareAFordWithWalkers() {
    Grid grid = new Grid(15, 15);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    Kind boats =
        watched.addKind(grid.view((x, y, cost) -> x == 7 ? cost : CellCost.BLOCKED), 1, 1, 2);
    Kind walkers =
        watched.addKind(
            grid.view((x, y, cost) -> x != 7 || y == 7 ? cost : CellCost.BLOCKED), 1, 1, 1);
    IntStream.range(0, 4).forEach(i -> watched.send(boats, 7, i, 7, 11 + i));
    IntStream.range(0, 8).forEach(i -> watched.send(walkers, 0, i, 14, i));
    int stranded = watched.send(boats, 7, 14, 0, 0);
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(stranded));
    watched.remove(stranded);
    watched.arrive(60);
  }

  /** {@code -Darmies=N} tries more. */
  @Test
  void mixedArmiesCrossEveryBoard() {
    for (int seed = 0; seed < Seeds.count("armies", 25); seed++) {
      Random random = Grids.seeded(seed);
      Grid grid = Grid.of(36, 24, (x, y) -> x % 12 != 6 || y % 12 > 6);
      grid.setWrap(random.nextInt(3) == 0, random.nextInt(3) == 0);
      WatchedCrowd watched = new WatchedCrowd(grid, Board.random(random));
      watched.addKind(1, 1, 2);
      watched.addKind(2, 2, 1 + random.nextInt(3));
      watched.addKind(3, 2 + random.nextInt(2), 1 + random.nextInt(3));
      List<Cell> sites = new ArrayList<>();
      IntStream.range(0, 96)
          .filter(i -> i % 4 != 2)
          .forEach(i -> sites.add(new Cell(i % 12 * 3, i / 12 * 3)));
      Collections.shuffle(sites, random);
      for (int i = 0; i < 24; i++) {
        Cell goal = sites.get(12 + i);
        watched.send(
            watched.kinds.get(random.nextInt(4)),
            sites.get(i).x(),
            sites.get(i).y(),
            goal.x(),
            goal.y());
      }
      if (random.nextBoolean()) {
        watched.link(sites.get(40), sites.get(41), 1);
      }
      watched.arrive(500);
    }
  }

  @Test
  void aUnitTakesALinkAndASeam() {
    Grid grid = Grid.of(20, 3, (x, y) -> x != 5 && x != 12);
    grid.setWrap(true, false);
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    watched.link(new Cell(15, 0), new Cell(7, 0), 1);
    watched.send(watched.addKind(2, 2, 1), 1, 0, 9, 0);
    assertEquals(9, watched.arrive(9));
    watched.crowd.setGoal(0, 1, 0);
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(0));
  }

  @Test
  void badKindsAndPlacesAreRefused() {
    Grid grid = new Grid(6, 6);
    Crowd crowd = new Crowd(grid, FOUR_WAY);
    UnitKind tanks = crowd.addKind(grid.view(2, 2), 1);
    crowd.add(1, 1);
    assertBadValue("stepsPerMove", () -> crowd.addKind(grid, 0));
    assertBadValue("view of it", () -> crowd.addKind(grid.copy(), 1));
    assertBadValue("another crowd", () -> new Crowd(grid, FOUR_WAY).add(tanks, 3, 3));
    assertBadValue("(1, 1) already holds unit 0", () -> crowd.add(tanks, 0, 0));
    assertOutside("partly outside", () -> crowd.add(tanks, 5, 0));
    assertEquals(1, crowd.size());
  }
}
