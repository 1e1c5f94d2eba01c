package io.github.tilepath.internal.estimate;

import io.github.tilepath.Heuristic;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** What a solver knows of a heuristic, beyond what its public method tells. Immutable. */
public final class Guide {
  /** The exact distance on whatever board. */
  public static final Guide DEFAULT = new Guide(null, null, null, 1);

  /** A heuristic that is built in. */
  public interface Owner {
    Guide guide();
  }

  final @Nullable Metric metric;
  final @Nullable Heuristic callback;
  final @Nullable LandmarkTable stored;
  final double weight;

  private Guide(
      @Nullable Metric metric,
      @Nullable Heuristic callback,
      @Nullable LandmarkTable stored,
      double weight) {
    this.metric = metric;
    this.callback = callback;
    this.stored = stored;
    this.weight = weight;
  }

  public static Guide of(Heuristic heuristic) {
    return Checks.notNull("heuristic", heuristic) instanceof Owner
        ? ((Owner) heuristic).guide()
        : new Guide(null, heuristic, null, 1);
  }

  public static Guide ofMetric(Metric metric) {
    return new Guide(metric, null, null, 1);
  }

  public static Guide ofStored(LandmarkTable stored) {
    return new Guide(null, null, stored, 1);
  }

  public Guide times(double factor) {
    return new Guide(metric, callback, stored, weight * factor);
  }
}
