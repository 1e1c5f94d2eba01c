package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.workloads.CrowdTrial;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tables of crowds: how well they move, and how fast. */
final class CrowdTables {
  private record Instance(String map, int units, boolean hard) {}

  /** A cap of 0 stands for the default. */
  private record Load(int units, double speed, int cap) {}

  private static final List<Instance> INSTANCES =
      List.of(
          new Instance("random-32-32-10", 50, false),
          new Instance("random-32-32-20", 150, true),
          new Instance("den520d", 500, false),
          new Instance("warehouse-10-20-10-2-1", 200, true),
          new Instance("maze-32-32-2", 100, true),
          new Instance("room-64-64-8", 200, true));

  private static final int SEARCHES = 100;
  private static final int FIELDS = 100;

  private static final int CAP = 50_000;

  private CrowdTables() {}

  static void print(Run run, Report report) throws IOException {
    Effort effort = run.effort();
    List<CrowdTrial> trials = new ArrayList<>();
    if (run.has("crowd")) {
      Path folder = run.folder().resolve("crowd");
      quality(report, folder);
      for (Instance instance : effort == Effort.SMOKE ? List.<Instance>of() : INSTANCES) {
        if (instance.hard) {
          trials.add(CrowdTrial.read(folder, instance.map, instance.units));
        }
      }
    }
    MixedPlay.run(effort.warmUpMillis);
    String marchMap = run.mapNamed("Aftershock|city.*");
    marches(effort, report, marchMap);
    rushes(effort, report, run.city());
    pursuits(effort, report);
    CrowdOrders.print(effort, report);
    CrowdAblation.print(effort, report, trials, marchMap);
  }

  private static void quality(Report report, Path folder) throws IOException {
    report.table(
        "Crowds: arrival times over shortest paths",
        List.of(
            "map", "units", "Crowd: arrived", "steps", "ratio", "replanning: arrived", "ratio"));
    for (Instance instance : INSTANCES) {
      CrowdTrial trial = CrowdTrial.read(folder, instance.map, instance.units);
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

  private static void marches(Effort effort, Report report, String map) {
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

  private static void rushes(Effort effort, Report report, String map) {
    report.table(
        "Units with a goal each cross " + Maps.name(map),
        List.of(
            "units",
            "speed",
            "cap",
            "all set out by step",
            "arrived",
            "steps",
            "mean step, ms",
            "in fields",
            "worst step, ms",
            "in fields",
            "MB held"));
    Grid grid = Maps.load(map);
    Workload.Trip trip = Maps.longestTrip(map, grid);
    double field = fieldNanos(grid, trip.goalX(), trip.goalY());
    for (Load load :
        List.of(
            new Load(5000, 0, 0),
            new Load(5000, 0, CAP),
            new Load(5000, 0.1, 0),
            new Load(10_000, 0.1, CAP))) {
      int units = load.units / (effort == Effort.FULL ? 1 : effort == Effort.QUICK ? 5 : 50);
      CrowdGame.Timings rush =
          CrowdGame.time(
              () -> Rush.on(map, units, load.speed, load.cap),
              rounds(effort, load.speed == 0 ? 3 : 2));
      report.row(
          Report.number(units),
          load.speed == 0 ? "none" : String.valueOf(load.speed),
          load.cap == 0 ? "default" : Report.number(load.cap),
          Rush.on(map, units, load.speed, load.cap).stepsUntilAllSetOut(),
          Report.number(rush.arrived()),
          Report.number(rush.nanos().length),
          rush.busyMean() / 1e6,
          rush.busyMean() / field,
          rush.worst() / 1e6,
          rush.worst() / field,
          megabytes(map, units, load.speed, load.cap));
    }
  }

  private static void pursuits(Effort effort, Report report) {
    report.table(
        "Crowds whose goals move",
        List.of("", "mean step, ms", "in fields", "worst step, ms", "in fields"));
    for (boolean builtUp : List.of(false, true)) {
      Grid grid = CrowdSwarm.map(builtUp);
      CrowdGame.Timings swarm = CrowdGame.time(() -> new CrowdSwarm(grid), rounds(effort, 8));
      pursuit(report, CrowdSwarm.UNITS + " after a cell", builtUp, grid, swarm);
    }
    for (boolean builtUp : List.of(false, true)) {
      Grid grid = CrowdBattle.map(builtUp);
      CrowdGame.Timings battle = CrowdGame.time(() -> new CrowdBattle(grid), rounds(effort, 8));
      pursuit(report, CrowdBattle.SIDE + " against " + CrowdBattle.SIDE, builtUp, grid, battle);
    }
  }

  private static void pursuit(
      Report report, String name, boolean builtUp, Grid grid, CrowdGame.Timings game) {
    int x = grid.width() / 2;
    while (grid.isBlocked(x, grid.height() / 2)) {
      x++;
    }
    double field = fieldNanos(grid, x, grid.height() / 2);
    report.row(
        name + (builtUp ? ", built up" : ", open"),
        game.mean() / 1e6,
        game.mean() / field,
        game.worst() / 1e6,
        game.worst() / field);
  }

  /** The best of many. */
  private static double fieldNanos(Grid grid, int x, int y) {
    FlowField field = new FlowField(grid, NeighborPolicy.EIGHT_WAY);
    long best = Long.MAX_VALUE;
    for (int i = 0; i < FIELDS; i++) {
      long start = System.nanoTime();
      field.compute(x, y);
      best = Math.min(best, System.nanoTime() - start);
    }
    return best;
  }

  /** With the grid, once all are under way. */
  private static double megabytes(String map, int units, double speed, int cap) {
    long before = Memory.liveBytes();
    Rush rush = Rush.on(map, units, speed, cap);
    rush.order(0);
    IntStream.range(0, 100).forEach(step -> rush.crowd().step());
    long held = Memory.liveBytes() - before;
    Reference.reachabilityFence(rush);
    return held / 1e6;
  }
}
