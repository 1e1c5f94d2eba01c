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
      assertAtMost(30_000, watched.crowd.expansions(), "expansions in step " + step);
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
      assertAtMost(cap + 12_000, watched.crowd.expansions(), "expansions");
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
    assertAtMost(10_000, bytes, "bytes in 900 steps");
  }
}
