package io.github.tilepath.workloads;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Watches units from outside, and throws if a step breaks a rule. It shares no code with the crowd.
 */
public final class CollisionChecker {
  private CollisionChecker() {}

  /** Checks one step, given every unit's cell before and after it. */
  public static void check(Grid grid, NeighborPolicy policy, List<Cell> before, List<Cell> after) {
    Set<Cell> occupied = new HashSet<>();
    // Two moves swap or cross exactly when they share their midpoint.
    Set<Cell> doubledMidpoints = new HashSet<>();
    for (int i = 0; i < before.size(); i++) {
      Cell from = before.get(i);
      Cell to = after.get(i);
      if (!occupied.add(to)) {
        throw new AssertionError("two units on " + to);
      }
      if (!doubledMidpoints.add(new Cell(from.x() + to.x(), from.y() + to.y()))) {
        throw new AssertionError("a swap or a crossing from " + from + " to " + to);
      }
      if (!from.equals(to) && !isLegal(grid, policy, from, to)) {
        throw new AssertionError("an illegal step from " + from + " to " + to);
      }
    }
  }

  private static boolean isLegal(Grid grid, NeighborPolicy policy, Cell from, Cell to) {
    int dx = Math.abs(to.x() - from.x());
    int dy = Math.abs(to.y() - from.y());
    if (dx > 1 || dy > 1 || grid.isBlocked(to.x(), to.y())) {
      return false;
    }
    int walls =
        (grid.isBlocked(from.x(), to.y()) ? 1 : 0) + (grid.isBlocked(to.x(), from.y()) ? 1 : 0);
    return dx + dy == 1
        || switch (policy) {
          case FOUR_WAY -> false;
          case EIGHT_WAY -> walls == 0;
          case EIGHT_WAY_CUT_CORNERS -> walls < 2;
          case EIGHT_WAY_SQUEEZE -> true;
        };
  }
}
