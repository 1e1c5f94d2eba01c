package io.github.tilepath.turns;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Plays out every turn, to find each combination of cell, heading and points left that a unit can
 * reach. It uses no heuristic and no dominance, and shares no code with the library.
 */
final class TurnOracle {
  private static final double SLACK = 1e-6;
  private static final int ANY_HEADING = -1;

  private record State(Cell cell, int heading, double left, double cost) {}

  /** Rounded, so that sums in another order are the same state. */
  private record Key(Cell cell, int heading, long left) {}

  final Set<Cell> zones = new HashSet<>();
  final Set<Cell> allies = new HashSet<>();
  double perTurn;
  double atStart;
  boolean overspends;

  /** For each cell where a path may end, the fewest points that go by before it does. */
  final Map<Cell, Double> times = new HashMap<>();

  private final Problem problem;

  TurnOracle(Problem problem) {
    this.problem = problem;
  }

  double time(int turn, double left) {
    return atStart + turn * perTurn - left;
  }

  void play() {
    times.clear();
    int faced = problem.facing == null ? ANY_HEADING : problem.facing.heading();
    Deque<State> todo = new ArrayDeque<>();
    todo.add(new State(problem.start, problem.turnCost == 0 ? ANY_HEADING : faced, atStart, 0));
    Map<Key, Double> cheapest = new HashMap<>();
    for (int turn = 0; !todo.isEmpty(); turn++) {
      Deque<State> nextTurn = new ArrayDeque<>();
      while (!todo.isEmpty()) {
        State at = todo.poll();
        Key key = new Key(at.cell, at.heading, Math.round(at.left * 1e5));
        double cost = Double.isFinite(problem.maxCost) ? at.cost : 0;
        if (at.cost <= problem.maxCost && cost < cheapest.getOrDefault(key, 1e99) - SLACK) {
          cheapest.put(key, cost);
          if (mayStop(at.cell)) {
            times.merge(at.cell, time(turn, at.left), Math::min);
            nextTurn.add(new State(at.cell, at.heading, perTurn, at.cost));
          }
          stepOn(at, todo);
        }
      }
      todo = nextTurn;
    }
  }

  private boolean mayStop(Cell cell) {
    return cell.equals(problem.start) || !allies.contains(cell);
  }

  private void stepOn(State at, Deque<State> todo) {
    Board board = problem.world.board;
    int x = at.cell.x();
    int y = at.cell.y();
    for (Board.Step step : board.steps(x, y)) {
      int turns = at.heading == ANY_HEADING ? 0 : board.turns(at.heading, step.heading());
      enter(
          at,
          problem.wrapped(x + step.dx(), y + step.dy()),
          problem.turnCost == 0 ? ANY_HEADING : step.heading(),
          problem.step(x, y, step) + turns * problem.turnCost,
          todo);
    }
    for (World.Link link : problem.world.links.keySet()) {
      if (link.from().equals(at.cell)) {
        enter(at, link.to(), ANY_HEADING, problem.link(at.cell, link.to()), todo);
      }
    }
  }

  private void enter(State at, Cell to, int heading, double price, Deque<State> todo) {
    if (Double.isFinite(price) && affords(at.left, price)) {
      todo.add(new State(to, heading, after(at.left, price, to), at.cost + price));
    }
  }

  private boolean affords(double left, double price) {
    return overspends ? left > SLACK : price <= left + SLACK;
  }

  private double after(double left, double price, Cell to) {
    return zones.contains(to) ? 0 : Math.max(left - price, 0);
  }

  /** Checks that a unit can do in each turn what the planner says. Returns the time at the end. */
  double replay(TurnPlanner planner, GridPath path) {
    assertEquals(0, planner.turnAt(0));
    assertEquals(atStart, planner.pointsLeftAt(0), SLACK);
    double left = atStart;
    for (int i = 1; i < path.size(); i++) {
      if (planner.turnAt(i) != planner.turnAt(i - 1)) {
        assertEquals(planner.turnAt(i - 1) + 1, planner.turnAt(i));
        assertTrue(mayStop(new Cell(path.x(i - 1), path.y(i - 1))));
        left = perTurn;
      }
      double price = path.costAt(i) - path.costAt(i - 1);
      assertTrue(affords(left, price));
      left = after(left, price, new Cell(path.x(i), path.y(i)));
      assertEquals(left, planner.pointsLeftAt(i), SLACK);
    }
    assertTrue(mayStop(new Cell(path.endX(), path.endY())));
    return time(planner.turnAt(path.size() - 1), left);
  }
}
