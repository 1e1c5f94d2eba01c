package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.allocatedBy;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The part of the contract that bounds a search's work, and says how one ends early. */
public abstract class PathfinderBudgets extends PathfinderProperties {
  /** Far more than a few expansions need, and far less than a scan of the grid or of a range. */
  static final int FEW_CALLS = 10_000;

  /** Counts the calls of a callback, and throws at one of them. */
  protected static final class Fuse {
    private final long fatalCall;
    private long calls;

    Fuse(long fatalCall) {
      this.fatalCall = fatalCall;
    }

    <T> T pass(T answer) {
      if (++calls == fatalCall) {
        throw new ArithmeticException("the game's own failure");
      }
      return answer;
    }
  }

  @Test
  void aBudgetBoundsEveryCallback() {
    Pathfinder finder = finder(new Grid(1024, 1024), EIGHT_WAY);
    Fuse counter = new Fuse(0);
    CellPredicate ore = (x, y) -> counter.pass(x == 1019 && y == 1019);
    Map<String, UnaryOperator<PathQuery>> options =
        Map.ofEntries(
            Map.entry("one goal", query -> query),
            Map.entry("orClosest", PathQuery::orClosest),
            Map.entry("within", query -> query.within(90)),
            Map.entry("within, orClosest", query -> query.within(900).orClosest()),
            Map.entry("inSight", query -> query.within(90).inSight()),
            Map.entry("beyond", query -> query.to(6, 6).beyond(900).orClosest()),
            Map.entry("outside", query -> query.to(5000, 5000).orClosest()),
            Map.entry("unitSize", query -> query.unitSize(3, 3).within(90).orClosest()),
            Map.entry("maxCost", query -> query.maxCost(1e6).orClosest()),
            Map.entry("turnCost", query -> query.turnCost(1).orClosest()),
            Map.entry("toAny", query -> query.toAny(ore)),
            Map.entry("toAny, within", query -> query.toAny(ore).within(3)),
            Map.entry("toAny, orClosest", query -> query.toAny(ore).orClosest()),
            Map.entry("toOpenGround", query -> query.from(900, 900).toOpenGround()));
    options.forEach(
        (name, option) -> {
          for (int edge : new int[] {20, 1015}) {
            PathQuery query =
                option
                    .apply(query(5, 5, 1019, 1019))
                    .avoiding((x, y) -> counter.pass(x > edge || y > edge))
                    .stepCost(edge == 20 ? null : (x, y, toX, toY, cost) -> counter.pass(cost));
            counter.calls = 0;
            finder.begin(query, new GridPath());
            finder.advance(0);
            assertAtMost(FEW_CALLS, counter.calls, name + ", calls in begin and advance(0)");
            for (int slice = 0; slice < 30; slice++) {
              counter.calls = 0;
              finder.advance(10);
              assertAtMost(FEW_CALLS, counter.calls, name + ", calls in advance(10)");
            }
            counter.calls = 0;
            assertAtMost(10, finder.findPath(query.maxExpansions(10)).expansions(), name);
            assertAtMost(FEW_CALLS, counter.calls, name + ", calls in 10 expansions");
          }
        });
  }

  @Test
  void aBudgetBoundsAPredicateWithARangeToTheEnd() {
    Pathfinder finder = finder(new Grid(300, 300), EIGHT_WAY);
    Fuse counter = new Fuse(0);
    for (int range : new int[] {8, 100}) {
      GridPath path = new GridPath();
      finder.begin(
          new PathQuery().from(150, 150).toAny((x, y) -> counter.pass(x + y == 598)).within(range),
          path);
      while (path.status() == PathStatus.IN_PROGRESS) {
        counter.calls = 0;
        finder.advance(1);
        assertAtMost(FEW_CALLS, counter.calls, "calls in advance(1)");
      }
      assertEquals(range, Math.hypot(299 - path.endX(), 299 - path.endY()), 1);
    }
  }

