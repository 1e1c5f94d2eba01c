package io.github.tilepath.workloads;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Watches units from outside, and throws if a step breaks a rule. It shares no code with the crowd.
 */
public final class CollisionChecker {
  /** One unit's move. A jump along a link has no halfway point. */
  public record Move(Cell from, Cell to, int width, int height, boolean jump) {}

  private CollisionChecker() {}

  /** Checks one step of units of one cell, given every unit's cell before and after it. */
  public static void check(Grid grid, NeighborPolicy policy, List<Cell> before, List<Cell> after) {
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      Cell from = before.get(i);
      Cell to = after.get(i);
      if (!from.equals(to) && !isLegal(grid, policy, from, to)) {
        throw new AssertionError("an illegal step from " + from + " to " + to);
      }
      moves.add(new Move(from, to, 1, 1, false));
    }
    check(grid, moves);
  }

  /** Checks that no footprints overlap after a step, trade cells, or pass through each other. */
  public static void check(Grid grid, List<Move> moves) {
    Map<Cell, Integer> before = new HashMap<>();
    for (int unit = 0; unit < moves.size(); unit++) {
      for (Cell cell : cells(grid, moves.get(unit), moves.get(unit).from)) {
        before.put(cell, unit);
      }
    }
    Set<Cell> after = new HashSet<>();
    Set<List<Integer>> follows = new HashSet<>();
    Set<Cell> halfway = new HashSet<>();
    for (int unit = 0; unit < moves.size(); unit++) {
      Move move = moves.get(unit);
      for (Cell cell : cells(grid, move, move.to)) {
        if (!after.add(cell)) {
          throw new AssertionError("two units on " + cell);
        }
        int other = before.getOrDefault(cell, unit);
        if (other != unit
            && follows.add(List.of(unit, other))
            && follows.contains(List.of(other, unit))) {
          throw new AssertionError("a swap in " + move);
        }
      }
      if (!move.jump) {
        markHalfway(grid, move, halfway);
      }
    }
  }

  /** Marks, in half cells, every place where a whole cell fits inside a unit that is halfway. */
  private static void markHalfway(Grid grid, Move move, Set<Cell> marked) {
    int left = 2 * move.from.x() + shift(move.to.x() - move.from.x());
    int top = 2 * move.from.y() + shift(move.to.y() - move.from.y());
    for (int y = top; y < top + 2 * move.height - 1; y++) {
      for (int x = left; x < left + 2 * move.width - 1; x++) {
        if (!marked.add(
            new Cell(Math.floorMod(x, 2 * grid.width()), Math.floorMod(y, 2 * grid.height())))) {
          throw new AssertionError("a crossing in " + move);
        }
      }
    }
  }

  /** A step that seems longer than one cell goes the other way, across a seam. */
  private static int shift(int difference) {
    return Math.abs(difference) <= 1 ? difference : -Integer.signum(difference);
  }

  /** The cells under a unit at a position. */
  public static List<Cell> cells(Grid grid, Move move, Cell position) {
    List<Cell> cells = new ArrayList<>();
    for (int y = position.y(); y < position.y() + move.height; y++) {
      for (int x = position.x(); x < position.x() + move.width; x++) {
        cells.add(new Cell(x % grid.width(), y % grid.height()));
      }
    }
    return cells;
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
