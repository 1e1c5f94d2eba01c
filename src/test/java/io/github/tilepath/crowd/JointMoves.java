package io.github.tilepath.crowd;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.field.MovementRange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A breadth-first search over the joint positions of all units, which tries every joint step. */
final class JointMoves {
  private final Map<Cell, List<Cell>> steps = new HashMap<>();
  private final Set<List<Cell>> seen = new HashSet<>();
  private final ArrayDeque<List<Cell>> queue = new ArrayDeque<>();

  private JointMoves(Grid grid, NeighborPolicy policy, List<Cell> open) {
    MovementRange range = new MovementRange(grid, policy);
    for (Cell cell : open) {
      range.compute(cell.x(), cell.y(), 1.5);
      List<Cell> next = new ArrayList<>();
      for (int i = 0; i < range.size(); i++) {
        next.add(new Cell(range.x(i), range.y(i)));
      }
      steps.put(cell, next);
    }
  }

  /** Every arrangement that the units can get into, on a grid whose open cells all cost 1. */
  static Set<List<Cell>> reachable(
      Grid grid, NeighborPolicy policy, List<Cell> open, List<Cell> starts) {
    JointMoves search = new JointMoves(grid, policy, open);
    search.seen.add(starts);
    search.queue.add(starts);
    while (!search.queue.isEmpty()) {
      search.extend(search.queue.poll(), new ArrayList<>());
    }
    return search.seen;
  }

  private void extend(List<Cell> before, List<Cell> after) {
    if (after.size() == before.size()) {
      if (!seen.contains(after)) {
        queue.add(List.copyOf(after));
        seen.add(queue.peekLast());
      }
      return;
    }
    for (Cell to : steps.get(before.get(after.size()))) {
      if (fits(before, after, to)) {
        after.add(to);
        extend(before, after);
        after.remove(after.size() - 1);
      }
    }
  }

  /** Two moves swap or cross exactly when they share their midpoint. */
  private static boolean fits(List<Cell> before, List<Cell> after, Cell to) {
    Cell from = before.get(after.size());
    for (int i = 0; i < after.size(); i++) {
      if (after.get(i).equals(to)
          || (before.get(i).x() + after.get(i).x() == from.x() + to.x()
              && before.get(i).y() + after.get(i).y() == from.y() + to.y())) {
        return false;
      }
    }
    return true;
  }
}
