package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.StepCost;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;

/** A query in plain fields, with the contract's movement rules written out a second time. */
public final class Problem {
  public final Grid grid;
  public final NeighborPolicy policy;
  public Cell start;
  public final List<Cell> goals = new ArrayList<>();
  public Double range;
  public Set<Cell> avoided;
  public StepCost stepCost;
  public int unitWidth = 1;
  public int unitHeight = 1;
  public double maxCost = Double.POSITIVE_INFINITY;
  public boolean orClosest;

  public Problem(Grid grid, NeighborPolicy policy, Cell start, Cell goal) {
    this.grid = grid;
    this.policy = policy;
    this.start = start;
    goals.add(goal);
  }

  public static Problem plain(Random random, Grid grid, NeighborPolicy policy) {
    return new Problem(grid, policy, Grids.cell(random, grid), Grids.cell(random, grid));
  }

  /** Each option is on about a third of the time. */
  public static Problem withOptions(Random random, Grid grid, NeighborPolicy policy) {
    Problem problem = plain(random, grid, policy).addUnitRules(random);
    if (random.nextInt(3) == 0) {
      for (int i = random.nextInt(5) == 0 ? 40 : 1 + random.nextInt(3); i > 0; i--) {
        problem.goals.add(Grids.cell(random, grid));
      }
    }
    if (random.nextInt(3) == 0) {
      problem.range = random.nextInt(9) * 0.5;
    }
    if (random.nextInt(3) == 0) {
      // The odd fraction keeps the limit clear of any path's exact cost.
      problem.maxCost = (random.nextInt(20) + 0.003217) * grid.cost(0, 0);
    }
    problem.orClosest = random.nextInt(3) == 0;
    if (problem.orClosest && random.nextInt(3) == 0) {
      problem.goals.set(
          0,
          new Cell(
              random.nextInt(grid.width() + 20) - 10, random.nextInt(grid.height() + 20) - 10));
    }
    return problem;
  }

  public Problem addUnitRules(Random random) {
    if (random.nextInt(3) == 0) {
      avoided = new HashSet<>();
      for (int i = random.nextInt(1 + grid.width() * grid.height() / 6); i > 0; i--) {
        avoided.add(Grids.cell(random, grid));
      }
    }
    if (random.nextInt(4) == 0) {
      unitWidth = 1 + random.nextInt(3);
      unitHeight = 1 + random.nextInt(2);
    }
    if (random.nextInt(3) == 0) {
      int salt = random.nextInt();
      stepCost =
          (fromX, fromY, toX, toY, cellCost) -> {
            int roll =
                Math.floorMod(
                    HashCommon.murmurHash3(Objects.hash(salt, fromX, fromY, toX, toY)), 12);
            return roll == 0
                ? StepCost.FORBIDDEN
                : roll < 3 ? Math.min(cellCost + 1.25 * roll, 10_000) : cellCost;
          };
    }
    return this;
  }

  public PathQuery query() {
    PathQuery query =
        new PathQuery()
            .from(start.x(), start.y())
            .unitSize(unitWidth, unitHeight)
            .stepCost(stepCost)
            .maxCost(maxCost)
            .orClosest(orClosest);
    goals.forEach(goal -> query.orTo(goal.x(), goal.y()));
    if (avoided != null) {
      query.avoiding((x, y) -> avoided.contains(new Cell(x, y)));
    }
    return range == null ? query : query.within(range);
  }

  public boolean fits(int x, int y) {
    return positionCost(x, y) < Double.POSITIVE_INFINITY;
  }

  public double positionCost(int x, int y) {
    double dearest = 0;
    for (int cellX = x; cellX < x + unitWidth; cellX++) {
      for (int cellY = y; cellY < y + unitHeight; cellY++) {
        if (!grid.contains(cellX, cellY)
            || grid.isBlocked(cellX, cellY)
            || (avoided != null && avoided.contains(new Cell(cellX, cellY)))) {
          return Double.POSITIVE_INFINITY;
        }
        dearest = Math.max(dearest, grid.cost(cellX, cellY));
      }
    }
    return dearest;
  }

  /** Infinite for an illegal step. */
  public double step(int x, int y, int toX, int toY) {
    if (Math.max(Math.abs(toX - x), Math.abs(toY - y)) != 1 || !fits(toX, toY)) {
      return Double.POSITIVE_INFINITY;
    }
    boolean diagonal = x != toX && y != toY;
    boolean allowed =
        !diagonal
            || switch (policy) {
              case FOUR_WAY -> false;
              case EIGHT_WAY -> fits(x, toY) && fits(toX, y);
              case EIGHT_WAY_CUT_CORNERS -> fits(x, toY) || fits(toX, y);
              case EIGHT_WAY_SQUEEZE -> true;
            };
    if (!allowed) {
      return Double.POSITIVE_INFINITY;
    }
    double cost = positionCost(toX, toY);
    return (diagonal ? Math.sqrt(2) : 1)
        * (stepCost == null ? cost : stepCost.cost(x, y, toX, toY, cost));
  }

  /** To the nearest goal; with a range, from the nearest cell of the footprint. */
  public double distance(int x, int y) {
    double least = Double.POSITIVE_INFINITY;
    for (Cell goal : goals) {
      for (int i = 0; i < (range == null ? 1 : unitWidth); i++) {
        for (int j = 0; j < (range == null ? 1 : unitHeight); j++) {
          least =
              Math.min(
                  least, Math.sqrt(Math.pow(x + i - goal.x(), 2) + Math.pow(y + j - goal.y(), 2)));
        }
      }
    }
    return least;
  }

  public boolean isGoal(int x, int y) {
    return distance(x, y) <= (range == null ? 0 : range);
  }

  @Override
  public String toString() {
    return String.format(
        "%s %s to %s within %s, size %dx%d, maxCost %s, closest %s, stepCost %s, avoiding %s%n%s",
        policy,
        start,
        goals,
        range,
        unitWidth,
        unitHeight,
        maxCost,
        orClosest,
        stepCost != null,
        avoided,
        grid.width() * grid.height() < 10_000 ? grid : "");
  }
}
