package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.workloads.CrowdTrial;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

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

  private static final int SEARCHES = 100;
  private static final int NO_CAP = Integer.MAX_VALUE;
  private static final int CAP = 50_000;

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

  static void marches(Effort effort, Report report, String map) {
    report.table(
        March.UNITS + " units march across " + Maps.name(map) + " while walls go up",
        List.of(
            "",
            "arrived",
            "steps",
            "mean step, ms",
            "worst step, ms",
            "worst step, in AStar searches"));
    Grid grid = Maps.load(map);
    Workload.Trip trip = Maps.longestTrip(map, grid);
    MixedPlay.run(effort.warmUpMillis);
    for (NeighborPolicy policy : List.of(NeighborPolicy.EIGHT_WAY, NeighborPolicy.FOUR_WAY)) {
      for (boolean formation : List.of(false, true)) {
        CrowdGame.Timings march =
            CrowdGame.time(() -> new March(grid, policy, trip, formation), rounds(effort, 8));
        report.row(
            policy + (formation ? ", a goal each" : ", one goal"),
            march.arrived(),
            march.nanos().length,
            march.busyMean() / 1e6,
            march.worst() / 1e6,
            march.worst() / searchNanos(grid, policy, trip));
      }
    }
  }

  private static int rounds(Effort effort, int inFullRun) {
    return effort == Effort.FULL ? inFullRun : effort == Effort.QUICK ? inFullRun / 2 : 1;
  }

  /** The best of many, on the map with no walls added. */
  private static double searchNanos(Grid grid, NeighborPolicy policy, Workload.Trip trip) {
    Pathfinder finder = new AStar(grid, policy);
    GridPath path = new GridPath();
    long best = Long.MAX_VALUE;
    for (int i = 0; i < SEARCHES; i++) {
      long start = System.nanoTime();
      finder.findPath(trip.startX(), trip.startY(), trip.goalX(), trip.goalY(), path);
      best = Math.min(best, System.nanoTime() - start);
    }
    return best;
  }

  static void rushes(Effort effort, Report report, String map) {
    report.table(
        "Units with a goal each cross " + Maps.name(map),
        List.of("units", "cap", "arrived", "steps", "mean step, ms", "worst step, ms", "MB held"));
    for (int[] row : new int[][] {{500, NO_CAP}, {5000, NO_CAP}, {5000, CAP}}) {
      int units = effort == Effort.FULL ? row[0] : row[0] / (effort == Effort.QUICK ? 5 : 50);
      CrowdGame.Timings rush = CrowdGame.time(() -> Rush.on(map, units, row[1]), rounds(effort, 2));
      report.row(
          Report.number(units),
          row[1] == NO_CAP ? "none" : Report.number(row[1]),
          Report.number(rush.arrived()),
          Report.number(rush.nanos().length),
          rush.busyMean() / 1e6,
          rush.worst() / 1e6,
          megabytes(map, units, row[1]));
    }
  }

  /** With the grid, once all are under way. */
  private static double megabytes(String map, int units, int cap) {
    long before = Memory.liveBytes();
    Rush rush = Rush.on(map, units, cap);
    rush.order();
    IntStream.range(0, 100).forEach(step -> rush.crowd().step());
    long held = Memory.liveBytes() - before;
    Reference.reachabilityFence(rush);
    return held / 1e6;
  }
}
