package io.github.tilepath.bench;

import io.github.tilepath.Pathfinder;
import java.util.List;
import java.util.function.Function;

/** How queries, set-up and memory grow with the map. */
final class GrowthTable {
  private static final int ROUNDS = 3;

  private final Timer timer;
  private final Report report;
  private final List<String> maps;
  private final int trips;

  private GrowthTable(Run run, Report report) {
    timer = Timer.warm(run.effort());
    this.report = report;
    trips = run.effort().trips(Variant.LAND);
    int small = run.effort().side(512);
    int large = (int) Math.round(small * Math.sqrt(10));
    maps = List.of("city:" + small, "city:" + large);
    report.table(
        "Ten times the cells, on a generated city",
        List.of("", small + " by " + small, large + " by " + large, "ratio"));
  }

  static void print(Run run, Report report) {
    GrowthTable table = new GrowthTable(run, report);
    table.query(Variant.LAND, Engine.ASTAR);
    table.query(Variant.UNIFORM, Engine.JUMP);
    table.query(Variant.AVOID, Engine.JUMP);
    for (Variant variant :
        List.of(
            Variant.LAND,
            Variant.LAND_AVOID,
            Variant.LAND_EDIT,
            Variant.DANGER,
            Variant.TURNING,
            Variant.ARMIES)) {
      table.query(variant, Engine.HIERARCHY);
    }
    table.onLand("a FlowField", land -> Jobs.field(land.grid, land.movement, land.longTrip()));
    for (Engine engine : List.of(Engine.ASTAR_LANDMARKS, Engine.HIERARCHY)) {
      table.onLand(
          "a new " + engine.label + " and prepare()",
          land ->
              () -> {
                Pathfinder finder = engine.pathfinder(land.grid, land.movement);
                finder.prepare();
                return finder.hashCode();
              });
    }
    double[] held =
        table.maps.stream()
            .mapToDouble(map -> Memory.of(map, Variant.LAND, Engine.HIERARCHY).held() / 1e6)
            .toArray();
    report.row("HierarchicalSearch and the grid, MB", held[0], held[1], held[1] / held[0]);
  }

  private void query(Variant variant, Engine engine) {
    row(
        variant.label + ": " + engine.label,
        trips,
        map -> {
          Contender contender = engine.on(new Workload(map, variant, trips));
          return () -> contender.findAll(trips);
        });
  }

  private void onLand(String label, Function<Workload, Job> job) {
    row(label, 1, map -> job.apply(new Workload(map, Variant.LAND, 1)));
  }

  private void row(String label, int operations, Function<String, Job> job) {
    List<Figure> times = timer.race(ROUNDS, maps.stream().map(job).toList());
    report.row(
        label + ", ms",
        times.get(0).per(1e6 * operations),
        times.get(1).per(1e6 * operations),
        times.get(1).over(times.get(0)));
  }
}
