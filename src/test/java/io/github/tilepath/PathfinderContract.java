package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every {@link Pathfinder} must do: all that it inherits, and these examples. */
public abstract class PathfinderContract extends PathfinderBoards {
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/cases.tsv", delimiter = '\t', numLinesToSkip = 1, nullValues = "-")
  void smallCases(
      String what,
      String rows,
      NeighborPolicy policy,
      String start,
      String goal,
      String options,
      String found,
      String end,
      Double cost) {
    Grid grid = Grid.fromRows(rows.replace('r', '.').split("/"));
    Grids.cells(grid).stream()
        .filter(cell -> rows.split("/")[cell.y()].charAt(cell.x()) == 'r')
        .forEach(cell -> grid.setCost(cell.x(), cell.y(), 0.25));
    Problem problem = new Problem(grid, policy, cell(start), cell(goal));
    for (String option : options == null ? new String[0] : options.split(" ")) {
      String[] parts = option.split("=");
      switch (parts[0]) {
        case "closest" -> problem.orClosest = true;
        case "avoid" -> problem.avoided = Set.of(cell(parts[1]));
        case "maxCost" -> problem.maxCost = Double.parseDouble(parts[1]);
        case "size" -> {
          problem.unitWidth = cell(parts[1]).x();
          problem.unitHeight = cell(parts[1]).y();
        }
        default -> fail(option);
      }
    }
    GridPath path = finder(grid, policy).findPath(problem.query());
    assertEquals(found.equals("yes"), path.found());
    assertEquals(cost == null ? Double.POSITIVE_INFINITY : cost, path.cost(), 1e-6);
    assertEquals(end == null ? null : cell(end), path.size() == 0 ? null : last(path));
    new Dijkstra(problem).check(path, 1);
  }

  private static Cell cell(String text) {
    String[] parts = text.split("[,x]");
    return new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
  }

