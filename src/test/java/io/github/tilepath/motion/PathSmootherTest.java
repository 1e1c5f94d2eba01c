package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.StepCost;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PathSmootherTest {
  /** Walks a line by its sorted crossings of cell edges. Infinite if it breaks a rule. */
  private static double lineCost(Problem problem, int x0, int y0, int x1, int y1) {
    TreeSet<Double> crossings = new TreeSet<>(List.of(0.0, 1.0));
    for (int span : new int[] {Math.abs(x1 - x0), Math.abs(y1 - y0)}) {
      IntStream.range(0, span).forEach(i -> crossings.add((i + 0.5) / span));
    }
    double sum = 0;
    int x = x0;
    int y = y0;
    for (double from : crossings.headSet(1.0)) {
      double to = crossings.higher(from);
      double exactX = x0 + (x1 - x0) * (from + to) / 2;
      double exactY = y0 + (y1 - y0) * (from + to) / 2;
      int nextX = (int) Math.round(exactX);
      int nextY = (int) Math.round(exactY);
      double cost =
          from > 0
              ? cellCost(problem, x, y, nextX, nextY)
              : problem.fits(x, y) ? problem.positionCost(x, y) : problem.grid.cost(x, y);
      sum += (to - from) * cost;
      if (problem.policy.ordinal() <= EIGHT_WAY.ordinal()
          && !bodyFits(problem, exactX, exactY, new Cell(x0, y0))) {
        return Double.POSITIVE_INFINITY;
      }
      x = nextX;
      y = nextY;
    }
    return sum * Math.hypot(x1 - x0, y1 - y0);
  }

  private static double cellCost(Problem problem, int x, int y, int toX, int toY) {
    if (problem.policy == NeighborPolicy.FOUR_WAY && x != toX && y != toY) {
      return Double.isInfinite(problem.step(x, y, toX, y) + problem.step(x, y, x, toY))
          ? Double.POSITIVE_INFINITY
          : Math.max(problem.step(toX, y, toX, toY), problem.step(x, toY, toX, toY));
    }
    return problem.step(x, y, toX, toY) / Math.hypot(toX - x, toY - y);
  }

  private static boolean bodyFits(Problem problem, double x, double y, Cell start) {
    for (int i = (int) Math.floor(x + 1e-9); i <= Math.ceil(x - 1e-9); i++) {
      for (int j = (int) Math.floor(y + 1e-9); j <= Math.ceil(y - 1e-9); j++) {
        if (!problem.fits(i, j) && !start.equals(new Cell(i, j))) {
          return false;
        }
      }
    }
    return true;
  }

  @Property(tries = 1200, seed = "1")
  void aSmoothedPathIsLegalAndCostsNoMore(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random);
    Problem problem = Problem.plain(random, grid, Grids.policy(random)).addUnitRules(random);
    problem.orClosest = true;
    GridPath path = new AStar(grid, problem.policy).findPath(problem.query());
    Waypoints smooth = new PathSmoother(grid, problem.policy).smooth(path, problem.query());
    double before =
        IntStream.range(1, path.size())
            .mapToDouble(i -> lineCost(problem, path.x(i - 1), path.y(i - 1), path.x(i), path.y(i)))
            .sum();
    double after =
        IntStream.range(1, smooth.size())
            .mapToDouble(
                i -> lineCost(problem, smooth.x(i - 1), smooth.y(i - 1), smooth.x(i), smooth.y(i)))
            .sum();
    assertTrue(
        Double.isFinite(after) && after <= before * (1 + 1e-9), () -> smooth + "\n" + problem);
    assertEquals(problem.start, new Cell(smooth.x(0), smooth.y(0)));
    assertEquals(path.endX(), smooth.x(smooth.size() - 1));
    assertEquals(path.endY(), smooth.y(smooth.size() - 1));
  }

  @Property(tries = 1200, seed = "2")
  void sightIsMutualAndWalkableLinesAreLegal(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.walled(random, 9, 7, 0.08);
    Problem problem = Problem.plain(random, grid, Grids.policy(random)).addUnitRules(random);
    LineOfSight sight = new LineOfSight(grid, problem.policy);
    Cell a = problem.start;
    Cell b = problem.goals.get(0);
    boolean sees = sight.canSee(a.x(), a.y(), b.x(), b.y());
    assertEquals(sees, sight.canSee(b.x(), b.y(), a.x(), a.y()));
    if (sight.canWalk(a.x(), a.y(), b.x(), b.y(), problem.query())) {
      assertTrue(sees);
      assertTrue(Double.isFinite(lineCost(problem, a.x(), a.y(), b.x(), b.y())));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "FOUR_WAY,false,false",
    "EIGHT_WAY,false,false",
    "EIGHT_WAY_CUT_CORNERS,true,false",
    "EIGHT_WAY_SQUEEZE,true,true"
  })
  void linesObeyTheCornerRule(NeighborPolicy policy, boolean pastOne, boolean betweenTwo) {
    assertTrue(new LineOfSight(new Grid(2, 2), policy).canSee(0, 0, 1, 1));
    assertEquals(pastOne, new LineOfSight(Grid.fromRows(".#", ".."), policy).canSee(0, 0, 1, 1));
    assertEquals(pastOne, new LineOfSight(Grid.fromRows(".#", ".."), policy).canWalk(0, 0, 1, 1));
    assertEquals(betweenTwo, new LineOfSight(Grid.fromRows(".#", "#."), policy).canSee(0, 0, 1, 1));
  }

  @Test
  void aWallIsSeenButNotSeenThroughAndABodyNeedsMoreRoomThanALook() {
    LineOfSight sight = new LineOfSight(Grid.fromRows("...#.", "....."), EIGHT_WAY);
    assertTrue(sight.canSee(0, 0, 3, 0));
    assertFalse(sight.canSee(0, 0, 4, 0));
    assertTrue(sight.canSee(0, 0, 4, 1));
    assertFalse(sight.canWalk(0, 0, 4, 1));
    assertTrue(sight.canWalk(0, 0, 2, 1));
    assertTrue(sight.canWalk(3, 0, 0, 1));
    assertTrue(sight.canWalk(0, 1, 3, 1, new PathQuery().unitSize(2, 1)));
    assertOutside("end (5, 0)", () -> sight.canSee(0, 0, 5, 0));
    assertOutside("start (5, 0)", () -> sight.canWalk(5, 0, 0, 0));
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void openGroundIsOneLine(NeighborPolicy policy) {
    Grid grid = new Grid(300, 200);
    GridPath path = new AStar(grid, policy).findPath(299, 3, 0, 110);
    PathSmoother smoother = new PathSmoother(grid, policy);
    Waypoints waypoints = smoother.smooth(path);
    assertEquals("[(299, 3), (0, 110)]", waypoints.toString());
    assertNoGarbage(() -> smoother.smooth(path, waypoints));
    assertEquals(0, smoother.smooth(new GridPath(), waypoints).size());
    assertOutside("the path's cell", () -> new PathSmoother(new Grid(9, 9), policy).smooth(path));
  }

  @Test
  void bendsAtTheWallAndNotWhereThePathDid() {
    Grid grid = new Grid(41, 21);
    grid.fillBlocked(4, 1, 2, 2, true);
    GridPath path = new AStar(grid, EIGHT_WAY).findPath(0, 0, 40, 20);
    assertEquals(
        "[(0, 0), (3, 3), (40, 20)]", new PathSmoother(grid, EIGHT_WAY).smooth(path).toString());
  }

  @Test
  void groundWhoseCostAStepCostRaisesEvenlyIsStillOpen() {
    Grid grid = new Grid(30, 20);
    PathQuery query =
        new PathQuery().from(0, 0).to(29, 11).stepCost((x, y, toX, toY, cost) -> 3 * cost);
    GridPath path = new AStar(grid, EIGHT_WAY).findPath(query);
    assertEquals(
        "[(0, 0), (29, 11)]", new PathSmoother(grid, EIGHT_WAY).smooth(path, query).toString());
  }

  @Test
  void aBodyMayTouchAWallButNotOverlapIt() {
    LineOfSight sight = new LineOfSight(Grid.fromRows("..#", "...", "#.."), EIGHT_WAY);
    assertTrue(sight.canWalk(0, 0, 2, 2));
    assertTrue(sight.canWalk(0, 1, 2, 1));
  }

  @Test
  void aFourWayUnitNeedsEveryStepRoundACorner() {
    LineOfSight sight = new LineOfSight(new Grid(3, 3), NeighborPolicy.FOUR_WAY);
    for (String wall : List.of("1121", "1112", "2122", "1222", "1020")) {
      PathQuery query =
          new PathQuery()
              .stepCost(
                  (x, y, toX, toY, cost) ->
                      wall.equals("" + x + y + toX + toY) ? StepCost.FORBIDDEN : cost);
      assertEquals(wall.equals("1020"), sight.canWalk(1, 1, 2, 2, query));
    }
  }

  @Test
  void aSmootherForgetsItsLastPath() {
    Grid grid = Grid.fromRows("..999..", "..999..", ".......");
    Pathfinder finder = new AStar(grid, EIGHT_WAY);
    PathSmoother used = new PathSmoother(grid, EIGHT_WAY);
    used.smooth(finder.findPath(2, 0, 4, 0));
    GridPath round = finder.findPath(1, 1, 5, 1);
    assertEquals(
        new PathSmoother(grid, EIGHT_WAY).smooth(round).toString(), used.smooth(round).toString());
  }

  @Test
  void mudIsNoShortcutAndLongLegsAreKeptWhole() {
    Grid grid = new Grid(23, 14);
    grid.fillCost(1, 0, 22, 13, 9);
    GridPath path = new AStar(grid, NeighborPolicy.FOUR_WAY).findPath(0, 0, 22, 13);
    assertEquals(
        "[(0, 0), (0, 13), (22, 13)]", new Waypoints().setToTurningPoints(path).toString());
    assertEquals(
        "[(0, 0), (0, 13), (22, 13)]", new PathSmoother(grid, EIGHT_WAY).smooth(path).toString());
  }
}
