package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.field.FlowField;
import io.github.tilepath.io.MapFormatException;
import io.github.tilepath.io.MovingAi;
import io.github.tilepath.testing.ChildJvm;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Solvers;
import java.io.StringReader;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The largest jobs, and those past the limits. Each runs in a JVM whose heap holds it to its size.
 */
public class LimitsTest {
  private static final int SIDE = 8192;

  public static void main(String[] args) {
    switch (args[0]) {
      case "refusals" -> refusals();
      case "open" -> open();
      default -> corridor();
    }
    System.out.println("done");
  }

  @Test
  void whatIsPastTheLimitsIsRefusedInASmallHeap() throws Exception {
    assertEquals("done", ChildJvm.run(LimitsTest.class, "-Xmx64m", "refusals"));
  }

  @ParameterizedTest
  @CsvSource({"open,-Xmx1700m", "corridor,-Xmx2600m"})
  @EnabledIfSystemProperty(named = "large", matches = "true")
  void aHugeGridGivesRightAnswers(String job, String heap) throws Exception {
    assertEquals("done", ChildJvm.run(LimitsTest.class, heap, job));
  }

  private static void refusals() {
    assertBadValue("at most 268435456", () -> new Grid(16_385, 16_384));
    assertBadValue("width is 65536", () -> new Grid(65_536, 1));
    assertBadValue(
        "width is 2147483647", () -> Grid.of(Integer.MAX_VALUE, Integer.MAX_VALUE, (x, y) -> true));
    String[] ragged = new String[16_384];
    Arrays.fill(ragged, ".");
    ragged[0] = ".".repeat(16_384);
    assertBadValue("row 1 has 1 cells", () -> Grid.fromRows(ragged));
    assertRefused(
        MapFormatException.class,
        "line 3",
        () -> MovingAi.readMap(new StringReader("type octile\nheight 65535\nwidth 65535\nmap\n")));
    assertRefused(
        MapFormatException.class,
        "line 5",
        () -> MovingAi.readMap(new StringReader("type octile\nheight 16384\nwidth 16384\nmap\n")));
  }

  private static void open() {
    Grid grid = new Grid(SIDE, SIDE);
    grid.fillCost(0, 0, SIDE, SIDE, 10_000);
    double cost = 10_000 * (4191 + 4000 * Math.sqrt(2));
    check(grid, new Cell(SIDE - 1, 4000), cost, SIDE, SIDE, Solvers.ASTAR, Solvers.JUMP);
  }

  /** Every other row is a wall with a gap at alternate ends. */
  private static void corridor() {
    Grid grid = Grid.of(SIDE, SIDE, (x, y) -> y % 2 == 0 || x == (y % 4 == 1 ? SIDE - 1 : 0));
    grid.fillCost(0, 0, SIDE, SIDE, 10_000);
    int cells = SIDE / 2 * (SIDE + 1);
    check(
        grid,
        new Cell(0, SIDE - 1),
        10_000.0 * (cells - 1),
        cells,
        cells,
        Solvers.ASTAR,
        Solvers.JUMP);
    Grid narrow = Grid.of(SIDE, SIDE / 8, (x, y) -> !grid.isBlocked(x, y));
    narrow.fillCost(0, 0, SIDE, SIDE / 8, 10_000);
    check(
        narrow,
        new Cell(0, SIDE / 8 - 1),
        10_000.0 * (cells / 8 - 1),
        cells / 8,
        cells / 8,
        Solvers.ASTAR_LANDMARKS,
        Solvers.JUMP_LANDMARKS);
  }

  private static void check(
      Grid grid, Cell goal, double cost, int cells, int maxExpansions, Solvers... solvers) {
    GridPath path = new GridPath();
    for (Solvers kind : solvers) {
      kind.on(grid, EIGHT_WAY).findPath(0, 0, goal.x(), goal.y(), path);
      Dijkstra.assertCost(cost, path.cost());
      assertEquals(cells, path.size());
      assertEquals(goal, new Cell(path.x(cells - 1), path.y(cells - 1)));
      assertTrue(path.expansions() < maxExpansions);
    }
    FlowField field = new FlowField(grid, EIGHT_WAY);
    field.compute(goal.x(), goal.y());
    Dijkstra.assertCost(cost, field.cost(0, 0));
  }
}
