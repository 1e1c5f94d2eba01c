package io.github.tilepath.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The tables of whole queries, as ratios to gdx-ai on each map. */
final class QueryTables {
  private final Timer timer;
  private final Report report;
  private final List<String> maps;

  QueryTables(Timer timer, Report report, List<String> maps) {
    this.timer = timer;
    this.report = report;
    this.maps = maps;
  }

  static String name(String map) {
    return Path.of(map.replace(':', ' ')).getFileName().toString().replace(".map", "");
  }

  double nanos(String map, Variant variant, Engine engine) {
    return timer.nanos(
            QueryBenchmark.class, "trips", "map", map, "variant", variant, "engine", engine)
        / Workload.TRIPS;
  }

  /**
   * Times engines in turn, several times over, so that a noisy spell does not fall on one alone.
   */
  void inRounds(int rounds, Variant variant, Engine... engines) {
    for (int round = 0; round < rounds; round++) {
      for (String map : maps) {
        for (Engine engine : engines) {
          timer.again(
              QueryBenchmark.class, "trips", "map", map, "variant", variant, "engine", engine);
        }
      }
    }
  }

  private double ratio(String map, Variant variant, Engine engine) {
    return nanos(map, variant, Engine.GDX_AI) / nanos(map, variant, engine);
  }

  double geometricMean(ToDoubleFunction<String> ofMap) {
    return Math.exp(maps.stream().mapToDouble(ofMap).map(Math::log).average().orElseThrow());
  }

  double meanRatio(Variant variant, Engine engine) {
    return geometricMean(map -> ratio(map, variant, engine));
  }

  void byMap(String title, Variant variant, Engine... engines) {
    report.table(
        title + ": times gdx-ai",
        Stream.concat(
                Stream.of("map", "gdx-ai, ms a query"),
                Stream.of(engines).map(engine -> engine.label))
            .toList());
    for (String map : maps) {
      report.row(
          name(map),
          Stream.concat(
                  Stream.of(nanos(map, variant, Engine.GDX_AI) / 1e6),
                  Stream.of(engines).map(engine -> ratio(map, variant, engine)))
              .toArray());
    }
    report.row(
        "**geometric mean**",
        Stream.concat(Stream.of(""), Stream.of(engines).map(engine -> meanRatio(variant, engine)))
            .toArray());
  }

  void options() {
    report.table(
        "Options: AStar, times gdx-ai on a graph prebuilt for the same problem",
        List.of("map", "100 avoided cells", "2 by 2 unit"));
    maps.forEach(
        map ->
            report.row(
                name(map),
                ratio(map, Variant.AVOID, Engine.ASTAR),
                ratio(map, Variant.BIG_UNIT, Engine.ASTAR)));
    report.row(
        "**geometric mean**",
        meanRatio(Variant.AVOID, Engine.ASTAR),
        meanRatio(Variant.BIG_UNIT, Engine.ASTAR));
  }

  void policies() {
    report.table(
        "The other policies: times gdx-ai, geometric mean",
        List.of("policy", "AStar", "JumpPointSearch", "JumpPointSearch over AStar, worst map"));
    for (Variant variant : List.of(Variant.FOUR_WAY, Variant.CUT_CORNERS, Variant.SQUEEZE)) {
      double worst =
          maps.stream()
              .mapToDouble(
                  map -> nanos(map, variant, Engine.ASTAR) / nanos(map, variant, Engine.JUMP))
              .min()
              .orElseThrow();
      report.row(
          variant.policy().name(),
          meanRatio(variant, Engine.ASTAR),
          meanRatio(variant, Engine.JUMP),
          worst);
    }
  }

  void speckled(String city) {
    report.table(
        name(city) + " with 0.1% of its cells blocked at random: times gdx-ai",
        List.of("solver", "clean", "speckled"));
    for (Engine engine : List.of(Engine.ASTAR, Engine.JUMP, Engine.JUMP_LANDMARKS)) {
      report.row(
          engine.label,
          ratio(city, Variant.UNIFORM, engine),
          ratio(city, Variant.SPECKLED, engine));
    }
  }

  void floods() {
    report.table(
        "Whole-map work, in floods by AStar",
        List.of("costs", "a field, mean", "worst map", "8 landmarks, mean", "worst map"));
    for (Variant variant : List.of(Variant.UNIFORM, Variant.TERRAIN)) {
      List<Object> values = new ArrayList<>();
      for (String method : List.of("field", "landmarks")) {
        ToDoubleFunction<String> floods =
            map ->
                timer.nanos(FloodBenchmark.class, method, "map", map, "variant", variant)
                    / timer.nanos(FloodBenchmark.class, "flood", "map", map, "variant", variant);
        values.add(geometricMean(floods));
        values.add(maps.stream().mapToDouble(floods).max().orElseThrow());
      }
      report.row(variant.name().toLowerCase(Locale.ROOT), values.toArray());
    }
  }
}
