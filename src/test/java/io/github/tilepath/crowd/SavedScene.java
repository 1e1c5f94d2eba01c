package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;

import io.github.tilepath.CellCost;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import java.util.stream.IntStream;

/** The games in which 1.1.0 saved the crowds under {@code saves/}. They must never change. */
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
  };

  /** How many steps 1.1.0 took before the save. */
  final int steps;

  SavedScene(int steps) {
    this.steps = steps;
  }

  /** Whether a unit's order can be met in more than one place. */
  boolean hasChoiceOfPlaces(int unit) {
    return this == MARCH ? unit % 2 == 1 : this == KINDS && unit >= 4 && unit <= 6;
  }

  /** The crowd with its orders, before its first step. */
  abstract Crowd start();
}
