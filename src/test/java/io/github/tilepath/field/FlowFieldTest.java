package io.github.tilepath.field;

import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.PathStatus;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlowFieldTest {
  @Property(tries = 500, seed = "1")
  void equalsAStarFromEveryCellThroughEdits(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.random(random, 1 + random.nextInt(14), 1 + random.nextInt(14));
    NeighborPolicy policy = Grids.policy(random);
    FlowField field = new FlowField(grid, policy);
    Pathfinder finder = new AStar(grid, policy);
    for (int round = 0; round < 2; round++) {
      Problem problem = Problem.withOptions(random, grid, policy);
      problem.goals.set(0, Grids.cell(random, grid));
      problem.orClosest = false;
      field.compute(problem.query());
      Grids.edit(random, grid);
      for (Cell cell : Grids.cells(grid)) {
        problem.start = cell;
        boolean fits = problem.fits(cell.x(), cell.y());
        double cost = fits ? finder.findPath(problem.query()).cost() : Double.POSITIVE_INFINITY;
        assertEquals(cost, field.cost(cell.x(), cell.y()), problem::toString);
        GridPath path = field.pathFrom(cell.x(), cell.y());
        assertEquals(cost, path.cost());
        assertEquals(Double.isFinite(cost), path.found());
        assertEquals(path.size() < 2 ? 0 : path.x(1) - cell.x(), field.dx(cell.x(), cell.y()));
        assertEquals(path.size() < 2 ? 0 : path.y(1) - cell.y(), field.dy(cell.x(), cell.y()));
        if (path.found()) {
          Dijkstra.checkSteps(problem, path);
          assertTrue(problem.isGoal(path.endX(), path.endY()));
        }
      }
    }
  }

  @Test
  void paysForTheCellsEnteredOnTheWayToTheGoal() {
    FlowField field = new FlowField(Grid.fromRows(".23#."), FOUR_WAY);
    field.compute(2, 0);
    assertEquals(5, field.cost(0, 0));
    assertEquals(PathStatus.UNREACHABLE, field.pathFrom(4, 0).status());
    field.compute(new PathQuery().to(2, 0).maxCost(4));
    assertEquals(PathStatus.LIMIT_REACHED, field.pathFrom(0, 0).status());
    assertEquals(PathStatus.UNREACHABLE, field.pathFrom(3, 0).status());
  }

  @Test
  void saysWhenItIsStaleAndKeepsItsOwnQuery() {
    Grid grid = new Grid(3, 2);
    FlowField field = new FlowField(grid, FOUR_WAY);
    assertTrue(field.isStale());
    assertRefused(IllegalStateException.class, "call compute", () -> field.cost(0, 0));
    PathQuery query = new PathQuery().to(2, 0);
    field.compute(query);
    query.to(0, 0);
    assertFalse(field.isStale());
    grid.setBlocked(1, 0, true);
    assertTrue(field.isStale());
    field.refresh();
    assertFalse(field.isStale());
    assertOutside("goal (3, 0)", () -> field.compute(3, 0));
    assertOutside("(0, 2)", () -> field.dx(0, 2));
    assertBadValue("no goal", () -> field.compute(new PathQuery()));
    assertEquals(4, field.cost(0, 0));
  }

  @Test
  void aFailedComputationIsNeverRead() {
    Grid grid = new Grid(9, 1);
    FlowField field = new FlowField(grid, FOUR_WAY);
    field.compute(0, 0);
    assertThrows(
        ArithmeticException.class,
        () -> field.compute(new PathQuery().to(8, 0).avoiding((x, y) -> 1 / (x - 4) > 9)));
    assertThrows(ArithmeticException.class, () -> field.cost(0, 0));
    assertRefused(
        IllegalStateException.class,
        "middle",
        () -> field.compute(new PathQuery().to(8, 0).avoiding((x, y) -> field.cost(x, y) > 1)));
    PathQuery reentrant =
        new PathQuery()
            .to(8, 0)
            .avoiding(
                (x, y) -> {
                  assertThrows(IllegalStateException.class, () -> field.compute(0, 0));
                  return false;
                });
    field.compute(reentrant);
    grid.setCost(0, 0, 3);
    assertEquals(0, field.cost(8, 0));
    assertRefused(
        IllegalStateException.class,
        "edited",
        () ->
            field.compute(
                new PathQuery()
                    .to(8, 0)
                    .avoiding(
                        (x, y) -> {
                          grid.setCost(0, 0, 2);
                          return false;
                        })));
    field.compute(8, 0);
    assertEquals(8, field.cost(0, 0));
  }

  @Test
  void recomputingAllocatesNothing() {
    FlowField field = new FlowField(Grid.fromRows("..2..", ".#...", "....3"), FOUR_WAY);
    PathQuery query = new PathQuery().to(0, 0).orTo(4, 2).unitSize(2, 1).within(1);
    GridPath path = new GridPath();
    assertNoGarbage(
        () -> {
          field.compute(query);
          field.compute(4, 2);
          field.pathFrom(0, 0, path);
        });
  }
}
