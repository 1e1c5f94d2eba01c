package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.testing.Asserts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large groups, long ways, and the work that one step does. */
class MarchTest {
  private static WatchedCrowd army(
      Grid grid, NeighborPolicy policy, int units, int goalX, boolean formation) {
    WatchedCrowd watched = new WatchedCrowd(grid, policy);
    List<Integer> posts = new ArrayList<>(IntStream.range(0, units).boxed().toList());
    Collections.shuffle(posts, new Random(1));
    for (int i = 0; i < units; i++) {
      int post = formation ? posts.get(i) : 0;
      watched.send(2 + i % 10, 40 + i / 10, goalX + post % 10, 40 + post / 10);
    }
    return watched;
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,25", "EIGHT_WAY,25", "FOUR_WAY,90"})
  void aDenseFormationFillsUpInAnyOrder(NeighborPolicy policy, int goalX) {
    army(new Grid(120, 90), policy, 120, goalX, true).arrive(goalX + 140);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void wallsOnTheRouteMakeNoStepDear(boolean formation) {
    Grid grid = new Grid(300, 100);
    WatchedCrowd watched = army(grid, EIGHT_WAY, 100, 270, formation);
    for (int step = 0; step < 300; step++) {
      if (step % 25 == 10 && step < 220) {
        grid.fillBlocked(step + 35, step % 2 == 0 ? 0 : 30, 1, step % 3 == 0 ? 70 : 45, true);
      }
      watched.step();
      assertAtMost(30_000, watched.crowd.budget().spent(), "expansions in step " + step);
    }
    watched.arrive(400);
  }

  @Test
  void aWallThatCutsAColumnInTwoStopsNeitherHalf() {
    Grid grid = Grid.of(320, 100, (x, y) -> x < 30 || x > 280 || y == 45 || y > 95);
    WatchedCrowd watched = army(grid, FOUR_WAY, 80, 300, false);
    IntStream.range(0, 150).forEach(step -> watched.step());
    grid.setBlocked(130, 45, true);
    watched.arrive(700);
    watched.units.forEach(unit -> assertEquals(UnitStatus.ARRIVED, watched.crowd.status(unit)));
  }

  @Test
  void anEditInEveryStepStopsNoMarch() {
    Grid grid = new Grid(300, 100);
    WatchedCrowd watched = army(grid, EIGHT_WAY, 60, 270, false);
    Random random = new Random(1);
    for (int step = 0; step < 340; step++) {
      int x = watched.crowd.x(random.nextInt(60)) + 12;
      grid.setBlocked(Math.min(x, 260), 30 + random.nextInt(30), random.nextBoolean());
      watched.step();
    }
    watched.arrive(0);
  }

  @ParameterizedTest
  @CsvSource({"1,40", "300,40", "1,200", "2000,200"})
  void underACapEveryUnitHasItsTurnAndArrives(int cap, int side) {
    Grid grid = Grid.of(side, side, (x, y) -> x % 10 != 5 || y % 10 > 3);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    watched.crowd.setMaxExpansions(cap);
    IntStream.range(0, 30)
        .forEach(
            i ->
                watched.send(
                    i % 2 * (side - 1),
                    i * side / 30,
                    (1 - i % 2) * (side - 1),
                    i * 7 % 30 * side / 30));
    for (int step = 0; step < 40; step++) {
      watched.step();
      assertAtMost(cap + 12_000, watched.crowd.budget().spent(), "expansions");
    }
    watched.arrive(4 * side + 200);
  }

  @Test
  void underACapNewOrdersForOthersStarveNoUnit() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(60, 60), FOUR_WAY);
    watched.crowd.setMaxExpansions(50);
    IntStream.range(0, 10).forEach(i -> watched.add(i, 0));
    int last = watched.send(0, 59, 59, 50);
    Random random = new Random(1);
    for (int step = 0; step < 150; step++) {
      IntStream.range(0, 10)
          .forEach(unit -> watched.crowd.setGoal(unit, random.nextInt(60), random.nextInt(30)));
      watched.step();
    }
    assertEquals(UnitStatus.ARRIVED, watched.crowd.status(last));
    assertBadValue("maxExpansions", () -> watched.crowd.setMaxExpansions(0));
  }

