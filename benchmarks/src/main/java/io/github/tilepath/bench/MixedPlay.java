package io.github.tilepath.bench;

import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.FlowField;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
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
    List<Job> jobs = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      for (Engine engine : Engine.values()) {
        if (includes(variant, engine)) {
          Contender contender = engine.on(new Workload(MAP, variant, TRIPS));
          jobs.add(() -> contender.findAll(TRIPS));
        }
      }
    }
    jobs.addAll(otherOptions(new Workload(MAP, Variant.UNIFORM, 1)));
    jobs.addAll(otherOptions(new Workload(MAP, Variant.LAND, 1)));
    repeat(millis, () -> jobs.forEach(Job::run));
  }

  /** A generated map has no letters, and gand is timed on level ground alone. */
  static boolean includes(Variant variant, Engine engine) {
    return engine == Engine.GAND ? variant == Variant.UNIFORM : variant != Variant.LETTERS;
  }

  /** Counts processor time, so that a busy machine does not cut the warm-up short. */
  static void repeat(int millis, Runnable work) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long end = clock.getCurrentThreadCpuTime() + millis * 1_000_000L;
    do {
      work.run();
    } while (clock.getCurrentThreadCpuTime() < end);
  }

  private static List<Job> otherOptions(Workload workload) {
    Workload.Trip trip = workload.trips.get(0);
    workload.grid.link(trip.goalX(), trip.goalY(), trip.startX(), trip.startY(), 1);
    List<PathQuery> queries =
        List.of(
            trip.into(new PathQuery())
                .stepCost((x, y, toX, toY, cost) -> toX == 64 ? cost + 1 : cost),
            trip.into(new PathQuery()).orTo(5, 5).orClosest().maxCost(30),
            trip.into(new PathQuery()).turnCost(0.5));
    GridPath path = new GridPath();
    List<Job> jobs = new ArrayList<>();
    for (Engine engine : Engine.SOLVERS) {
      Pathfinder finder = engine.pathfinder(workload.grid, workload.movement);
      queries.forEach(query -> jobs.add(() -> finder.findPath(query, path).size()));
    }
    FlowField field = new FlowField(workload.grid, workload.movement);
    jobs.add(
        () -> {
          field.compute(trip.goalX(), trip.goalY());
          return field.cost(trip.startX(), trip.startY());
        });
    return jobs;
  }
}
