package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.HierarchicalSearch;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import java.util.HashSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Ranges with two ends, the goal that was met, and ranges that are hard to estimate or to test. */
class GoalsTest {
  @ParameterizedTest
  @EnumSource(Solvers.class)
  void aUnitComesUpOrBacksOffToBeBetweenTwoRanges(Solvers solver) {
    Pathfinder finder = solver.on(new Grid(8, 1), FOUR_WAY);
    PathQuery query = new PathQuery().to(0, 0).between(2, 4);
    assertEquals(4, finder.findPath(query.from(7, 0)).endX());
    assertEquals(3, finder.findPath(query.from(1, 0)).endX());
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(query.between(3, 3)).status());
    assertEquals(1, finder.findPath(query.within(4)).endX());
    assertEquals(6, finder.findPath(query.between(1, 2).beyond(5)).endX());
    assertEquals(2, finder.findPath(query.between(1, 2)).endX());
    assertEquals(0, finder.findPath(query.exactly()).endX());
  }

  @Test
  void badRangesAreRefusedAndChangeNothing() {
    PathQuery query = new PathQuery().from(7, 0).to(0, 0).between(2, 4);
    assertBadValue("inner range is 5.0 but must be from 0.0 to 3.0", () -> query.between(5, 3));
    assertBadValue("inner range is -1", () -> query.between(-1, 3));
    assertBadValue("outer range is NaN", () -> query.between(1, Double.NaN));
    assertEquals(4, new AStar(new Grid(8, 1), FOUR_WAY).findPath(query).endX());
  }

  @Test
  void theIndexIsThatOfTheQueryWhateverASolverLeavesOut() {
    Grid grid = new Grid(300, 200);
    grid.setBlocked(1, 1, true);
    PathQuery query = new PathQuery().from(0, 0).to(1, 1).orTo(200, 150, 500).orTo(299, 199);
    Pathfinder finder = new HierarchicalSearch(grid, EIGHT_WAY);
    GridPath path = finder.findPath(query);
    assertEquals(2, path.goalIndex());
    PathQueue queue = new PathQueue(finder);
    queue.submit(query.orTo(250, 100), path);
    assertEquals(-1, path.goalIndex());
    for (int frame = 0; queue.advance(5) > 0; frame++) {
      grid.setBlocked(frame % 300, 50, frame % 2 == 0);
    }
    assertEquals(3, path.goalIndex());
    FlowField field = new FlowField(grid, EIGHT_WAY);
    field.compute(query);
    assertEquals(2, field.pathFrom(298, 198, path).goalIndex());
    field.flee(query);
    assertEquals(-1, field.pathFrom(298, 198, path).goalIndex());
    assertEquals(-1, finder.findPath(query.to(1, 1).orClosest(), path).goalIndex());
    assertEquals(-1, new GridPath().goalIndex());
  }

  @ParameterizedTest
  @EnumSource(Solvers.class)
  void aBigUnitOnHexesTakesTheStepThatMovesItsOtherRowFurther(Solvers solver) {
    Pathfinder finder = solver.on(new Grid(6, 6).view(2, 2), Movement.hex(HexLayout.ODD_ROWS));
    assertEquals(2, finder.findPath(new PathQuery().from(3, 0).to(1, 2).within(0)).cost());
  }

  @Property(tries = 600, seed = "1")
  void bigUnitsOnHexesWithARangeMatchDijkstra(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.walled(random, 6 + random.nextInt(11), 6 + random.nextInt(11), 0.01);
    World world = new World(grid, Board.of(HexLayout.values()[random.nextInt(4)]));
    world.wrap(random.nextInt(4) == 0, random.nextInt(4) == 0);
    if (random.nextInt(4) == 0) {
      world.addLink(random);
    }
    Problem problem = Problem.plain(random, world);
    problem.unitWidth = 1 + random.nextInt(4);
    problem.unitHeight = 1 + random.nextInt(4);
    problem.range = random.nextInt(7) * 0.5;
    // Past 32 goals, the estimate is to the box round them.
    for (int i = random.nextInt(4) == 0 ? 35 : 0; i > 0; i--) {
      Cell first = problem.goals.get(0);
      problem.goals.add(new Cell(first.x(), Math.max(first.y() - i % 2, 0)));
    }
    Pathfinder finder = Solvers.any(random).on(grid, world.movement());
    new Dijkstra(problem).check(finder.findPath(problem.query()), 1);
  }

  @Property(tries = 20, seed = "2")
  void aPredicateWithALongRangeMatchesDijkstra(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.on(random, Grids.walled(random, 90, 70, 0.1));
    Problem problem = Problem.plain(random, world);
    problem.anyOf = new HashSet<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      problem.anyOf.add(Grids.cell(random, world.grid));
    }
    problem.range = 33.0;
    problem.beyond = random.nextInt(3) == 0;
    problem.innerRange = random.nextBoolean() ? 30.0 : null;
    problem.orClosest = random.nextBoolean();
    new Dijkstra(problem)
        .check(new AStar(world.grid, world.movement()).findPath(problem.query()), 1);
  }

  @Test
  void aSliceBoundsTheCallsOfAPredicateAtAnyRange() {
    for (int range : new int[] {2, 8, 200}) {
      long[] calls = {0};
      Pathfinder finder = new AStar(new Grid(400, 300), FOUR_WAY);
      GridPath path = new GridPath();
      PathQuery query = new PathQuery().from(10, 10).within(range);
      finder.begin(query.toAny((x, y) -> ++calls[0] > 0 && x == 399 && y == 299), path);
      for (; finder.advance(1) == PathStatus.IN_PROGRESS; calls[0] = 0) {
        assertTrue(calls[0] <= 2048, () -> calls[0] + " calls at range " + range);
      }
      assertTrue(path.found());
    }
  }
}
