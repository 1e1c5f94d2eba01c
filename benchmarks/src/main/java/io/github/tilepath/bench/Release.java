package io.github.tilepath.bench;

import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * The library's side of {@link ReleaseTable}. It is loaded once beside each release, with all the
 * benchmarks' classes, so what goes in and out is of the JDK's own types.
 */
public final class Release {
  private Release() {}

  /** Plays one round of mixed options. */
  public static DoubleSupplier mixedPlay() {
    List<Job> jobs = MixedPlay.solverJobs();
    return () -> jobs.stream().mapToDouble(Job::run).sum();
  }

  public static DoubleSupplier trips(String map, String variant, String engine, Integer count) {
    Contender contender =
        Engine.valueOf(engine).on(new Workload(map, Variant.valueOf(variant), count));
    return () -> contender.findAll(count);
  }

  public static DoubleSupplier field(String map, String variant) {
    Workload workload = new Workload(map, Variant.valueOf(variant), 1);
    return Jobs.field(workload.grid, workload.movement, workload.longTrip())::run;
  }

  public static DoubleSupplier bytesPerCell(String map, String variant, String engine) {
    return () -> Memory.perCell(map, Variant.valueOf(variant), Engine.valueOf(engine));
  }
}
