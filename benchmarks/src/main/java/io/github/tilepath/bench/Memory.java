package io.github.tilepath.bench;

import com.sun.management.ThreadMXBean;
import io.github.tilepath.Pathfinder;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** The bytes that a library holds with its grid or graph, and that a warm query allocates. */
record Memory(double held, double cells) {
  private static final int TRIPS = 6;
  private static final int PASSES = 5;

  static void print(Report report, List<String> maps, String city) {
    report.table(
        "Bytes a cell on " + Maps.name(city) + ", with the grid or graph",
        List.of("", "level ground", "land"));
    for (Engine engine : Engine.values()) {
      report.row(
          engine.label,
          perCell(city, Variant.UNIFORM, engine),
          perCell(city, Variant.LAND, engine));
    }
    report.table(
        "Bytes a cell that HierarchicalSearch takes beyond AStar's",
        List.of("workload", "mean", "worst map"));
    for (Variant variant : List.of(Variant.UNIFORM, Variant.LAND, Variant.ROUGH)) {
      DoubleSummaryStatistics more =
          maps.stream()
              .mapToDouble(
                  map ->
                      perCell(map, variant, Engine.HIERARCHY) - perCell(map, variant, Engine.ASTAR))
              .summaryStatistics();
      report.row(variant.label, more.getAverage(), more.getMax());
    }
    report.table(
        "Bytes allocated by a warm query, on a small generated map", List.of("", "worst workload"));
    for (Engine engine : Engine.values()) {
      report.row(
          engine.label,
          Stream.of(Variant.values())
              .filter(variant -> MixedPlay.includes(variant, engine))
              .mapToDouble(variant -> garbage(variant, engine))
              .max()
              .orElseThrow());
    }
  }

  private static double perCell(String map, Variant variant, Engine engine) {
    Memory memory = of(map, variant, engine);
    return memory.held / memory.cells;
  }

  static Memory of(String map, Variant variant, Engine engine) {
    long before = liveBytes();
    Workload workload = new Workload(map, variant, TRIPS);
    Contender contender = prepared(engine, workload);
    contender.findAll(TRIPS);
    double held = liveBytes() - before;
    Reference.reachabilityFence(contender);
    return new Memory(held, (double) workload.grid.width() * workload.grid.height());
  }

  /** The least of some passes, since buffers grow at first and the JVM allocates as it compiles. */
  private static double garbage(Variant variant, Engine engine) {
    Contender contender = prepared(engine, new Workload(MixedPlay.MAP, variant, TRIPS));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int pass = 0; pass < PASSES && least > 0; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      contender.findAll(TRIPS);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least / (double) TRIPS;
  }

  private static Contender prepared(Engine engine, Workload workload) {
    if (!Engine.SOLVERS.contains(engine)) {
      return engine.on(workload);
    }
    Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
    finder.prepare();
    return new TilepathContender(workload, finder);
  }

  /** As the collector left it: the heap's use of the moment counts whole allocation buffers. */
  static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
