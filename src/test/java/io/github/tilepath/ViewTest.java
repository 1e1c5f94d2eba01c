package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.allocatedBy;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.motion.LineOfSight;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.testing.World;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grids that follow another, and snapshots. */
class ViewTest {
  @Property(tries = 1200, seed = "1")
  void aFootprintViewAnswersAsUnitSizeDoesOnItsSource(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    int width = 1 + random.nextInt(3);
    int height = 1 + random.nextInt(3);
    int stacked = random.nextInt(4) == 0 ? 1 : 0;
    Grid view =
        stacked == 1 ? world.grid.view(2, 1).view(width, height) : world.grid.view(width, height);
    Pathfinder finder = Solvers.any(random).on(view, world.movement());
    MovementRange range = new MovementRange(view, world.movement());
    for (int i = 0; i < 5; i++) {
      Problem problem =
          random.nextInt(3) == 0
              ? Problem.plain(random, world)
              : Problem.withAllOptions(random, world);
      int taller = random.nextInt(6) == 0 ? 1 : 0;
      problem.unitWidth = width + stacked;
      problem.unitHeight = height + taller;
      PathQuery query = problem.query().unitSize(1, 1 + taller);
      Dijkstra oracle = new Dijkstra(problem);
      oracle.check(finder.findPath(query), 1);
      oracle.check(new AStar(view.copy(), world.movement()).findPath(query), 1);
      if (!problem.toOpenGround) {
        range.compute(query.maxCost(Double.POSITIVE_INFINITY));
        for (Cell at : Grids.cells(view)) {
          Dijkstra.assertCost(
              oracle.cost(at.x(), at.y()), range.cost(at.x(), at.y()), problem::toString);
        }
      }
      world.edit(random);
    }
  }

  @Property(tries = 600, seed = "2")
  void aCostViewIsTheGridThatItsLambdaDescribes(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.random(random);
    Grid source = world.grid;
    int[][] ground = new int[source.width()][source.height()];
    Grids.cells(source).forEach(at -> ground[at.x()][at.y()] = random.nextInt(9));
    CellCost costs =
        (x, y, cost) -> {
          assertFalse(source.isBlocked(x, y), "asked about a blocked cell");
          assertEquals(source.cost(x, y), cost);
          return ground[x][y] == 0 ? CellCost.BLOCKED : ground[x][y] == 1 ? 0.5 : cost;
        };
    Grid view = source.view(costs);
    int side = 1 + random.nextInt(2);
    Grid top = side == 1 ? view : view.view(side, side);
    Pathfinder finder = Solvers.any(random).on(top, world.movement());
    FlowField field = new FlowField(top, world.movement());
    Cell goal = Grids.cell(random, source);
    field.compute(goal.x(), goal.y());
    for (int i = 0; i < 5; i++) {
      World model = world.withCellsOf(described(source, costs));
      Problem problem = Problem.withAllOptions(random, model);
      problem.unitWidth = side;
      problem.unitHeight = side;
      new Dijkstra(problem).check(finder.findPath(problem.query().unitSize(1, 1)), 1);
      FlowField expected = new FlowField(model.grid, world.movement());
      expected.compute(new PathQuery().to(goal.x(), goal.y()).unitSize(side, side));
      for (Cell at : Grids.cells(source)) {
        assertEquals(model.grid.isBlocked(at.x(), at.y()), view.isBlocked(at.x(), at.y()));
        assertEquals(expected.cost(at.x(), at.y()), field.cost(at.x(), at.y()), model::toString);
      }
      world.edit(random);
      Cell changed = Grids.cell(random, source);
      ground[changed.x()][changed.y()] = random.nextInt(3);
      view.refresh(changed.x(), 0, 1, changed.y() + 1);
    }
  }

  private static Grid described(Grid source, CellCost costs) {
    Grid grid = Grids.rebuilt(source);
    for (Cell at : Grids.cells(source)) {
      if (!source.isBlocked(at.x(), at.y())) {
        double cost = costs.cost(at.x(), at.y(), source.cost(at.x(), at.y()));
        if (cost == CellCost.BLOCKED) {
          grid.setBlocked(at.x(), at.y(), true);
        } else {
          grid.setCost(at.x(), at.y(), cost);
        }
      }
    }
    return grid;
  }

  @Test
  void clearWaterHidesNothingInAViewThatBlocksIt() {
    Grid grid = Grid.fromRows("..2..");
    Pathfinder finder =
        new AStar(grid.view((x, y, cost) -> cost == 2 ? CellCost.BLOCKED : cost), EIGHT_WAY);
    PathQuery shot = new PathQuery().from(0, 0).to(4, 0).within(3).inSight();
    assertEquals(PathStatus.UNREACHABLE, finder.findPath(shot).status());
    grid.setOpacity(2, 0, Opacity.CLEAR);
    assertEquals(1, finder.findPath(shot).endX());
  }

