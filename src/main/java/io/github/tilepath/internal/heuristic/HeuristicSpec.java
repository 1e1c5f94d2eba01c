package io.github.tilepath.internal.heuristic;

import io.github.tilepath.Heuristic;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** What a solver knows of a heuristic, beyond what its public method tells. Immutable. */
public final class HeuristicSpec {
  /** The exact distance on whatever board. */
  public static final HeuristicSpec DEFAULT = new HeuristicSpec(null, null, null, 1);

  /** A heuristic that is built in. */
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
