package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract's boards and kinds of goal, in examples whose answers need no oracle. */
public abstract class PathfinderBoards extends PathfinderSlices {
  @ParameterizedTest
  @CsvSource({
    "ODD_ROWS,     2 1 1/1 0 1/2 1 1",
    "EVEN_ROWS,    1 1 2/1 0 1/1 1 2",
    "ODD_COLUMNS,  2 1 2/1 0 1/1 1 1",
    "EVEN_COLUMNS, 1 1 1/1 0 1/2 1 2"
  })
  void aHexHasSixNeighbors(HexLayout layout, String steps) {
    Pathfinder finder = finder(new Grid(3, 3), Movement.hex(layout));
    String[] expected = steps.split("[ /]");
    for (int i = 0; i < 9; i++) {
      double cost = Double.parseDouble(expected[i]);
      assertEquals(cost, finder.findPath(1, 1, i % 3, i / 3).cost());
      assertEquals(
          cost == 2 ? 1 : 0, finder.findPath(query(1, 1, i % 3, i / 3).within(1.9)).cost());
    }
  }

  @ParameterizedTest
  @CsvSource({"1,7", "1.5,8.5", "1.95,9.85", "2,10"})
  void aDiagonalCostsWhatTheMovementSays(double diagonal, double cost) {
    Movement movement = Movement.of(EIGHT_WAY).withDiagonalCost(diagonal);
    Dijkstra.assertCost(cost, finder(new Grid(9, 9), movement).findPath(0, 0, 7, 3).cost());
  }

  @Property(tries = 400, seed = "14")
  void everyBoardsOwnHeuristicLeadsStraightOverOpenGround(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = new World(new Grid(80, 60), Board.random(random));
    world.wrap(random.nextBoolean(), random.nextBoolean());
    Problem problem = Problem.plain(random, world);
    GridPath path = finder(world.grid, world.movement()).findPath(problem.query());
    assertTrue(path.found());
    assertTrue(
        path.expansions() <= 3 * path.size() + 100, () -> path.expansions() + " for " + problem);
  }

  @Test
  void seamsJoinStepsFootprintsRangesNearnessAndSight() {
    Grid grid = Grid.fromRows("...#....", "...#....");
    grid.setWrap(true, false);
    Pathfinder finder = finder(grid, FOUR_WAY);
    assertEquals(
        "FOUND, cost 3.0 (1, 0) (0, 0) (7, 0) (6, 0)", finder.findPath(1, 0, 6, 0).toString());
    assertEquals(3, finder.findPath(query(0, 0, 5, 0).unitSize(2, 2)).cost());
    assertEquals(1, finder.findPath(query(1, 0, 6, 0).within(2).inSight()).cost());
    assertEquals(new Cell(0, 0), last(finder.findPath(query(1, 0, 6, 0).maxCost(1).orClosest())));
    grid.setWrap(false, true);
    assertFalse(finder.isConnected(1, 0, 6, 0));
  }

  @Test
  void everyThinGridThatWrapsMatchesDijkstra() {
    Random random = new Random(7);
    for (int i = 0; i < 1500; i++) {
      Grid grid = Grids.random(random, 1 + i % 3, 1 + i / 3 % 4);
      World world = new World(grid, Board.random(random));
      world.wrap(i % 7 != 0, i % 5 != 0);
      Problem problem = Problem.withAllOptions(random, world);
      new Dijkstra(problem).check(finder(grid, world.movement()).findPath(problem.query()), 1);
    }
  }

  @ParameterizedTest
  @CsvSource({"ODD_ROWS,4,3", "EVEN_ROWS,4,1", "ODD_COLUMNS,3,4", "EVEN_COLUMNS,5,4"})
  void hexesThatDoNotFitAcrossASeamAreRefused(HexLayout layout, int width, int height) {
    Grid grid = new Grid(width, height);
    Pathfinder finder = finder(grid, Movement.hex(layout));
    GridPath path = finder.findPath(0, 0, 2, 0);
    String before = path.toString();
    grid.setWrap(true, true);
    String cause = width % 2 == 1 ? "width" : "height";
    assertBadValue(cause, () -> finder(grid, Movement.hex(layout)));
    assertBadValue(cause, () -> finder.findPath(0, 0, 1, 0, path));
    assertBadValue(cause, () -> finder.begin(query(0, 0, 1, 0), path));
    assertBadValue(cause, () -> finder.isConnected(0, 0, 1, 0));
    assertEquals(before, path.toString());
    grid.setWrap(width % 2 == 0, height % 2 == 0);
    assertTrue(finder.findPath(0, 0, 2, 0).found());
  }

