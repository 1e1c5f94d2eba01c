package io.github.tilepath.field;

import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MovementRangeTest {
  @Property(tries = 1000, seed = "1")
  void matchesDijkstraThroughEdits(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    Grid grid = world.grid;
    Problem problem = Problem.withAllOptions(random, world);
    problem.toOpenGround = false;
    boolean overspend = random.nextInt(3) == 0;
    MovementRange range = new MovementRange(grid, world.movement());
    range.allowOverspend(overspend);
    range.compute(problem.query());
    world.edit(random);
    List<Cell> listed =
        IntStream.range(0, range.size()).mapToObj(i -> new Cell(range.x(i), range.y(i))).toList();
    Set<Cell> expected = new HashSet<>();
    Dijkstra oracle = new Dijkstra(problem, problem.maxCost);
    for (Cell cell : Grids.cells(grid)) {
      double cost = oracle.cost(cell.x(), cell.y());
      boolean inRange = Double.isFinite(cost) && (overspend || cost <= problem.maxCost);
      assertEquals(inRange, range.contains(cell.x(), cell.y()), () -> cell + " for " + problem);
      Dijkstra.assertCost(
          inRange ? cost : Double.POSITIVE_INFINITY, range.cost(cell.x(), cell.y()));
      GridPath path = range.pathTo(cell.x(), cell.y());
      assertEquals(range.cost(cell.x(), cell.y()), path.cost());
      if (inRange) {
        expected.add(cell);
        Dijkstra.checkSteps(problem, path);
        assertEquals(cell, new Cell(path.endX(), path.endY()));
        assertTrue(path.size() == 1 || path.costAt(path.size() - 2) < problem.maxCost);
      }
    }
    assertEquals(expected, new HashSet<>(listed));
    assertEquals(
        listed.stream()
            .distinct()
            .sorted(Comparator.comparingDouble(cell -> range.cost(cell.x(), cell.y())))
            .toList(),
        listed);
  }

  @Test
  void looksOnlyAtTheRangeAndItsBorder() {
    Grid grid = new Grid(1000, 1000);
    MovementRange range = new MovementRange(grid, NeighborPolicy.FOUR_WAY);
    int[] asked = {0};
    range.compute(new PathQuery().from(500, 500).maxCost(3).avoiding((x, y) -> ++asked[0] < 0));
    assertEquals(25, range.size());
    assertTrue(asked[0] < 81);
    assertFalse(range.contains(-1, 0));
    assertFalse(range.isStale());
    assertEquals(PathStatus.LIMIT_REACHED, range.pathTo(0, 0).status());
    assertOutside("start (1000, 0)", () -> range.compute(1000, 0, 3));
    assertBadValue("maxCost is -1", () -> range.compute(0, 0, -1));
    assertOutside("index is 25", () -> range.x(25));
    grid.setBlocked(500, 503, true);
    assertTrue(range.isStale());
    assertEquals(24, range.size());
    assertNoGarbage(() -> range.compute(7, 7, 5));
  }

  @Test
  void anyMovementLeftAllowsOneMoreStep() {
    MovementRange range =
        new MovementRange(Grid.fromRows("..9..", ".####"), NeighborPolicy.FOUR_WAY);
    range.allowOverspend(true);
    range.compute(0, 0, 1.01);
    assertEquals(4, range.size());
    assertEquals(10, range.cost(2, 0));
    range.compute(0, 0, 1);
    assertEquals(3, range.size());
    range.compute(0, 0, 0);
    assertEquals(1, range.size());
    range.compute(0, 0, 2);
    range.allowOverspend(false);
    assertFalse(range.contains(2, 0));
  }

  @Test
  void aRangeWithTurnsAllocatesNothingOnceWarm() {
    MovementRange range = new MovementRange(new Grid(40, 40), NeighborPolicy.EIGHT_WAY);
    PathQuery query = new PathQuery().from(20, 20).maxCost(9).turnCost(1).facing(1, 0);
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          range.compute(query);
          range.pathTo(18, 20, path);
        });
    assertEquals(6, path.cost());
  }

  @Test
  void onHexesItsPathsAreStraight() {
    MovementRange range = new MovementRange(new Grid(11, 11), Movement.hex(HexLayout.EVEN_ROWS));
    range.compute(5, 0, 10);
    GridPath path = new GridPath();
    assertNoGarbage(() -> range.pathTo(5, 10, path));
    assertEquals(11, path.size());
    for (Cell cell : path) {
      assertEquals(5, cell.x());
    }
  }
}