  @Test
  void aWarmStepAllocatesNothing() {
    Grid grid = Grid.of(220, 90, (x, y) -> x % 40 != 30 || y % 30 > 9);
    Crowd crowd = new Crowd(grid, EIGHT_WAY);
    UnitKind tanks = crowd.addKind(grid.view(2, 2), 2);
    IntStream.range(0, 30).forEach(i -> crowd.add(i % 5, 10 + i / 5));
    IntStream.range(0, 6).forEach(i -> crowd.add(tanks, 10, 15 * i));
    PathQuery order = new PathQuery();
    Runnable step = crowd::step;
    long bytes = 0;
    for (int trip = 0; trip < 8; trip++) {
      int x = trip % 2 == 0 ? 200 : 10;
      IntStream.range(0, 30).forEach(unit -> crowd.setGoal(unit, order.to(x, 45).within(4)));
      IntStream.range(0, 6).forEach(i -> crowd.setGoal(30 + i, x + 5, 15 * i));
      for (int i = 0; i < 450; i++) {
        grid.setBlocked(100, 45, i % 100 > 50);
        bytes += Asserts.allocatedBy(step) * (trip >= 6 ? 1 : 0);
      }
    }
    assertEquals(0, bytes, "bytes in 900 steps");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void aDenseBlockArrivesUnderAnyCap(int cap) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(42, 24), EIGHT_WAY);
    watched.crowd.setMaxExpansions(cap);
    IntStream.range(0, 196)
        .forEach(i -> watched.send(2 + i % 14, 5 + i / 14, 23 + i % 14, 5 + i / 14));
    watched.settle(cap == 1 ? 900 : 200);
  }

  @Test
  void aGoalThatMovesInEveryStepCostsLittleMoreThanAFixedOne() {
    long[] spent = new long[2];
    for (int moving = 0; moving < 2; moving++) {
      Crowd crowd = new Crowd(new Grid(128, 128), EIGHT_WAY);
      IntStream.range(0, 100).forEach(i -> crowd.add(i % 10, i / 10));
      for (int step = 0; step < 120; step++) {
        for (int unit = 0; unit < 100; unit++) {
          crowd.setGoal(unit, 60 + moving * step / 2, 60);
        }
        crowd.step();
        spent[moving] += crowd.budget().spent();
      }
      assertAtMost(10, Math.abs(crowd.x(0) - (60 + 59 * moving)), "the lag");
    }
    assertAtMost(spent[0] + 120 * 1000, spent[1], "expansions");
  }

  @Test
  void theCapHoldsForUnitsThatAreBuiltOverAndStatusDoesNotSearch() {
    Grid grid = new Grid(260, 260);
    Crowd crowd = new Crowd(grid, EIGHT_WAY);
    IntStream.range(0, 200)
        .forEach(i -> crowd.setGoal(crowd.add(110 + 2 * (i % 20), 120 + 2 * (i / 20)), i, 0));
    crowd.setMaxExpansions(1000);
    grid.fillBlocked(30, 30, 200, 200, true);
    for (int step = 0; step < 20; step++) {
      crowd.step();
      long spent = crowd.budget().spent();
      assertAtMost(5000, spent, "expansions");
      assertEquals(UnitStatus.EN_ROUTE, crowd.status(199));
      assertEquals(spent, crowd.budget().spent());
    }
    IntStream.range(0, 900).forEach(step -> crowd.step());
    IntStream.range(0, 200).forEach(unit -> assertEquals(UnitStatus.ARRIVED, crowd.status(unit)));
  }

  @Test
  void aQueryOfManyGoalsCountsAgainstTheCap() {
    Crowd crowd = new Crowd(new Grid(200, 200), EIGHT_WAY);
    PathQuery order = new PathQuery();
    IntStream.range(0, 1000).forEach(i -> order.orTo(100 + i % 50 * 2, i / 50 * 10));
    IntStream.range(0, 100).forEach(i -> crowd.setGoal(crowd.add(i % 10 * 9, i / 10 * 20), order));
    crowd.setMaxExpansions(10_000);
    crowd.step();
    // The cap allows three searches, and each unit that searches shares with its neighbour.
    assertAtMost(
        6,
        IntStream.range(0, 100).filter(unit -> crowd.fromX(unit) != crowd.x(unit)).count(),
        "units that have set out");
    IntStream.range(0, 300).forEach(step -> crowd.step());
    IntStream.range(0, 100).forEach(unit -> assertEquals(UnitStatus.ARRIVED, crowd.status(unit)));
  }
}
