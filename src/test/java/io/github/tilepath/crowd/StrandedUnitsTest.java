package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.crowd.WatchedCrowd.Kind;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Situations in which units are easily stranded, or made to pace. */
class StrandedUnitsTest {
  /** Gives every unit a speed, unless that is 0. Returns the steps that one move takes. */
  private static int setSpeeds(WatchedCrowd watched, double speed) {
    watched.units.stream().filter(unit -> speed > 0).forEach(u -> watched.withSpeed(u, speed));
    return speed > 0 ? (int) Math.round(1 / speed) : 1;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void twoFoesPassEachOtherInADoor(double speed) {
    for (String lastRow : List.of(".......", "...#...")) {
      WatchedCrowd watched =
          new WatchedCrowd(Grid.fromRows("...#...", ".......", "...#...", lastRow), EIGHT_WAY);
      watched.send(0, 1, 6, 1);
      watched.crowd.setTeam(watched.send(6, 1, 0, 1), 1);
      watched.arrive(18 * setSpeeds(watched, speed));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25})
  void aUnitTakesTheFarGapWhenAFoeHoldsTheNearOne(double speed) {
    Grid grid = new Grid(19, 32);
    grid.fillBlocked(9, 1, 1, 30, true);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    watched.crowd.setTeam(watched.add(9, 0), 1);
    watched.send(0, 0, 18, 0);
    watched.arrive(82 * setSpeeds(watched, speed));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5, 8})
  void aDoorThatKeepsOpeningAndShuttingMakesNobodyPace(int phase) {
    Grid grid = Grid.of(21, 20, (x, y) -> x != 10 || y == 19);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    int unit = watched.send(0, 0, 20, 0);
    for (int step = 0; watched.crowd.status(unit) != UnitStatus.ARRIVED; step++) {
      assertAtMost(79, step, "steps");
      grid.setBlocked(10, 0, (step + phase) / 5 % 2 == 0);
      watched.step();
    }
  }

  @Test
  void everyUnitOfAScatteredMarchSetsOut() {
    Grid grid = new Grid(50, 50);
    grid.fillBlocked(8, 7, 16, 1, true);
    WatchedCrowd watched = new WatchedCrowd(grid, FOUR_WAY);
    int[][] starts = {
      {24, 12}, {47, 12}, {22, 22}, {26, 24}, {1, 35}, {34, 30}, {33, 17}, {27, 17}
    };
    List.of(starts).forEach(start -> watched.add(start[0], start[1]));
    watched.crowd.march(watched.unitArray(), 17, 10);
    watched.arrive(60);
    watched.assertAllArrived();
  }

  @Test
  void aMarchDropsNobodyOffALedge() {
    Grid grid = new Grid(22, 3);
    IntStream.range(0, 22).forEach(x -> grid.setEdge(x, 1, x, 2, Edge.LEDGE));
    grid.setBlocked(11, 0, true);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    watched.crowd.march(new int[] {watched.add(0, 0), watched.add(0, 1), watched.add(1, 0)}, 19, 0);
    watched.arrive(26);
    watched.units.forEach(unit -> assertTrue(watched.crowd.meetsGoal(unit)));
  }

  @ParameterizedTest
  @CsvSource({"8,0", "25,0", "25,0.25", "120,0", "120,0.5"})
  void twoUnitsEnterADeadEndInTheRightOrderAtAnyDepth(int depth, double speed) {
    for (int start : new int[] {3, 7}) {
      WatchedCrowd watched =
          new WatchedCrowd(Grid.of(depth + 4, 3, (x, y) -> x < 4 || y == 1), FOUR_WAY);
      watched.send(start, 1, depth - 1, 1);
      watched.send(start - 1, 1, depth, 1);
      watched.arrive((depth + 12) * setSpeeds(watched, speed));
    }
  }

