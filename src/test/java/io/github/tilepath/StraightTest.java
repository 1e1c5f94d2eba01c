package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Paths that keep to the lines between their bends. */
class StraightTest {
  private static List<Pathfinder> finders(Grid grid, Movement movement) {
    return List.of(
        Pathfinder.of(grid, movement),
        new AStar(grid, movement),
        new JumpPointSearch(grid, movement),
        new HierarchicalSearch(grid, movement));
  }

  /** How far the cells between two indices lie from the line between those, at most. */
  private static double stray(Board board, GridPath path, int from, int to) {
    double[] one = centre(board, path, from);
    double[] other = centre(board, path, to);
    double most = 0;
    for (int i = from + 1; i < to; i++) {
      double[] at = centre(board, path, i);
      double area = (at[0] - one[0]) * (other[1] - one[1]) - (at[1] - one[1]) * (other[0] - one[0]);
      most = Math.max(most, Math.abs(area) / Math.hypot(other[0] - one[0], other[1] - one[1]));
    }
    return most;
  }

  private static double[] centre(Board board, GridPath path, int index) {
    boolean columns =
        board.layout == HexLayout.ODD_COLUMNS || board.layout == HexLayout.EVEN_COLUMNS;
    boolean odd = board.layout == HexLayout.ODD_COLUMNS || board.layout == HexLayout.ODD_ROWS;
    int along = columns ? path.y(index) : path.x(index);
    int line = columns ? path.x(index) : path.y(index);
    return board.isHex()
        ? new double[] {along + ((line % 2 == 1) == odd ? 0.5 : 0), line * Math.sqrt(0.75)}
        : new double[] {along, line};
  }

  @Property(tries = 500, seed = "1")
  void itChangesNoExactCostUnderAnyOptions(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    Problem problem = Problem.withAllOptions(random, world);
    Pathfinder finder = Solvers.any(random).on(world.grid, world.movement());
    new Dijkstra(problem).check(finder.findPath(problem.query().straight()), 1);
  }

  @Property(tries = 250, seed = "5")
  void onLevelGroundItChangesNoCost(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    int width = 1 + random.nextInt(140);
    Grid grid =
        Grids.walled(random, width, 141 - width, random.nextInt(4) * random.nextInt(8) / 100.0);
    World world = World.on(random, grid);
    if (random.nextInt(4) == 0) {
      world.addFences(random);
    }
    Pathfinder finder = new JumpPointSearch(grid, world.movement());
    for (int i = 0; i < 3; i++) {
      Problem problem = Problem.plain(random, world);
      problem.orClosest = true;
      GridPath path = finder.findPath(problem.query().straight());
      Dijkstra.checkSteps(problem, path);
      assertEquals(finder.findPath(problem.query()).cost(), path.cost(), problem::toString);
    }
  }

  @Property(tries = 60, seed = "2")
  void longPathsStayLegalAndGrowNoDearer(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world =
        World.on(
            random,
            random.nextBoolean() ? Grids.town(random, 120, 90) : Grids.random(random, 90, 70));
    Problem problem = Problem.plain(random, world).addUnitRules(random);
    problem.orClosest = true;
    for (Pathfinder finder : finders(world.grid, world.movement())) {
      GridPath path = finder.findPath(problem.query().straight());
      Dijkstra.checkSteps(problem, path);
      assertAtMost(finder.findPath(problem.query()).cost(), path.cost(), "the cost");
    }
  }

  @Property(tries = 150, seed = "3")
  void onOpenGroundNoCellStraysFromTheLine(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Board board = Board.random(random);
    Grid grid = new Grid(1 + random.nextInt(150), 1 + random.nextInt(150));
    Problem problem = Problem.plain(random, new World(grid, board));
    problem.stepCost = random.nextInt(4) == 0 ? (x, y, toX, toY, cost) -> cost + 1 : null;
    for (Pathfinder finder : finders(grid, board.movement())) {
      GridPath path = finder.findPath(problem.query().straight(!board.isHex()));
      assertAtMost(0.75, stray(board, path, 0, path.size() - 1), board + " " + path);
    }
  }

