package io.github.tilepath.bench;

import io.github.tilepath.PathQuery;
import io.github.tilepath.bench.Workload.Trip;
import io.github.tilepath.workloads.RoomPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Walls on the edges between cells, against gdx-ai and against walls of blocked cells. */
final class WallTable {
  private static final int ROUNDS = 4;
  private static final List<RoomPlan> THICK =
      List.of(RoomPlan.THICK_SAME_ROOMS, RoomPlan.THICK_SAME_MAP);

  private WallTable() {}

  static void print(Run run, Report report) {
    Timer timer = Timer.warm(run.effort());
    int count = run.effort().trips(Variant.UNIFORM);
    Workload thin = new Workload(run.generated("thin"), Variant.UNIFORM, count);
    int side = thin.grid.width();
    Supplier<double[]> cheapest = Jobs.cheapest(thin);
    Job peer = Jobs.trips(Engine.GDX_AI, thin, cheapest);
    report.table(
        "THIN_ROOMS",
        List.of(
            "",
            "ms",
            "speed in times gdx-ai",
            "times as long as with thick walls: the same rooms",
            "the same size of map"));
    for (Engine engine : Engine.PLAIN) {
      List<Job> jobs = new ArrayList<>(List.of(Jobs.trips(engine, thin, cheapest)));
      for (RoomPlan plan : THICK) {
        List<Trip> trips = thin.trips.stream().map(trip -> placed(plan, trip)).toList();
        jobs.add(Jobs.trips(engine, plan.build(side), trips, new PathQuery()));
      }
      jobs.add(peer);
      List<Figure> times = timer.race(ROUNDS, jobs);
      row(report, engine.label, times, count, times.get(3).over(times.get(0)));
    }
    List<Job> fields =
        Stream.of(RoomPlan.values())
            .map(plan -> Jobs.field(plan.build(side), thin.movement, placed(plan, thin.longTrip())))
            .toList();
    row(report, "FlowField", timer.race(ROUNDS, fields), 1, "");
  }

  private static void row(
      Report report, String label, List<Figure> times, int count, Object speed) {
    Figure thin = times.get(0);
    report.row(
        label, thin.per(1e6 * count), speed, thin.over(times.get(1)), thin.over(times.get(2)));
  }

  private static Trip placed(RoomPlan plan, Trip trip) {
    return new Trip(
        plan.place(trip.startX()),
        plan.place(trip.startY()),
        plan.place(trip.goalX()),
        plan.place(trip.goalY()));
  }
}
