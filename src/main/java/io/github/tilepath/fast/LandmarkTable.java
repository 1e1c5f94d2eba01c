package io.github.tilepath.fast;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.Bridge;
import io.github.tilepath.internal.ChangeLog;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Estimator;
import io.github.tilepath.internal.Guide;
import io.github.tilepath.internal.Metric;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Terrain;

/** The distances from each cell to the landmarks of its area, and the grid that they hold for. */
final class LandmarkTable extends Landmarks implements Guide {
  private final Terrain snapshot;
  private final MoveRule rule;
  private final int count;

  /** For each cell, its distances side by side, in multiples of {@link #grain}. */
  private final int[] distances;

  private final long grain;
  private final boolean rounded;

  LandmarkTable(
      Terrain snapshot, MoveRule rule, int count, int[] distances, long grain, boolean rounded) {
    this.snapshot = snapshot;
    this.rule = rule;
    this.count = count;
    this.distances = distances;
    this.grain = grain;
    this.rounded = rounded;
  }

  /** A lower bound on the cost between two connected cells, by the triangle inequality. */
  long bound(int cell, int otherCell) {
    int one = cell * count;
    int other = otherCell * count;
    int widest = 0;
    int i = 0;
    // The usual eight are written out: a loop this short spends more on itself than on its work.
    if (count >= 8) {
      widest = Math.max(widestOfFour(one, other), widestOfFour(one + 4, other + 4));
      i = 8;
    }
    for (; i < count; i++) {
      widest = Math.max(widest, gap(one + i, other + i));
    }
    return Math.min((rounded ? widest - 2 : widest) * grain, Costs.MAX_ESTIMATE);
  }

  private int widestOfFour(int one, int other) {
    return Math.max(
        Math.max(gap(one, other), gap(one + 1, other + 1)),
        Math.max(gap(one + 2, other + 2), gap(one + 3, other + 3)));
  }

  private int gap(int one, int other) {
    return Math.abs(distances[one] - distances[other]);
  }

  /** Whether distances lost digits, which leaves the bound admissible but not consistent. */
  boolean isRounded() {
    return rounded;
  }

  /** Whether a block of the change log has a cell that is newly open, or open and cheaper. */
  boolean hasShortcut(Terrain terrain, int block) {
    ChangeLog log = terrain.changes();
    boolean mayBeCheaper = terrain.lowestCost() < snapshot.highestCost();
    int left = log.left(block);
    long columns = (1L << log.width(block)) - 1;
    for (int y = log.top(block), end = y + log.height(block); y < end; y++) {
      long open = terrain.rows().word(y, left) >>> left & columns;
      if ((open & ~(snapshot.rows().word(y, left) >>> left)) != 0) {
        return true;
      }
      for (; mayBeCheaper && open != 0; open &= open - 1) {
        int cell = terrain.cell(left + Long.numberOfTrailingZeros(open), y);
        if (terrain.cost(cell) < snapshot.cost(cell)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public boolean isStale(Grid grid) {
    Terrain terrain = checkSize(Bridge.terrain(grid));
    for (int block = 0; block < terrain.changes().blockCount(); block++) {
      if (hasShortcut(terrain, block)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Estimator newEstimator(Terrain terrain, MoveRule solverRule) {
    if (solverRule != rule) {
      throw new IllegalArgumentException(
          "the policy is " + solverRule + " but the landmarks were built for " + rule);
    }
    return new LandmarkEstimator(
        this, checkSize(terrain), Metric.bestFor(rule).newEstimator(terrain, rule));
  }

  private Terrain checkSize(Terrain terrain) {
    if (terrain.width() != snapshot.width() || terrain.height() != snapshot.height()) {
      throw new IllegalArgumentException(
          "the grid is "
              + terrain.width()
              + " by "
              + terrain.height()
              + " but the landmarks were built for "
              + snapshot.width()
              + " by "
              + snapshot.height());
    }
    return terrain;
  }

  @Override
  public double estimate(int x, int y, int goalX, int goalY) {
    int cell = snapshot.checkedCell("cell", x, y);
    int goal = snapshot.checkedCell("goal", goalX, goalY);
    long bound = snapshot.isOpen(x, y) && snapshot.isOpen(goalX, goalY) ? bound(cell, goal) : 0;
    return Math.max(
        bound / ((double) Costs.STRAIGHT * snapshot.lowestCost()),
        Metric.bestFor(rule).distance(Math.abs(x - goalX), Math.abs(y - goalY)));
  }

  @Override
  public long sizeInBytes() {
    return 4L * distances.length + snapshot.sizeInBytes();
  }

  @Override
  public String toString() {
    return count + " landmarks";
  }
}
