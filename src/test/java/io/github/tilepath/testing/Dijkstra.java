package io.github.tilepath.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The oracle: textbook Dijkstra over cells and headings in doubles, sharing no library code. */
public final class Dijkstra {
  private static final double INFINITE = Double.POSITIVE_INFINITY;

  /** The heading of a unit whose next step turns for free. */
  private static final int ANY_HEADING = 8;

  private record State(double cost, Cell cell, int heading) {}

  private final Problem problem;
  private final double[][] costs;

  public Dijkstra(Problem problem) {
    this(problem, INFINITE);
  }

  /** A unit that has spent {@code exhausted} or more takes no further step. */
  public Dijkstra(Problem problem, double exhausted) {
    this.problem = problem;
    costs = new double[problem.grid.width()][problem.grid.height()];
    for (double[] column : costs) {
      Arrays.fill(column, INFINITE);
    }
    Map<Cell, List<World.Link>> links =
        problem.world.links.keySet().stream().collect(Collectors.groupingBy(World.Link::from));
    int[][] headingsDone = new int[problem.grid.width()][problem.grid.height()];
    PriorityQueue<State> queue = new PriorityQueue<>(Comparator.comparingDouble(State::cost));
    double[][][] prices = new double[problem.grid.width()][problem.grid.height()][];
    queue.add(start(problem));
    while (!queue.isEmpty()) {
      State at = queue.poll();
      int x = at.cell.x();
      int y = at.cell.y();
      if ((headingsDone[x][y] & (1 << at.heading)) != 0) {
        continue;
      }
      headingsDone[x][y] |= 1 << at.heading;
      costs[x][y] = Math.min(costs[x][y], at.cost);
      if (at.cost >= exhausted) {
        continue;
      }
      prices[x][y] = prices[x][y] == null ? prices(problem, at.cell) : prices[x][y];
      for (State next : steps(problem, at, prices[x][y])) {
        if ((headingsDone[next.cell.x()][next.cell.y()] & (1 << next.heading)) == 0) {
          queue.add(next);
        }
      }
      for (World.Link link : links.getOrDefault(at.cell, List.of())) {
        queue.addAll(byLink(problem, at, link.to()));
      }
    }
  }

  private static State start(Problem problem) {
    return new State(
        0, problem.start, problem.facing == null ? ANY_HEADING : problem.facing.heading());
  }

  /** The cost of each step from a cell, by its heading. */
  private static double[] prices(Problem problem, Cell from) {
    double[] prices = new double[ANY_HEADING];
    for (Board.Step step : problem.world.board.steps(from.x(), from.y())) {
      prices[step.heading()] = problem.step(from.x(), from.y(), step);
    }
    return prices;
  }

  private static List<State> steps(Problem problem, State at, double[] prices) {
    Board board = problem.world.board;
    List<State> next = new ArrayList<>();
    for (Board.Step step : board.steps(at.cell.x(), at.cell.y())) {
      int turns = at.heading == ANY_HEADING ? 0 : board.turns(at.heading, step.heading());
      double cost = prices[step.heading()] + turns * problem.turnCost;
      if (cost < INFINITE) {
        next.add(
            new State(
                at.cost + cost,
                problem.wrapped(at.cell.x() + step.dx(), at.cell.y() + step.dy()),
                problem.turnCost == 0 ? ANY_HEADING : step.heading()));
      }
    }
    return next;
  }

  private static List<State> byLink(Problem problem, State at, Cell to) {
    double cost = problem.link(at.cell, to);
    return cost < INFINITE ? List.of(new State(at.cost + cost, to, ANY_HEADING)) : List.of();
  }

  /** Ignores the cost limit. */
  public double cost(int x, int y) {
    return costs[x][y];
  }

  /** With the goal's extra cost. Ignores the cost limit. */
  public double costToGoal() {
    return costToGoal(INFINITE);
  }

  private double costToGoal(double limit) {
    return reached(limit).stream()
        .mapToDouble(cell -> cost(cell.x(), cell.y()) + problem.extra(cell.x(), cell.y()))
        .min()
        .orElse(INFINITE);
  }

  private List<Cell> reached(double limit) {
    return Grids.cells(problem.grid).stream()
        .filter(at -> cost(at.x(), at.y()) < INFINITE && cost(at.x(), at.y()) <= limit)
        .toList();
  }

