package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shape that a group keeps on its way. */
class FormationTest {
  private static int spreadOfRows(WatchedCrowd watched) {
    var rows = watched.cells().stream().mapToInt(Cell::y).summaryStatistics();
    return rows.getMax() - rows.getMin() + 1;
  }

  private static List<Cell> shifted(List<Cell> cells, int dx, int dy) {
    return cells.stream().map(cell -> new Cell(cell.x() + dx, cell.y() + dy)).toList();
  }

  /** 5 by 5 units, two cells apart, with their middle at (6, 20). */
  private static WatchedCrowd squad(Grid grid, Board board) {
    WatchedCrowd watched = new WatchedCrowd(grid, board);
    IntStream.range(0, 25).forEach(i -> watched.add(2 + 2 * (i % 5), 16 + 2 * (i / 5)));
    return watched;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMarchKeepsItsOffsetsAndItsSlowestSpeed(boolean withSpeeds) {
    WatchedCrowd watched = squad(new Grid(100, 60), Board.of(EIGHT_WAY));
    watched.remove(12);
    watched.add(watched.addKind(1, 1, 4), 6, 20);
    watched.units.stream()
        .filter(unit -> withSpeeds)
        .forEach(unit -> watched.withSpeed(unit, unit == 3 ? 0.25 : 0.8));
    List<Cell> start = watched.cells();
    watched.crowd.march(watched.unitArray(), 86, 40);
    int steps = 0;
    for (; watched.crowd.status(0) == UnitStatus.EN_ROUTE; steps++) {
      watched.step();
      assertEquals(
          shifted(start, watched.crowd.x(0) - 2, watched.crowd.y(0) - 16), watched.cells());
    }
    assertEquals(shifted(start, 80, 20), watched.cells());
    assertEquals(withSpeeds ? 350 : 317, steps, 2);
    watched.steps(8);
    watched.crowd.setGoal(0, 62, 36);
    watched.arrive(withSpeeds ? 25 : 20);
  }

  @Test
  void aMarchClosesUpAtAGateAndOpensOutAfterItOnEveryBoard() {
    for (int seed = 0; seed < 8; seed++) {
      Grid grid = Grid.of(150, 44, (x, y) -> x != 50 || y == 20 || y == 21);
      WatchedCrowd watched = squad(grid, Board.random(Grids.seeded(seed)));
      List<Cell> start = watched.cells();
      watched.crowd.march(watched.unitArray(), 136, 20);
      while (watched.cells().stream().anyMatch(cell -> cell.x() < 100)) {
        watched.step();
      }
      assertTrue(spreadOfRows(watched) >= 8, "seed " + seed);
      watched.arrive(70);
      assertEquals(shifted(start, 130, 0), watched.cells(), "seed " + seed);
    }
  }

  @Test
  void aScatteredGroupOfSeveralKindsGathers() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(120, 100), EIGHT_WAY);
    Kind tanks = watched.addKind(2, 2, 2);
    IntStream.range(0, 12).forEach(i -> watched.add(watched.kinds.get(i % 2), i % 3 * 15, i * 8));
    watched.add(tanks, 60, 90);
    watched.crowd.march(watched.unitArray(), 100, 50);
    watched.settle(400);
    watched
        .cells()
        .forEach(cell -> assertAtMost(8, Math.hypot(cell.x() - 100, cell.y() - 50), "distance"));
  }

  @Test
  void placesInOrBehindWallsAreTakenNearby() {
    Grid grid = Grid.of(60, 44, (x, y) -> x != 51 || y > 40);
    grid.fillBlocked(48, 19, 3, 3, true);
    WatchedCrowd watched = squad(grid, Board.of(EIGHT_WAY));
    watched.crowd.march(watched.unitArray(), 49, 20);
    watched.settle(90);
    watched.assertAllArrived();
    watched.cells().forEach(cell -> assertTrue(cell.x() > 40 && cell.x() < 51, cell::toString));
  }

  @Test
  void unitsWithAGoalEachKeepTheirFreeLanes() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(220, 64), EIGHT_WAY);
    IntStream.range(0, 64)
        .forEach(
            i -> watched.send(2 * (i % 8), 20 + 2 * (i / 8), 150 + 2 * (i % 8), 20 + 2 * (i / 8)));
    List<Cell> start = watched.cells();
    for (int step = 1; step <= 150; step++) {
      watched.step();
      assertEquals(shifted(start, step, 0), watched.cells());
    }
  }

  @Test
  void anArmyWithOneGoalKeepsItsWidthAndSeldomTurnsSharply() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(240, 80), EIGHT_WAY);
    IntStream.range(0, 300).forEach(i -> watched.send(3 + i % 15, 5 + i / 15, 220, 60));
    Crowd crowd = watched.crowd;
    int moves = 0;
    int turns = 0;
    for (int step = 0; step < 240; step++) {
      List<Cell> left =
          watched.units.stream()
              .map(unit -> new Cell(crowd.fromX(unit), crowd.fromY(unit)))
              .toList();
      List<Cell> before = watched.cells();
      crowd.step();
      for (int unit = 0; step > 0 && unit < 300; unit++) {
        Cell at = before.get(unit);
        int dot =
            (at.x() - left.get(unit).x()) * (crowd.x(unit) - at.x())
                + (at.y() - left.get(unit).y()) * (crowd.y(unit) - at.y());
        moves += at.equals(watched.cell(unit)) ? 0 : 1;
        turns += at.equals(watched.cell(unit)) || dot > 0 ? 0 : 1;
      }
      assertTrue(spreadOfRows(watched) >= 18);
    }
    watched.assertAllArrived();
    assertAtMost(0.02 * moves, turns, "sharp turns");
  }

  @Test
  void slowLargeUnitsThatComeLateLeaveThoseAtRestAlone() {
    WatchedCrowd watched = new WatchedCrowd(new Grid(70, 40), EIGHT_WAY);
    IntStream.range(0, 40).forEach(i -> watched.send(30 + i % 5, 16 + i / 5, 50, 20));
    Kind tanks = watched.addKind(2, 2, 4);
    IntStream.range(0, 4).forEach(i -> watched.send(tanks, 0, 14 + 3 * i, 50, 20));
    watched.steps(60);
    List<Cell> atRest = watched.cells().subList(0, 40);
    for (int step = 0; step < 220; step++) {
      watched.step();
      assertEquals(atRest, watched.cells().subList(0, 40));
    }
    watched.assertAllArrived();
  }

  @Test
  void badMarchesAreRefusedAndChangeNothing() {
    Crowd crowd = new Crowd(new Grid(5, 5), FOUR_WAY);
    int unit = crowd.add(0, 0);
    crowd.march(new int[0], 3, 3);
    assertBadValue("twice", () -> crowd.march(new int[] {unit, unit}, 3, 3));
    assertBadValue("unit is 4", () -> crowd.march(new int[] {unit, 4}, 3, 3));
    assertBadValue("units", () -> crowd.march(null, 3, 3));
    assertOutside("(5, 3)", () -> crowd.march(new int[] {unit}, 5, 3));
    assertEquals(UnitStatus.IDLE, crowd.status(unit));
  }

  @Test
  void fastUnitsQueueAtAGateForAsLongAsTheSlowestTakes() {
    WatchedCrowd watched =
        squad(Grid.of(44, 44, (x, y) -> x != 20 || y == 20), Board.of(EIGHT_WAY));
    watched.units.forEach(unit -> watched.withSpeed(unit, unit == 0 ? 0.04 : 1));
    watched.crowd.march(watched.unitArray(), 36, 20);
    for (int step = 0; step < 2500; step++) {
      watched.crowd.step();
      assertFalse(watched.units.stream().anyMatch(watched.crowd::isStuck), "step " + step);
    }
    watched.assertAllArrived();
  }
}