  @Test
  void wallsThatCanBeBrokenAreStillWallsToSlipOrLookBetween() {
    Grid grid = Grid.fromRows(".#.", "#.#");
    Grid raiders =
        grid.viewThroughWalls(
            (x, y, cost) -> {
              assertTrue(grid.isBlocked(x, y), "asked about an open cell");
              return x < 2 ? 9 : CellCost.BLOCKED;
            });
    assertEquals(".9.\n9.#", raiders.toString());
    assertEquals(10, new AStar(raiders, EIGHT_WAY).findPath(0, 0, 1, 1).cost());
    assertEquals(
        10, new AStar(raiders, NeighborPolicy.EIGHT_WAY_CUT_CORNERS).findPath(0, 0, 1, 1).cost());
    assertFalse(new LineOfSight(raiders, EIGHT_WAY).canSee(0, 0, 2, 0));
    grid.setBlocked(1, 0, false);
    assertEquals(2, new AStar(raiders, EIGHT_WAY).findPath(0, 0, 1, 1).cost());
    assertTrue(new LineOfSight(raiders, EIGHT_WAY).canSee(0, 0, 2, 0));
  }

  @Test
  void noBigUnitBreaksThroughTheBorderOrAFence() {
    Grid grid = Grid.fromRows("..#.");
    Grid rams = grid.view(2, 1).viewThroughWalls((x, y, cost) -> 5);
    assertEquals(".55#", rams.toString());
    grid.setWrap(true, false);
    assertEquals(".55.", rams.toString());
    grid.setEdge(1, 0, 2, 0, Edge.FENCE);
    assertEquals(".#5.", rams.toString());
  }

  @Test
  void aCostViewKeepsTheFootprintBeneathIt() {
    Grid slow = Grid.fromRows("......", "......").view(2, 2).view((x, y, cost) -> 3 * cost);
    PathQuery query = new PathQuery().from(0, 0).to(5, 1).within(1);
    assertEquals(9, new AStar(slow, EIGHT_WAY).findPath(query).cost());
    assertFalse(
        new AStar(slow, EIGHT_WAY).findPath(query.avoiding((x, y) -> x == 2 && y == 1)).found());
  }

  @ParameterizedTest
  @EnumSource(Solvers.class)
  void aPlaceThatABigUnitCannotReachCostsNoFlood(Solvers kind) {
    Grid grid = new Grid(200, 200);
    grid.fillBlocked(150, 0, 1, 198, true);
    Pathfinder finder = kind.on(grid.view(3, 3), EIGHT_WAY);
    GridPath path = finder.findPath(0, 0, 190, 9);
    assertEquals(PathStatus.UNREACHABLE, path.status());
    assertEquals(0, path.expansions());
    grid.setBlocked(150, 197, false);
    assertTrue(finder.findPath(0, 0, 190, 9).found());
  }

  @Test
  void aViewIsReadOnlyAndItsCopyStandsAlone() {
    Grid grid = Grid.fromRows("..2", "#..");
    for (Grid view : List.of(grid.view(2, 1), grid.view((x, y, cost) -> cost + 1))) {
      String before = view.toString();
      for (Executable edit :
          List.<Executable>of(
              () -> view.setBlocked(0, 0, true),
              () -> view.setCost(0, 0, 3),
              () -> view.fillBlocked(0, 0, 1, 1, true),
              () -> view.fillCost(0, 0, 1, 1, 3),
              () -> view.setWrap(true, true),
              () -> view.link(0, 0, 1, 1, 1),
              () -> view.unlink(0, 0, 1, 1),
              () -> view.setEdge(0, 0, 1, 0, Edge.WALL),
              () -> view.setOpacity(0, 0, Opacity.CLEAR),
              () -> view.paste(grid, 0, 0),
              () -> view.copyFrom(grid))) {
        assertThrows(UnsupportedOperationException.class, edit);
      }
      Grid copy = view.copy();
      grid.setBlocked(1, 0, true);
      assertEquals(before, copy.toString());
      assertTrue(view.isBlocked(1, 0));
      grid.setBlocked(1, 0, false);
      copy.setCost(0, 0, 9);
      assertEquals(before, view.toString());
    }
  }

