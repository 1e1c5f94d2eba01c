package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.allocatedBy;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The values that describe boards, links, turns and goals. */
class MovementTest {
  private final Grid grid = new Grid(3, 2);
  private final Pathfinder finder = new AStar(grid, FOUR_WAY);

  @Property(tries = 100, seed = "1")
  void aPolicyAndItsMovementGiveTheSameAnswers(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.plain(random);
    Solvers kind = Solvers.any(random);
    PathQuery query = Problem.withAllOptions(random, world).query();
    assertSameAnswer(
        kind.on(world.grid, world.board.policy).findPath(query),
        kind.on(world.grid, world.movement()).findPath(query));
  }

  @Property(tries = 400, seed = "2")
  void distancesAndNeighboursAreThoseOfPathsOnOpenGround(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Movement movement =
        switch (random.nextInt(4)) {
          case 0 -> Movement.of(Grids.policy(random));
          case 1 -> Movement.of(EIGHT_WAY).withDiagonalCost(1 + random.nextInt(5) / 4.0);
          default -> Movement.hex(HexLayout.values()[random.nextInt(4)]);
        };
    Grid open = new Grid(6 + 2 * random.nextInt(4), 6 + 2 * random.nextInt(4));
    Pathfinder paths = new AStar(open, movement);
    Cell a = Grids.cell(random, open);
    Cell b = Grids.cell(random, open);
    double cost = paths.findPath(a.x(), a.y(), b.x(), b.y()).cost();
    assertEquals(cost, movement.distance(a.x(), a.y(), b.x(), b.y()));
    assertEquals(cost, movement.distance(a.x() - 8, a.y() - 6, b.x() - 8, b.y() - 6));
    open.setWrap(random.nextBoolean(), random.nextBoolean());
    assertEquals(
        paths.findPath(a.x(), a.y(), b.x(), b.y()).cost(),
        movement.distance(open, a.x(), a.y(), b.x(), b.y()));

    int count = movement.neighborCount();
    Set<Cell> seen = new HashSet<>();
    for (int i = 0; i < count; i++) {
      int x = movement.neighborX(a.x() - 5, a.y() - 5, i);
      int y = movement.neighborY(a.x() - 5, a.y() - 5, i);
      int back = (i + count / 2) % count;
      assertTrue(seen.add(new Cell(x, y)));
      assertAtMost(count == 8 ? 2 : 1, movement.distance(a.x() - 5, a.y() - 5, x, y), "a step");
      assertEquals(a.x() - 5, movement.neighborX(x, y, back));
      assertEquals(a.y() - 5, movement.neighborY(x, y, back));
    }
  }

  @Test
  void neighboursGoRoundTheCell() {
    assertEquals("(1, 0)(0, 1)(-1, 0)(0, -1)", ring(Movement.of(FOUR_WAY)));
    assertEquals(
        "(1, 0)(1, 1)(0, 1)(-1, 1)(-1, 0)(-1, -1)(0, -1)(1, -1)", ring(Movement.of(EIGHT_WAY)));
    assertEquals(
        "(1, 0)(0, 1)(-1, 1)(-1, 0)(-1, -1)(0, -1)", ring(Movement.hex(HexLayout.ODD_ROWS)));
    Movement columns = Movement.hex(HexLayout.EVEN_COLUMNS);
    assertEquals("(0, 1)(-1, 1)(-1, 0)(0, -1)(1, 0)(1, 1)", ring(columns));
    assertEquals(0x1p32 - 1, columns.distance(Integer.MIN_VALUE, 0, Integer.MAX_VALUE, 0));
    assertOutside("index is 6", () -> columns.neighborX(0, 0, 6));
    assertOutside("(3, 0)", () -> columns.distance(grid, 0, 0, 3, 0));
    assertNoGarbage(() -> columns.distance(grid, 0, 0, columns.neighborX(1, 0, 0), 1));
  }