  @Property(tries = 150, seed = "4")
  void aPathThroughADoorIsStraightOnBothSides(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Board board = Board.random(random);
    Grid grid = new Grid(61, 60);
    // Any edge or cost takes another way through the code, and the path must not show it.
    grid.setEdge(0, 0, 1, 0, random.nextBoolean() ? Edge.OPEN : Edge.FENCE);
    grid.fillBlocked(30, 0, 1, 60, true);
    grid.setBlocked(30, 1 + random.nextInt(58), false);
    PathQuery query = new PathQuery().straight();
    query.stepCost(random.nextInt(3) == 0 ? (x, y, toX, toY, cost) -> cost + 1 : null);
    query.from(random.nextInt(25), 1 + random.nextInt(58));
    query.to(60 - random.nextInt(25), 1 + random.nextInt(58));
    Pathfinder finder = Solvers.any(random).on(grid, board.movement());
    GridPath path =
        (random.nextBoolean() ? finder : Pathfinder.of(grid, board.movement())).findPath(query);
    int door = 0;
    while (path.x(door) != 30) {
      door++;
    }
    assertAtMost(1.8, stray(board, path, 0, door), board + "\n" + grid.toString(path));
    assertAtMost(
        1.8, stray(board, path, door, path.size() - 1), board + "\n" + grid.toString(path));
  }

  @Test
  void onHexesAPathKeepsToItsColumnUnasked() {
    for (HexLayout layout : List.of(HexLayout.ODD_ROWS, HexLayout.EVEN_ROWS)) {
      for (Pathfinder finder : finders(new Grid(3, 21), Movement.hex(layout))) {
        for (int x = 0; x < 3; x++) {
          for (int[] ends : new int[][] {{0, 4}, {1, 19}, {20, 0}}) {
            for (Cell cell : finder.findPath(x, ends[0], x, ends[1])) {
              assertEquals(x, cell.x());
            }
          }
        }
      }
    }
  }

  @Test
  void withFourDirectionsAPathTakesTheSideOfEachWallThatIsNearTheLine() {
    Grid grid = new Grid(60, 60);
    for (int i = 0; i < 36; i++) {
      grid.fillBlocked(4 + i % 6 * 10, 4 + i / 6 * 10, 3, 3, true);
    }
    for (Pathfinder finder : finders(grid, Movement.of(NeighborPolicy.FOUR_WAY))) {
      GridPath path = finder.findPath(new PathQuery().from(59, 0).to(0, 59).straight());
      assertAtMost(4, stray(Board.of(EIGHT_WAY), path, 0, path.size() - 1), grid.toString(path));
    }
  }

  @Test
  void aLineCrossesASeam() {
    Grid grid = new Grid(40, 9);
    grid.setWrap(true, false);
    GridPath path =
        new AStar(grid, EIGHT_WAY).findPath(new PathQuery().from(34, 0).to(6, 4).straight());
    assertEquals(new Cell(0, 2), new Cell(path.x(6), path.y(6)));
  }

  @Test
  void bothSidesOfALinkAreStraight() {
    Grid grid = new Grid(13, 11);
    grid.fillBlocked(0, 5, 13, 1, true);
    grid.link(12, 4, 0, 6, 1);
    GridPath path =
        new AStar(grid, EIGHT_WAY).findPath(new PathQuery().from(0, 0).to(12, 10).straight());
    assertTrue(path.isLink(13));
    assertAtMost(0.5, stray(Board.of(EIGHT_WAY), path, 0, 12), "before the link");
    assertAtMost(0.5, stray(Board.of(EIGHT_WAY), path, 13, 25), "after the link");
  }

  @Test
  void resetSwitchesItOff() {
    Pathfinder finder = new AStar(new Grid(20, 9), EIGHT_WAY);
    assertEquals(
        finder.findPath(0, 0, 19, 8).toString(),
        finder.findPath(new PathQuery().straight().reset().from(0, 0).to(19, 8)).toString());
  }

  @Test
  void itAllocatesNothing() {
    Grid grid = Grids.town(new Random(1), 100, 100);
    Pathfinder finder = new JumpPointSearch(grid, EIGHT_WAY);
    PathQuery query = new PathQuery().from(0, 0).to(99, 70).orClosest().straight();
    GridPath path = new GridPath();
    assertNoGarbage(() -> finder.findPath(query, path));
  }
}
