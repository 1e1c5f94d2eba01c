package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.GridPath;
import io.github.tilepath.Pathfinder;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** What a mean hides: the slowest queries, and the extra cost of the hierarchy's paths. */
final class TailTables {
  private static final int PASSES = 4;
  private static final int SHORT_PATH = 10;

  private TailTables() {}

  static void print(Run run, Report report) {
    MixedPlay.run(run.effort().warmUpMillis);
    // With as many trips as edits, each trip meets the same edit in every pass.
    int trips = run.effort().share(Workload.EDIT_PERIOD);
    report.table(
        "A query's time, and the extra cost of its path",
        List.of("workload", "solver", "mean, ms", "99th percentile", "extra cost: mean", "worst"));
    for (Variant variant : run.workloads()) {
      List<String> maps = run.maps(variant);
      if (!variant.isHazard() && !maps.isEmpty()) {
        timeRow(report, maps, variant, trips);
      }
    }
    report.table(
        "HierarchicalSearch under a unit's rules, in times its mean plain query",
        List.of("workload", "mean", "99th percentile", "worst", "extra cost: mean", "worst"));
    for (Variant variant : run.workloads()) {
      if (variant.isHazard()) {
        hazardRow(report, run.maps(), variant, trips);
      }
    }
  }

  private static void timeRow(Report report, List<String> maps, Variant variant, int trips) {
    Engine engine = variant.engines().get(0);
    double[] millis =
        maps.stream()
            .map(map -> new Workload(map, variant, trips))
            .flatMapToDouble(it -> DoubleStream.of(millis(trips, List.of(engine.on(it)))[0]))
            .toArray();
    DoubleSummaryStatistics extra =
        engine == Engine.HIERARCHY ? extraCosts(maps, variant, trips / 2) : null;
    report.row(
        variant.label,
        engine.label,
        Figure.of(Samples.mean(millis)),
        Figure.of(Samples.percentile(millis, 0.99)),
        extra == null ? "" : Report.percent(extra.getAverage()),
        extra == null ? "" : Report.percent(extra.getMax()));
  }

  private static void hazardRow(Report report, List<String> maps, Variant variant, int trips) {
    DoubleStream.Builder all = DoubleStream.builder();
    for (String map : maps) {
      Workload workload = new Workload(map, variant, trips);
      Pathfinder finder = Engine.HIERARCHY.pathfinder(workload.grid, workload.movement);
      double[][] millis =
          millis(
              trips,
              List.of(
                  new TilepathContender(workload, finder, null),
                  new TilepathContender(workload, finder, workload.options)));
      double plain = Samples.mean(millis[0]);
      DoubleStream.of(millis[1]).forEach(time -> all.add(time / plain));
    }
    double[] ratios = all.build().toArray();
    // The cheapest path with a turn cost takes ten times as long to find.
    DoubleSummaryStatistics extra =
        extraCosts(maps, variant, trips / (variant == Variant.TURNING ? 8 : 2));
    report.row(
        variant.label,
        Figure.of(Samples.mean(ratios)),
        Figure.of(Samples.percentile(ratios, 0.99)),
        Figure.of(Samples.percentile(ratios, 1)),
        Report.percent(extra.getAverage()),
        Report.percent(extra.getMax()));
  }

  /** For each contender and trip, the best time of some passes. The first pass only warms up. */
  private static double[][] millis(int trips, List<Contender> contenders) {
    double[][] best = new double[contenders.size()][trips];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int i = 0; i < contenders.size(); i++) {
        for (int trip = 0; trip < trips; trip++) {
          long start = System.nanoTime();
          contenders.get(i).find(trip);
          double millis = (System.nanoTime() - start) / 1e6;
          best[i][trip] = pass <= 1 ? millis : Math.min(best[i][trip], millis);
        }
      }
    }
    return best;
  }

  private static DoubleSummaryStatistics extraCosts(List<String> maps, Variant variant, int trips) {
    return maps.parallelStream()
        .flatMapToDouble(map -> extraCosts(new Workload(map, variant, Math.max(1, trips))))
        .summaryStatistics();
  }

  private static DoubleStream extraCosts(Workload workload) {
    TilepathContender exact =
        new TilepathContender(
            workload, new AStar(workload.grid, workload.movement), workload.options);
    Contender hierarchy = Engine.HIERARCHY.on(workload);
    DoubleStream.Builder extra = DoubleStream.builder();
    for (int trip = 0; trip < workload.trips.size(); trip++) {
      workload.beforeQuery();
      GridPath cheapest = exact.search(trip);
      double cost = hierarchy.cost(trip);
      Engine.HIERARCHY.checkCost(
          cost, cheapest.cost(), workload.variant + " " + workload.trips.get(trip));
      if (cheapest.size() > SHORT_PATH) {
        extra.add(cost / cheapest.cost() - 1);
      }
    }
    return extra.build();
  }
}
