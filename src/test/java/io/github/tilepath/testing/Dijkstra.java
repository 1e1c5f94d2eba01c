package io.github.tilepath.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathStatus;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Supplier;

/** The oracle: textbook Dijkstra in doubles, sharing no code with the library. */
public final class Dijkstra {
  private record Entry(double cost, int x, int y) {}

  private final Problem problem;
  private final double[][] costs;

  public Dijkstra(Problem problem) {
    this.problem = problem;
    costs = new double[problem.grid.width()][problem.grid.height()];
    for (double[] column : costs) {
      Arrays.fill(column, Double.POSITIVE_INFINITY);
    }
    PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
    queue.add(new Entry(0, problem.start.x(), problem.start.y()));
    while (!queue.isEmpty()) {
      Entry at = queue.poll();
      if (at.cost >= costs[at.x][at.y]) {
        continue;
      }
      costs[at.x][at.y] = at.cost;
      for (int x = at.x - 1; x <= at.x + 1; x++) {
        for (int y = at.y - 1; y <= at.y + 1; y++) {
          if (problem.grid.contains(x, y) && costs[x][y] == Double.POSITIVE_INFINITY) {
            queue.add(new Entry(at.cost + problem.step(at.x, at.y, x, y), x, y));
          }
        }
      }
    }
  }

  /** Ignores the cost limit. */
  public double cost(int x, int y) {
    return costs[x][y];
  }

  /** Ignores the cost limit. */
  public double costToGoal() {
    return Grids.cells(problem.grid).stream()
        .filter(cell -> problem.isGoal(cell.x(), cell.y()))
        .mapToDouble(cell -> cost(cell.x(), cell.y()))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private boolean affordable(double cost) {
    return cost < Double.POSITIVE_INFINITY && cost <= problem.maxCost;
  }

  /** Checks a whole answer, whose cost may be up to {@code bound} times the optimum. */
  public void check(GridPath path, double bound) {
    Supplier<String> message = () -> path + "\n" + problem;
    double best = costToGoal();
    assertEquals(affordable(best), path.found(), message);
    if (!path.found()) {
      if (best < Double.POSITIVE_INFINITY) {
        assertEquals(PathStatus.LIMIT_REACHED, path.status(), message);
      } else if (problem.maxCost == Double.POSITIVE_INFINITY) {
        assertEquals(PathStatus.UNREACHABLE, path.status(), message);
      }
      if (!problem.orClosest) {
        assertEquals(0, path.size(), message);
        assertEquals(Double.POSITIVE_INFINITY, path.cost(), message);
        return;
      }
    }
    checkSteps(problem, path);
    int endX = path.endX();
    int endY = path.endY();
    if (path.found()) {
      assertTrue(problem.isGoal(endX, endY), message);
    } else {
      Cell closest = closest();
      assertEquals(
          problem.distance(closest.x(), closest.y()), problem.distance(endX, endY), message);
      best = cost(closest.x(), closest.y());
    }
    assertTrue(path.cost() >= best * (1 - 1e-7), message);
    assertTrue(path.cost() <= Math.min(best * bound, problem.maxCost) * (1 + 1e-7), message);
  }

  private Cell closest() {
    return Grids.cells(problem.grid).stream()
        .filter(cell -> affordable(cost(cell.x(), cell.y())))
        .min(
            Comparator.<Cell>comparingDouble(cell -> problem.distance(cell.x(), cell.y()))
                .thenComparingDouble(cell -> cost(cell.x(), cell.y())))
        .orElseThrow();
  }

  /** Checks that the path leaves the start by legal steps that add up to its cost. */
  public static void checkSteps(Problem problem, GridPath path) {
    assertEquals(problem.start, new Cell(path.x(0), path.y(0)));
    double sum = 0;
    for (int i = 1; i < path.size(); i++) {
      sum += problem.step(path.x(i - 1), path.y(i - 1), path.x(i), path.y(i));
    }
    assertTrue(sum < Double.POSITIVE_INFINITY, () -> "an illegal step in " + path + "\n" + problem);
    assertCost(sum, path.cost());
  }

  public static void assertCost(double expected, double actual) {
    assertEquals(expected, actual, Double.isInfinite(expected) ? 0 : expected * 1e-7);
  }
}
