package io.github.tilepath.field;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.allocatedBy;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Fields on every board and toward every kind of goal: their repair, and fleeing. */
class FlowFieldBoardsTest {
  private static Problem fieldProblem(Random random, World world) {
    Problem problem = Problem.withOptions(random, world);
    problem.goals.set(0, Grids.cell(random, world.grid));
    problem.orClosest = false;
    return problem.addGoalKinds(random);
  }

  private static World sometimesFenced(Random random, Grid grid) {
    World world = World.on(random, grid);
    return random.nextBoolean() ? world.addFences(random) : world;
  }

  @Property(tries = 500, seed = "1")
  void everyCellMatchesDijkstraThroughEdits(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world =
        sometimesFenced(random, Grids.random(random, 1 + random.nextInt(9), 1 + random.nextInt(9)));
    world = random.nextInt(8) == 0 ? world.throughWalls() : world;
    Problem problem = fieldProblem(random, world);
    FlowField field = new FlowField(world.grid, world.movement());
    field.compute(problem.query());
    for (int round = 0; round < 2; round++) {
      for (Cell at : Grids.cells(world.grid)) {
        problem.start = at;
        double best =
            problem.fits(at.x(), at.y())
                ? new Dijkstra(problem).costToGoal()
                : Double.POSITIVE_INFINITY;
        double expected = best <= problem.maxCost ? best : Double.POSITIVE_INFINITY;
        Dijkstra.assertCost(expected, field.cost(at.x(), at.y()), problem::toString);
        GridPath path = checkedPath(field, problem);
        assertEquals(Double.isFinite(expected), path.found(), problem::toString);
        if (path.found()) {
          double total = path.cost() + problem.extra(path.endX(), path.endY());
          Dijkstra.assertCost(expected, total, problem::toString);
          assertEquals(
              problem.goalIndex(path.endX(), path.endY()), path.goalIndex(), problem::toString);
        }
      }
      world.edit(random);
    }
  }

  /** The path from the problem's start, once its steps and the field's arrows have been checked. */
  private static GridPath checkedPath(FlowField field, Problem problem) {
    int x = problem.start.x();
    int y = problem.start.y();
    GridPath path = field.pathFrom(x, y);
    if (path.size() > 0) {
      Dijkstra.checkSteps(problem, path);
    }
    Cell next = path.size() < 2 ? problem.start : new Cell(path.x(1), path.y(1));
    assertEquals(next, new Cell(field.nextX(x, y), field.nextY(x, y)), problem::toString);
    assertEquals(
        path.size() > 1 && path.isLink(1) ? problem.start : next,
        problem.wrapped(x + field.dx(x, y), y + field.dy(x, y)),
        problem::toString);
    assertAtMost(1, Math.max(Math.abs(field.dx(x, y)), Math.abs(field.dy(x, y))), "a step");
    return path;
  }

