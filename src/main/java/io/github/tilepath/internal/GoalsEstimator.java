package io.github.tilepath.internal;

/**
 * The estimate to the nearest of several goals. A heuristic speaks only of one cell that can be
 * reached, so for ranges, and for too many goals to ask about, plain distance takes its place.
 */
final class GoalsEstimator extends Estimator {
  private static final int MOST_GOALS_ASKED = 32;

  private final Terrain terrain;
  private final Estimator single;
  private final Metric metric;
  private final Goals goals;

  /** The most that the metric can measure for one cell of straight-line distance. */
  private final double stretch;

  private long rangeCost;
  private int left;
  private int top;
  private int right;
  private int bottom;

  GoalsEstimator(Terrain terrain, MoveRule rule, Estimator single, Goals goals) {
    this.terrain = terrain;
    this.single = single;
    this.goals = goals;
    metric = Metric.bestFor(rule);
    stretch = rule.hasDiagonals() ? 1.0823923 : 1.4142136;
  }

  /** Takes one of the goals, and finds the others itself. */
  @Override
  public void aim(int goalX, int goalY) {
    left = goalX;
    right = goalX;
    top = goalY;
    bottom = goalY;
    for (int i = 0; i < goals.size(); i++) {
      left = Math.min(left, goals.x(i));
      right = Math.max(right, goals.x(i));
      top = Math.min(top, goals.y(i));
      bottom = Math.max(bottom, goals.y(i));
    }
    rangeCost = (long) Math.ceil(goals.range() * stretch * Costs.STRAIGHT * terrain.lowestCost());
  }

  @Override
  public long estimate(int cell, int x, int y) {
    if (goals.size() > MOST_GOALS_ASKED) {
      return toArea(goals.gapX(x, left, right), goals.gapY(y, top, bottom));
    }
    long least = Costs.MAX_ESTIMATE;
    for (int i = 0; i < goals.size(); i++) {
      int goalX = goals.x(i);
      int goalY = goals.y(i);
      if (goals.hasRange()) {
        least = Math.min(least, toArea(goals.gapX(x, goalX, goalX), goals.gapY(y, goalY, goalY)));
      } else {
        single.aim(goalX, goalY);
        least = Math.min(least, single.estimate(cell, x, y));
      }
    }
    return least;
  }

  private long toArea(long dx, long dy) {
    return Math.max(0, metric.cost((int) dx, (int) dy, terrain.lowestCost()) - rangeCost);
  }

  private boolean usesDistance() {
    return goals.hasRange() || goals.size() > MOST_GOALS_ASKED;
  }

  @Override
  public boolean isConsistent() {
    return usesDistance() || single.isConsistent();
  }

  @Override
  public double excess() {
    return usesDistance() ? 1 : single.excess();
  }
}