  @Test
  void aLinkIsOneWayAtItsOwnCostWhileItsEndsAreOpen() {
    Grid grid = Grid.fromRows(".2#9.");
    grid.link(1, 0, 3, 0, 7);
    grid.link(1, 0, 3, 0, 0.25);
    Pathfinder finder = finder(grid, FOUR_WAY);
    GridPath path = finder.findPath(0, 0, 4, 0);
    assertEquals("0.0 2.0 link 2.25 3.25", costs(path));
    assertOutside("index is 4", () -> path.costAt(4));
    assertOutside("index is -1", () -> path.isLink(-1));
    assertFalse(finder.isConnected(4, 0, 0, 0));
    assertEquals(
        "0.0 4.0 link 4.5 6.5",
        costs(finder.findPath(query(0, 0, 4, 0).stepCost((x, y, toX, toY, cost) -> 2 * cost))));
    assertFalse(finder.findPath(query(0, 0, 4, 0).avoiding((x, y) -> x == 3)).found());
    grid.setBlocked(1, 0, true);
    assertFalse(finder.isConnected(0, 0, 4, 0));
    assertEquals("0.0 link 0.25 1.25", costs(finder.findPath(1, 0, 4, 0)));
    grid.setBlocked(1, 0, false);
    grid.setBlocked(3, 0, true);
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(0, 0, 4, 0).status());
    grid.setBlocked(3, 0, false);
    assertTrue(finder.isConnected(0, 0, 4, 0));
    grid.unlink(1, 0, 3, 0);
    assertFalse(finder.isConnected(0, 0, 4, 0));
    assertEquals("0.0 2.0 link 2.25 3.25", costs(path));
  }

  private static String costs(GridPath path) {
    return IntStream.range(0, path.size())
        .mapToObj(i -> (path.isLink(i) ? "link " : "") + path.costAt(i))
        .collect(Collectors.joining(" "));
  }

  @Test
  void estimatesAllowForStairsAndStillGuide() {
    Grid grid = Grid.of(302, 100, (x, y) -> x % 101 != 100);
    for (int stair = 0; stair < 20; stair++) {
      int x = 101 * (stair % 2) + 5 + stair * 37 % 90;
      int y = 5 + stair * 53 % 90;
      grid.link(x, y, x + 101, y, 1);
      grid.link(x + 101, y, x, y, 1);
    }
    GridPath path = finder(grid, EIGHT_WAY).findPath(2, 2, 299, 97);
    assertEquals(2, IntStream.range(0, path.size()).filter(path::isLink).count());
    assertAtMost(1500, path.expansions(), "expansions");
    grid.fillBlocked(200, 0, 102, 99, true);
    assertEquals(0, finder(grid, EIGHT_WAY).findPath(2, 2, 299, 99).expansions());
  }

  @Test
  void turnsArePaidByTheAngle() {
    Grid grid = new Grid(6, 3);
    Pathfinder fourWay = finder(grid, FOUR_WAY);
    PathQuery query = query(0, 0, 2, 1).turnCost(0.5);
    assertEquals(4, fourWay.findPath(query).cost());
    assertEquals("0.0 1.0 2.0 4.0", costs(fourWay.findPath(query.facing(1, 0))));
    assertEquals("0.0 2.0 4.0 5.0", costs(fourWay.findPath(query.facing(-1, 0))));
    assertEquals(4, fourWay.findPath(query.facing(0, 0)).cost());
    Pathfinder hexes = finder(grid, Movement.hex(HexLayout.ODD_ROWS));
    assertEquals(3.5, hexes.findPath(query(0, 0, 2, 0).turnCost(0.5).facing(-1, 0)).cost());
    assertBadValue("facing", () -> hexes.findPath(query(0, 0, 2, 0).turnCost(1).facing(1, 1)));
    grid.link(1, 0, 5, 2, 1);
    assertEquals(
        "0.0 1.0 link 2.0 3.0",
        costs(fourWay.findPath(query(0, 0, 4, 2).turnCost(9).facing(1, 0))));
  }

  @Test
  void theGoalWithTheLowestCostPlusExtraWins() {
    Pathfinder finder = finder(new Grid(9, 1), FOUR_WAY);
    PathQuery query = new PathQuery().from(2, 0).orTo(2, 0, 6.01).orTo(1, 0, 5.01).orTo(7, 0, 1);
    assertEquals(5, finder.findPath(query).cost());
    assertEquals(new Cell(7, 0), last(finder.findPath(query.maxCost(5))));
    assertEquals(new Cell(2, 0), last(finder.findPath(query.maxCost(0.5))));
    assertEquals(new Cell(6, 0), last(finder.findPath(query.maxCost(9).toAny((x, y) -> x > 5))));
    assertEquals(new Cell(0, 0), last(finder.findPath(query.orTo(0, 0, 1.99))));
    assertEquals(new Cell(8, 0), last(finder.findPath(query.to(8, 0))));
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(query.toAny((x, y) -> false)).status());
  }

  @Test
  void anArcherDoesNotStopBehindAWall() {
    Pathfinder finder = finder(Grid.fromRows("..#.#", "..#..", "....."), FOUR_WAY);
    PathQuery query = query(0, 0, 4, 0).within(4);
    assertEquals(0, finder.findPath(query).cost());
    assertEquals(new Cell(3, 2), last(finder.findPath(query.inSight())));
    assertEquals(0, finder.findPath(query.inSight(false)).cost());
  }

  @Test
  void fleeingEndsOutOfRangeOfAllThreats() {
    Pathfinder finder = finder(new Grid(12, 1), FOUR_WAY);
    PathQuery query = query(3, 0, 1, 0).orTo(6, 0).beyond(3);
    assertEquals(new Cell(10, 0), last(finder.findPath(query)));
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(query.beyond(5)).status());
    assertEquals(new Cell(11, 0), last(finder.findPath(query.orClosest())));
    assertEquals(new Cell(2, 0), last(finder.findPath(query.within(1))));
    assertEquals(new Cell(1, 0), last(finder.findPath(query.beyond(3).exactly())));
  }

  @Test
  void aUnitInsideABuildingWalksOutByTheCheapestWay() {
    Grid grid = Grid.fromRows("#######", ".#####.", "#######");
    Pathfinder finder = finder(grid, FOUR_WAY);
    PathQuery query = new PathQuery().from(2, 1).toOpenGround();
    assertEquals("FOUND, cost 2.0 (2, 1) (1, 1) (0, 1)", finder.findPath(query).toString());
    assertEquals(new Cell(6, 1), last(finder.findPath(query.avoiding((x, y) -> x == 0))));
    assertEquals(1, finder.findPath(query.from(6, 1)).size());
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(query.unitSize(2, 1)).status());
    for (PathQuery undone :
        List.of(
            new PathQuery().toOpenGround().to(0, 1),
            new PathQuery().toOpenGround().orTo(0, 1),
            new PathQuery().toOpenGround().toAny((x, y) -> x == 0))) {
      assertEquals(PathStatus.UNREACHABLE, finder.findPath(undone.from(2, 1)).status());
    }
  }

  @Test
  void resetRemovesEveryOption() {
    Pathfinder finder = finder(Grid.fromRows("..#.", "...."), FOUR_WAY);
    PathQuery query =
        query(0, 0, 1, 1).toAny((x, y) -> true).beyond(2).inSight().turnCost(3).facing(-1, 0);
    assertEquals(5, finder.findPath(query.reset().from(0, 0).orTo(3, 0)).cost());
    assertEquals(0, finder.findPath(query.within(3)).cost());
    assertEquals(1, finder.findPath(query.exactly().to(1, 0).turnCost(1)).cost());
    assertBadValue("no goal", () -> finder.findPath(query.toOpenGround().reset().from(0, 0)));
  }
}