  @Test
  void aNearGoalDoesNotPayForFarLinks() {
    Grid grid = new Grid(256, 256);
    Random random = new Random(3);
    for (int i = 0; i < 800; i++) {
      grid.link(
          random.nextInt(256),
          random.nextInt(128),
          random.nextInt(256),
          128 + random.nextInt(128),
          1);
    }
    Pathfinder finder = finder(grid, EIGHT_WAY);
    long[] linksAsked = {0};
    StepCost counting =
        (x, y, toX, toY, cost) -> {
          linksAsked[0] += Math.abs(toY - y) > 1 ? 1 : 0;
          return cost;
        };
    long expansions = 0;
    for (int i = 0; i < 100; i++) {
      int x = random.nextInt(250);
      int y = random.nextInt(250);
      GridPath path = finder.findPath(query(x, y, x + 6, y + 3).stepCost(counting));
      assertAtMost(3 + 3 * Math.sqrt(2) + 1e-6, path.cost(), "cost");
      expansions += path.expansions();
    }
    assertAtMost(100 * 12, expansions, "expansions");
    assertAtMost(100, linksAsked[0], "links priced");
  }

  @Test
  void linksThatARuleMakesDearDoNotBlindTheEstimate() {
    Grid grid = new Grid(200, 200);
    for (int i = 0; i < 20; i++) {
      grid.link(10 * i, 90, 199 - i, 190, 1);
    }
    StepCost toll = (x, y, toX, toY, cost) -> toY - y > 1 ? cost + 500 : cost;
    GridPath path = finder(grid, EIGHT_WAY).findPath(query(0, 100, 199, 199).stepCost(toll));
    assertEquals(100 + 99 * Math.sqrt(2), path.cost(), 1e-4 + 240 * Math.min(bound() - 1, 0.1));
    assertAtMost(1000, path.expansions(), "expansions");
  }

  @Test
  void whatWasExploredCoversThePathsEndsAndIsForgottenByTheNextSearch() {
    Grid grid = Grids.walled(new Random(2), 150, 150, 0.2);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    assertEquals(Set.of(), explored(finder, grid));
    for (PathQuery query :
        List.of(query(0, 0, 149, 149), query(149, 0, 140, 3), query(70, 70, 0, 99).turnCost(1))) {
      GridPath path = finder.findPath(query.orClosest());
      Set<Cell> whole = explored(finder, grid);
      assertTrue(whole.contains(new Cell(path.x(0), path.y(0))) && whole.contains(last(path)));
      assertTrue(path.size() > 40 || !whole.contains(new Cell(0, 0)));
      finder.begin(query, path);
      assertEquals(Set.of(), explored(finder, grid));
      finder.advance(1);
      assertTrue(explored(finder, grid).size() < whole.size());
      finder.advance(Integer.MAX_VALUE);
      assertEquals(whole, explored(finder, grid));
    }
    assertThrows(
        IllegalStateException.class,
        () -> finder.forEachExplored((x, y, width, height) -> finder.cancel()));
    assertThrows(IllegalArgumentException.class, () -> finder.forEachExplored(null));
    finder.findPath(5, 5, 5, 5);
    assertEquals(Set.of(), explored(finder, grid));
  }

  private static Set<Cell> explored(Pathfinder finder, Grid grid) {
    Set<Cell> cells = new HashSet<>();
    finder.forEachExplored(
        (x, y, width, height) -> {
          assertTrue(x >= 0 && y >= 0 && x + width <= grid.width() && y + height <= grid.height());
          for (int i = 0; i < width * height; i++) {
            cells.add(new Cell(x + i % width, y + i / width));
          }
        });
    return cells;
  }