  private static String ring(Movement movement) {
    StringBuilder ring = new StringBuilder();
    for (int i = 0; i < movement.neighborCount(); i++) {
      ring.append(new Cell(movement.neighborX(0, 0, i), movement.neighborY(0, 0, i)));
    }
    return ring.toString();
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -1, 10_000.01, Double.POSITIVE_INFINITY})
  void aCostOutOfRangeIsRefusedAndChangesNothing(double cost) {
    PathQuery query = new PathQuery().from(0, 0).to(2, 1).turnCost(1);
    assertBadValue("is " + cost, () -> Movement.of(EIGHT_WAY).withDiagonalCost(cost));
    assertBadValue("is " + cost, () -> grid.link(0, 0, 2, 1, cost));
    assertBadValue("is " + cost, () -> query.turnCost(cost));
    assertBadValue("is " + cost * 1e6, () -> query.orTo(1, 0, cost * 1e6));
    assertBadValue("is " + cost * 1e6, () -> query.beyond(cost * 1e6));
    assertEquals(0, grid.version());
    assertEquals(5, finder.findPath(query).cost());
  }

  @Test
  void whatNoBoardCanMeanIsRefused() {
    assertBadValue("is 0.99", () -> Movement.of(EIGHT_WAY).withDiagonalCost(0.99));
    assertBadValue("is 2.01", () -> Movement.of(EIGHT_WAY).withDiagonalCost(2.01));
    assertBadValue("diagonal", () -> Movement.of(FOUR_WAY).withDiagonalCost(1));
    assertBadValue("diagonal", () -> Movement.hex(HexLayout.ODD_ROWS).withDiagonalCost(1));
    assertBadValue("must not be null", () -> Movement.of(null));
    assertBadValue("must not be null", () -> Movement.hex(null));
    assertBadValue("must not be null", () -> new PathQuery().toAny(null));
    assertBadValue("is 0.0", () -> grid.link(0, 0, 1, 1, 0));
    assertBadValue("two different cells", () -> grid.link(1, 1, 1, 1, 1));
    assertOutside("(3, 0)", () -> grid.link(3, 0, 1, 1, 1));
    assertOutside("(0, 2)", () -> grid.link(0, 0, 0, 2, 1));
    assertOutside("(0, -1)", () -> grid.unlink(0, 0, 0, -1));
    assertBadValue(
        "is 2",
        () -> finder.findPath(new PathQuery().from(0, 0).to(1, 0).turnCost(1).facing(2, 0)));
    assertEquals(0, grid.version());
  }

  @Test
  void aValueThatRoundsIntoItsRangeIsTaken() {
    for (double lowest : new double[] {0.01f, 0.0051}) {
      grid.fillCost(0, 0, 3, 2, 10_000.004);
      grid.setCost(1, 0, lowest);
      grid.link(1, 0, 2, 1, lowest);
      assertEquals(0.02, finder.findPath(0, 0, 2, 1).cost());
      assertEquals(10_000, grid.cost(0, 0));
      assertEquals(0.01, grid.view((x, y, cost) -> lowest).cost(0, 0));
    }
    PathQuery inFloats =
        new PathQuery().from(0, 0).to(2, 1).stepCost((x, y, toX, toY, cost) -> (float) cost);
    assertEquals(0.02, finder.findPath(inFloats).cost());
  }

  @Test
  void linksAndSeamsAreContent() {
    for (Runnable edit :
        List.<Runnable>of(
            () -> grid.link(0, 0, 2, 1, 2),
            () -> grid.link(0, 0, 2, 1, 0.5),
            () -> grid.setWrap(true, false),
            () -> grid.unlink(0, 0, 2, 1))) {
      Grid before = grid.copy();
      double cost = finder.findPath(0, 0, 2, 1).cost();
      long version = grid.version();
      edit.run();
      assertTrue(grid.version() > version);
      version = grid.version();
      edit.run();
      assertEquals(version, grid.version());
      assertEquals(cost, new AStar(before, FOUR_WAY).findPath(0, 0, 2, 1).cost());
    }
    assertTrue(grid.copy().wrapsX());
    assertFalse(grid.wrapsY());
    assertOutside("(3, 0)", () -> finder.findPath(3, 0, 0, 0));
  }

  @Test
  void hexesAreDrawnStaggered() {
    Movement hexes = Movement.hex(HexLayout.ODD_ROWS);
    GridPath path = new AStar(grid, hexes).findPath(0, 0, 0, 1);
    String[] rows = grid.toString(path).split("\n");
    assertTrue(rows[1].indexOf('G') > rows[0].indexOf('S'));
    assertTrue(rows[1].indexOf('G') < rows[0].indexOf('.'));
    assertEquals(grid.toString(path), grid.toString(path, hexes));
  }

  @Test
  void headingsTakeMemoryOnlyWhenTheyAreAskedFor() {
    Grid large = new Grid(512, 512);
    PathQuery query = new PathQuery().from(0, 0).to(500, 400).facing(1, 0).turnCost(0);
    finder.findPath(new PathQuery().from(0, 0).to(1, 1).turnCost(1));
    assertAtMost(
        20 * 512 * 512, allocatedBy(() -> new AStar(large, EIGHT_WAY).findPath(query)), "bytes");
  }
}
