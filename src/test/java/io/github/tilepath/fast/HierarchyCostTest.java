package io.github.tilepath.fast;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.StepCost;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.query.SearchMethod;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Hazard;
import io.github.tilepath.workloads.Landscape;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * That the hierarchy itself answers, across clusters, and at what extra cost. A fall back to A*
 * would hide any fault.
 */
class HierarchyCostTest {
  private static final int TILE = 16;
  private static final int SIDE = 200;
  private static final int TRIPS = Boolean.getBoolean("large") ? 300 : 40;

  /** The hierarchy and A* on one grid. */
  private static final class Rivals {
    final Grid grid;
    final Pathfinder finder;
    final Pathfinder exact;
    final DoubleSummaryStatistics extra = new DoubleSummaryStatistics();
    int fallbacks;

    Rivals(Grid grid, Movement movement) {
      this.grid = grid;
      finder = new HierarchicalSearch(grid, movement);
      exact = new AStar(grid, movement);
    }

    Rivals(Grid grid) {
      this(grid, Movement.of(EIGHT_WAY));
    }

    GridPath race(PathQuery query) {
      GridPath best = exact.findPath(query);
      GridPath path = finder.findPath(query);
      assertEquals(best.status(), path.status());
      if (best.found() && best.size() > 1) {
        // Every solver first tries single steps to a goal that is near, by a link or as the crow
        // flies.
        int last = best.size() - 1;
        int apart =
            Math.max(Math.abs(best.x(last) - best.x(0)), Math.abs(best.y(last) - best.y(0)));
        boolean near =
            Math.min(last, apart) <= 9 && Access.solver(finder).method() == SearchMethod.GENERAL;
        fallbacks += near || Access.solver(finder).method() == SearchMethod.FAST ? 0 : 1;
        extra.accept(path.cost() / best.cost() - 1);
        for (int i = 2; i < path.size(); i++) {
          assertTrue(
              path.x(i) != path.x(i - 2) || path.y(i) != path.y(i - 2), "a step straight back");
        }
      }
      return path;
    }

    Rivals raceAtRandom(PathQuery options) {
      Random random = new Random(1);
      while (extra.getCount() < TRIPS) {
        Cell start = Grids.openCell(random, grid);
        Cell goal = Grids.openCell(random, grid);
        race(options.from(start.x(), start.y()).to(goal.x(), goal.y()));
      }
      return this;
    }

    void check(double mean, double worst) {
      assertEquals(0, fallbacks, "answers by A*");
      assertTrue(extra.getCount() > 0 && extra.getMin() > -1e-9);
      assertAtMost(mean, extra.getAverage(), "mean extra cost");
      assertAtMost(worst, extra.getMax(), "worst extra cost");
    }
  }

  private static Grid land() {
    return Grids.painted(Grids.town(new Random(6), SIDE, SIDE), Landscape.LAND);
  }

  @ParameterizedTest
  @CsvSource({"LAND,0.02,0.10", "ROUGH,0.03,0.15", "ROADS,0.02,0.15", "RIVERS,0.02,0.15"})
  void onEachLandscape(Landscape landscape, double mean, double worst) {
    new Rivals(Grids.painted(Grids.town(new Random(6), SIDE, SIDE), landscape))
        .raceAtRandom(new PathQuery())
        .check(mean, worst);
  }

  @ParameterizedTest
  @EnumSource(Hazard.class)
  void underEachHazard(Hazard hazard) {
    Grid grid = land();
    new Rivals(grid).raceAtRandom(hazard.query(grid, Set.of())).check(0.03, 0.15);
  }

  @Test
  void underAStepCostThatDependsOnTheDirection() {
    StepCost wind = (x, y, toX, toY, cost) -> toX > x ? cost + 1 : cost;
    new Rivals(land()).raceAtRandom(new PathQuery().stepCost(wind)).check(0.03, 0.15);
  }

  @Test
  void underAStepCostThatClosesALineOneWayButForItsGaps() {
    StepCost cliff =
        (x, y, toX, toY, cost) -> x == 90 && toX == 91 && y % 70 != 30 ? StepCost.FORBIDDEN : cost;
    new Rivals(land()).raceAtRandom(new PathQuery().stepCost(cliff)).check(0.03, 0.15);
  }

