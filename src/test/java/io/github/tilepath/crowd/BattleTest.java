package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Teams, and chases. */
class BattleTest {
  @ParameterizedTest
  @CsvSource({"FOUR_WAY,5", "EIGHT_WAY,30", "FOUR_WAY,60"})
  void aUnitWalksRoundALineOfFoesThatNeverStirs(NeighborPolicy policy, int length) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(30, length + 4), policy);
    IntStream.range(0, length).forEach(y -> watched.crowd.setTeam(watched.add(15, y + 2), 1));
    List<Cell> line = watched.cells();
    int walker = watched.send(0, length / 2, 29, length / 2);
    for (int step = 0; watched.crowd.status(walker) == UnitStatus.EN_ROUTE; step++) {
      watched.step();
      assertEquals(line, watched.cells().subList(0, length));
      assertAtMost(45 + length, step, "steps");
    }
  }

  @Test
  void aGuardHoldsADoorAgainstFoesButNotFriends() {
    WatchedCrowd watched = new WatchedCrowd(Grid.of(11, 5, (x, y) -> x != 5 || y == 2), EIGHT_WAY);
    int guard = watched.add(5, 2);
    watched.crowd.setTeam(guard, -7);
    int walker = watched.send(0, 2, 10, 2);
    watched.steps(100);
    assertEquals(new Cell(5, 2), watched.cell(guard));
    assertTrue(watched.crowd.isStuck(walker));
    watched.crowd.setTeam(walker, -7);
    watched.settle(30);
    assertEquals(List.of(new Cell(5, 2), new Cell(10, 2)), watched.cells());
  }

  @Test
  void aFoeDoesNotGiveItsCellUpToAGoal() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(9, 3), FOUR_WAY);
    watched.crowd.setTeam(watched.add(6, 1), 1);
    watched.send(0, 1, 6, 1);
    watched.settle(10);
    assertEquals(List.of(new Cell(6, 1), new Cell(5, 1)), watched.cells());
  }

  @ParameterizedTest
  @CsvSource({"1,1.5,8", "2,1.5,12", "2,1,8", "1,3,14"})
  void chasersSurroundATargetAndOnlyThoseInRangeHaveArrived(int size, double range, int inRange) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(40, 20), EIGHT_WAY);
    int target = watched.add(watched.addKind(size, size, 1), 30, 9);
    IntStream.range(0, 14).forEach(y -> watched.crowd.chase(watched.add(0, y), target, range));
    watched.rest(120);
    int arrived = 0;
    for (int unit = 1; unit <= 14; unit++) {
      Cell cell = watched.cell(unit);
      int dx = Math.max(Math.max(30 - cell.x(), cell.x() - (29 + size)), 0);
      int dy = Math.max(Math.max(9 - cell.y(), cell.y() - (8 + size)), 0);
      boolean near = Math.hypot(dx, dy) <= range;
      assertEquals(near ? UnitStatus.ARRIVED : UnitStatus.EN_ROUTE, watched.crowd.status(unit));
      arrived += near ? 1 : 0;
    }
    assertEquals(inRange, arrived);
    assertEquals(new Cell(30, 9), watched.cell(target));
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 200})
  void aPackRunsDownASlowerTargetRoundWalls(int side) {
    WatchedCrowd watched =
        new WatchedCrowd(Grid.of(side, side, (x, y) -> x % 20 != 10 || y % 20 > 6), EIGHT_WAY);
    int target = watched.withSpeed(watched.send(side - 1, 0, side - 5, side - 5), 0.4);
    watched.crowd.setTeam(target, 1);
    for (int i = 0; i < 16; i++) {
      watched.crowd.chase(watched.withSpeed(watched.add(i % 4, i / 4), 0.9), target, 4);
    }
    watched.steps(3 * side + 60);
    watched.assertAllArrived();
  }

  @Test
  void aChaseWaitsForADoorGoesOnWithItsTargetAndEndsWithIt() {
    Grid grid = Grid.of(20, 5, (x, y) -> x != 10);
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    Crowd crowd = watched.crowd;
    int target = watched.add(15, 2);
    int chaser = watched.add(0, 2);
    crowd.chase(chaser, target, 1);
    watched.step();
    assertEquals(UnitStatus.UNREACHABLE, crowd.status(chaser));
    grid.setBlocked(10, 0, false);
    watched.steps(30);
    assertEquals(UnitStatus.ARRIVED, crowd.status(chaser));
    crowd.setGoal(target, 19, 4);
    watched.settle(10);
    assertEquals(1, Math.abs(crowd.x(chaser) - 19) + Math.abs(crowd.y(chaser) - 4));
    watched.remove(target);
    assertEquals(target, watched.add(0, 0));
    assertEquals(UnitStatus.IDLE, crowd.status(chaser));
    assertEquals(0, watched.rest(0));
  }

  @Test
  void aChaserNeverPushesItsTargetEvenIfItCannotGetInRange() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(9, 1), FOUR_WAY);
    int target = watched.add(5, 0);
    IntStream.range(0, 3).forEach(x -> watched.crowd.chase(watched.add(x, 0), target, 0));
    watched.rest(10);
    assertEquals(List.of(5, 2, 3, 4), watched.cells().stream().map(Cell::x).toList());
    assertEquals(UnitStatus.EN_ROUTE, watched.crowd.status(3));
  }

  @Test
  void aBattleMakesNoStepDear() {
    WatchedCrowd watched =
        new WatchedCrowd(Grid.of(200, 100, (x, y) -> x % 25 > 4 || y % 25 > 9), EIGHT_WAY);
    Crowd crowd = watched.crowd;
    for (int i = 0; i < 200; i++) {
      int unit = watched.add(6 + i / 100 * 175 + i % 10, 30 + i % 100 / 10 * 3);
      crowd.setTeam(watched.withSpeed(unit, 0.3 + 0.05 * (i % 4)), i / 100);
    }
    for (int step = 0; step < 360; step++) {
      for (int unit = 0; step % 30 == 0 && unit < 200; unit++) {
        crowd.chase(unit, (unit + step / 30) % 100 + (unit < 100 ? 100 : 0), 6);
      }
      watched.step();
      assertAtMost(20_000, crowd.budget().spent(), "expansions in step " + step);
    }
    assertTrue(
        watched.units.stream().filter(unit -> crowd.status(unit) == UnitStatus.ARRIVED).count()
            > 50);
  }

  @Test
  void badChasesAreRefused() {
    Crowd crowd = new Crowd(new Grid(3, 3), FOUR_WAY);
    int unit = crowd.add(0, 0);
    int other = crowd.add(2, 2);
    assertBadValue("itself", () -> crowd.chase(unit, unit, 1));
    assertBadValue("target is 5", () -> crowd.chase(unit, 5, 1));
    assertBadValue("range", () -> crowd.chase(unit, other, -1));
    assertBadValue("range", () -> crowd.chase(unit, other, Double.NaN));
    assertEquals(UnitStatus.IDLE, crowd.status(unit));
  }

  @Test
  void aChaserThatFoundNoRoomGoesOnAsSoonAsItsTargetDoes() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(80, 1), FOUR_WAY);
    int last = watched.add(0, 0);
    int first = watched.add(1, 0);
    int target = watched.add(2, 0);
    int lure = watched.add(60, 0);
    watched.crowd.chase(last, target, 1);
    watched.crowd.chase(first, target, 1);
    watched.crowd.chase(target, lure, 58);
    watched.steps(2000);
    watched.crowd.setGoal(lure, 79, 0);
    watched.steps(30);
    assertEquals(List.of(19, 20, 21, 79), watched.cells().stream().map(Cell::x).toList());
  }
}
