package io.github.tilepath.internal;

/** A heuristic bound to one solver, in the units of {@link Costs}. */
public abstract class Estimator {
  /** Estimates nothing, which makes the search Dijkstra's. */
  public static final Estimator NONE =
      new Estimator() {
        @Override
        public void aim(int goalX, int goalY) {}

        @Override
        public long estimate(int cell, int x, int y) {
          return 0;
        }
      };

  protected Estimator() {}

  /** Sets the goal, and catches up with the grid's edits. */
  public abstract void aim(int goalX, int goalY);

  /** The cost from a cell to the goal, from 0 to {@link Costs#MAX_ESTIMATE}. */
  public abstract long estimate(int cell, int x, int y);

  /** Whether it is known that no step lowers the estimate by more than the step costs. */
  public boolean isConsistent() {
    return true;
  }

  /** The factor by which the estimate is known to exceed an admissible one. */
  public double excess() {
    return 1;
  }
}