  @Test
  void amongLinksThatTheUnitPaysMoreFor() {
    Random random = new Random(2);
    Grid grid = land();
    for (int i = 0; i < 20; i++) {
      Cell from = Grids.openCell(random, grid);
      Cell to = Grids.openCell(random, grid);
      grid.link(from.x(), from.y(), to.x(), to.y(), 1);
    }
    StepCost toll =
        (x, y, toX, toY, cost) -> Math.abs(toX - x) > 1 || Math.abs(toY - y) > 1 ? cost + 50 : cost;
    new Rivals(grid).raceAtRandom(new PathQuery().stepCost(toll)).check(0.02, 0.10);
  }

  @Test
  void throughATileWithMoreEndsOfLinksThanDoors() {
    Grid grid = Grids.painted(new Grid(SIDE, 100), Landscape.LAND);
    grid.fillBlocked(110, 0, 1, 100, true);
    for (int i = 0; i < 60; i++) {
      grid.link(81 + i % 8, 33 + i / 8, 130 + i % 8, 50 + i / 8, 1 + i % 7);
    }
    Rivals rivals = new Rivals(grid);
    rivals.race(new PathQuery().from(0, 90).to(SIDE - 1, 3));
    rivals.check(0.05, 0.05);
  }

  @Test
  void forUnitsOfMoreSizesThanItKeepsGraphsFor() {
    Random random = new Random(3);
    Rivals rivals = new Rivals(land());
    for (int i = 0; i < 30; i++) {
      Cell start = Grids.openCell(random, rivals.grid);
      Cell goal = Grids.openCell(random, rivals.grid);
      PathQuery query =
          new PathQuery()
              .from(start.x(), start.y())
              .to(goal.x(), goal.y())
              .unitSize(2 + i / 5 % 4, 2);
      assertSameAnswer(
          new HierarchicalSearch(rivals.grid, EIGHT_WAY).findPath(query), rivals.race(query));
      rivals.grid.fillBlocked(random.nextInt(SIDE - 9), random.nextInt(SIDE - 9), 9, 1, true);
    }
    rivals.check(0.03, 0.15);
  }