  // Random maps are too cluttered for a unit of this size to get anywhere.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyCellOfALargeUnitMeetsWallsAndMud(boolean muddy) {
    Random random = new Random(5);
    for (NeighborPolicy policy : NeighborPolicy.values()) {
      for (int size = 0; size < 25; size++) {
        Grid grid = new Grid(24, 24);
        for (int i = 0; i < 5; i++) {
          grid.setBlocked(5 + random.nextInt(14), 5 + random.nextInt(14), true);
          grid.setCost(random.nextInt(24), random.nextInt(24), muddy ? 3 : 1);
        }
        Problem problem = new Problem(grid, policy, new Cell(0, 0), new Cell(19, 19));
        problem.unitWidth = 1 + size % 5;
        problem.unitHeight = 1 + size / 5;
        GridPath path = finder(grid, policy).findPath(problem.query());
        assertTrue(path.found());
        new Dijkstra(problem).check(path, bound());
      }
    }
  }

  @Test
  void aSealedGoalCostsNoSearch() {
    Grid grid = new Grid(200, 200);
    grid.fillBlocked(150, 0, 1, 200, true);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    for (PathQuery query :
        List.of(
            query(0, 0, 199, 9),
            query(0, 0, 199, 9).within(49),
            query(0, 0, 199, 9).orTo(160, 0).maxExpansions(1))) {
      assertEquals(PathStatus.UNREACHABLE, finder.findPath(query).status());
      assertEquals(0, finder.findPath(query).expansions());
    }
    GridPath closest = finder.findPath(query(0, 0, 199, 9).orClosest());
    assertEquals(new Cell(149, 9), last(closest));
    assertTrue(closest.expansions() < 150);
    grid.setBlocked(150, 199, false);
    assertTrue(finder.findPath(0, 0, 199, 9).found());
  }

  @Test
  void theClosestCellToAGoalAtTheEndOfTheIntRange() {
    Pathfinder finder = finder(new Grid(4, 3), EIGHT_WAY);
    assertEquals(
        new Cell(0, 0),
        last(finder.findPath(query(3, 2, Integer.MIN_VALUE, Integer.MIN_VALUE).orClosest())));
    assertEquals(
        new Cell(3, 0),
        last(
            finder.findPath(
                query(0, 2, Integer.MAX_VALUE, Integer.MIN_VALUE)
                    .orClosest()
                    .within(5)
                    .maxCost(9))));
  }

  @Test
  void aUnitThatCannotReachARingEndsNearestToIt() {
    GridPath path =
        finder(Grid.fromRows("...."), EIGHT_WAY)
            .findPath(query(2, 0, 0, 0).between(4, 6).orClosest());
    assertEquals("UNREACHABLE, cost 1.0 (2, 0) (3, 0)", path.toString());
  }

  @Test
  void limitsAndRangesIncludeTheirIrrationalEnds() {
    Pathfinder finder = finder(new Grid(9, 9), EIGHT_WAY);
    assertTrue(finder.findPath(query(0, 0, 3, 3).maxCost(3 * Math.sqrt(2))).found());
    assertFalse(finder.findPath(query(0, 0, 3, 3).maxCost(4.24264)).found());
    assertEquals(1, finder.findPath(query(0, 0, 2, 3).within(Math.sqrt(13))).size());
  }

  @Test
  void aCostLimitEndsAHopelessSearchEarly() {
    GridPath path =
        finder(new Grid(200, 200), EIGHT_WAY).findPath(query(0, 0, 199, 199).maxCost(150));
    assertEquals(PathStatus.LIMIT_REACHED, path.status());
    assertEquals(0, path.expansions());
  }

  @Test
  void rangesAndManyGoalsStillSteerTheSearch() {
    Pathfinder finder = finder(new Grid(200, 200), EIGHT_WAY);
    PathQuery many = query(100, 100, 190, 100);
    assertTrue(finder.findPath(many.orTo(5, 5)).expansions() <= 90);
    assertTrue(finder.findPath(many.within(1.5)).expansions() < 400);
    many.exactly().clearGoals();
    for (int y = 80; y < 120; y++) {
      many.orTo(190, y);
    }
    assertTrue(finder.findPath(many).expansions() <= 90);
  }

  @Test
  void badArgumentsChangeNothing() {
    Grid grid = new Grid(5, 3);
    Pathfinder finder = finder(grid, FOUR_WAY);
    GridPath path = finder.findPath(0, 0, 4, 0);
    String before = path.toString();
    GridPath sliced = new GridPath();
    finder.begin(query(0, 0, 4, 2), sliced);
    assertOutside(
        "start (-1, 0) is outside the grid: x must be from 0 to 4 and y from 0 to 2",
        () -> finder.findPath(-1, 0, 0, 0, path));
    assertOutside("goal (0, 3)", () -> finder.findPath(0, 0, 0, 3, path));
    assertOutside("start (5, 0)", () -> finder.begin(query(5, 0, 0, 0).orClosest(), path));
    assertOutside("goal (5, 0)", () -> finder.findPath(query(0, 0, 0, 0).orTo(5, 0), path));
    assertOutside("start (5, 0)", () -> finder.isConnected(5, 0, 0, 0));
    assertOutside("goal (5, 0)", () -> finder.isConnected(0, 0, 5, 0));
    assertBadValue("no start", () -> finder.findPath(new PathQuery().to(0, 0), path));
    assertBadValue("no goal", () -> finder.findPath(new PathQuery().from(0, 0), path));
    assertBadValue("path must not be null", () -> finder.findPath(0, 0, 1, 1, null));
    assertBadValue("query must not be null", () -> finder.findPath(null));
    assertBadValue("expansions is -1", () -> finder.advance(-1));
    assertBadValue("grid", () -> finder(null, FOUR_WAY));
    assertBadValue("policy", () -> finder(grid, (NeighborPolicy) null));
    assertBadValue("movement", () -> finder(grid, (Movement) null));
    assertEquals(before, path.toString());
    assertEquals(PathStatus.FOUND, finder.advance(100));
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -1, 0, 1.99, 10_000.01, Double.NEGATIVE_INFINITY})
  void aStepCostThatWouldBreakOptimalityIsRefused(double cost) {
    Pathfinder finder = finder(Grid.fromRows(".2."), FOUR_WAY);
    assertBadValue(
        "from (0, 0) to (1, 0) is " + cost + " but must be from the cell's cost, 2.0, to 10000",
        () -> finder.findPath(query(0, 0, 2, 0).stepCost((x, y, toX, toY, cellCost) -> cost)));
    assertEquals(3, finder.findPath(0, 0, 2, 0).cost());
  }

  @Test
  void aSolverOutlivesItsCallbacks() {
    Grid grid = new Grid(9, 9);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    GridPath path = finder.findPath(0, 0, 8, 5);
    String before = path.toString();
    PathQuery throwing = query(0, 0, 8, 8).avoiding((x, y) -> 10 / (x - 4) > 99);
    assertThrows(ArithmeticException.class, () -> finder.findPath(throwing, path));
    assertEquals("LIMIT_REACHED, cost Infinity", path.toString());
    finder.begin(throwing, path);
    assertThrows(ArithmeticException.class, () -> finder.advance(100));
    assertEquals(PathStatus.LIMIT_REACHED, finder.advance(100));
    for (CellPredicate reentrant :
        List.<CellPredicate>of(
            (x, y) -> finder.findPath(0, 0, 1, 1).found(),
            (x, y) -> finder.isConnected(0, 0, 1, 1),
            (x, y) -> finder.advance(1) == null)) {
      assertRefused(
          IllegalStateException.class,
          "middle of a search",
          () -> finder.findPath(query(0, 0, 8, 8).avoiding(reentrant)));
    }
    assertRefused(
        IllegalStateException.class,
        "edited",
        () ->
            finder.findPath(
                query(0, 0, 8, 8)
                    .avoiding(
                        (x, y) -> {
                          grid.setBlocked(0, 8, true);
                          return false;
                        })));
    assertEquals(before, finder.findPath(0, 0, 8, 5).toString());
  }

  @Test
  void theLifeOfASlicedSearch() {
    Grid grid = Grid.fromRows(".#...", ".#.#.", "...#.");
    Pathfinder finder = finder(grid, FOUR_WAY);
    assertRefused(IllegalStateException.class, "call begin", () -> finder.advance(1));
    PathQuery query = query(0, 0, 4, 2);
    GridPath path = finder.findPath(query);
    finder.begin(query, path);
    query.to(0, 1);
    assertEquals("IN_PROGRESS, cost Infinity", path.toString());
    assertEquals(PathStatus.IN_PROGRESS, finder.advance(1));
    assertFalse(finder.isConnected(2, 2, 1, 1));
    assertEquals(PathStatus.FOUND, finder.advance(100));
    grid.setBlocked(1, 0, false);
    finder.cancel();
    assertEquals(PathStatus.FOUND, finder.advance(100));
    assertEquals(10, path.cost());
    for (Runnable interruption :
        List.<Runnable>of(finder::cancel, () -> finder.findPath(0, 0, 1, 0))) {
      finder.begin(query.to(4, 2).orClosest(), path);
      finder.advance(0);
      interruption.run();
      assertEquals("LIMIT_REACHED, cost Infinity", path.toString());
      assertEquals(PathStatus.LIMIT_REACHED, finder.advance(100));
    }
  }

  @Test
  void theLongestSidesAtTheHighestCost() {
    for (Grid grid : List.of(new Grid(65_535, 1), new Grid(1, 65_535))) {
      grid.fillCost(0, 0, grid.width(), grid.height(), 10_000);
      GridPath path = finder(grid, EIGHT_WAY).findPath(grid.width() - 1, grid.height() - 1, 0, 0);
      assertEquals(655_340_000, path.cost());
      assertEquals(65_534, path.x(0) + path.y(0));
      assertEquals(new Cell(0, 0), last(path));
    }
  }
}
