package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Grids;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathFollowerTest {
  private final Grid grid = new Grid(10, 10);
  private final Pathfinder finder = new AStar(grid, EIGHT_WAY);
  private final PathFollower follower = new PathFollower(grid, EIGHT_WAY);

  private void assertAt(double x, double y) {
    assertEquals(x, follower.x(), 1e-9);
    assertEquals(y, follower.y(), 1e-9);
  }

  @Test
  void movesInWorldUnitsRoundCornersAndNeverOvershoots() {
    follower.tileSize(32, 16).origin(100, -50).speed(8);
    follower.follow(new AStar(grid, NeighborPolicy.FOUR_WAY).findPath(2, 0, 0, 1));
    assertAt(180, -42);
    follower.update(1);
    assertAt(180, -34);
    assertEquals(Math.PI / 2, follower.heading());
    follower.update(2);
    assertAt(172, -26);
    assertEquals(-1, follower.headingX());
    assertEquals(0, follower.headingY());
    assertFalse(follower.isDone());
    follower.update(1000);
    assertAt(116, -26);
    assertTrue(follower.isDone());
    assertEquals(-1, follower.headingX());
    assertEquals(-1, follower.toCellX(99));
    assertEquals(2, follower.toCellY(-18));
  }

  @ParameterizedTest
  @CsvSource({"1.3,1", "1.7,2", "1.7,1", "3.2,0"})
  void aNewPathInMidStepGoesOnForward(double walked, int plannedFrom) {
    follower.follow(finder.findPath(0, 0, 9, 0));
    follower.update(walked);
    follower.follow(finder.findPath(plannedFrom, 0, 8, 0));
    follower.update(0.1);
    assertAt(0.6 + walked, 0.5);
  }

  @Test
  void aTurnInMidStepDoesNotGoBackToTheCentre() {
    follower.follow(finder.findPath(0, 0, 9, 0));
    follower.update(1.3);
    follower.follow(finder.findPath(1, 0, 1, 9));
    follower.update(Math.hypot(0.3, 1));
    assertAt(1.5, 1.5);
  }

  @Test
  void walksToAPathThatStartsElsewhereAndStopsForNone() {
    follower.placeAt(0, 0).follow(finder.findPath(3, 0, 3, 2));
    follower.update(1.5);
    assertAt(2, 0.5);
    assertTrue(follower.isWalkable());
    grid.setBlocked(3, 0, true);
    assertFalse(follower.isWalkable());
    follower.follow(new GridPath());
    follower.update(1);
    assertAt(2, 0.5);
    follower.follow(finder.findPath(0, 0, 2, 0));
    follower.update(0.25);
    assertAt(2.25, 0.5);
    follower.stop();
    assertTrue(follower.isDone());
    follower.placeAt(4, 4).follow(finder.findPath(4, 4, 4, 4));
    assertTrue(follower.isDone());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.4, 0.5})
  void cutsACornerWithoutEnteringTheWall(double offCentre) {
    Grid map = Grid.fromRows("...", ".#.");
    PathFollower unit = new PathFollower(map, NeighborPolicy.EIGHT_WAY_CUT_CORNERS).placeAt(1, 0);
    unit.moveTo(2, 0);
    unit.update(offCentre * 0.99);
    unit.moveTo(0, 1);
    for (int frame = 0; frame < 60; frame++) {
      unit.update(Math.sqrt(2) / 16);
      assertFalse(map.isBlocked(unit.cellX(), unit.cellY()));
      assertTrue(unit.x() < 1 + 1e-9 || unit.y() < 1 + 1e-9);
    }
    assertTrue(unit.isDone());
  }

  @Test
  void aLongStrideThatEndsOnACornerIsInNoWall() {
    Grid map = Grid.of(4, 4, (x, y) -> x + y == 3);
    PathFollower unit = new PathFollower(map, NeighborPolicy.EIGHT_WAY_SQUEEZE);
    unit.follow(new AStar(map, NeighborPolicy.EIGHT_WAY_SQUEEZE).findPath(3, 0, 0, 3));
    unit.update(2.5 * Math.sqrt(2));
    assertEquals(new Cell(1, 2), new Cell(unit.cellX(), unit.cellY()));
  }

  @Test
  void aUnitThatBrushesACellBesideItsLineLooksOnlyAhead() {
    follower.placeAt(5, 5).moveTo(6, 5);
    follower.update(0.4);
    follower.follow(finder.findPath(2, 2, 8, 8));
    follower.update(0.3);
    assertEquals(new Cell(6, 5), new Cell(follower.cellX(), follower.cellY()));
    assertEquals(1 / Math.hypot(0.6, 1), follower.headingY(), 1e-9);
    grid.fillBlocked(2, 2, 3, 3, true);
    assertTrue(follower.isWalkable());
    grid.setBlocked(6, 6, true);
    assertFalse(follower.isWalkable());
  }

  @Test
  void joinsALaterLegAndDropsThePathWhenPlaced() {
    grid.fillBlocked(1, 0, 9, 4, true);
    follower.placeAt(5, 4).follow(finder.findPath(0, 0, 9, 4));
    follower.update(1);
    assertAt(6.5, 4.5);
    assertTrue(follower.origin(0, 0).placeAt(0, 0).isDone());
    PathFollower unplaced = new PathFollower(grid, EIGHT_WAY);
    unplaced.follow(new GridPath());
    assertTrue(unplaced.isDone());
  }

  @Test
  void takesSingleSteps() {
    follower.moveTo(2, 2);
    assertAt(2.5, 2.5);
    follower.moveTo(1, 2);
    follower.update(0.25);
    assertAt(2.25, 2.5);
    follower.moveTo(1, 2);
    follower.update(0.75);
    assertAt(1.5, 2.5);
    assertTrue(follower.isDone());
    follower.moveTo(2, 2);
    follower.moveTo(1, 3);
    follower.update(1);
    assertAt(1.5, 3.5);
    assertOutside("(2, 10)", () -> follower.moveTo(2, 10));
  }

  @Test
  void onlyWhatLiesAheadDecidesWhetherItIsWalkable() {
    follower.follow(finder.findPath(0, 0, 9, 3));
    follower.update(2.1 * Math.sqrt(2));
    grid.setBlocked(1, 1, true);
    grid.setBlocked(2, 2, true);
    assertTrue(follower.isWalkable());
    assertFalse(follower.isWalkable(new PathQuery().avoiding((x, y) -> x == 9)));
    assertFalse(follower.isWalkable(new PathQuery().unitSize(2, 1)));
    grid.setBlocked(3, 2, true);
    assertFalse(follower.isWalkable());
    follower.update(7.2);
    grid.setBlocked(9, 3, true);
    assertTrue(follower.isWalkable());
  }

  @Property(tries = 200, seed = "1")
  void replanningEveryFrameKeepsTheSpeedAndStaysOutOfWalls(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid map = Grids.walled(random, 20, 20, 0.15);
    NeighborPolicy policy = Grids.policy(random);
    map.setBlocked(0, 0, false);
    PathFollower unit = new PathFollower(map, policy).placeAt(0, 0);
    Pathfinder solver = new AStar(map, policy);
    PathSmoother smoother = new PathSmoother(map, policy);
    PathQuery query = new PathQuery().orClosest();
    boolean smooth = random.nextBoolean();
    for (int frame = 0; frame < 800; frame++) {
      if (frame < 100 && frame % 9 == 0) {
        query.to(random.nextInt(20), random.nextInt(20));
      }
      GridPath path = solver.findPath(query.from(unit.cellX(), unit.cellY()));
      unit.follow(smooth ? smoother.smooth(path) : new Waypoints().setToTurningPoints(path));
      if (frame > 100 && unit.isDone()) {
        return;
      }
      double x = unit.x();
      double y = unit.y();
      unit.update(0.23);
      assertTrue(Math.hypot(unit.x() - x, unit.y() - y) <= 0.23 + 1e-9);
      assertFalse(map.isBlocked(unit.cellX(), unit.cellY()));
      assertTrue(unit.isWalkable());
    }
    fail("the unit never arrived");
  }

  @Test
  void refusesBadValuesAndAllocatesNothing() {
    GridPath path = finder.findPath(0, 0, 9, 4);
    assertBadValue("speed is -1", () -> follower.speed(-1));
    assertBadValue("time is NaN", () -> follower.update(Double.NaN));
    assertBadValue("height is 0", () -> follower.tileSize(5, 0));
    assertBadValue("width is 0", () -> follower.tileSize(0, 5));
    assertBadValue("y is Infinity", () -> follower.origin(5, Double.POSITIVE_INFINITY));
    assertBadValue("x is NaN", () -> follower.origin(Double.NaN, 0));
    assertOutside("(10, 0)", () -> follower.placeAt(10, 0));
    assertOutside(
        "the path's cell", () -> new PathFollower(new Grid(2, 2), EIGHT_WAY).follow(path));
    assertAt(0.5, 0.5);
    assertNoGarbage(
        () -> {
          follower.placeAt(0, 0).follow(path);
          follower.update(3);
          follower.isWalkable();
        });
  }
}