  /** Walls run along the shared lines, beside them and across them, by the offset. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 7})
  void inRoomsWithThinWallsLedgesAndTolls(int offset) {
    Random random = new Random(offset);
    Grid grid = new Grid(150, 150);
    Edge[] doors = {Edge.OPEN, Edge.OPEN, Edge.OPEN, Edge.LEDGE, Edge.of(6, 1)};
    for (int line = offset; line < 149; line += 8) {
      for (int along = 0; along < 150; along++) {
        boolean door = (along + 8 - offset) % 8 == 1 + (line + along / 8) % 5;
        grid.setEdge(line, along, line + 1, along, door ? doors[random.nextInt(5)] : Edge.WALL);
        grid.setEdge(along, line + 1, along, line, door ? doors[random.nextInt(5)] : Edge.WALL);
      }
    }
    new Rivals(grid).raceAtRandom(new PathQuery()).check(0.02, 0.15);
  }

  @Test
  void fromAndToARingOfDearCellsOnASharedLine() {
    Grid grid = new Grid(112, 112);
    grid.fillCost(48, 13, 15, 17, 1000);
    grid.fillCost(49, 14, 13, 15, 1);
    Rivals rivals = new Rivals(grid, Movement.of(FOUR_WAY));
    assertEquals(99, rivals.race(new PathQuery().from(48, 23).to(90, 78)).cost(), 2);
    for (int y = 13; y < 30; y++) {
      for (int x : new int[] {47, 48, 49, 62}) {
        rivals.race(new PathQuery().from(x, y).to(90, 78));
        rivals.race(new PathQuery().from(2, 100).to(x, y));
      }
    }
    rivals.check(0.01, 0.10);
  }

  @Test
  void betweenEndsOffTheRoadsAndAroundTheTilesCorners() {
    Grid grid = new Grid(130, 130);
    grid.fillCost(0, 0, 130, 130, 10);
    for (int line = 3; line < 130; line += 13) {
      grid.fillCost(line, 0, 1, 130, 1);
      grid.fillCost(0, line + 2, 130, 1, 1);
    }
    Random random = new Random(4);
    Rivals rivals = new Rivals(grid);
    int[] ends = new int[4];
    for (int i = 0; i < 2 * TRIPS; i++) {
      for (int j = 0; j < ends.length; j++) {
        ends[j] = TILE * (1 + random.nextInt(7)) + random.nextInt(5) - 2;
      }
      rivals.race(new PathQuery().from(ends[0], ends[1]).to(ends[2], ends[3]));
    }
    rivals.check(0.02, 0.15);
  }

  @Test
  void roundOneZoneOfAnySizeAndDanger() {
    Random random = new Random(5);
    Rivals rivals = new Rivals(Grids.painted(new Grid(130, 100), Landscape.LAND));
    for (int i = 0; i < TRIPS; i++) {
      int radius = 3 + random.nextInt(35);
      int danger = 2 + random.nextInt(30);
      StepCost zone =
          (x, y, toX, toY, cost) ->
              (toX - 65) * (toX - 65) + (toY - 50) * (toY - 50) < radius * radius
                  ? cost + danger
                  : cost;
      rivals.race(new PathQuery().from(2, 30 + random.nextInt(40)).to(127, 50).stepCost(zone));
    }
    rivals.check(0.03, 0.15);
  }

  @Test
  void whereTurnsAreMostOfTheCostTheSearchIsExact() {
    Rivals rivals = new Rivals(Grids.painted(new Grid(SIDE, 80), Landscape.LAND));
    rivals.race(new PathQuery().from(0, 0).to(150, 60).turnCost(500));
    assertEquals(SearchMethod.FALLBACK, Access.solver(rivals.finder).method());
    assertEquals(0, rivals.extra.getMax(), 1e-9);
  }

  @Test
  void withOrClosestALimitOnExpansionsEndsOnTheWay() {
    Grid grid = Grids.painted(new Grid(SIDE, SIDE), Landscape.LAND);
    Pathfinder finder = new HierarchicalSearch(grid, EIGHT_WAY);
    Problem problem = new Problem(grid, EIGHT_WAY, new Cell(3, 5), new Cell(190, 180));
    problem.orClosest = true;
    problem.avoided = Set.of(new Cell(20, 20));
    int needed = finder.findPath(problem.query().maxExpansions(10_000)).expansions();
    assertEquals(SearchMethod.FAST, Access.solver(finder).method());
    for (int limit = 0; limit < needed; limit += 7) {
      GridPath path = finder.findPath(problem.query().maxExpansions(limit));
      assertEquals(PathStatus.LIMIT_REACHED, path.status());
      Dijkstra.checkSteps(problem, path);
      assertTrue(limit < needed / 2 || path.endX() + path.endY() > 100, path::toString);
    }
  }

  /**
   * A cluster keeps the rows that an edit leaves true, and an edit beside a line moves its doors.
   */
  @Property(tries = 25, seed = "1")
  void acrossClustersOnAnyBoardEditsLeaveNoTrace(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    int width = 11 * TILE + random.nextInt(4) - 1;
    World world =
        World.on(random, Grids.painted(Grids.town(random, width, 130), Landscape.LAND))
            .addFences(random, random.nextInt(500));
    Rivals rivals = new Rivals(world.grid, world.movement());
    rivals.finder.prepare();
    for (int i = 0; i < 3; i++) {
      for (int edits = 0; edits < 40; edits++) {
        world.edit(random);
      }
      Problem problem = Problem.plain(random, world);
      GridPath path = rivals.race(problem.query());
      assertSameAnswer(
          new HierarchicalSearch(world.grid, world.movement()).findPath(problem.query()), path);
      if (path.found()) {
        Dijkstra.checkSteps(problem, path);
        assertTrue(Access.solver(rivals.finder).method() != SearchMethod.FALLBACK);
        assertAtMost(0.15, rivals.extra.getMax(), "extra cost");
      }
    }
  }
}
