package io.github.tilepath.examples.sandbox;

import io.github.tilepath.GridPath;
import java.util.LinkedHashMap;
import java.util.Map;

/** A scene that finds one path, and times the search that gives it. */
abstract class SearchScene implements Scene {
  /** A browser's clock ticks in tenths of a millisecond or slower, and a search takes less. */
  private static final long SAMPLE_NANOS = 3_000_000;

  /** The best of these is shown, since a browser optimises code only after it has run a while. */
  private static final int SAMPLES = 20;

  final Setup setup;
  final GridPath path = new GridPath();

  private Runnable search = () -> {};
  private int samples;
  private long bestNanos;

  SearchScene(Setup setup) {
    this.setup = setup;
  }

  /** Fills {@code path}, and returns the work to time. */
  abstract Runnable solve();

  @Override
  public void refresh() {
    search = solve();
    samples = 1;
    bestNanos = sample();
  }

  @Override
  public boolean update(double seconds) {
    if (samples == SAMPLES) {
      return false;
    }
    samples++;
    bestNanos = Math.min(bestNanos, sample());
    return samples % 5 == 0;
  }

  private long sample() {
    long start = System.nanoTime();
    int runs = 0;
    do {
      search.run();
      runs++;
    } while (System.nanoTime() - start < SAMPLE_NANOS);
    return (System.nanoTime() - start) / runs;
  }

  @Override
  public Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Status", path.status().name());
    figures.put("Cost", twoDecimals(path.cost()));
    long tenths = bestNanos / 100;
    figures.put("Time, warm", tenths / 10 + (tenths < 100 ? "." + tenths % 10 : "") + " µs");
    return figures;
  }

  static String twoDecimals(double cost) {
    long cents = Math.round(cost * 100);
    return Double.isFinite(cost) ? cents / 100 + "." + cents / 10 % 10 + cents % 10 : "none";
  }
}
