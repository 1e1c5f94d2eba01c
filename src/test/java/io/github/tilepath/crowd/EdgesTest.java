package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Crowds among fences, ledges, tolls and walls that can be broken. */
class EdgesTest {
  /** {@code -Dworlds=N} tries more. */
  @Test
  void everyMoveIsAStepOrALinkAndALoadedCrowdMakesTheSame() {
    for (int seed = 0; seed < Seeds.count("worlds", 20); seed++) {
      Random random = Grids.seeded(seed);
      World world = World.fenced(random);
      List<Crowd> twins =
          List.of(new Crowd(world.grid, world.movement()), new Crowd(world.grid, world.movement()));
      Crowd crowd = twins.get(0);
      Problem rules = Problem.plain(random, world);
      for (int step = 0; step < 60; step++) {
        act(random, world, twins);
        twins.get(1).load(twins.get(1).save());
        List<Cell> before = cells(crowd);
        twins.forEach(Crowd::step);
        assertArrayEquals(crowd.save(), twins.get(1).save(), "seed " + seed + ", step " + step);
        for (int unit = 0; unit < crowd.size(); unit++) {
          Cell from = before.get(unit);
          Cell to = cells(crowd).get(unit);
          assertTrue(
              from.equals(to)
                  || world.grid.isBlocked(from.x(), from.y())
                  || Math.min(rules.step(from.x(), from.y(), to.x(), to.y()), rules.link(from, to))
                      < Double.POSITIVE_INFINITY,
              "seed " + seed + ": " + from + " to " + to);
        }
      }
    }
  }

  private static void act(Random random, World world, List<Crowd> twins) {
    Cell cell = Grids.cell(random, world.grid);
    Cell goal = Grids.cell(random, world.grid);
    double speed = random.nextBoolean() ? 0.5 : 0;
    if (random.nextInt(4) == 0) {
      world.edit(random);
    } else if (twins.get(0).unitAt(cell.x(), cell.y()) == Crowd.NO_UNIT
        && twins.get(0).size() < 12) {
      for (Crowd crowd : twins) {
        int unit = crowd.add(cell.x(), cell.y());
        crowd.setGoal(unit, goal.x(), goal.y());
        if (speed > 0) {
          crowd.setSpeed(unit, speed);
        }
      }
    }
  }

  private static List<Cell> cells(Crowd crowd) {
    return IntStream.range(0, crowd.size())
        .mapToObj(unit -> new Cell(crowd.x(unit), crowd.y(unit)))
        .toList();
  }

  @Test
  void aLoneUnitPaysWhatTheCheapestPathCosts() {
    for (int seed = 0; seed < Seeds.count("worlds", 150); seed++) {
      Random random = Grids.seeded(seed);
      World world = World.fenced(random);
      Problem problem = Problem.plain(random, world);
      Cell at = problem.start;
      Cell goal = problem.goals.get(0);
      double cheapest = new AStar(world.grid, world.movement()).findPath(problem.query()).cost();
      Crowd crowd = new Crowd(world.grid, world.movement());
      crowd.setGoal(crowd.add(at.x(), at.y()), goal.x(), goal.y());
      double paid = crowd.status(0) == UnitStatus.UNREACHABLE ? Double.POSITIVE_INFINITY : 0;
      while (crowd.status(0) == UnitStatus.EN_ROUTE
          && !world.grid.isBlocked(problem.start.x(), problem.start.y())) {
        crowd.step();
        Cell to = cells(crowd).get(0);
        assertNotEquals(at, to, "seed " + seed);
        paid += Math.min(problem.step(at.x(), at.y(), to.x(), to.y()), problem.link(at, to));
        at = to;
      }
      if (!world.grid.isBlocked(problem.start.x(), problem.start.y())) {
        Dijkstra.assertCost(cheapest, paid);
      }
    }
  }

  @Test
  void nobodyIsPushedOverALedgeAndThereIsNoWayBackUp() {
    Grid grid = new Grid(9, 2);
    IntStream.range(0, 9).forEach(x -> grid.setEdge(x, 0, x, 1, Edge.LEDGE));
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    int idle = watched.add(3, 0);
    int walker = watched.send(0, 0, 7, 0);
    watched.settle(200);
    assertEquals(new Cell(8, 0), watched.cell(idle));
    watched.crowd.setGoal(walker, 0, 1);
    watched.settle(20);
    watched.crowd.setGoal(walker, 0, 0);
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(walker));
  }

  @Test
  void aLargeUnitNeverStandsAstrideAFenceAndGoesOnWhenAGateOpens() {
    Grid grid = new Grid(20, 12);
    IntStream.range(0, 12).filter(y -> y != 2).forEach(y -> grid.setEdge(9, y, 10, y, Edge.FENCE));
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    int tank = watched.send(watched.addKind(2, 2, 1), 0, 2, 17, 2);
    watched.send(0, 8, 19, 8);
    watched.settle(40);
    assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(tank));
    List.of(8, 9).forEach(y -> grid.setEdge(9, y, 10, y, Edge.OPEN));
    while (watched.crowd.status(tank) != UnitStatus.ARRIVED) {
      watched.step();
      assertTrue(watched.crowd.x(tank) != 9 || watched.crowd.y(tank) == 8);
    }
  }

  @Test
  void raidersBreakThroughAWallThatStopsOthersAndTakeTheirTime() {
    Grid grid = Grid.of(9, 3, (x, y) -> x != 4);
    Crowd crowd = new Crowd(grid, EIGHT_WAY);
    int raider = crowd.add(crowd.addKind(grid.viewThroughWalls((x, y, cost) -> 20), 1), 0, 1);
    int farmer = crowd.add(0, 0);
    crowd.setSpeed(raider, 0.5);
    crowd.setGoal(raider, 8, 1);
    crowd.setGoal(farmer, 8, 0);
    IntStream.range(0, 2 * (7 + 20) - 1).forEach(step -> crowd.step());
    assertEquals(List.of(8, 0.5), List.of(crowd.x(raider), crowd.progress(raider)));
    assertEquals(UnitStatus.UNREACHABLE, crowd.status(farmer));
  }

  @Test
  void aSaveKnowsItsEdges() {
    Grid grid = new Grid(4, 4);
    Crowd crowd = new Crowd(grid, FOUR_WAY);
    byte[] saved = crowd.save();
    grid.setEdge(1, 1, 2, 1, Edge.FENCE);
    assertBadValue("the grid is not what it was", () -> crowd.load(saved));
    grid.setEdge(1, 1, 2, 1, Edge.OPEN);
    crowd.load(saved);
  }
}
