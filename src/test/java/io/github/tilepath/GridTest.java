package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Grids;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GridTest {
  @Test
  void readsAndPrintsRows() {
    Grid grid = Grid.fromRows("..#1", "9.3.");
    assertEquals(4, grid.width());
    assertEquals(2, grid.height());
    assertTrue(grid.isBlocked(2, 0));
    assertEquals(3, grid.cost(2, 1));
    grid.setCost(3, 0, 2.5);
    grid.setCost(0, 0, 10);
    assertEquals("~.#~\n9.3.", grid.toString());
    assertEquals(
        "~S#~\n9**G", grid.toString(new AStar(grid, NeighborPolicy.FOUR_WAY).findPath(1, 0, 3, 1)));
  }

  @Test
  void costsKeepTwoDecimalsAndSurviveBlocking() {
    Grid grid = new Grid(2, 1);
    grid.setBlocked(0, 0, true);
    grid.setCost(0, 0, 1.236);
    assertTrue(grid.isBlocked(0, 0));
    grid.setBlocked(0, 0, false);
    assertEquals(1.24, grid.cost(0, 0));
    assertEquals(1, grid.cost(1, 0));
  }

  @Test
  void fillsRectanglesAndCopiesAreIndependent() {
    Grid grid = Grid.of(4, 3, (x, y) -> x + y > 0);
    grid.fillCost(1, 0, 3, 2, 5);
    Grid copy = grid.copy();
    grid.fillBlocked(2, 1, 2, 2, true);
    grid.fillBlocked(0, 1, 0, 2, true);
    copy.setCost(1, 1, 2);
    assertEquals("#555\n.5##\n..##", grid.toString());
    assertEquals("#555\n.255\n....", copy.toString());
  }

  @Test
  void badArgumentsChangeNothing() {
    Grid grid = new Grid(3, 2);
    assertOutside("(3, 0)", () -> grid.isBlocked(3, 0));
    assertOutside("(0, -1)", () -> grid.setBlocked(0, -1, true));
    assertOutside("(0, 2)", () -> grid.cost(0, 2));
    assertOutside("(-1, 0)", () -> grid.setCost(-1, 0, 2));
    assertOutside("room for 2 by 1", () -> grid.fillBlocked(1, 1, Integer.MAX_VALUE, 1, true));
    assertOutside("of 1 by 2 at (1, 1)", () -> grid.fillCost(1, 1, 1, 2, 3));
    assertOutside("of 3 by 1 at (1, 0)", () -> grid.fillBlocked(1, 0, 3, 1, true));
    grid.forEachChangeSince(0, (x, y, width, height) -> grid.setBlocked(x, y, true));
    assertBadValue("width is -1", () -> grid.fillBlocked(1, 1, -1, 1, true));
    assertBadValue("height is -1", () -> grid.fillBlocked(1, 1, 1, -1, true));
    for (double cost : new double[] {0.004, 10_000.1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertBadValue(
          "cost is " + cost + " but must be from 0.01 to 10000", () -> grid.setCost(0, 0, cost));
    }
    assertBadValue("version is 1", () -> grid.forEachChangeSince(1, (x, y, width, height) -> {}));
    assertBadValue("version is -1", () -> grid.forEachChangeSince(-1, (x, y, width, height) -> {}));
    assertOutside(
        "the path's cell (3, 0)",
        () ->
            grid.toString(new AStar(new Grid(4, 1), NeighborPolicy.FOUR_WAY).findPath(0, 0, 3, 0)));
    assertEquals(0, grid.version());
  }

  @Test
  void refusesBadShapes() {
    assertBadValue("width is 0 but must be from 1 to 65535", () -> new Grid(0, 1));
    assertBadValue("height is 65536", () -> new Grid(1, 65_536));
    assertBadValue(
        "4294836225 cells, but a grid has at most 268435456", () -> new Grid(65_535, 65_535));
    assertBadValue("number of rows is 0", Grid::fromRows);
    assertBadValue("row 1 has 1 cells but row 0 has 2", () -> Grid.fromRows("..", "."));
    assertBadValue("cell (1, 0) is '0'", () -> Grid.fromRows(".0"));
    assertBadValue("open must not be null", () -> Grid.of(1, 1, null));
  }

  @Test
  void onlyRealChangesAreEdits() {
    Grid grid = Grid.fromRows("#2");
    long version = grid.version();
    grid.setBlocked(0, 0, true);
    grid.setCost(1, 0, 2.001);
    assertEquals(version, grid.version());
    assertRefused(
        IllegalStateException.class,
        "edited",
        () -> grid.forEachChangeSince(0, (x, y, width, height) -> grid.setBlocked(x, y, false)));
  }

  @Property(tries = 100, seed = "1")
  void changesCoverEachEditOnceAndLittleElse(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 1 + random.nextInt(100), 1 + random.nextInt(100));
    long version = grid.version();
    Set<Cell> edited = new HashSet<>();
    for (int i = random.nextInt(12); i > 0; i--) {
      Cell cell = Grids.cell(random, grid);
      grid.setBlocked(cell.x(), cell.y(), !grid.isBlocked(cell.x(), cell.y()));
      edited.add(cell);
    }
    Set<Cell> covered = new HashSet<>();
    grid.forEachChangeSince(
        version,
        (x, y, width, height) -> {
          for (int i = 0; i < width * height; i++) {
            assertTrue(grid.contains(x + i % width, y + i / width));
            assertTrue(covered.add(new Cell(x + i % width, y + i / width)));
          }
        });
    assertTrue(covered.containsAll(edited));
    assertTrue(covered.size() <= 256 * edited.size());
  }
}
