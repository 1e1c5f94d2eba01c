package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_CUT_CORNERS;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_SQUEEZE;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Dijkstra.assertCost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.motion.LineOfSight;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edges by example. The solvers' contract compares them with Dijkstra on random worlds. */
class EdgeTest {
  private static final double CLOSED = Double.POSITIVE_INFINITY;
  private static final double ROOT_TWO = Math.sqrt(2);

  private static double cost(Grid grid, NeighborPolicy policy, int x, int y, int toX, int toY) {
    return new AStar(grid, policy).findPath(x, y, toX, toY).cost();
  }

  private static void setColumn(Grid grid, int x, int top, int bottom, Edge edge) {
    for (int y = top; y <= bottom; y++) {
      grid.setEdge(x, y, x + 1, y, edge);
    }
  }

  @Test
  void anEdgeHasACostForEachWay() {
    Grid grid = Grid.fromRows(".3");
    grid.setEdge(0, 0, 1, 0, Edge.of(2.004, 0.5));
    assertEquals(2, grid.edgeCost(0, 0, 1, 0));
    assertEquals(0.5, grid.edgeCost(1, 0, 0, 0));
    assertEquals(5, cost(grid, FOUR_WAY, 0, 0, 1, 0));
    assertEquals(1.5, cost(grid, FOUR_WAY, 1, 0, 0, 0));
    PathQuery doubled =
        new PathQuery().from(0, 0).to(1, 0).stepCost((x, y, toX, toY, cost) -> 2 * cost);
    assertEquals(8, new AStar(grid, FOUR_WAY).findPath(doubled).cost());
  }

  @Test
  void aLedgeLeadsOneWay() {
    Grid grid = new Grid(200, 3);
    setColumn(grid, 63, 0, 2, Edge.LEDGE);
    Pathfinder finder = new AStar(grid, EIGHT_WAY);
    assertTrue(finder.isConnected(0, 0, 199, 2));
    assertFalse(finder.isConnected(199, 2, 0, 0));
    assertEquals(CLOSED, grid.edgeCost(64, 1, 63, 1));
    assertEquals(0, finder.findPath(199, 2, 0, 0).expansions());
  }

  @Test
  void aDiagonalNeedsItsWaysRound() {
    Grid grid = new Grid(2, 2);
    grid.setEdge(0, 0, 1, 0, Edge.FENCE);
    assertEquals(2, cost(grid, EIGHT_WAY, 0, 0, 1, 1));
    assertCost(ROOT_TWO, cost(grid, EIGHT_WAY_CUT_CORNERS, 0, 0, 1, 1));
    grid.setBlocked(0, 1, true);
    assertEquals(CLOSED, cost(grid, EIGHT_WAY_CUT_CORNERS, 0, 0, 1, 1));
    assertCost(ROOT_TWO, cost(grid, EIGHT_WAY_SQUEEZE, 0, 0, 1, 1));
    grid.setEdge(0, 1, 1, 1, Edge.FENCE);
    assertEquals(CLOSED, cost(grid, EIGHT_WAY_SQUEEZE, 0, 0, 1, 1));
  }

  @Test
  void noRiverIsCrossedForFree() {
    Grid grid = new Grid(2, 2);
    grid.setEdge(0, 0, 1, 0, Edge.of(0.25, 0.25));
    assertCost(ROOT_TWO + 0.25, cost(grid, EIGHT_WAY, 0, 0, 1, 1));
    setColumn(grid, 0, 0, 1, Edge.of(3, 3));
    assertCost(ROOT_TWO + 3, cost(grid, EIGHT_WAY_SQUEEZE, 0, 0, 1, 1));
  }

  @Test
  void anEdgeBetweenDiagonalCellsCountsOnlyWhereTheyShareASide() {
    Grid grid = Grid.fromRows("#.", ".#");
    grid.setEdge(1, 0, 0, 1, Edge.WALL);
    assertCost(ROOT_TWO, cost(grid, EIGHT_WAY_SQUEEZE, 1, 0, 0, 1));
    assertFalse(new AStar(grid, Movement.hex(HexLayout.ODD_ROWS)).isConnected(1, 0, 0, 1));
  }

