package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JamTest {
  /**
   * Units stand on letters in the first picture, and are sent to the same letters in the second.
   */
  record Picture(String name, String before, String after) {
    int width() {
      return before.indexOf('/');
    }

    int height() {
      return before.split("/").length;
    }

    /** Draws the walls on a grid, at its corner, and sends the units. */
    void setUp(WatchedCrowd watched) {
      for (int i = 0; i < before.length(); i++) {
        char letter = before.charAt(i);
        int x = i % (width() + 1);
        int y = i / (width() + 1);
        if (letter != '/') {
          watched.grid.setBlocked(x, y, letter == '#');
        }
        if (Character.isLetter(letter)) {
          watched.send(
              x, y, after.indexOf(letter) % (width() + 1), after.indexOf(letter) / (width() + 1));
        }
      }
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static List<Picture> classicPuzzles() {
    return List.of(
        new Picture("tunnel", ".####/.abcd/.####/.####/.####", ".####/.dcba/.####/.####/.####"),
        new Picture(
            "long tunnel",
            "...########/...abcdefgh/...########",
            "...########/...hgfedcba/...########"),
        new Picture("loop with a spare cell", "abc/h#d/gfe/#.#", "bac/h#d/gfe/#.#"),
        new Picture("loop reversed", "abc/h#d/gfe/#.#", "ahg/b#f/cde/#.#"),
        new Picture("loop chain", "abc#/h#d./gfe#", "efg#/d#h./cba#"),
        new Picture("ladder", "abcd/efg.", "gfed/cab."),
        new Picture("tree", "a#.#b/...../c#.#d", "d#.#c/...../b#.#a"),
        new Picture("full tree", "a#e#b/...../c#f#d", "d#f#c/...../b#e#a"),
        new Picture("corners", "a.#.b/#...#/#.#.#/#...#/c.#.d", "d.#.c/#...#/#.#.#/#...#/b.#.a"),
        new Picture("connector", "ab###ef/c.....g/d.###.h", "hg###dc/f.....b/e.###.a"),
        new Picture("full block", "abc/def", "bac/def"),
        new Picture("crossbar", "a../#.#/c.b", "b../#.#/.ca"));
  }

  @ParameterizedTest
  @MethodSource("classicPuzzles")
  void aClassicPuzzleIsSolved(Picture picture) {
    WatchedCrowd watched = new WatchedCrowd(new Grid(picture.width(), picture.height()), FOUR_WAY);
    picture.setUp(watched);
    watched.arrive(150);
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,4", "FOUR_WAY,8", "EIGHT_WAY,6", "EIGHT_WAY,8"})
  void aTunnelIsSortedAmidALargeCrowd(NeighborPolicy policy, int depth) {
    Grid grid = Grid.of(24 + depth, 21, (x, y) -> x < 24 || y == 10);
    WatchedCrowd watched = new WatchedCrowd(grid, policy);
    IntStream.range(0, depth).forEach(i -> watched.send(24 + i, 10, 23 + depth - i, 10));
    Random random = new Random(depth);
    IntStream.range(0, 100).forEach(i -> watched.add(4 + 2 * (i % 10), 1 + 2 * (i / 10)));
    int step = 0;
    while (IntStream.range(0, depth)
        .anyMatch(i -> watched.crowd.x(i) != 23 + depth - i || watched.crowd.y(i) != 10)) {
      watched.crowd.setGoal(depth + random.nextInt(100), random.nextInt(24), random.nextInt(21));
      watched.step();
      assertAtMost(400, ++step, "steps");
    }
  }

  /** {@code -Dpuzzles=N} tries more. */
  @Test
  void everySmallPuzzleThatHasASolutionIsSolvedAndTheOthersComeToRest() {
    int solved = 0;
    int impossible = 0;

    for (int seed = 0; seed < Seeds.count("puzzles", 150); seed++) {
      Random random = Grids.seeded(seed);
      NeighborPolicy policy = random.nextBoolean() ? FOUR_WAY : Grids.policy(random);
      List<Cell> cells = thinShape(random, 3 + random.nextInt(policy == FOUR_WAY ? 10 : 7));
      Grid grid = Grid.of(7, 7, (x, y) -> cells.contains(new Cell(x, y)));
      List<Cell> starts =
          some(random, cells, Math.min(random.nextInt(4) == 0 ? 3 : 4, cells.size()));
      Set<List<Cell>> reachable = JointMoves.reachable(grid, policy, cells, starts);
      for (int round = 0; round < 6; round++) {
        List<Cell> goals = some(random, cells, starts.size());
        WatchedCrowd watched = new WatchedCrowd(grid, policy);
        for (int i = 0; i < starts.size(); i++) {
          watched.send(starts.get(i).x(), starts.get(i).y(), goals.get(i).x(), goals.get(i).y());
        }
        if (reachable.contains(goals)) {
          watched.arrive(300);
          assertEquals(goals, watched.cells());
          solved++;
        } else {
          watched.rest(300);
          assertTrue(watched.units.stream().anyMatch(watched.crowd::isStuck), "seed " + seed);
          impossible++;
        }
      }
    }

    assertTrue(solved > 100 && impossible > 100, solved + " and " + impossible);
  }

  /** Connected cells, mostly corridors. */
  private static List<Cell> thinShape(Random random, int size) {
    List<Cell> cells = new ArrayList<>(List.of(new Cell(3, 3)));
    while (cells.size() < size) {
      Cell cell = new Cell(random.nextInt(7), random.nextInt(7));
      long neighbors =
          cells.stream()
              .filter(other -> Math.abs(other.x() - cell.x()) + Math.abs(other.y() - cell.y()) == 1)
              .count();
      if (!cells.contains(cell) && (neighbors == 1 || (neighbors > 1 && random.nextInt(3) == 0))) {
        cells.add(cell);
      }
    }
    return cells;
  }

  private static List<Cell> some(Random random, List<Cell> cells, int count) {
    List<Cell> shuffled = new ArrayList<>(cells);
    Collections.shuffle(shuffled, random);
    return List.copyOf(shuffled.subList(0, count));
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,6", "FOUR_WAY,20", "EIGHT_WAY,20"})
  void twoArmiesPassHeadOnThroughACorridor(NeighborPolicy policy, int length) {
    int width = 40 + length;
    WatchedCrowd watched =
        new WatchedCrowd(
            Grid.of(width, 20, (x, y) -> x < 20 || x >= width - 20 || y == 10), policy);
    for (int i = 0; i < 40; i++) {
      int x = 2 * (i % 5);
      int y = 2 + 2 * (i / 5);
      watched.send(x, y, width - 1 - x, y);
      watched.send(width - 1 - x, y, x, y);
    }
    watched.arrive(1000);
  }

  @Test
  void aQueueBacksOutOfADockToLetAUnitLeave() {
    WatchedCrowd watched = new WatchedCrowd(Grid.fromRows("###..", ".....", "###.."), FOUR_WAY);
    watched.send(3, 1, 0, 1);
    int leaver = watched.send(0, 1, 4, 1);
    watched.send(1, 1, 0, 1);
    watched.send(2, 1, 0, 1);
    watched.settle(30);
    assertEquals(new Cell(4, 1), watched.cell(leaver));
    assertTrue(watched.cells().contains(new Cell(0, 1)));
  }

  @Test
  void unitsThatEnterADeadEndInTheWrongOrderSortThemselves() {
    WatchedCrowd watched = new WatchedCrowd(Grid.of(13, 7, (x, y) -> x < 7 || y == 3), EIGHT_WAY);
    watched.send(3, 2, 8, 3);
    watched.send(1, 4, 10, 3);
    watched.send(2, 5, 11, 3);
    watched.settle(80);
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,2", "FOUR_WAY,3", "FOUR_WAY,4", "FOUR_WAY,5", "EIGHT_WAY,2", "EIGHT_WAY,5"})
  void eightHaulersEachKeepDelivering(NeighborPolicy policy, int depth) {
    for (int yard : new int[] {4, 7, 12}) {
      for (boolean oneDepot : new boolean[] {false, true}) {
        WatchedCrowd watched =
            new WatchedCrowd(Grid.of(depth + yard, 9, (x, y) -> x >= depth || y == 4), policy);
        int edge = depth + yard - 1;
        IntStream.range(0, 8).forEach(y -> watched.send(edge, y, 0, 4));
        int[] deliveries = new int[8];
        boolean[] returning = new boolean[8];
        int longest = 0;
        int[] last = new int[8];
        for (int step = 1; step <= 1200; step++) {
          watched.step();
          for (int unit = 0; unit < 8; unit++) {
            longest = Math.max(longest, step - last[unit]);
            if (!returning[unit] && watched.cell(unit).equals(new Cell(0, 4))) {
              deliveries[unit]++;
              last[unit] = step;
              returning[unit] = true;
              watched.crowd.setGoal(unit, edge, oneDepot ? 0 : unit);
            } else if (returning[unit] && watched.crowd.status(unit) == UnitStatus.ARRIVED) {
              returning[unit] = false;
              watched.crowd.setGoal(unit, 0, 4);
            }
          }
        }
        assertAtMost(700, longest, "steps between deliveries of " + Arrays.toString(deliveries));
      }
    }
  }

  @Test
  void anIdleUnitThatCannotGetHomeSettlesWhereItWasPushed() {
    WatchedCrowd watched = new WatchedCrowd(Grid.fromRows("....."), FOUR_WAY);
    int walker = watched.send(0, 0, 3, 0);
    watched.add(1, 0);
    watched.settle(60);
    assertEquals(List.of(new Cell(3, 0), new Cell(4, 0)), watched.cells());
    assertFalse(watched.crowd.isStuck(walker));
  }

  @ParameterizedTest
  @CsvSource({"6", "150"})
  void unitsThatCannotPassRestAndTryAgainWhenANicheIsOpened(int length) {
    Grid grid = Grid.of(length, 2, (x, y) -> y == 0);
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    watched.send(0, 0, length - 1, 0);
    watched.send(length - 1, 0, 0, 0);
    IntStream.range(0, length > 64 ? 900 : 60).forEach(step -> watched.step());
    assertEquals(0, watched.rest(0));
    for (int unit : watched.units) {
      assertEquals(UnitStatus.EN_ROUTE, watched.crowd.status(unit));
      assertTrue(watched.crowd.isStuck(unit));
    }
    grid.setBlocked(length / 2, 1, false);
    watched.arrive(100 + 4 * length);
    assertFalse(watched.crowd.isStuck(0) || watched.crowd.isStuck(1));
  }

  @Test
  void aStuckUnitGoesOnWhenTheUnitInItsWayIsRemoved() {
    WatchedCrowd watched = new WatchedCrowd(Grid.fromRows("....."), FOUR_WAY);
    int walker = watched.send(0, 0, 4, 0);
    int other = watched.send(2, 0, 1, 0);
    watched.rest(60);
    assertTrue(watched.crowd.isStuck(walker) || watched.crowd.isStuck(other));
    watched.remove(other);
    assertFalse(watched.crowd.isStuck(walker));
    watched.arrive(4);
  }
}