  @Property(tries = 150, seed = "2")
  void aRepairedFieldIsExactlyAFreshOne(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world =
        random.nextInt(4) == 0
            ? sometimesFenced(random, Grids.random(random, 50, 35))
            : random.nextBoolean() ? World.random(random) : World.random(random).addFences(random);
    Problem problem = fieldProblem(random, world);
    if (random.nextInt(5) > 0) {
      // A field with callbacks is computed afresh, which would prove nothing about repair.
      problem.avoided = null;
      problem.stepCost = null;
      problem.inSight = false;
      problem.anyOf = null;
      problem.goals.add(Grids.cell(random, world.grid));
    }
    PathQuery query = problem.query();
    Consumer<FlowField> compute =
        random.nextInt(8) == 0 ? it -> it.flee(query) : it -> it.compute(query);
    boolean viewed = random.nextInt(6) == 0;
    FlowField field = new FlowField(viewed ? world.grid.view(2, 2) : world.grid, world.movement());
    compute.accept(field);
    for (int round = 0; round < 10; round++) {
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        world.edit(random);
      }
      FlowField fresh =
          new FlowField(viewed ? world.rebuilt().view(2, 2) : world.rebuilt(), world.movement());
      compute.accept(fresh);
      for (Cell at : Grids.cells(world.grid)) {
        assertEquals(reading(fresh, at), reading(field, at), () -> "at " + at + " for " + problem);
      }
    }
  }

  private static List<Object> reading(FlowField field, Cell at) {
    int x = at.x();
    int y = at.y();
    return List.of(
        field.cost(x, y),
        field.dx(x, y),
        field.dy(x, y),
        field.nextX(x, y),
        field.nextY(x, y),
        field.pathFrom(x, y).status());
  }

  @Test
  void repairingAllocatesNothing() {
    Grid grid = Grids.painted(new Grid(80, 80), Landscape.LAND);
    FlowField field = new FlowField(grid, EIGHT_WAY);
    field.compute(0, 0);
    assertNoGarbage(
        () -> {
          for (int i = 0; i < 2; i++) {
            grid.fillBlocked(20, 0, 1, 70, i == 0);
            field.refresh();
          }
        });
  }

  @Test
  void manyGoalsWithARangeTakeMemoryForGoalsPlusCells() {
    Grid grid = new Grid(512, 512);
    PathQuery query = new PathQuery().within(100);
    for (int i = 0; i < 1000; i++) {
      query.orTo(200 + i % 40, 200 + i / 40);
    }
    FlowField field = new FlowField(grid, FOUR_WAY);
    assertAtMost(40 * 512 * 512, allocatedBy(() -> field.compute(query)), "bytes");
    assertEquals(100, field.cost(0, 200));
    long[] calls = {0};
    field.compute(query.avoiding((x, y) -> ++calls[0] < 0));
    assertAtMost(12 * 512 * 512, calls[0], "calls");
  }

  @Test
  void whatAFieldCannotDoIsRefusedAndChangesNothing() {
    Grid grid = new Grid(4, 3);
    FlowField field = new FlowField(grid, Movement.hex(HexLayout.ODD_ROWS));
    field.compute(3, 0);
    assertBadValue("turn", () -> field.compute(new PathQuery().to(0, 0).turnCost(1)));
    assertBadValue("turn", () -> field.flee(new PathQuery().to(0, 0).turnCost(1)));
    assertBadValue("no goal", () -> field.flee(new PathQuery()));
    grid.setWrap(false, true);
    assertBadValue("height", () -> field.cost(0, 0));
    grid.setWrap(false, false);
    assertEquals(3, field.cost(0, 0));
  }

  @Property(tries = 300, seed = "3")
  void fleeingTakesLegalStepsAndEndsNoNearerToTheThreat(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world =
        sometimesFenced(
            random, Grids.random(random, 1 + random.nextInt(14), 1 + random.nextInt(14)));
    Problem problem = Problem.plain(random, world).addUnitRules(random);
    FlowField toward = new FlowField(world.grid, world.movement());
    FlowField away = new FlowField(world.grid, world.movement());
    toward.compute(problem.query());
    away.flee(problem.query());
    for (Cell at : Grids.cells(world.grid)) {
      problem.start = at;
      GridPath path = checkedPath(away, problem);
      if (path.size() > 1) {
        assertTrue(
            toward.cost(path.endX(), path.endY()) >= toward.cost(at.x(), at.y()),
            () -> path + "\n" + problem);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void fleeingLeadsPastThePursuerAndOutOfTheDoor(NeighborPolicy policy) {
    Grid grid = new Grid(80, 9);
    grid.fillBlocked(9, 0, 1, 9, true);
    grid.setBlocked(9, 1, false);
    FlowField field = new FlowField(grid, policy);
    field.flee(5, 5);
    assertTrue(field.pathFrom(3, 4).endX() > 60);
    field.flee(new PathQuery().to(5, 5).maxCost(20));
    assertAtMost(30, field.pathFrom(12, 1).endX(), "how far it runs");
    assertTrue(field.pathFrom(12, 1).endX() > 12);
    field.flee(5, 5);
    grid.setBlocked(9, 1, true);
    assertEquals(0, field.pathFrom(3, 4).endX());
  }

  @Test
  void onHexesTiesGoTowardTheNearestGoal() {
    FlowField field = new FlowField(new Grid(41, 21), Movement.hex(HexLayout.ODD_ROWS));
    PathQuery query = new PathQuery().to(10, 20).orTo(30, 20);
    for (int i = 0; i < 2; i++) {
      field.compute(query);
      for (int x = 10; x <= 30; x += 20) {
        for (Cell cell : field.pathFrom(x, 0)) {
          assertEquals(x, cell.x());
        }
      }
      query.avoiding((x, y) -> x == 0);
    }
  }

  @Test
  void onSquaresTheyDoIfAsked() {
    FlowField field = new FlowField(new Grid(21, 21), FOUR_WAY);
    field.compute(new PathQuery().to(20, 20).straight());
    for (Cell cell : field.pathFrom(0, 0)) {
      assertAtMost(1, Math.abs(cell.x() - cell.y()), "how far it strays");
    }
  }
}