  @Test
  void aBigUnitNeverStandsAstrideAFenceAndPaysTheDearestToll() {
    Grid grid = new Grid(5, 2);
    grid.setEdge(2, 0, 3, 0, Edge.of(1, 0));
    grid.setEdge(2, 1, 3, 1, Edge.of(4, 0));
    PathQuery tank = new PathQuery().from(0, 0).to(3, 0).unitSize(2, 2);
    // Each of its two columns crosses.
    assertEquals(3 + 2 * 4, new AStar(grid, EIGHT_WAY).findPath(tank).cost());
    assertEquals(3 + 2 * 4, cost(grid.view(2, 2), EIGHT_WAY, 0, 0, 3, 0));
    grid.setEdge(1, 0, 1, 1, Edge.FENCE);
    assertTrue(grid.view(2, 2).isBlocked(1, 0));
    assertFalse(grid.view(2, 1).isBlocked(1, 0));
  }

  @Test
  void anEdgeLiesAcrossASeamToo() {
    Grid grid = new Grid(6, 1);
    assertBadValue("not neighbours", () -> grid.setEdge(5, 0, 0, 0, Edge.LEDGE));
    grid.setWrap(true, false);
    grid.setEdge(5, 0, 0, 0, Edge.LEDGE);
    assertEquals(1, cost(grid, FOUR_WAY, 5, 0, 0, 0));
    assertEquals(5, cost(grid, FOUR_WAY, 0, 0, 5, 0));
  }

  @ParameterizedTest
  @EnumSource(Solvers.class)
  void aGoalThatFencesSealOffIsKnownWithoutASearch(Solvers kind) {
    Grid grid = new Grid(200, 200);
    Pathfinder finder = kind.on(grid, EIGHT_WAY);
    setColumn(grid, 150, 0, 199, Edge.FENCE);
    GridPath path = finder.findPath(0, 0, 190, 9);
    assertEquals(PathStatus.UNREACHABLE, path.status());
    assertEquals(0, path.expansions());
    grid.setEdge(150, 199, 151, 199, Edge.OPEN);
    assertTrue(finder.findPath(0, 0, 190, 9).found());
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void aFenceTurnsJumpsOffOnlyBesideIt(NeighborPolicy policy) {
    Grid grid = Grids.town(new Random(2), 300, 300);
    grid.fillBlocked(0, 0, 20, 20, false);
    grid.fillBlocked(280, 280, 20, 20, false);
    Pathfinder finder = new JumpPointSearch(grid, policy);
    int without = finder.findPath(0, 0, 299, 299).expansions();
    setColumn(grid, 150, 100, 104, Edge.FENCE);
    assertAtMost(1.1 * without + 40, finder.findPath(0, 0, 299, 299).expansions(), "expansions");
  }

  @Test
  void badEdgesAreRefusedAndChangeNothing() {
    Grid grid = new Grid(3, 3);
    assertBadValue(
        "(0, 0) and (2, 0) are not neighbours", () -> grid.setEdge(0, 0, 2, 0, Edge.WALL));
    assertBadValue("not neighbours", () -> grid.setEdge(1, 1, 1, 1, Edge.WALL));
    assertBadValue("not neighbours", () -> grid.edgeCost(0, 0, 1, 2));
    assertOutside("second cell (3, 0)", () -> grid.setEdge(2, 0, 3, 0, Edge.WALL));
    assertBadValue("edge must not be null", () -> grid.setEdge(0, 0, 1, 0, null));
    assertBadValue("opacity must not be null", () -> grid.setOpacity(0, 0, null));
    assertOutside("(0, 3)", () -> grid.setOpacity(0, 3, Opacity.CLEAR));
    grid.setEdge(0, 0, 1, 0, Edge.OPEN);
    grid.setOpacity(0, 0, Opacity.IF_BLOCKED);
    assertEquals(0, grid.version());
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -0.01, 10_000.01, Double.NEGATIVE_INFINITY})
  void aCostOutOfRangeIsRefused(double cost) {
    assertBadValue("there is " + cost, () -> Edge.of(cost, 0));
    assertBadValue("back is " + cost, () -> Edge.of(0, cost));
  }

