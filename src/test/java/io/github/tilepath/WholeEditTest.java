package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Edits of many parts, which happen whole or not at all, and views that stop following. */
class WholeEditTest {
  /** All that a game can read of a grid's cells, edges and seams. */
  private static List<Object> content(Grid grid) {
    List<Object> content = new ArrayList<>(Grids.content(grid));
    for (Cell at : Grids.cells(grid)) {
      content.add(grid.opacity(at.x(), at.y()));
      for (int i = 0; i < 9; i++) {
        int x = at.x() + i % 3 - 1;
        int y = at.y() + i / 3 - 1;
        content.add(i != 4 && grid.contains(x, y) ? grid.edgeCost(at.x(), at.y(), x, y) : 0);
      }
    }
    return content;
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> double throwUnchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Test
  void aRefusedCopyKeepsNoneOfItsParts() {
    Grid grid = new Grid(32, 1);
    Grid view = grid.view((x, y, cost) -> 2 * cost);
    Grid other = new Grid(32, 1);
    other.setBlocked(0, 0, true);
    other.setWrap(true, false);
    other.link(1, 0, 30, 0, 1);
    other.setCost(20, 0, 9000);
    assertBadValue("18000", () -> grid.copyFrom(other));
    assertEquals(content(new Grid(32, 1)), content(grid));
    assertEquals(60, new AStar(view, EIGHT_WAY).findPath(31, 0, 1, 0).cost());
    assertEquals(58, new AStar(view, EIGHT_WAY).findPath(1, 0, 30, 0).cost());
  }

  @Property(tries = 200, seed = "1")
  void whateverACallbackThrowsNothingChanges(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid other = World.fenced(random).grid;
    Grid grid = Grids.random(random, other.width(), other.height());
    World world = World.on(random, grid).addFences(random);
    Throwable thrown =
        List.of(new IOException(), new AssertionError(), new ArithmeticException())
            .get(random.nextInt(3));
    int[] fuse = {-1};
    CellCost costs =
        (x, y, cost) -> fuse[0]-- == 0 ? WholeEditTest.<Error>throwUnchecked(thrown) : cost;
    Grid tank = grid.view(2, 2);
    List<Grid> all =
        List.of(grid, tank, grid.view(costs), tank.view(costs), grid.viewThroughWalls(costs));
    Grid searched = all.get(random.nextInt(all.size()));
    Pathfinder finder = new JumpPointSearch(searched, world.movement());
    PathQuery query = Problem.withAllOptions(random, world).query();
    List<Runnable> edits =
        List.of(
            () -> grid.copyFrom(other),
            () -> grid.paste(other, 0, 0),
            () -> grid.fillCost(0, 0, grid.width(), grid.height(), 7),
            () -> world.wrap(!grid.wrapsX(), !grid.wrapsY()),
            () -> all.get(3).refresh(0, 0, grid.width(), grid.height()),
            () -> Grids.edit(random, grid));
    List<?> before = all.stream().map(WholeEditTest::content).toList();
    GridPath expected = finder.findPath(query);
    fuse[0] = random.nextInt(1 + grid.width() * grid.height() / 2);
    try {
      edits.get(random.nextInt(edits.size())).run();
      assertTrue(fuse[0] >= 0, "the callback's exception was lost");
      fuse[0] = -1;
      assertEquals(content(grid.copy().view(2, 2)), content(all.get(3)));
    } catch (Throwable e) {
      assertSame(thrown, e);
      assertEquals(before, all.stream().map(WholeEditTest::content).toList());
      assertSameAnswer(expected, finder.findPath(query));
    }
  }

  @Test
  void aDetachedViewKeepsItsContentAndIsNeverAskedAgain() {
    Grid grid = Grid.fromRows("..2");
    int[] calls = {0};
    Grid view = grid.view((x, y, cost) -> ++calls[0] > 0 ? 10 * cost : 1);
    Grid stacked = view.view(2, 1);
    assertBadValue("50000", () -> grid.setCost(0, 0, 5000));
    view.detach();
    calls[0] = 0;
    grid.setCost(0, 0, 5000);
    grid.setEdge(0, 0, 1, 0, Edge.WALL);
    stacked.refresh(0, 0, 3, 1);
    view.detach();
    grid.detach();
    assertEquals(0, calls[0]);
    assertEquals(30, new AStar(view, EIGHT_WAY).findPath(0, 0, 2, 0).cost());
    assertEquals(10, stacked.cost(0, 0));
    assertThrows(UnsupportedOperationException.class, () -> view.setCost(0, 0, 1));
  }

  @Test
  void aCallbackCannotEditOrDetach() {
    Grid grid = new Grid(2, 1);
    Grid tank = grid.view(1, 1);
    Runnable[] inside = {() -> {}};
    Grid view =
        tank.view(
            (x, y, cost) -> {
              inside[0].run();
              return cost;
            });
    for (Runnable edit :
        List.<Runnable>of(view::detach, () -> grid.setEdge(0, 0, 1, 0, Edge.WALL))) {
      inside[0] = edit;
      assertRefused(IllegalStateException.class, "callback", () -> view.refresh(0, 0, 1, 1));
    }
    assertEquals(0, grid.version());
  }

  @Test
  void aPasteTakesCellsOpacityAndInnerEdgesAndLeavesTheRest() {
    Grid chunk = Grid.fromRows("#3.", "...");
    chunk.setOpacity(0, 0, Opacity.CLEAR);
    chunk.setEdge(1, 0, 1, 1, Edge.LEDGE);
    chunk.setWrap(true, false);
    chunk.setEdge(2, 1, 0, 1, Edge.WALL);
    chunk.link(1, 0, 0, 1, 1);
    Grid grid = new Grid(40, 4);
    Grid view = grid.view((x, y, cost) -> 2 * cost);
    grid.setEdge(1, 1, 2, 1, Edge.FENCE);
    grid.setEdge(2, 2, 3, 2, Edge.FENCE);
    long version = grid.version();
    grid.paste(chunk, 2, 1);

    Grid expected = new Grid(40, 4);
    expected.setBlocked(2, 1, true);
    expected.setCost(3, 1, 3);
    expected.setOpacity(2, 1, Opacity.CLEAR);
    expected.setEdge(3, 1, 3, 2, Edge.LEDGE);
    expected.setEdge(1, 1, 2, 1, Edge.FENCE);
    assertEquals(content(expected), content(grid));
    assertEquals(content(expected.view((x, y, cost) -> 2 * cost)), content(view));
    assertEquals(2, new AStar(grid, EIGHT_WAY).findPath(3, 1, 2, 2).cost());
    grid.forEachChangeSince(version, (x, y, width, height) -> assertEquals(0, x));
  }

  @Test
  void aPasteThatDoesNotFitIsRefused() {
    Grid grid = new Grid(4, 4);
    assertOutside("of 2 by 1 at (3, 0)", () -> grid.paste(Grid.fromRows("##"), 3, 0));
    assertOutside("(-1, 0)", () -> grid.paste(Grid.fromRows("##"), -1, 0));
    assertBadValue("chunk must not be null", () -> grid.paste(null, 0, 0));
    assertEquals(0, grid.version());
  }

  @Test
  void aGridMayTakeItsOwnView() {
    Grid grid = Grid.fromRows("...#");
    grid.paste(grid.view(2, 1), 0, 0);
    assertEquals("..##", grid.toString());
  }
}
