package io.github.tilepath.fast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.PathfinderContract;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JumpPointSearchTest extends PathfinderContract {
  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy) {
    return new JumpPointSearch(grid, policy);
  }

  @Override
  protected Pathfinder finder(Grid grid, NeighborPolicy policy, Heuristic heuristic) {
    return new JumpPointSearch(grid, policy, heuristic);
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void jumpsWheneverAllOpenCellsCostTheSame(NeighborPolicy policy) {
    Grid grid = new Grid(300, 300);
    grid.fillCost(0, 0, 300, 300, 7);
    grid.fillBlocked(150, 0, 1, 280, true);
    grid.setCost(150, 0, 1);
    Pathfinder finder = finder(grid, policy);
    assertTrue(finder.findPath(0, 0, 299, 0).expansions() < 150);
    grid.setCost(10, 10, 8);
    assertTrue(finder.findPath(0, 0, 299, 0).expansions() > 1500);
    grid.setCost(10, 10, 7);
    assertTrue(
        finder.findPath(new PathQuery().from(0, 0).to(400, 0).orClosest()).expansions() < 150);
  }

  @Test
  void longJumpsAreCutButStillArrive() {
    Grid grid = new Grid(1500, 3);
    grid.fillBlocked(0, 1, 1499, 1, true);
    for (NeighborPolicy policy : NeighborPolicy.values()) {
      GridPath path = finder(grid, policy).findPath(0, 0, 0, 2);
      assertEquals(new AStar(grid, policy).findPath(0, 0, 0, 2).cost(), path.cost());
      assertTrue(path.expansions() < 20);
    }
  }

  @Property(tries = 300, seed = "1")
  void costsEqualAStarsOnWideSparseMaps(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid =
        Grids.walled(
            random,
            1 + random.nextInt(300),
            1 + random.nextInt(300),
            Math.pow(0.5, 1 + random.nextInt(12)));
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder jumping = finder(grid, policy);
    Pathfinder plain = new AStar(grid, policy);
    for (int i = 0; i < 20; i++) {
      Problem problem = Problem.plain(random, grid, policy);
      GridPath path = jumping.findPath(problem.query());
      assertEquals(plain.findPath(problem.query()).cost(), path.cost());
      if (path.found()) {
        Dijkstra.checkSteps(problem, path);
      }
    }
  }

  @Property(tries = 150, seed = "2")
  void editsAtTheEndsOfWordsReachLongJumps(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    boolean wide = random.nextBoolean();
    int length = 60 + random.nextInt(2200);
    int lines = 1 + random.nextInt(random.nextBoolean() ? 5 : 70);
    Grid grid = wide ? new Grid(length, lines) : new Grid(lines, length);
    NeighborPolicy policy = Grids.policy(random);
    Pathfinder jumping = finder(grid, policy);
    Pathfinder plain = new AStar(grid, policy);
    for (int i = 0; i < 30; i++) {
      int along =
          Math.floorMod(64 * random.nextInt(length / 64 + 1) + random.nextInt(4) - 2, length);
      int across = random.nextInt(lines);
      int size = 1 + random.nextInt(lines - across);
      boolean blocked = random.nextInt(3) > 0;
      if (wide) {
        grid.fillBlocked(along, across, 1, size, blocked);
      } else {
        grid.fillBlocked(across, along, size, 1, blocked);
      }
      PathQuery query = Problem.plain(random, grid, policy).query();
      GridPath path = jumping.findPath(query);
      GridPath fresh = finder(grid, policy).findPath(query);
      assertEquals(plain.findPath(query).cost(), path.cost());
      assertEquals(fresh.toString(), path.toString());
      assertEquals(fresh.expansions(), path.expansions());
    }
  }
}