  @Test
  void edgesAreValues() {
    assertEquals(Edge.of(0, 10_000), Edge.of(0.001, 10_000.004));
    assertEquals(Edge.WALL, Edge.of(CLOSED, CLOSED).opaque());
    assertEquals(Edge.LEDGE.hashCode(), Edge.of(0, CLOSED).hashCode());
    assertNotEquals(Edge.FENCE, Edge.WALL);
    assertEquals(
        "opaque edge of 1.5 there and Infinity back", Edge.of(1.5, CLOSED).opaque().toString());
  }

  @Test
  void warmEditsAllocateNothing() {
    Grid grid = new Grid(100, 100);
    Pathfinder finder = new JumpPointSearch(grid.view(2, 2), EIGHT_WAY);
    Edge[] edges = {Edge.WALL, Edge.of(2, 1), Edge.LEDGE, Edge.OPEN};
    Grid chunk = Grid.fromRows("#2", "..");
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          for (Edge edge : edges) {
            grid.setEdge(50, 50, 51, 50, edge);
            grid.setOpacity(9, 9, edge == Edge.WALL ? Opacity.CLEAR : Opacity.OPAQUE);
            grid.paste(chunk, edge == Edge.WALL ? 20 : 21, 20);
            finder.findPath(0, 0, 98, 98, path);
          }
        });
  }

  @Test
  void opaqueEdgesAndCellsHideAndOthersDoNot() {
    Grid grid = Grid.fromRows("..#..");
    LineOfSight sight = new LineOfSight(grid, EIGHT_WAY);
    assertFalse(sight.canSee(0, 0, 4, 0));
    grid.setOpacity(2, 0, Opacity.CLEAR);
    grid.setEdge(0, 0, 1, 0, Edge.FENCE);
    assertTrue(sight.canSee(0, 0, 4, 0));
    grid.setOpacity(3, 0, Opacity.OPAQUE);
    assertTrue(sight.canSee(0, 0, 3, 0));
    assertFalse(sight.canSee(0, 0, 4, 0));
    assertFalse(grid.isEdgeOpaque(1, 0, 0, 0));
    grid.setEdge(0, 0, 1, 0, Edge.OPEN.opaque());
    assertTrue(grid.isEdgeOpaque(1, 0, 0, 0));
    assertFalse(sight.canSee(0, 0, 1, 0));
    assertFalse(sight.canSee(1, 0, 0, 0));
    grid.setBlocked(2, 0, false);
    assertEquals(Opacity.CLEAR, grid.opacity(2, 0));
  }

  /** Whatever a line's slope, walls that seal a cell off from another also hide it. */
  @Property(tries = 300, seed = "1")
  void sightIsTheSameBothWaysAndPassesNoClosedWall(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = new Grid(2 + random.nextInt(9), 2 + random.nextInt(9));
    World world = new World(grid, Board.random(random));
    for (Cell at : Grids.cells(grid)) {
      for (Board.Step step : world.board.steps(at.x(), at.y())) {
        if (random.nextInt(4) == 0) {
          world.fences.set(at.x(), at.y(), step.dx(), step.dy(), CLOSED, CLOSED, true);
        }
      }
    }
    LineOfSight sight = new LineOfSight(grid, world.movement());
    Pathfinder finder = new AStar(grid, world.movement());
    Cell from = Grids.cell(random, grid);
    for (Cell to : Grids.cells(grid)) {
      boolean sees = sight.canSee(from.x(), from.y(), to.x(), to.y());
      assertEquals(
          sees,
          sight.canSee(to.x(), to.y(), from.x(), from.y()),
          () -> from + " " + to + " " + world);
      assertTrue(!sees || finder.isConnected(from.x(), from.y(), to.x(), to.y()), world::toString);
    }
  }
}
