package io.github.tilepath;

import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Estimator;
import io.github.tilepath.internal.Terrain;

/** A user's heuristic, of which nothing is known. */
final class LambdaEstimator extends Estimator {
  private final Terrain terrain;
  private final Heuristic heuristic;
  private int goalX;
  private int goalY;

  LambdaEstimator(Terrain terrain, Heuristic heuristic) {
    this.terrain = terrain;
    this.heuristic = heuristic;
  }

  @Override
  public void aim(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
  }

  @Override
  public long estimate(int cell, int x, int y) {
    double length = heuristic.estimate(x, y, goalX, goalY);
    if (!(length >= 0)) {
      throw new IllegalArgumentException(
          "the heuristic's estimate from ("
              + x
              + ", "
              + y
              + ") to ("
              + goalX
              + ", "
              + goalY
              + ") is "
              + length
              + " but must be 0 or more");
    }
    return Costs.estimate(length * Costs.STRAIGHT * terrain.lowestCost());
  }

  @Override
  public boolean isConsistent() {
    return false;
  }
}
