package io.github.tilepath.internal;

/** A heuristic that solvers know more about than its public method tells. */
public interface Guide {
  /** An estimator for one solver, without the {@link #weight}. */
  Estimator newEstimator(Terrain terrain, MoveRule rule);

  default double weight() {
    return 1;
  }
}
