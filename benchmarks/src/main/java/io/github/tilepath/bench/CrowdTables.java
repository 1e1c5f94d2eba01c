package io.github.tilepath.bench;

import io.github.tilepath.workloads.CrowdTrial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The tables of crowds: how well they move, and how fast. */
final class CrowdTables {
  private record Instance(String map, int units) {}

  private static final List<Instance> INSTANCES =
      List.of(
          new Instance("random-32-32-10", 50),
          new Instance("random-32-32-20", 150),
          new Instance("den520d", 500),
          new Instance("warehouse-10-20-10-2-1", 200),
          new Instance("maze-32-32-2", 100),
          new Instance("room-64-64-8", 200));

  private CrowdTables() {}

  static void quality(Report report, String folder) throws IOException {
    report.table(
        "Crowds: arrival times over shortest paths",
        List.of(
            "map", "units", "Crowd: arrived", "steps", "ratio", "replanning: arrived", "ratio"));
    for (Instance instance : INSTANCES) {
      CrowdTrial trial = CrowdTrial.read(Path.of(folder), instance.map, instance.units);
      CrowdTrial.Result crowd = trial.runCrowd();
      CrowdTrial.Result baseline = trial.runReplanning();
      report.row(
          instance.map,
          instance.units,
          crowd.arrived(),
          crowd.steps(),
          crowd.ratio(),
          baseline.arrived(),
          baseline.ratio());
    }
  }

  static void speed(Timer timer, Report report, String folder) throws IOException {
    report.table(
        "A step of 1,000 units",
        List.of("", "ms", "times as fast as one AStar search for each unit"));
    double searches = timer.nanos(CrowdBenchmark.class, "searchForEachUnit", "folder", folder);
    int steps = CrowdBenchmark.trial(folder).runCrowd().steps();
    Object[][] rows = {
      {"mean of all " + steps + " steps", "untilAllArrive", steps},
      {"mean of the first " + CrowdBenchmark.EARLY_STEPS, "earlySteps", CrowdBenchmark.EARLY_STEPS},
      {"the first, with every goal new", "firstStep", 1}
    };
    for (Object[] row : rows) {
      double step =
          timer.nanos(CrowdBenchmark.class, (String) row[1], "folder", folder) / (int) row[2];
      report.row((String) row[0], step / 1e6, searches / step);
    }
  }
}
