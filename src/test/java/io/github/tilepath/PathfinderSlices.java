package io.github.tilepath;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static io.github.tilepath.testing.Asserts.assertSameAnswer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import io.github.tilepath.testing.Grids;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The part of the contract that says what may happen between the slices of a search. */
public abstract class PathfinderSlices extends PathfinderBudgets {
  @Test
  void prepareLeavesASlicedSearchAlone() {
    Grid grid = Grids.walled(new Random(2), 60, 60, 0.2);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    PathQuery query = query(0, 0, 59, 59).orClosest();
    GridPath whole = finder.findPath(query);
    GridPath path = new GridPath();
    finder.begin(query, path);
    while (finder.advance(2) == PathStatus.IN_PROGRESS) {
      finder.prepare();
    }
    assertSameAnswer(whole, path);
  }

  @Test
  void aPathThatWasRefilledElsewhereIsLeftAlone() {
    Grid grid = Grid.fromRows(".#...", ".#.#.", "...#.");
    Pathfinder first = finder(grid, FOUR_WAY);
    Pathfinder second = finder(grid, FOUR_WAY);
    FlowField field = new FlowField(grid, FOUR_WAY);
    field.compute(2, 2);
    MovementRange range = new MovementRange(grid, FOUR_WAY);
    range.compute(0, 0, 9);
    List<Consumer<GridPath>> refills =
        List.of(
            path -> second.findPath(0, 0, 2, 2, path),
            path -> second.begin(query(0, 0, 2, 2), path),
            path -> new PathQueue(second).submit(query(0, 0, 2, 2), path),
            path -> field.pathFrom(0, 0, path),
            path -> range.pathTo(2, 2, path));
    List<Runnable> sequels =
        List.of(
            () -> first.findPath(0, 0, 0, 1),
            () -> first.begin(query(0, 0, 0, 1), new GridPath()),
            first::cancel,
            () -> assertEquals(PathStatus.LIMIT_REACHED, first.advance(1000)));
    for (Consumer<GridPath> refill : refills) {
      for (Runnable sequel : sequels) {
        GridPath path = new GridPath();
        first.begin(query(0, 0, 4, 2), path);
        refill.accept(path);
        String refilled = path.toString();
        sequel.run();
        assertEquals(refilled, path.toString());
      }
    }
  }

  @Test
  void aFarEditInEveryFrameDoesNotHoldUpASlicedSearch() {
    Grid grid = Grids.walled(new Random(2), 400, 90, 0.2);
    grid.fillBlocked(0, 0, 3, 3, false);
    grid.fillBlocked(80, 70, 9, 9, false);
    grid.fillBlocked(90, 60, 5, 5, true);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    for (PathQuery query :
        List.of(
            query(1, 1, 84, 74),
            query(1, 1, 84, 74).within(3).inSight(),
            query(1, 1, 92, 62).orClosest(),
            query(1, 1, 92, 62).orTo(84, 74),
            query(1, 1, 84, 74).avoiding((x, y) -> x == 40 && y % 2 == 0),
            query(1, 1, 84, 74).turnCost(0.1))) {
      GridPath whole = finder.findPath(query);
      GridPath path = new GridPath();
      finder.begin(query, path);
      for (int frame = 0;
          frame < 25 && finder.advance(1 + whole.expansions() / 20) == PathStatus.IN_PROGRESS;
          frame++) {
        grid.setBlocked(399, frame, !grid.isBlocked(399, frame));
        grid.setCost(398, frame, 1 + frame % 2);
      }
      assertEquals(whole.status(), path.status());
      assertEquals(whole.cost(), path.cost(), whole.cost() * Math.min(bound() - 1, 0.1));
    }
  }

  @Test
  void editsThatAreUndoneBetweenSlicesDelayNothing() {
    Grid grid = Grids.walled(new Random(2), 60, 60, 0.2);
    Grid same = grid.copy();
    Pathfinder finder = finder(grid, EIGHT_WAY);
    PathQuery query = query(0, 0, 59, 59).orClosest();
    GridPath whole = finder.findPath(query);
    assertTrue(whole.expansions() > 12);
    List<Runnable> undoneEdits =
        List.of(
            () -> {
              grid.setBlocked(7, 7, !grid.isBlocked(7, 7));
              grid.setBlocked(7, 7, !grid.isBlocked(7, 7));
            },
            () -> {
              grid.fillCost(3, 3, 40, 40, 0.5);
              grid.fillCost(3, 3, 40, 40, 1);
            },
            () -> {
              grid.link(0, 0, 59, 59, 1);
              grid.unlink(0, 0, 59, 59);
            },
            () -> {
              grid.setWrap(true, true);
              grid.setWrap(false, false);
            },
            () -> grid.copyFrom(same));
    for (Runnable undone : undoneEdits) {
      GridPath path = new GridPath();
      finder.begin(query, path);
      for (int done = 3; done < whole.expansions(); done += 3) {
        assertEquals(PathStatus.IN_PROGRESS, finder.advance(3));
        undone.run();
      }
      finder.advance(3);
      assertSameAnswer(whole, path);
    }
  }

