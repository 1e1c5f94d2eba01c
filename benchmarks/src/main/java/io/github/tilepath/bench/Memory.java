package io.github.tilepath.bench;

import com.sun.management.ThreadMXBean;
import io.github.tilepath.Pathfinder;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.List;
import java.util.stream.Stream;

/** The bytes that a library holds with its grid or graph, and that a warm query allocates. */
record Memory(double held, double cells) {
  private static final int TRIPS = 6;
  private static final int PASSES = 5;

  static void print(Report report, String city) {
    report.table(
        "Memory, with the grid or graph",
        List.of(
            Maps.name(city),
            "bytes a cell: level ground",
            "land",
            "bytes allocated by a warm query"));
    for (Engine engine : Engine.values()) {
      report.row(
          engine.label,
          perCell(city, Variant.UNIFORM, engine),
          perCell(city, Variant.LAND, engine),
          Stream.of(Variant.values())
              .filter(variant -> MixedPlay.includes(variant, engine))
              .mapToDouble(variant -> garbage(variant, engine))
              .max()
              .orElseThrow());
    }
  }

  static double perCell(String map, Variant variant, Engine engine) {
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
    Workload workload = new Workload(MixedPlay.MAP, variant, TRIPS);
    Contender contender = prepared(engine, workload);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int pass = 0; pass < PASSES && least > 0; pass++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      contender.findAll(workload.trips.size());
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least / (double) TRIPS;
  }

  private static Contender prepared(Engine engine, Workload workload) {
    if (engine.isPeer()) {
      return engine.on(workload);
    }
    Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
    finder.prepare();
    return new TilepathContender(workload, finder, workload.options);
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
