package io.github.tilepath.field;

import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Plane;
import io.github.tilepath.internal.store.Terrain;

/** Which of some steps points most nearly at the nearest goal. Threads may share it. */
final class Bearings {
  private static final double DIAGONAL = Math.sqrt(2);

  private final Terrain terrain;
  private final Moves moves;
  private final Plane plane;
  private final Goals goals;

  Bearings(Terrain terrain, Moves moves, Goals goals) {
    this.terrain = terrain;
    this.moves = moves;
    this.goals = goals;
    plane = new Plane(moves);
  }

  /**
   * Of a set that is not empty. Among equals it is the lowest, which keeps to a row or a column.
   */
  int best(int cell, int steps, boolean headsForGoals) {
    if (Integer.bitCount(steps) == 1) {
      return Directions.first(steps);
    }
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int goal = headsForGoals ? goals.nearestGoal(x, y) : 0;
    int best = Directions.NONE;
    double most = Double.NEGATIVE_INFINITY;
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      int step = Directions.first(rest);
      double score = headsForGoals ? gain(x, y, step, goal) : -moves.rank(moves.phase(x, y), step);
      if (score > most) {
        most = score;
        best = step;
      }
    }
    return best;
  }

  /** The cosine of the angle between a step and the way to a goal, times the length of that way. */
  private double gain(int x, int y, int step, int goal) {
    int goalX = x + terrain.shortWayX(goals.spec().x(goal) - x);
    int goalY = y + terrain.shortWayY(goals.spec().y(goal) - y);
    int toX = x + Directions.dx(step);
    int toY = y + Directions.dy(step);
    double dot =
        plane.dot(
            plane.centreX(toX, toY) - plane.centreX(x, y),
            plane.centreY(toX, toY) - plane.centreY(x, y),
            plane.centreX(goalX, goalY) - plane.centreX(x, y),
            plane.centreY(goalX, goalY) - plane.centreY(x, y));
    return Directions.isDiagonal(step) && !moves.isHex() ? dot / DIAGONAL : dot;
  }
}