  /** Checks a whole answer, whose cost may be up to {@code bound} times the optimum. */
  public void check(GridPath path, double bound) {
    double best = costToGoal(problem.maxCost);
    Supplier<String> message = () -> path + "\nbut the best is " + best + " for " + problem;
    assertEquals(best < INFINITE, path.found(), message);
    assertEquals(
        path.found() ? problem.goalIndex(path.endX(), path.endY()) : -1, path.goalIndex(), message);
    if (path.found()) {
      checkSteps(problem, path);
      double total = path.cost() + problem.extra(path.endX(), path.endY());
      assertTrue(total >= best * (1 - 1e-7) && total <= best * bound * (1 + 1e-7), message);
      assertTrue(path.cost() <= problem.maxCost * (1 + 1e-7), message);
      return;
    }
    if (problem.maxCost == INFINITE) {
      assertEquals(PathStatus.UNREACHABLE, path.status(), message);
    } else if (costToGoal() < INFINITE) {
      assertEquals(PathStatus.LIMIT_REACHED, path.status(), message);
    }
    if (problem.orClosest) {
      checkClosest(path, bound);
    } else {
      assertEquals(0, path.size(), message);
      assertEquals(INFINITE, path.cost(), message);
    }
  }

  private void checkClosest(GridPath path, double bound) {
    int sign = problem.beyond ? -1 : 1;
    Cell closest =
        reached(problem.maxCost).stream()
            .min(
                Comparator.<Cell>comparingDouble(at -> sign * problem.distance(at.x(), at.y()))
                    .thenComparingDouble(at -> cost(at.x(), at.y())))
            .orElseThrow();
    double best = cost(closest.x(), closest.y());
    Supplier<String> message =
        () -> path + "\nbut the closest is " + closest + " at " + best + " for " + problem;
    assertTrue(path.size() > 0, message);
    checkSteps(problem, path);
    assertEquals(
        problem.distance(closest.x(), closest.y()),
        problem.distance(path.endX(), path.endY()),
        message);
    assertTrue(path.cost() >= best * (1 - 1e-7), message);
    assertTrue(path.cost() <= Math.min(best * bound, problem.maxCost) * (1 + 1e-7), message);
  }

  /** Checks that the path leaves the start by legal steps and links that cost what it says. */
  public static void checkSteps(Problem problem, GridPath path) {
    Supplier<String> message = () -> path + "\n" + problem;
    assertEquals(problem.start, new Cell(path.x(0), path.y(0)), message);
    assertFalse(path.isLink(0), message);
    assertEquals(0, path.costAt(0), message);
    // Round a thin grid that wraps, several headings lead to the same cell.
    List<State> ways = List.of(start(problem));
    for (int i = 1; i < path.size(); i++) {
      int index = i;
      Cell to = new Cell(path.x(i), path.y(i));
      List<State> next = new ArrayList<>();
      for (State at : ways) {
        next.addAll(
            path.isLink(i)
                ? byLink(problem, at, to)
                : steps(problem, at, prices(problem, at.cell)));
      }
      next.removeIf(state -> !state.cell.equals(to));
      assertFalse(next.isEmpty(), () -> "step " + index + " is illegal in " + message.get());
      List<Double> sums = next.stream().map(State::cost).toList();
      next.removeIf(state -> Math.abs(state.cost - path.costAt(index)) > state.cost * 1e-7);
      assertFalse(
          next.isEmpty(),
          () ->
              "costAt("
                  + index
                  + ") is "
                  + path.costAt(index)
                  + ", not "
                  + sums
                  + ", in "
                  + message.get());
      ways =
          List.copyOf(
              next.stream()
                  .collect(Collectors.toMap(State::heading, way -> way, (one, other) -> one))
                  .values());
    }
    assertEquals(path.cost(), path.costAt(path.size() - 1), message);
  }

  public static void assertCost(double expected, double actual) {
    assertCost(expected, actual, () -> "cost");
  }

  public static void assertCost(double expected, double actual, Supplier<String> message) {
    assertEquals(expected, actual, Double.isInfinite(expected) ? 0 : expected * 1e-7, message);
  }
}
