package io.github.tilepath.internal.heuristic;

import io.github.tilepath.Heuristic;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Describes a heuristic to a solver, which can then compute a built-in one faster than through its
 * public method. This class is immutable.
 */
public final class HeuristicSpec {
  /** The exact distance on open ground, for whichever board the solver has. */
  public static final HeuristicSpec DEFAULT = new HeuristicSpec(null, null, null, 1);

  /** A built-in heuristic, which has a description. */
  public interface Owner {
    HeuristicSpec spec();
  }

  final @Nullable Metric metric;
  final @Nullable Heuristic callback;
  final @Nullable LandmarkTable landmarks;
  final double weight;

  private HeuristicSpec(
      @Nullable Metric metric,
      @Nullable Heuristic callback,
      @Nullable LandmarkTable stored,
      double weight) {
    this.metric = metric;
    this.callback = callback;
    this.landmarks = stored;
    this.weight = weight;
  }

  public static HeuristicSpec of(Heuristic heuristic) {
    return Checks.notNull("heuristic", heuristic) instanceof Owner
        ? ((Owner) heuristic).spec()
        : new HeuristicSpec(null, heuristic, null, 1);
  }

  public static HeuristicSpec ofMetric(Metric metric) {
    return new HeuristicSpec(metric, null, null, 1);
  }

  public static HeuristicSpec ofLandmarks(LandmarkTable stored) {
    return new HeuristicSpec(null, null, stored, 1);
  }

  public HeuristicSpec times(double factor) {
    return new HeuristicSpec(metric, callback, landmarks, weight * factor);
  }
}
