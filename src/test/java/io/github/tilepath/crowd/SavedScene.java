package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;

import io.github.tilepath.CellCost;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import java.util.stream.IntStream;

/**
 * The games in which the crowds under {@code saves/} were saved. They must never change. Release
 * 1.1.0 could play only the first four.
 */
enum SavedScene {
  /** Two convoys on their way, one with goals and one with an order, under a cap. */
  MARCH(40) {
    @Override
    Crowd start() {
      Crowd crowd = new Crowd(Grid.of(240, 100, (x, y) -> x % 80 != 50 || y % 50 > 40), EIGHT_WAY);
      PathQuery rally = new PathQuery().to(200, 80).within(5);
      for (int i = 0; i < 20; i++) {
        crowd.setGoal(crowd.add(i % 5, i / 5), 220 + i % 5, 10 + i / 5);
        crowd.setGoal(crowd.add(i % 5, 90 + i / 5), rally);
      }
      crowd.setMaxExpansions(20_000);
      return crowd;
    }
  },

  /** A jam whose solution is being played, and four units whose goals have no solution. */
  JAM(14) {
    @Override
    Crowd start() {
      Grid grid =
          Grid.fromRows(
              "...########",
              "...........",
              "...########",
              "###########",
              ".##########",
              ".....######",
              ".##########",
              ".##########");
      Crowd crowd = new Crowd(grid, FOUR_WAY);
      IntStream.range(0, 8).forEach(i -> crowd.setGoal(crowd.add(3 + i, 1), 10 - i, 1));
      IntStream.range(0, 4).forEach(i -> crowd.setGoal(crowd.add(1 + i, 5), 4 - i, 5));
      crowd.setMaxExpansions(1000);
      return crowd;
    }
  },

  /** Three kinds, a pin, a free number, a link, and every part of a query. */
  KINDS(9) {
    @Override
    Crowd start() {
      Grid grid = Grid.of(40, 24, (x, y) -> x != 20 || y > 15);
      grid.fillCost(8, 0, 3, 24, 2.5);
      grid.link(18, 1, 23, 1, 2);
      Crowd crowd = new Crowd(grid, EIGHT_WAY);
      UnitKind tanks = crowd.addKind(grid.view(2, 2), 3);
      UnitKind dry =
          crowd.addKind(grid.view((x, y, c) -> c > 2 && y > 3 ? CellCost.BLOCKED : c), 2);
      crowd.setGoal(crowd.add(tanks, 1, 18), 35, 18);
      crowd.setGoal(crowd.add(dry, 1, 10), 30, 3);
      int gone = crowd.add(0, 0);
      crowd.setGoal(crowd.add(2, 2), new PathQuery().to(38, 22).orTo(38, 1, 90));
      crowd.setGoal(crowd.add(3, 3), new PathQuery().to(20, 8).orClosest().maxCost(500));
      crowd.setGoal(crowd.add(4, 4), new PathQuery().to(4, 5).beyond(14));
      crowd.setGoal(crowd.add(tanks, 5, 21), new PathQuery().to(30, 10).within(3).inSight());
      int guard = crowd.add(12, 12);
      crowd.setGoal(guard, 14, 14);
      crowd.setPinned(guard, true);
      crowd.add(dry, 15, 20);
      crowd.remove(gone);
      return crowd;
    }
  },

  /** Two groups that meet head-on, across a seam. */
  HEXES(7) {
    @Override
    Crowd start() {
      Grid grid = Grid.of(30, 12, (x, y) -> x != 15 && (x != 2 || y > 8));
      grid.setWrap(true, false);
      Crowd crowd = new Crowd(grid, Movement.hex(HexLayout.ODD_ROWS));
      for (int y = 0; y < 8; y++) {
        crowd.setGoal(crowd.add(8, y), 22, y);
        crowd.setGoal(crowd.add(24, y), 10, y);
      }
      return crowd;
    }
  },

  /** Speeds, teams, moves under way, chases, a pinned unit, a stuck one and a ring query. */
  BATTLE(61) {
    @Override
    Crowd start() {
      Grid grid = Grid.of(60, 30, (x, y) -> y != 24 || x == 5);
      grid.fillCost(20, 0, 4, 20, 2);
      IntStream.range(4, 12).forEach(y -> grid.setEdge(30, y, 31, y, Edge.FENCE));
      Crowd crowd = new Crowd(grid, EIGHT_WAY);
      for (int i = 0; i < 4; i++) {
        int runner = crowd.add(58, 2 + 5 * i);
        crowd.setTeam(runner, -3);
        crowd.setSpeed(runner, 0.11 + 0.02 * i);
        crowd.setGoal(runner, 40, 3 + 5 * i);
        int chaser = crowd.add(1, 2 + 5 * i);
        crowd.setTeam(chaser, 7);
        crowd.setSpeed(chaser, 0.3 + 0.07 * i);
        crowd.chase(chaser, runner, i < 2 ? 1.5 : 4);
      }
      crowd.setTeam(crowd.add(5, 24), 1);
      crowd.setGoal(crowd.add(5, 26), 5, 22);
      int sentry = crowd.add(50, 27);
      crowd.setGoal(sentry, 55, 28);
      crowd.setPinned(sentry, true);
      crowd.setGoal(crowd.add(15, 22), new PathQuery().to(50, 22).between(2, 3).inSight());
      return crowd;
    }
  },

  /** A march of two sizes, held to the speed of unit 0, on its way to a gap in a wall. */
  COLUMN(83) {
    @Override
    Crowd start() {
      Grid grid = Grid.of(200, 100, (x, y) -> x != 60 || (y > 60 && y < 68));
      Crowd crowd = new Crowd(grid, EIGHT_WAY);
      UnitKind tanks = crowd.addKind(grid.view(2, 2), 1);
      for (int i = 0; i < 20; i++) {
        crowd.setSpeed(crowd.add(6 + 2 * (i % 4), 30 + 2 * (i / 4)), i == 0 ? 0.4 : 0.9);
      }
      IntStream.range(0, 3).forEach(i -> crowd.setSpeed(crowd.add(tanks, 2, 30 + 3 * i), 0.7));
      crowd.march(IntStream.range(0, 23).toArray(), 130, 40);
      return crowd;
    }
  },

  /** Idle units that have been pushed from their homes, and a group at rest round one cell. */
  HOMES(9) {
    @Override
    Crowd start() {
      Grid grid = Grid.of(30, 12, (x, y) -> y > 2 || y == 1 || (y == 0 && x == 14));
      grid.fillBlocked(0, 2, 30, 1, true);
      Crowd crowd = new Crowd(grid, FOUR_WAY);
      crowd.add(5, 1);
      crowd.setGoal(crowd.add(0, 1), 25, 1);
      IntStream.range(0, 5).forEach(i -> crowd.setGoal(crowd.add(3 + i, 5), 5, 8));
      crowd.add(20, 8);
      crowd.setGoal(crowd.add(17, 8), 20, 8);
      return crowd;
    }
  };

  /** How many steps were taken before the save. */
  final int steps;

  SavedScene(int steps) {
    this.steps = steps;
  }

  /** Whether a unit's order can be met in more than one place. */
  boolean hasChoiceOfPlaces(int unit) {
    return switch (this) {
      case MARCH -> unit % 2 == 1;
      case KINDS -> unit >= 4 && unit <= 6;
      case BATTLE -> unit % 2 == 1;
      case HOMES -> unit >= 2 && unit <= 7;
      default -> false;
    };
  }

  /** The crowd with its orders, before its first step. */
  abstract Crowd start();
}
