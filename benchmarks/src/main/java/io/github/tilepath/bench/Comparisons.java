package io.github.tilepath.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A table whose rows each time one job against another, on one map or several. */
final class Comparisons {
  /** A job that does so many operations. */
  record Side(Job job, int operations) {}

  record Pair(Side measured, Side base) {
    Pair(Job measured, Job base, int operations) {
      this(new Side(measured, operations), new Side(base, operations));
    }
  }

  private static final int ROUNDS = 3;

  private final Timer timer;
  private final Effort effort;
  private final Report report;

  Comparisons(Timer timer, Effort effort, Report report, String title) {
    this.timer = timer;
    this.effort = effort;
    this.report = report;
    report.table(title, List.of("", "microseconds", "against", "times as long", "worst map"));
  }

  void row(String label, String against, Pair pair) {
    row(label, against, List.of(""), map -> pair);
  }

  void row(String label, String against, List<String> maps, Function<String, Pair> pairs) {
    List<Figure> times = new ArrayList<>();
    List<Figure> ratios = new ArrayList<>();
    for (String map : maps) {
      Pair pair = pairs.apply(map);
      List<Job> jobs = List.of(pair.measured.job, pair.base.job);
      if (times.isEmpty()) {
        // The mixed play has not run every feature. Each side gets its own share of the time.
        jobs.forEach(job -> MixedPlay.repeat(effort.warmUpMillis / 16, List.of(job)));
      }
      List<Figure> figures = timer.race(ROUNDS, jobs);
      Figure time = figures.get(0).per(pair.measured.operations);
      times.add(time);
      ratios.add(time.over(figures.get(1).per(pair.base.operations)));
    }
    report.row(
        label,
        Figure.geometricMean(times).per(1e3),
        against,
        Figure.geometricMean(ratios),
        maps.size() == 1 ? "" : Figure.highest(ratios));
  }
}