  @Test
  void manyGoalsTakeMemoryForGoalsPlusCells() {
    Grid grid = new Grid(300, 300);
    grid.fillBlocked(140, 0, 1, 290, true);
    PathQuery query = new PathQuery().from(0, 0);
    for (int i = 0; i < 10_000; i++) {
      query.orTo(200 + i % 100, i / 100 * 3);
    }
    long[] calls = {0};
    query.avoiding((x, y) -> ++calls[0] < 0);
    List<Consumer<PathQuery>> options =
        List.of(
            it -> it.within(50),
            it -> it.within(50).inSight(),
            it -> it.exactly().orClosest().maxCost(200),
            it -> it.within(50).orClosest().maxCost(200));
    for (Consumer<PathQuery> option : options) {
      Pathfinder finder = finder(grid, EIGHT_WAY);
      finder.prepare();
      option.accept(query);
      calls[0] = 0;
      GridPath path = new GridPath();
      assertAtMost(
          40 * 300 * 300 + 200 * 10_000, allocatedBy(() -> finder.findPath(query, path)), "bytes");
      assertAtMost(30 * (300 * 300 + 10_000), calls[0], "calls");
      assertTrue(path.size() > 100);
    }
  }

  @Property(tries = 60, seed = "13")
  void hundredsOfGoalsMatchDijkstra(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world = World.on(random, Grids.random(random, 40, 24));
    Problem problem = Problem.withAllOptions(random, world);
    for (int i = 0; i < 200; i++) {
      Cell goal = new Cell(24 + random.nextInt(16), random.nextInt(24));
      problem.goals.add(goal);
      if (!problem.extras.isEmpty()) {
        problem.extras.put(goal, random.nextInt(40) / 4.0);
      }
    }
    new Dijkstra(problem)
        .check(finder(world.grid, world.movement()).findPath(problem.query()), bound());
  }

  @Test
  void afterPrepareTheFirstQueryHasLittleToSetUp() {
    Grid grid = Grids.town(new Random(1), 400, 400);
    grid.fillBlocked(0, 0, 400, 1, false);
    finder(new Grid(40, 1), EIGHT_WAY).findPath(0, 0, 39, 0);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    finder.prepare();
    GridPath path = new GridPath();
    assertAtMost(400 * 400, allocatedBy(() -> finder.findPath(0, 0, 399, 0, path)), "bytes");
    assertEquals(399, path.cost(), 399 * Math.min(bound() - 1, 0.1));
  }

  @Test
  void aCallbackThatThrowsAtAnyCallLeavesNoCells() {
    Grid grid = Grid.fromRows("..3...", ".#..#.", "...2..");
    grid.link(0, 2, 3, 0, 1.5);
    for (Grid ground : List.of(grid, Grid.fromRows("......", ".#..#.", "......"))) {
      Pathfinder finder = finder(ground, EIGHT_WAY);
      List<UnaryOperator<PathQuery>> options =
          List.of(
              query -> query,
              query -> query.turnCost(0.5),
              query -> query.within(1.5).inSight(),
              query -> query.orClosest().maxCost(3));
      for (UnaryOperator<PathQuery> option : options) {
        throwAtEveryCall(
            finder,
            fuse ->
                option
                    .apply(query(0, 0, 5, 1))
                    .stepCost((x, y, toX, toY, cost) -> fuse.pass(cost)));
        throwAtEveryCall(
            finder,
            fuse ->
                option.apply(query(0, 0, 5, 1)).avoiding((x, y) -> fuse.pass(x == 3 && y == 1)));
        throwAtEveryCall(
            finder, fuse -> option.apply(query(0, 0, 5, 1)).toAny((x, y) -> fuse.pass(x == 5)));
      }
    }
  }