  @Test
  void anEditAsksOnlyAboutItsOwnCellsAndReadsAskNothing() {
    Grid grid = new Grid(200, 200);
    int[] calls = {0};
    Grid view = grid.view((x, y, cost) -> ++calls[0] > 0 ? cost : 1);
    Grid tank = view.view(2, 2);
    Pathfinder finder = new AStar(tank, EIGHT_WAY);
    calls[0] = 0;
    long version = tank.version();
    grid.setCost(50, 50, 3);
    view.refresh(9, 9, 2, 3);
    assertEquals(7, calls[0]);
    assertTrue(tank.version() > version);
    assertEquals(3, tank.cost(49, 49));
    assertTrue(finder.findPath(0, 0, 198, 198).found());
    assertEquals(7, calls[0]);
    assertNoGarbage(() -> grid.setBlocked(70, 70, !grid.isBlocked(70, 70)));
  }

  @Test
  void aDroppedViewIsFreedButNotOneThatAnotherRestsOn() {
    Grid grid = new Grid(50, 50);
    int[] calls = {0};
    WeakReference<Grid> dropped =
        new WeakReference<>(grid.view((x, y, cost) -> ++calls[0] > 0 ? cost : 1));
    Pathfinder finder = new AStar(grid.view((x, y, cost) -> 2 * cost).view(2, 2), EIGHT_WAY);
    System.gc();
    assertNull(dropped.get());
    calls[0] = 0;
    grid.fillCost(0, 0, 50, 50, 3);
    assertEquals(0, calls[0]);
    assertEquals(60, finder.findPath(0, 0, 10, 0).cost());
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -1, 0, 10_000.01})
  void aCostOutOfRangeIsRefused(double cost) {
    Grid grid = new Grid(3, 3);
    assertBadValue(String.valueOf(cost), () -> grid.view((x, y, cellCost) -> x == 1 ? cost : 1));
    grid.setCost(1, 1, 2);
    assertEquals("...\n.2.\n...", grid.toString());
  }

  @Test
  void badArgumentsAreRefused() {
    Grid grid = new Grid(3, 2);
    assertBadValue("width is 0", () -> grid.view(0, 1));
    assertBadValue("height is 65536", () -> grid.view(1, 65_536));
    assertBadValue("must not be null", () -> grid.view(null));
    assertOutside("of 3 by 1 at (1, 0)", () -> grid.view((x, y, cost) -> cost).refresh(1, 0, 3, 1));
    assertBadValue("must not be null", () -> grid.copyFrom(null));
    assertBadValue("2 by 3", () -> grid.copyFrom(Grid.fromRows("##", "##", "##")));
    assertEquals("...\n...", grid.toString());
    assertEquals("###\n###", grid.view(65_535, 65_535).toString());
  }

  @Property(tries = 400, seed = "3")
  void aSnapshotAndAllBuiltOnItTakeTheContentThatIsCopied(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = random.nextBoolean() ? World.random(random) : World.fenced(random);
    Grid snapshot = Grids.random(random, world.grid.width(), world.grid.height());
    Solvers kind = random.nextBoolean() ? Solvers.ASTAR : Solvers.JUMP;
    Pathfinder finder = kind.on(snapshot, world.movement());
    Grid tank = snapshot.view(2, 1);
    for (int i = 0; i < 5; i++) {
      Grid source = random.nextInt(4) == 0 ? world.grid.view(1, 2) : world.grid;
      snapshot.copyFrom(source);
      assertEquals(Grids.content(source), Grids.content(snapshot));
      assertEquals(source.view(2, 1).toString(), tank.toString());
      PathQuery query = Problem.withAllOptions(random, world).query();
      GridPath expected = kind.on(source, world.movement()).findPath(query);
      world.edit(random);
      assertSameAnswer(expected, finder.findPath(query));
      if (random.nextBoolean()) {
        Grids.edit(random, snapshot);
      }
    }
  }

  @Test
  void aWarmSnapshotAllocatesNothingAndOnlyChangesAreEdits() {
    Grid grid = Grids.random(new Random(1), 200, 200);
    grid.link(1, 1, 150, 150, 2);
    Grid snapshot = grid.copy();
    assertNoGarbage(
        () -> {
          grid.setBlocked(9, 9, !grid.isBlocked(9, 9));
          grid.setCost(99, 99, grid.isBlocked(9, 9) ? 2 : 3);
          grid.link(1, 1, 150, 150, grid.isBlocked(9, 9) ? 2 : 3);
          snapshot.copyFrom(grid);
        });
    long version = snapshot.version();
    snapshot.copyFrom(grid);
    snapshot.copyFrom(snapshot);
    assertEquals(version, snapshot.version());
  }

  @Test
  void aViewOfLevelGroundTakesLittleMemory() {
    Grid grid = Grids.town(new Random(1), 512, 512);
    grid.view(2, 2);
    assertAtMost(8 * 512 * 512, allocatedBy(() -> grid.view(3, 3)), "bytes");
  }
}
