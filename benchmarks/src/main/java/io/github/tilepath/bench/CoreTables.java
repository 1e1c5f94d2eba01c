package io.github.tilepath.bench;

import com.sun.management.ThreadMXBean;
import io.github.tilepath.AStar;
import io.github.tilepath.Pathfinder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The tables of the search's parts, and of its memory. */
final class CoreTables {
  private final Timer timer;
  private final Report report;

  CoreTables(Timer timer, Report report) {
    this.timer = timer;
    this.report = report;
  }

  void hotLoop(QueryTables queries) {
    report.table("The hot loop and the heap", List.of("", "ns"));
    for (Variant variant : List.of(Variant.UNIFORM, Variant.TERRAIN)) {
      report.row(
          "an expansion by AStar, " + variant.name().toLowerCase(Locale.ROOT) + " (geometric mean)",
          queries.geometricMean(
              map ->
                  queries.nanos(map, variant, Engine.ASTAR)
                      / meanExpansions(workload(map, variant))));
    }
    for (String heap : List.of("tilepath", "fastutil")) {
      report.row(
          "a pop and a push, " + heap + "'s heap",
          timer.nanos(HeapBenchmark.class, heap) / HeapBenchmark.OPERATIONS);
    }
  }

  private static Workload workload(String map, Variant variant) {
    try {
      return new Workload(map, variant);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double meanExpansions(Workload workload) {
    Pathfinder finder = new AStar(workload.grid, workload.policy);
    return workload.trips.stream()
        .mapToInt(
            trip ->
                finder
                    .findPath(trip.startX(), trip.startY(), trip.goalX(), trip.goalY())
                    .expansions())
        .average()
        .orElseThrow();
  }

  void shortQueries() {
    report.table(
        "A query of 10 steps on an open grid",
        List.of("", "64 by 64, ns", "4096 by 4096, ns", "ratio"));
    for (String method : List.of("query", "editAndQuery")) {
      for (Engine engine : List.of(Engine.ASTAR, Engine.JUMP)) {
        double small = timer.nanos(ShortQueryBenchmark.class, method, "side", 64, "engine", engine);
        double large =
            timer.nanos(ShortQueryBenchmark.class, method, "side", 4096, "engine", engine);
        report.row(
            engine.label + (method.equals("query") ? "" : ", after an edit"),
            small,
            large,
            large / small);
      }
    }
  }

  void sealedGoal() {
    report.table(
        "A sealed-off goal on 1024 by 1024", List.of("", "ns", "times as fast as a flood"));
    double flood = timer.nanos(SealedGoalBenchmark.class, "flood");
    String[][] rows = {
      {"AStar", "astar"},
      {"JumpPointSearch", "jump"},
      {"AStar, after an edit", "astarAfterAnEdit"},
      {"AStar, with a path to the closest cell", "astarOrClosest"}
    };
    for (String[] row : rows) {
      double nanos = timer.nanos(SealedGoalBenchmark.class, row[1]);
      report.row(row[0], nanos, flood / nanos);
    }
  }

  void dynamic(List<String> files) {
    report.table(
        "Edits and queries", List.of("scenario", "AStar, s", "JumpPointSearch, s", "ratio"));
    for (String file : files) {
      double plain =
          timer.nanos(DynamicBenchmark.class, "replay", "file", file, "engine", Engine.ASTAR);
      double jump =
          timer.nanos(DynamicBenchmark.class, "replay", "file", file, "engine", Engine.JUMP);
      report.row(Path.of(file).getFileName().toString(), plain / 1e9, jump / 1e9, plain / jump);
    }
  }

  void threads(String map) {
    report.table("Threads on one grid", List.of("map", "queries a second, two threads over one"));
    report.row(
        QueryTables.name(map),
        2
            * timer.nanos(ThreadBenchmark.class, "oneThread", "map", map)
            / timer.nanos(ThreadBenchmark.class, "twoThreads", "map", map));
  }

  void memory(String map) {
    report.table(
        "Memory on " + QueryTables.name(map) + ", with the grid or graph",
        List.of(
            "",
            "bytes a cell, uniform",
            "bytes a cell, terrain",
            "bytes allocated by a warm query"));
    for (Engine engine : Engine.values()) {
      double[] uniform = memory(map, Variant.UNIFORM, engine);
      report.row(engine.label, uniform[0], memory(map, Variant.TERRAIN, engine)[0], uniform[1]);
    }
  }

  private static double[] memory(String map, Variant variant, Engine engine) {
    long before = liveBytes();
    Workload workload = workload(map, variant);
    Contender contender = engine.on(workload);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long garbage = 0;
    for (int pass = 0; pass < 2; pass++) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      for (int trip = 0; trip < Workload.TRIPS; trip++) {
        contender.find(trip);
      }
      garbage = threads.getCurrentThreadAllocatedBytes() - allocated;
    }
    double held = liveBytes() - before;
    Reference.reachabilityFence(contender);
    return new double[] {
      held / workload.grid.width() / workload.grid.height(), garbage / (double) Workload.TRIPS
    };
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