  /** Throws at each call in turn, in one search and in slices. The solver must come through. */
  protected static void throwAtEveryCall(Pathfinder finder, Function<Fuse, PathQuery> pose) {
    Fuse counter = new Fuse(0);
    GridPath right = finder.findPath(pose.apply(counter));
    assertTrue(counter.calls > 0);
    GridPath path = new GridPath();
    for (int call = 1; call <= counter.calls; call++) {
      for (boolean sliced : new boolean[] {false, true}) {
        assertSameAnswer(right, finder.findPath(pose.apply(new Fuse(0)), path));
        PathQuery doomed = pose.apply(new Fuse(call));
        assertThrows(
            ArithmeticException.class,
            () -> {
              if (sliced) {
                finder.begin(doomed, path);
                finder.advance(Integer.MAX_VALUE);
              } else {
                finder.findPath(doomed, path);
              }
            });
        assertEquals("LIMIT_REACHED, cost Infinity", path.toString(), "call " + call);
      }
    }
  }

  @Test
  void oneVeryCheapCellAddsLittleWork() {
    Grid grid = Grids.walled(new Random(2), 200, 200, 0.1);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    PathQuery query = query(50, 100, 150, 120).orClosest();
    int level = finder.findPath(query).expansions();
    grid.fillBlocked(10, 10, 1, 1, false);
    grid.setCost(10, 10, 0.01);
    assertAtMost(1.2 * level, finder.findPath(query).expansions(), "expansions");
  }

  @Test
  void aTurnCostTakesMemoryOnlyForTheCellsSearched() {
    Grid grid = new Grid(1024, 1024);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    finder.prepare();
    assertAtMost(
        1024 * 1024,
        allocatedBy(() -> finder.findPath(query(500, 500, 505, 503).turnCost(1))),
        "bytes");
  }

  @Test
  void aShortTripBuildsNoTable() {
    Grid grid = Grids.walled(new Random(2), 1024, 1024, 0.1);
    grid.fillBlocked(500, 500, 9, 9, false);
    grid.setBlocked(502, 502, true);
    finder(grid, EIGHT_WAY).findPath(500, 500, 505, 505);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    assertAtMost(20_000, allocatedBy(() -> finder.findPath(500, 500, 505, 505)), "bytes");
  }

  @ParameterizedTest
  @EnumSource(NeighborPolicy.class)
  void aGoalThatAvoidedCellsSealIntoAPocketCostsNoFlood(NeighborPolicy policy) {
    Pathfinder finder = finder(new Grid(300, 300), policy);
    long[] calls = {0};
    for (int radius : new int[] {1, 2, 4}) {
      CellPredicate ring =
          (x, y) -> ++calls[0] > 0 && Math.max(Math.abs(x - 250), Math.abs(y - 200)) == radius;
      for (PathQuery query :
          List.of(
              query(5, 5, 250, 200),
              query(5, 5, 250, 200).within(radius - 1),
              query(5, 5, 250, 200).orTo(250 + radius, 200),
              query(5, 5, 250, 200).turnCost(1))) {
        calls[0] = 0;
        GridPath path = finder.findPath(query.avoiding(ring));
        assertEquals(PathStatus.UNREACHABLE, path.status());
        assertAtMost(3000 * weight(), path.expansions(), "expansions");
        assertAtMost(2 * FEW_CALLS, calls[0], "calls");
      }
      GridPath closest = finder.findPath(query(5, 200, 250, 200).avoiding(ring).orClosest());
      assertEquals(new Cell(249 - radius, 200), last(closest));
      assertAtMost(9000 * weight(), closest.expansions(), "expansions to the closest cell");
      assertTrue(finder.findPath(query(250 + radius, 200, 250, 200).avoiding(ring)).found());
    }
  }

  @Test
  void aLinkLeadsIntoAPocket() {
    Grid grid = new Grid(100, 100);
    grid.link(90, 5, 50, 51, 2);
    PathQuery query =
        query(5, 5, 50, 50).avoiding((x, y) -> Math.max(Math.abs(x - 50), Math.abs(y - 50)) == 2);
    assertEquals(
        88, finder(grid, EIGHT_WAY).findPath(query).cost(), 88 * Math.min(bound() - 1, 0.1));
  }
}
