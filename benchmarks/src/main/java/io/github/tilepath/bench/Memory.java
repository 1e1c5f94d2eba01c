package io.github.tilepath.bench;

import com.sun.management.ThreadMXBean;
import io.github.tilepath.Pathfinder;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;

/** The bytes that a library holds with its grid or graph, and that a warm query allocates. */
record Memory(double held, double cells, double garbage) {
  private static final int TRIPS = 6;

  static void print(Report report, String map) {
    report.table(
        "Memory on " + Maps.name(map) + ", with the grid or graph",
        List.of(
            "",
            "bytes a cell, level ground",
            "bytes a cell, land",
            "bytes allocated by a warm query"));
    for (Engine engine : Engine.values()) {
      Memory level = of(map, Variant.UNIFORM, engine);
      Memory land = of(map, Variant.LAND, engine);
      report.row(
          engine.label,
          level.held / level.cells,
          land.held / land.cells,
          Math.max(level.garbage, land.garbage));
    }
  }

  static Memory of(String map, Variant variant, Engine engine) {
    long before = liveBytes();
    Workload workload = new Workload(map, variant, TRIPS);
    Contender contender = prepared(engine, workload);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    contender.findAll(TRIPS);
    long garbage = Long.MAX_VALUE;
    // The JVM itself allocates as it compiles.
    for (int pass = 0; pass < 2; pass++) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      contender.findAll(TRIPS);
      garbage = Math.min(garbage, threads.getCurrentThreadAllocatedBytes() - allocated);
    }
    double held = liveBytes() - before;
    Reference.reachabilityFence(contender);
    return new Memory(
        held, (double) workload.grid.width() * workload.grid.height(), garbage / (double) TRIPS);
  }

  private static Contender prepared(Engine engine, Workload workload) {
    if (!Engine.SOLVERS.contains(engine)) {
      return engine.on(workload);
    }
    Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
    finder.prepare();
    return new TilepathContender(workload, finder);
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
