package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.workloads.CrowdTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** True times, and what a game draws. */
class SpeedTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.08, 0.3, 0.45, 0.5})
  void aWalkTakesItsCostOverTheSpeed(double speed) {
    Grid grid = new Grid(20, 20);
    grid.fillCost(5, 0, 3, 20, 2.5);
    IntStream.range(0, 20).forEach(y -> grid.setEdge(12, y, 13, y, Edge.of(3, 3)));
    Crowd crowd = new Crowd(grid, EIGHT_WAY);
    int unit = crowd.add(crowd.addKind(grid, 7), 0, 0);
    crowd.setSpeed(unit, speed);
    crowd.setGoal(unit, 19, 11);
    int steps = 0;
    for (; crowd.status(unit) != UnitStatus.ARRIVED || crowd.progress(unit) < 1; steps++) {
      crowd.step();
    }
    assertEquals(
        Math.ceil(new AStar(grid, EIGHT_WAY).findPath(0, 0, 19, 11).cost() / speed), steps);
  }

  @Test
  void progressRunsEvenlyAndAMoveTakesAStepAtLeast() {
    Grid grid = new Grid(9, 1);
    grid.fillCost(2, 0, 7, 1, 0.01);
    Crowd crowd = new Crowd(grid, FOUR_WAY);
    int unit = crowd.add(0, 0);
    assertEquals(
        List.of(0, 0, 1.0), List.of(crowd.fromX(unit), crowd.fromY(unit), crowd.progress(unit)));
    crowd.setSpeed(unit, 0.25);
    crowd.setGoal(unit, 3, 0);
    List<Double> drawn = new ArrayList<>();
    for (int step = 0; step < 7; step++) {
      crowd.step();
      drawn.add(crowd.fromX(unit) + crowd.progress(unit) * (crowd.x(unit) - crowd.fromX(unit)));
    }
    assertEquals(List.of(0.25, 0.5, 0.75, 1.0, 2.0, 3.0, 3.0), drawn);
  }

  /** {@code -Dthrongs=N} tries more. */
  @Test
  void unitsNeverJumpOrComeTooNearAndAllArrive() {
    for (int seed = 0; seed < Seeds.count("throngs", 12); seed++) {
      Random random = Grids.seeded(seed);
      Grid grid = Grid.of(18, 12, (x, y) -> x != 9 || y % 6 < 2);
      grid.fillCost(3, 3, 4, 4, 3);
      NeighborPolicy policy = Grids.policy(random);
      CrowdTrial trial = CrowdTrial.random(random, grid, policy, new Cell(0, 0), 30);
      WatchedCrowd watched = new WatchedCrowd(grid, policy);
      double[] speeds = random.doubles(30, 0.1, 1).toArray();
      for (int unit = 0; unit < 30; unit++) {
        Cell start = trial.starts().get(unit);
        Cell goal = trial.goals().get(unit);
        watched.withSpeed(watched.send(start.x(), start.y(), goal.x(), goal.y()), speeds[unit]);
      }
      double[][] before = drawn(watched.crowd);
      for (int step = 0; step < 3000 && !watched.cells().equals(trial.goals()); step++) {
        watched.step();
        double[][] after = drawn(watched.crowd);
        for (int unit = 0; unit < 30; unit++) {
          assertAtMost(speeds[unit] + 1e-6, distance(before[unit], after[unit]), "a frame's move");
          for (int other = 0; other < unit; other++) {
            assertTrue(distance(after[unit], after[other]) >= 0.4, "too near");
          }
        }
        before = after;
      }
      assertEquals(trial.goals(), watched.cells(), "seed " + seed);
    }
  }

  private static double[][] drawn(Crowd crowd) {
    return IntStream.range(0, crowd.size())
        .mapToObj(
            unit ->
                new double[] {
                  crowd.fromX(unit) + crowd.progress(unit) * (crowd.x(unit) - crowd.fromX(unit)),
                  crowd.fromY(unit) + crowd.progress(unit) * (crowd.y(unit) - crowd.fromY(unit))
                })
        .toArray(double[][]::new);
  }

  private static double distance(double[] one, double[] other) {
    return Math.hypot(one[0] - other[0], one[1] - other[1]);
  }

  @Test
  void aFastUnitOvertakesWhereItCanAndWaitsPatientlyWhereItCannot() {
    WatchedCrowd open = new WatchedCrowd(new Grid(40, 5), EIGHT_WAY);
    open.withSpeed(open.send(3, 2, 38, 2), 0.05);
    int fast = open.withSpeed(open.send(0, 2, 39, 2), 0.5);
    open.steps(90);
    assertEquals(UnitStatus.ARRIVED, open.crowd.status(fast));

    WatchedCrowd lane = new WatchedCrowd(new Grid(8, 1), FOUR_WAY);
    lane.withSpeed(lane.send(3, 0, 7, 0), 0.002);
    IntStream.range(0, 3).forEach(x -> lane.withSpeed(lane.send(x, 0, 4 + x, 0), 1));
    for (int step = 0; step < 2001; step++) {
      lane.step();
      assertFalse(lane.units.stream().anyMatch(lane.crowd::isStuck));
    }
    lane.assertAllArrived();
  }

  @ParameterizedTest
  @MethodSource("io.github.tilepath.crowd.JamTest#classicPuzzles")
  void aClassicPuzzleIsSolvedAtMixedSpeeds(JamTest.Picture picture) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(picture.width(), picture.height()), FOUR_WAY);
    picture.setUp(watched);
    watched.units.forEach(unit -> watched.withSpeed(unit, 0.25 + 0.1 * (unit % 4)));
    watched.arrive(4 * 200);
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,6", "EIGHT_WAY,20"})
  void twoArmiesPassHeadOnThroughACorridorAtMixedSpeeds(NeighborPolicy policy, int length) {
    int width = 40 + length;
    WatchedCrowd watched =
        new WatchedCrowd(
            Grid.of(width, 20, (x, y) -> x < 20 || x >= width - 20 || y == 10), policy);
    for (int i = 0; i < 20; i++) {
      int x = 2 * (i % 5);
      int y = 6 + 2 * (i / 5);
      watched.withSpeed(watched.send(x, y, width - 1 - x, y), 0.3 + 0.01 * i);
      watched.withSpeed(watched.send(width - 1 - x, y, x, y), 0.5 - 0.01 * i);
    }
    watched.arrive(2000);
  }

  @Test
  void aLargeUnitKeepsBehindEveryUnitWhoseCellItEnters() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(8, 2), FOUR_WAY);
    int tank = watched.withSpeed(watched.send(watched.addKind(2, 2, 1), 0, 0, 1, 0), 0.5);
    watched.withSpeed(watched.send(2, 0, 7, 0), 0.5);
    int slow = watched.withSpeed(watched.send(2, 1, 7, 1), 0.1);
    watched.steps(4);
    assertEquals(1, watched.crowd.x(tank));
    assertEquals(watched.crowd.progress(slow), watched.crowd.progress(tank));
  }

  @Test
  void badSpeedsAreRefused() {
    Crowd crowd = new Crowd(new Grid(3, 3), FOUR_WAY);
    int unit = crowd.add(0, 0);
    for (double speed : new double[] {0, 0.0009, 1.01, Double.NaN}) {
      assertBadValue("speed", () -> crowd.setSpeed(unit, speed));
    }
    assertBadValue("unit is 1", () -> crowd.progress(1));
  }
}