  /** Runs one slice, makes an edit, and returns the path that the rest of the search finds. */
  protected static GridPath acrossEdit(
      Pathfinder finder, PathQuery query, int slice, Runnable edit) {
    GridPath path = new GridPath();
    finder.begin(query, path);
    assertEquals(PathStatus.IN_PROGRESS, finder.advance(slice));
    edit.run();
    finder.advance(Integer.MAX_VALUE);
    return path;
  }

  private void assertCheapest(Grid grid, PathQuery query, GridPath path) {
    double cheapest = new AStar(grid, EIGHT_WAY).findPath(query).cost();
    assertEquals(cheapest, path.cost(), cheapest * Math.min(bound() - 1, 0.1));
  }

  @Test
  void aCheapCellThatAppearsAheadOfASlicedSearchIsUsed() {
    Grid grid = new Grid(120, 40);
    grid.fillBlocked(10, 15, 1, 11, true);
    PathQuery query = query(0, 20, 119, 20);
    GridPath path =
        acrossEdit(finder(grid, EIGHT_WAY), query, 1, () -> grid.fillCost(80, 34, 16, 1, 0.01));
    assertCheapest(grid, query, path);
  }

  /** The search lists the cells that pass the predicate as it goes, and slices hasten that. */
  @Test
  void slicesAddNoWorkToASearchForAnyCellInRange() {
    Grid grid = new Grid(40, 40);
    grid.setCost(20, 21, 0.01);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    PathQuery query = new PathQuery().from(20, 20).toAny((x, y) -> x == 30 && y == 20).within(1);
    GridPath path = new GridPath();
    finder.begin(query, path);
    while (finder.advance(1) == PathStatus.IN_PROGRESS) {
      assertEquals(0, path.size());
    }
    assertSameAnswer(finder.findPath(query), path);
  }

  @Test
  void aGoalThatAnEditConnectsBeatsOneWithAnExtraCost() {
    Grid grid = new Grid(200, 40);
    grid.fillBlocked(0, 30, 200, 1, true);
    PathQuery query = new PathQuery().from(0, 20).orTo(30, 20, 500).orTo(30, 35);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    int allButOne = finder.findPath(query).expansions() - 1;
    GridPath path = acrossEdit(finder, query, allButOne, () -> grid.setBlocked(199, 30, false));
    assertEquals(1, path.goalIndex());
  }

  @Test
  void aDeadEndBesideABlockedStartIsSearchedOnceAnEditOpensIt() {
    Grid grid = new Grid(200, 64);
    grid.fillBlocked(0, 60, 200, 1, true);
    grid.fillBlocked(100, 10, 1, 50, true);
    grid.link(199, 0, 198, 1, 50);
    PathQuery query = query(0, 60, 150, 59);
    GridPath path =
        acrossEdit(finder(grid, EIGHT_WAY), query, 1, () -> grid.setBlocked(150, 60, false));
    assertCheapest(grid, query, path);
  }

  @Test
  void aBudgetBoundsTheCallbacksOfASliceThatFollowsAnEdit() {
    Grid grid = new Grid(512, 512);
    Pathfinder finder = finder(grid, EIGHT_WAY);
    long[] calls = {0};
    GridPath path = new GridPath();
    finder.begin(
        query(5, 5, 500, 500).within(400).avoiding((x, y) -> ++calls[0] > 0 && (x > 20 || y > 20)),
        path);
    for (int frame = 0; frame < 100 && path.status() == PathStatus.IN_PROGRESS; frame++) {
      grid.setBlocked(511, frame, true);
      calls[0] = 0;
      finder.advance(10);
      assertAtMost(FEW_CALLS, calls[0], "calls in advance(10)");
    }
  }
}
