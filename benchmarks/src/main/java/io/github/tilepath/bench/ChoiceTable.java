package io.github.tilepath.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How near the two pathfinders that choose their own method come to the best of the named ones. */
final class ChoiceTable {
  private static final List<Engine> ENGINES =
      List.of(Engine.ASTAR, Engine.JUMP, Engine.HIERARCHY, Engine.OF, Engine.APPROXIMATE);
  private static final List<Variant> VARIANTS =
      List.of(
          Variant.UNIFORM,
          Variant.EDIT,
          Variant.AVOID,
          Variant.BIG_UNIT,
          Variant.NEAR,
          Variant.LAND,
          Variant.LAND_EDIT,
          Variant.LAND_AVOID,
          Variant.LAND_NEAR);
  private static final List<Integer> SIDES = List.of(50, 128, 256, 512);
  private static final int ROUNDS = 2;

  private ChoiceTable() {}

  static void print(Run run, Report report) {
    Timer timer = Timer.warm(run.effort());
    report.table(
        "Times as long as the best named solver, on generated maps from 50 to 512 a side",
        List.of("workload", "of: mean", "worst", "approximate: mean", "worst"));
    List<String> maps =
        SIDES.stream()
            .limit(run.effort() == Effort.SMOKE ? 1 : SIDES.size())
            .flatMap(side -> GeneratedMaps.NAMES.stream().map(name -> name + ":" + side))
            .toList();
    List<Double> allExact = new ArrayList<>();
    List<Double> allApproximate = new ArrayList<>();
    for (Variant variant : VARIANTS) {
      List<Double> exact = new ArrayList<>();
      List<Double> approximate = new ArrayList<>();
      for (String map : maps) {
        double[] times =
            timer.race(ROUNDS, jobs(map, variant, run.effort().trips(variant))).stream()
                .mapToDouble(Figure::value)
                .toArray();
        exact.add(times[3] / Math.min(times[0], times[1]));
        approximate.add(times[4] / Math.min(Math.min(times[0], times[1]), times[2]));
      }
      row(report, variant.label, exact, approximate);
      allExact.addAll(exact);
      allApproximate.addAll(approximate);
    }
    row(report, "all", allExact, allApproximate);
  }

  /** Each solver has its own grid, so that it pays only for its own edits. */
  private static List<Job> jobs(String map, Variant variant, int trips) {
    return ENGINES.stream()
        .map(
            engine -> {
              Workload workload = new Workload(map, variant, trips);
              return Jobs.trips(engine, workload, Jobs.cheapest(workload));
            })
        .toList();
  }

  private static void row(
      Report report, String label, List<Double> exact, List<Double> approximate) {
    report.row(
        label,
        mean(exact),
        Collections.max(exact),
        mean(approximate),
        Collections.max(approximate));
  }

  private static double mean(List<Double> ratios) {
    return ratios.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
  }
}
