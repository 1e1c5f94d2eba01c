package io.github.tilepath.field;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.store.Terrain;

/** Chooses among the steps from a cell that are equally cheap. Threads may share it. */
final class TieBreaker {
  private static final double DIAGONAL = Math.sqrt(2);

  private final Terrain terrain;
  private final Moves moves;
  private final Plane plane;
  private final Goals goals;

  TieBreaker(Terrain terrain, Moves moves, Goals goals) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    plane = new Plane(moves);
  }

  /**
   * Returns the best of a set of steps, which must not be empty.
   *
   * <p>If {@code prefersStraight}, the best step points most nearly at the nearest goal. A tie goes
   * to the lowest direction, which keeps a path on a row or a column. Otherwise the best step is
   * the first in a fixed order, with which a path over open ground turns only once.
   */
  int best(int cell, int steps, boolean prefersStraight) {
    if (Integer.bitCount(steps) == 1) {
      return Directions.first(steps);
    }
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int goal = prefersStraight ? goals.nearestGoal(x, y) : 0;
    int best = Directions.NONE;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      int step = Directions.first(rest);
      double score =
          prefersStraight ? alignment(x, y, step, goal) : -moves.rank(moves.phase(x, y), step);
      if (score > bestScore) {
        bestScore = score;
        best = step;
      }
    }
    return best;
  }

  /** The cosine of the angle between a step and the line to a goal, times that line's length. */
  private double alignment(int x, int y, int step, int goal) {
    int goalX = x + terrain.shortWayX(goals.spec().x(goal) - x);
    int goalY = y + terrain.shortWayY(goals.spec().y(goal) - y);
    double dot =
        plane.dot(
            plane.stepX(x, y, step),
            plane.stepY(x, y, step),
            plane.centreX(goalX, goalY) - plane.centreX(x, y),
            plane.centreY(goalX, goalY) - plane.centreY(x, y));
    return Directions.isDiagonal(step) && !moves.isHex() ? dot / DIAGONAL : dot;
  }
}
