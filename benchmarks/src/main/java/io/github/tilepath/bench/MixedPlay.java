package io.github.tilepath.bench;

import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Runs every solver with mixed options, and the peers, until the JIT has compiled for them all. */
final class MixedPlay {
  static final String MAP = "city:128";
  private static final int TRIPS = 8;

  private MixedPlay() {}

  static void run(int millis) {
    if (millis == 0) {
      return;
    }
    List<Job> jobs = solverJobs();
    for (Variant variant : Variant.values()) {
      jobs.addAll(jobs(MAP, variant, List.of(Engine.GDX_AI, Engine.GAND)));
    }
    for (Variant variant : Variant.values()) {
      jobs.addAll(jobs(MAP, variant, Engine.AUTOMATIC));
    }
    jobs.addAll(jobs("thin:96", Variant.UNIFORM, Engine.SOLVERS));
    repeat(millis, jobs);
  }

  /** The part that 1.2.0 can play too. */
  static List<Job> solverJobs() {
    List<Job> jobs = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      jobs.addAll(jobs(MAP, variant, Engine.SOLVERS));
    }
    jobs.addAll(otherOptions(new Workload(MAP, Variant.UNIFORM, 1)));
    jobs.addAll(otherOptions(new Workload(MAP, Variant.LAND, 1)));
    return jobs;
  }

  private static List<Job> jobs(String map, Variant variant, List<Engine> engines) {
    // A turn cost is slow enough to crowd out the rest.
    int trips = variant == Variant.TURNING ? 1 : TRIPS;
    List<Job> jobs = new ArrayList<>();
    for (Engine engine : engines) {
      if (includes(variant, engine)) {
        Workload workload = new Workload(map, variant, trips);
        Contender contender = engine.on(workload);
        jobs.add(() -> contender.findAll(workload.trips.size()));
      }
    }
    return jobs;
  }

  /** A generated map has no letters, and gand is timed on level ground alone. */
  static boolean includes(Variant variant, Engine engine) {
    return switch (engine) {
      case GAND -> variant == Variant.UNIFORM;
      case GDX_AI -> variant != Variant.LETTERS && variant.hasPeer();
      default -> variant != Variant.LETTERS;
    };
  }

  /** Counts processor time, so that a busy machine does not cut the warm-up short. */
  static void repeat(int millis, List<Job> jobs) {
    long end = cpuNanos() + millis * 1_000_000L;
    while (cpuNanos() < end) {
      jobs.forEach(Job::run);
    }
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static List<Job> otherOptions(Workload workload) {
    Workload.Trip trip = workload.longTrip();
    workload.grid.link(trip.goalX(), trip.goalY(), trip.startX(), trip.startY(), 1);
    List<PathQuery> queries =
        List.of(
            new PathQuery().stepCost((x, y, toX, toY, cost) -> toX == 64 ? cost + 1 : cost),
            new PathQuery().orClosest().maxCost(30),
            new PathQuery().turnCost(0.5));
    List<Job> jobs = new ArrayList<>();
    for (Engine engine : Engine.SOLVERS) {
      Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
      queries.forEach(query -> jobs.add(Jobs.trips(finder, workload.trips, query)));
      PathQuery twoGoals = trip.into(new PathQuery()).orTo(5, 5);
      jobs.add(() -> finder.findPath(twoGoals).size());
    }
    jobs.add(Jobs.field(workload.grid, workload.movement, trip));
    return jobs;
  }
}