  private static WatchedCrowd deadEnd(int length) {
    return new WatchedCrowd(Grid.of(length + 10, 9, (x, y) -> x >= length || y == 4), EIGHT_WAY);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25})
  void aUnitLeavesADeadEndPastIdleFriendsWhoThenGoHome(double speed) {
    WatchedCrowd watched = deadEnd(30);
    watched.send(0, 4, 38, 4);
    watched.add(5, 4);
    watched.add(12, 4);
    int moveTime = setSpeeds(watched, speed);
    watched.arrive(41 * moveTime);
    watched.rest(60 * moveTime);
    assertEquals(List.of(new Cell(38, 4), new Cell(5, 4), new Cell(12, 4)), watched.cells());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.25})
  void petsLetTheirMasterOutOfADeadEnd(double speed) {
    WatchedCrowd watched = deadEnd(12);
    int master = watched.send(0, 4, 20, 4);
    List.of(1, 2).forEach(x -> watched.crowd.chase(watched.add(x, 4), master, 1.5));
    int moveTime = setSpeeds(watched, speed);
    watched.steps(23 * moveTime);
    assertEquals(new Cell(20, 4), watched.cell(master));
  }

  @ParameterizedTest
  @CsvSource({"FOUR_WAY,0", "EIGHT_WAY,0", "FOUR_WAY,0.5", "EIGHT_WAY,0.25"})
  void sixteenUnitsFillADeadEndFromTheBack(NeighborPolicy policy, double speed) {
    for (int seed = 0; seed < Seeds.count("deadEnds", 3); seed++) {
      WatchedCrowd watched = new WatchedCrowd(deadEnd(16).grid, policy);
      List<Integer> cells = new ArrayList<>(IntStream.range(0, 90).boxed().toList());
      Collections.shuffle(cells, Grids.seeded(seed));
      for (int x = 0; x < 16; x++) {
        watched.send(16 + cells.get(x) % 10, cells.get(x) / 10, x, 4);
      }
      watched.arrive(110 * setSpeeds(watched, speed));
    }
  }

  @Test
  void aMarchThatAFoeHoldsUpWalksUpToItAndRests() {
    Grid grid = Grid.of(30, 7, (x, y) -> x < 12 || x > 16 || y == 3);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    IntStream.range(0, 4).forEach(i -> watched.add(1 + i % 2, 3 + i / 2));
    watched.crowd.march(watched.unitArray(), 26, 3);
    watched.crowd.setTeam(watched.add(14, 3), 1);
    int moves = 0;
    for (int step = 1; step <= 400; step++) {
      List<Cell> before = watched.cells();
      watched.step();
      moves += IntStream.range(0, 4).filter(u -> !before.get(u).equals(watched.cell(u))).count();
      assertTrue(step < 30 || IntStream.range(0, 4).allMatch(watched.crowd::isStuck), "at " + step);
    }
    assertAtMost(50, moves, "moves");
  }

  @Test
  void aUnitTurnsBackAsSoonAsTheFoeThatItIsWalkingAroundIsGone() {
    Grid grid = new Grid(9, 24);
    grid.fillBlocked(4, 1, 1, 21, true);
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    int foe = watched.add(4, 0);
    watched.crowd.setTeam(foe, 1);
    watched.send(0, 0, 8, 0);
    watched.steps(4);
    watched.remove(foe);
    watched.arrive(9);
    watched.send(0, 0, 7, 0);
    watched.crowd.setTeam(watched.add(4, 0), 1);
    watched.steps(12);
    watched.remove(watched.units.get(2));
    watched.arrive(15);
  }

  @Test
  void aMarchGoesAsNearAsItCan() {
    WatchedCrowd wall = new WatchedCrowd(Grid.fromRows("....#."), EIGHT_WAY);
    wall.crowd.march(new int[] {wall.add(0, 0)}, 4, 0);
    assertEquals(UnitStatus.EN_ROUTE, wall.crowd.status(0));
    wall.arrive(3);
    assertEquals(List.of(new Cell(3, 0)), wall.cells());
    assertFalse(wall.crowd.meetsGoal(0));
    wall.grid.setBlocked(4, 0, false);
    wall.settle(2);
    assertTrue(wall.crowd.meetsGoal(0));
  }

  /** The pond has a radius of 5, and may hold an island. In the pen, only small units fit. */
  @ParameterizedTest
  @CsvSource({"pond,9.5", "island,9.5", "pen,7.5"})
  void aMarchOfTwoSizesGoesAsNearAsEachCan(String site, double furthest) {
    Grid grid =
        Grid.of(
            70,
            40,
            (x, y) -> {
              double distance = Math.hypot(x - 55, y - 20);
              return switch (site) {
                case "pond" -> distance > 5;
                case "island" -> distance > 5 || distance < 3;
                default -> distance > 3 || x == 55 || y == 20;
              };
            });
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    Kind tanks = watched.addKind(2, 2, 1);
    IntStream.range(0, 9).forEach(i -> watched.add(6 + i % 3, 19 + i / 3));
    IntStream.range(0, 2).forEach(i -> watched.add(tanks, 3, 18 + 3 * i));
    watched.crowd.march(watched.unitArray(), 55, 20);
    watched.settle(110);
    watched.assertAllArrived();
    for (Cell cell : watched.cells()) {
      assertAtMost(furthest, Math.hypot(cell.x() - 55, cell.y() - 20), "the distance of " + cell);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void unitsGatherInAHutByWalkingDistance(boolean thinWalls) {
    Grid grid = new Grid(30, 16);
    for (int i = 0; i < 5; i++) {
      if (thinWalls) {
        grid.setEdge(20 + i, 5, 20 + i, 4, Edge.WALL);
        grid.setEdge(20 + i, 9, 20 + i, 10, Edge.WALL);
        grid.setEdge(24, 5 + i, 25, 5 + i, Edge.WALL);
        grid.setEdge(20, 5 + i, 19, 5 + i, i == 4 ? Edge.OPEN : Edge.WALL);
      } else {
        grid.fillBlocked(19, 4, 7, 7, true);
        grid.fillBlocked(20, 5, 5, 5, false);
        grid.setBlocked(19, 9, false);
      }
    }
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    PathQuery corner = new PathQuery().to(24, 5).orClosest();
    IntStream.range(0, 20).forEach(i -> watched.crowd.setGoal(watched.add(i % 4, i / 4), corner));
    watched.settle(90);
    for (Cell cell : watched.cells()) {
      assertTrue(
          cell.x() >= 20 && cell.x() <= 24 && cell.y() >= 5 && cell.y() <= 9, cell::toString);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void aUnitWalksOutOfANewWallAlthoughItsGoalIsSealedOff(int side) {
    for (PathQuery goal : List.of(new PathQuery().to(18, 5), new PathQuery().to(18, 5).within(1))) {
      Grid grid = Grid.of(20, 11, (x, y) -> x != 15);
      WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
      watched.crowd.setGoal(watched.add(5, 5), goal);
      watched.steps(2);
      grid.fillBlocked(5 - side / 2, 5 - side / 2, side, side, true);
      assertEquals(1 + side / 2, watched.rest(10), 1);
      assertFalse(grid.isBlocked(watched.crowd.x(0), watched.crowd.y(0)));
      assertEquals(UnitStatus.UNREACHABLE, watched.crowd.status(0));
    }
  }

  @ParameterizedTest
  @CsvSource({"2,0", "3,0", "2,0.25", "3,0.25"})
  void largeUnitsLetAStreamOfSmallOnesThroughAPassage(int size, double speed) {
    Grid grid = Grid.of(42, 16, (x, y) -> x < 16 || x >= 26 || (y >= 6 && y < 6 + size));
    WatchedCrowd watched = new WatchedCrowd(grid, EIGHT_WAY);
    Kind large = watched.addKind(size, size, 1);
    IntStream.range(0, 2).forEach(i -> watched.send(large, 2, 3 + 5 * i, 38, 3 + 5 * i));
    IntStream.range(0, 30).forEach(i -> watched.send(32 + i % 5, 4 + i / 5, 8, 8));
    watched.arrive(110 * setSpeeds(watched, speed));
  }

  /** The corridors are as wide as the large units, so not all can arrive. */
  @Test
  void inAMazeWithLargeUnitsNobodyRestsWithAFreePath() {
    for (int seed = 0; seed < Seeds.count("mazes", 2); seed++) {
      Random random = Grids.seeded(seed);
      Grid maze = Grid.of(25, 25, (x, y) -> x % 3 > 0 && y % 3 > 0);
      for (int y = 1; y < 24; y += 3) {
        for (int x = 1; x < 24; x += 3) {
          boolean east = y == 22 || (x < 22 && random.nextBoolean());
          maze.fillBlocked(x, y, east ? 3 : 2, east ? 2 : 3, false);
        }
      }
      new SettlingGame(seed, maze, 5, 25).play();
    }
  }
}
