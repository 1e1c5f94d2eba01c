package io.github.tilepath.fast;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.Access;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.hierarchy.HierarchyStrategy;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.query.SearchMethod;
import io.github.tilepath.internal.query.Solver;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import io.github.tilepath.workloads.Landscape;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A paused hierarchical search goes on after edits that it says it does not depend on. */
class HierarchyEditTest {
  /** A search that a solver has begun, and that the test then drives itself. */
  private static final class SlicedSearch {
    final Problem problem;
    final Meter meter = new Meter();
    final boolean hasBegun;
    HierarchyStrategy strategy;

    SlicedSearch(Problem problem) {
      this.problem = problem;
      Solver solver =
          new Solver(
              Access.terrain(problem.grid),
              Access.moves(problem.world.movement()),
              HeuristicSpec.DEFAULT,
              workspace -> {
                strategy = new HierarchyStrategy(workspace);
                return strategy;
              });
      solver.begin(Access.request(problem.query()), Access.route(new GridPath()));
      PathStatus status = PathStatus.IN_PROGRESS;
      while (status == PathStatus.IN_PROGRESS && solver.method() != SearchMethod.FAST) {
        status = solver.advance(1);
      }
      hasBegun = status == PathStatus.IN_PROGRESS;
    }

    Outcome advance(int expansions) {
      meter.pauseAt(meter.spent() + expansions);
      return strategy.advance(meter);
    }

    boolean dependsOn(int x, int y) {
      return strategy.dependsOn(x - problem.unitWidth, y - problem.unitHeight, x + 1, y + 1);
    }

    void checkPath() {
      GridPath path = new GridPath();
      Access.route(path).reset(PathStatus.FOUND, 0);
      strategy.trace(Access.route(path));
      Dijkstra.checkSteps(problem, path);
      assertTrue(problem.isGoal(path.endX(), path.endY()), problem::toString);
    }
  }

  private static Grid land(int width, int height) {
    return Grids.painted(new Grid(width, height), Landscape.LAND);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 45, 150})
  void itEndsAlthoughAFarCellIsEditedBetweenAllSlices(int goalX) {
    Grid grid = land(600, 200);
    SlicedSearch search =
        new SlicedSearch(new Problem(grid, EIGHT_WAY, new Cell(10, 20), new Cell(goalX, 25)));
    assertTrue(search.hasBegun);
    int edits = 0;
    while (search.advance(1) == Outcome.PAUSED) {
      assertTrue(search.dependsOn(10, 20));
      int y = edits++ % 200;
      assertFalse(search.dependsOn(550, y));
      grid.setBlocked(550, y, !grid.isBlocked(550, y));
      search.strategy.resumeAfterEdits();
    }
    assertTrue(edits > 10);
    assertEquals(Outcome.FOUND, search.advance(0));
    search.checkPath();
  }

  @Test
  void itDependsOnCellsAcrossASeam() {
    Grid grid = land(401, 200);
    grid.setWrap(true, false);
    SlicedSearch search =
        new SlicedSearch(new Problem(grid, EIGHT_WAY, new Cell(2, 20), new Cell(60, 180)));
    search.advance(2);
    assertTrue(search.dependsOn(398, 20));
    assertFalse(search.dependsOn(300, 20));
  }

  /** The edits come as close to the search as it allows, in every stage. */
  @Property(tries = 60, seed = "1")
  void itsPathIsLegalAndTrulyPricedOnTheEditedGrid(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid grid = Grids.painted(Grids.town(random, 190 + random.nextInt(6), 130), Landscape.LAND);
    World world = World.on(random, grid).addFences(random, random.nextInt(300));
    // The heuristic among links reads the whole grid, and it is for the solver to watch that.
    List.copyOf(world.links.keySet()).forEach(world::unlink);
    Problem problem = Problem.plain(random, world);
    problem.turnCost = random.nextInt(4) == 0 ? 0.5 : 0;
    SlicedSearch search =
        new SlicedSearch(random.nextBoolean() ? problem : problem.addUnitRules(random));
    Outcome outcome = search.hasBegun ? Outcome.PAUSED : Outcome.GAVE_UP;
    while (outcome == Outcome.PAUSED) {
      for (int i = 0; i < 100; i++) {
        Cell cell = Grids.cell(random, grid);
        if (!search.dependsOn(cell.x(), cell.y())) {
          grid.setBlocked(cell.x(), cell.y(), random.nextInt(6) == 0);
          grid.setCost(cell.x(), cell.y(), 0.5 + random.nextInt(6));
        }
      }
      search.strategy.resumeAfterEdits();
      outcome = search.advance(1 + (int) search.meter.spent() / 8);
    }
    if (outcome == Outcome.FOUND) {
      search.checkPath();
    }
  }
}
