package io.github.tilepath.fast;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LandmarksTest {
  /** Two separate halls, each split by a wall with a gap at its far end. */
  private final Grid grid = new Grid(60, 121);

  LandmarksTest() {
    grid.fillBlocked(0, 60, 60, 1, true);
    grid.fillBlocked(30, 0, 1, 55, true);
    grid.fillBlocked(30, 61, 1, 55, true);
  }

  private static int work(Pathfinder finder) {
    return finder.findPath(25, 0, 35, 0).expansions();
  }

  @Test
  void everyAreaGetsItsOwn() {
    Pathfinder guided = new AStar(grid, EIGHT_WAY, Landmarks.build(grid, EIGHT_WAY, 8));
    Pathfinder plain = new AStar(grid, EIGHT_WAY);
    for (int y : new int[] {0, 61}) {
      assertTrue(
          3 * guided.findPath(25, y, 35, y).expansions()
              < plain.findPath(25, y, 35, y).expansions());
    }
  }

  @Test
  void theyFallBackWhileStaleAndReturnAfter() {
    grid.fillCost(0, 0, 60, 121, 2);
    Landmarks landmarks = Landmarks.build(grid.copy(), EIGHT_WAY, 8);
    Pathfinder guided = new AStar(grid, EIGHT_WAY, landmarks);
    Pathfinder plain = new AStar(grid, EIGHT_WAY);
    Consumer<Boolean> assertStale =
        stale -> {
          assertEquals(stale, landmarks.isStale(grid));
          assertEquals(stale, work(guided) == work(plain));
          assertEquals(plain.findPath(25, 0, 35, 0).cost(), guided.findPath(25, 0, 35, 0).cost());
        };
    assertStale.accept(false);
    grid.setBlocked(30, 55, true);
    grid.setCost(20, 20, 9);
    grid.setCost(30, 1, 0.5);
    assertStale.accept(false);
    grid.setBlocked(30, 55, false);
    assertStale.accept(false);
    grid.setBlocked(30, 40, false);
    assertStale.accept(true);
    grid.setBlocked(30, 40, true);
    assertStale.accept(false);
    grid.setCost(59, 120, 1.99);
    assertStale.accept(true);
    grid.setCost(59, 120, 2);
    assertStale.accept(false);
  }

  @Property(tries = 300, seed = "1")
  void theEstimateLiesBetweenTheDistanceAndTheTruth(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid map = Grids.random(random);
    Problem problem = Problem.plain(random, map, Grids.policy(random));
    Landmarks landmarks = Landmarks.build(map, problem.policy, 3);
    Dijkstra oracle = new Dijkstra(problem);
    double lowest =
        Grids.cells(map).stream()
            .mapToDouble(cell -> problem.positionCost(cell.x(), cell.y()))
            .min()
            .orElseThrow();
    for (Cell goal : Grids.cells(map)) {
      double estimate =
          landmarks.estimate(problem.start.x(), problem.start.y(), goal.x(), goal.y());
      assertTrue(
          estimate
              >= Heuristic.OCTILE.estimate(problem.start.x(), problem.start.y(), goal.x(), goal.y())
                  - 1e-9);
      assertTrue(
          estimate == 0 || estimate * lowest <= oracle.cost(goal.x(), goal.y()) * (1 + 1e-7));
    }
  }

  @Test
  void distancesTooLongForAnIntStillGuideExactly() {
    Random random = new Random(1);
    Grid strip = Grids.walled(random, 2000, 12, 0.05);
    strip.fillCost(0, 0, 2000, 12, 9999.99);
    strip.fillCost(0, 0, 9, 12, 0.01);
    Pathfinder guided = new AStar(strip, EIGHT_WAY, Landmarks.build(strip, EIGHT_WAY, 9));
    Pathfinder plain = new AStar(strip, EIGHT_WAY);
    long saved = 0;
    for (int i = 0; i < 20; i++) {
      PathQuery query = Problem.plain(random, strip, EIGHT_WAY).query();
      assertEquals(plain.findPath(query).cost(), guided.findPath(query).cost());
      saved += plain.findPath(query).expansions() - 2L * guided.findPath(query).expansions();
    }
    assertTrue(saved > 0);
  }

  @Test
  void unevenCostsAloneAreNotStale() {
    Grid uneven = Grid.fromRows("1592", "7#31");
    Landmarks landmarks = Landmarks.build(uneven, EIGHT_WAY, 2);
    assertFalse(landmarks.isStale(uneven));
    assertTrue(landmarks.isStale(Grid.fromRows("1592", "7#21")));
  }

  @Test
  void theEstimateKnowsTheWalls() {
    Grid bend = Grid.fromRows("2#2", "2#2", "222");
    assertEquals(6, Landmarks.build(bend, EIGHT_WAY, 1).estimate(0, 0, 2, 0));
  }

  @Test
  void theyReportTheirSize() {
    assertEquals(33.5, Landmarks.build(grid, EIGHT_WAY, 8).sizeInBytes() / (60.0 * 121), 0.3);
  }

  @Test
  void theyRefuseWhatTheyWereNotBuiltFor() {
    Landmarks landmarks = Landmarks.build(grid, EIGHT_WAY, 1);
    assertBadValue(
        "count is 0 but must be from 1 to 64", () -> Landmarks.build(grid, EIGHT_WAY, 0));
    assertBadValue(
        "built for EIGHT_WAY", () -> new AStar(grid, NeighborPolicy.EIGHT_WAY_SQUEEZE, landmarks));
    assertBadValue(
        "built for 60 by 121",
        () -> new JumpPointSearch(new Grid(60, 5), EIGHT_WAY, Heuristic.weighted(landmarks, 2)));
    assertBadValue("is 5 by 121", () -> landmarks.isStale(new Grid(5, 121)));
    assertOutside("goal (60, 0)", () -> landmarks.estimate(0, 0, 60, 0));
  }

  private void assertTheyHelp(Movement movement, PathQuery query, double share) {
    GridPath guided = new AStar(grid, movement, Landmarks.build(grid, movement, 8)).findPath(query);
    GridPath plain = new AStar(grid, movement).findPath(query);
    assertTrue(plain.found());
    assertEquals(plain.cost(), guided.cost());
    assertTrue(
        guided.expansions() < share * plain.expansions(),
        guided.expansions() + " against " + plain.expansions());
  }

  @Test
  void theyHelpWithARangeAndOnEveryBoard() {
    // With a callback, each cell is an expansion of its own.
    PathQuery query = new PathQuery().from(28, 0).to(33, 0).avoiding((x, y) -> false);
    for (Movement movement :
        List.of(
            Movement.of(EIGHT_WAY),
            Movement.of(EIGHT_WAY).withDiagonalCost(1.5),
            Movement.hex(HexLayout.ODD_ROWS))) {
      assertTheyHelp(movement, query.exactly(), 0.5);
      assertTheyHelp(movement, query.within(3), 0.5);
    }
    grid.link(2, 50, 58, 50, 1);
    assertTheyHelp(Movement.of(EIGHT_WAY), query.exactly(), 0.5);
    grid.fillBlocked(0, 0, 1, 50, true);
    grid.setWrap(true, false);
    assertTheyHelp(Movement.of(EIGHT_WAY), query, 0.8);
  }

  @Test
  void aNewShortCutMakesThemStaleAndALostOneDoesNot() {
    grid.link(0, 0, 59, 0, 5);
    Landmarks landmarks = Landmarks.build(grid, EIGHT_WAY, 4);
    grid.link(0, 0, 59, 0, 6);
    assertFalse(landmarks.isStale(grid));
    grid.link(0, 0, 59, 0, 4.99);
    assertTrue(landmarks.isStale(grid));
    grid.unlink(0, 0, 59, 0);
    assertFalse(landmarks.isStale(grid));
    grid.setWrap(true, false);
    assertTrue(landmarks.isStale(grid));
    grid.setWrap(false, false);
    grid.link(25, 1, 35, 1, 1);
    assertTrue(landmarks.isStale(grid));
    assertEquals(3, new AStar(grid, EIGHT_WAY, landmarks).findPath(25, 0, 35, 0).cost());
    assertBadValue(
        "built for", () -> new AStar(grid, Movement.of(EIGHT_WAY).withDiagonalCost(1), landmarks));
  }
}
