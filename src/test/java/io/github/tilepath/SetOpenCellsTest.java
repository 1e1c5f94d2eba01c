package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.fast.JumpPointSearch;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Setting all cells from an array is the same as setting each one that differs. */
class SetOpenCellsTest {
  @Property(tries = 300, seed = "1")
  void itEqualsSettingEachCell(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    Grid cells =
        random.nextBoolean()
            ? Grids.walled(random, 1 + random.nextInt(135), 1 + random.nextInt(20), 0.3)
            : Grids.random(random, 66, 18);
    World world =
        random.nextInt(3) == 0 ? World.on(random, cells) : new World(cells, Board.random(random));
    if (random.nextInt(4) == 0) {
      world.addFences(random);
    }
    Grid grid = world.grid;
    Grid view = random.nextInt(3) == 0 ? grid.view(2, 2) : null;
    Pathfinder finder = new JumpPointSearch(grid, world.movement());
    finder.prepare();
    Grid expected = grid.copy();
    boolean[] open = new boolean[grid.width() * grid.height()];
    Set<Cell> changed = new HashSet<>();
    int oneIn = 1 + random.nextInt(200);
    for (Cell at : Grids.cells(grid)) {
      if (random.nextInt(oneIn) == 0) {
        expected.setBlocked(at.x(), at.y(), !grid.isBlocked(at.x(), at.y()));
        changed.add(at);
      }
      open[at.y() * grid.width() + at.x()] = !expected.isBlocked(at.x(), at.y());
    }
    long version = grid.version();
    grid.setOpenCells(open);

    assertEquals(Grids.content(expected), Grids.content(grid));
    assertEquals(changed.isEmpty(), grid.version() == version);
    grid.forEachChangeSince(
        version,
        (x, y, width, height) ->
            assertTrue(
                changed.removeIf(
                    at ->
                        at.x() >= x && at.y() >= y && at.x() < x + width && at.y() < y + height)));
    assertEquals(Set.of(), changed);
    if (view != null) {
      assertEquals(expected.view(2, 2).toString(), view.toString());
    }
    Problem problem = Problem.plain(random, world);
    problem.orClosest = true;
    new Dijkstra(problem).check(finder.findPath(problem.query()), 1);
    assertSameAnswer(
        new JumpPointSearch(world.rebuilt(), world.movement()).findPath(problem.query()),
        finder.findPath(problem.query()));
  }

  @Test
  void aBadArrayOrAFailingViewChangesNothing() {
    Grid grid = Grid.fromRows("#.#", "..#");
    Grid view = grid.view((x, y, cost) -> x == 2 && y == 1 ? -1 : cost);
    assertBadValue("open has 5 items but must have 6", () -> grid.setOpenCells(new boolean[5]));
    assertBadValue("open must not be null", () -> grid.setOpenCells(null));
    assertBadValue(
        "(2, 1)", () -> grid.setOpenCells(new boolean[] {true, false, true, true, true, true}));
    assertThrows(UnsupportedOperationException.class, () -> view.setOpenCells(new boolean[6]));
    assertEquals("#.#\n..#", grid.toString());
    assertEquals("#.#\n..#", view.toString());
  }

  @Test
  void theArrayIsNotKeptAndNothingIsAllocated() {
    Grid grid = new Grid(3, 1);
    boolean[] open = {true, false, true};
    assertNoGarbage(
        () -> {
          open[0] = !open[0];
          grid.setOpenCells(open);
        });
    open[1] = true;
    assertTrue(grid.isBlocked(1, 0));
  }
}
