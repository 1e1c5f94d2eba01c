package io.github.tilepath.crowd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.workloads.CollisionChecker;
import java.util.ArrayList;
import java.util.List;

/** A crowd whose every step goes through the collision checker. */
final class WatchedCrowd {
  final Grid grid;
  final NeighborPolicy policy;
  final Crowd crowd;
  final List<Integer> units = new ArrayList<>();

  WatchedCrowd(Grid grid, NeighborPolicy policy) {
    this.grid = grid;
    this.policy = policy;
    crowd = new Crowd(grid, policy);
  }

  int add(int x, int y) {
    units.add(crowd.add(x, y));
    return units.get(units.size() - 1);
  }

  int send(int x, int y, int goalX, int goalY) {
    int unit = add(x, y);
    crowd.setGoal(unit, goalX, goalY);
    return unit;
  }

  Cell cell(int unit) {
    return new Cell(crowd.x(unit), crowd.y(unit));
  }

  List<Cell> cells() {
    return units.stream().map(this::cell).toList();
  }

  void step() {
    List<Cell> before = cells();
    crowd.step();
    Grid walls = grid.copy();
    for (int i = 0; i < units.size(); i++) {
      int unit = units.get(i);
      assertEquals(unit, crowd.unitAt(crowd.x(unit), crowd.y(unit)));
      if (crowd.isPinned(unit)) {
        assertEquals(before.get(i), cell(unit));
        walls.setBlocked(crowd.x(unit), crowd.y(unit), true);
      }
    }
    CollisionChecker.check(walls, policy, before, cells());
  }

  /** Steps until nobody is en route or has moved for a while. Returns the last step with a move. */
  int settle(int maxSteps) {
    int lastMove = 0;
    for (int step = 1; step <= lastMove + 40; step++) {
      List<Cell> before = cells();
      step();
      lastMove = before.equals(cells()) ? lastMove : step;
      assertTrue(lastMove <= maxSteps, () -> "still moving: " + cells() + "\n" + grid);
    }
    units.forEach(
        unit ->
            assertNotEquals(
                UnitStatus.EN_ROUTE, crowd.status(unit), () -> cell(unit) + "\n" + grid));
    return lastMove;
  }
}
