package io.github.tilepath.bench;

import static io.github.tilepath.bench.Engine.ASTAR;
import static io.github.tilepath.bench.Engine.ASTAR_LANDMARKS;
import static io.github.tilepath.bench.Engine.GAND;
import static io.github.tilepath.bench.Engine.GDX_AI;
import static io.github.tilepath.bench.Engine.HIERARCHY;
import static io.github.tilepath.bench.Engine.JUMP;
import static io.github.tilepath.bench.Engine.JUMP_LANDMARKS;

import io.github.tilepath.GridPath;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The tables of whole queries, as ratios to gdx-ai. */
final class QueryTables {
  /** A workload and its solvers. The first is the one that a game would choose for it. */
  private record Row(Variant variant, List<Engine> engines) {
    Row(Variant variant, Engine... engines) {
      this(variant, List.of(engines));
    }
  }

  private static final List<Engine> COLUMNS = List.of(ASTAR, ASTAR_LANDMARKS, JUMP, HIERARCHY);
  private static final List<Row> GAME =
      List.of(
          new Row(Variant.LAND, HIERARCHY, ASTAR, ASTAR_LANDMARKS),
          new Row(Variant.LAND_AVOID, HIERARCHY, ASTAR),
          new Row(Variant.LAND_EDIT, HIERARCHY, ASTAR),
          new Row(Variant.ROUGH, HIERARCHY, ASTAR, ASTAR_LANDMARKS),
          new Row(Variant.LETTERS, HIERARCHY, ASTAR, ASTAR_LANDMARKS, JUMP),
          new Row(Variant.TERRAIN, HIERARCHY, ASTAR, ASTAR_LANDMARKS, JUMP),
          new Row(Variant.UNIFORM, JUMP, ASTAR, ASTAR_LANDMARKS, HIERARCHY),
          new Row(Variant.MUD, JUMP, ASTAR),
          new Row(Variant.AVOID, JUMP, ASTAR),
          new Row(Variant.WITHIN, JUMP, ASTAR, ASTAR_LANDMARKS),
          new Row(Variant.BIG_VIEW, JUMP, ASTAR),
          new Row(Variant.BIG_UNIT, ASTAR));
  private static final List<Row> BOARDS =
      List.of(
          new Row(Variant.HEX, ASTAR, HIERARCHY),
          new Row(Variant.HEX_LAND, HIERARCHY, ASTAR),
          new Row(Variant.WRAP, ASTAR, JUMP, HIERARCHY),
          new Row(Variant.KING, ASTAR, JUMP, HIERARCHY));

  private static final List<Engine> ON_LEVEL =
      List.of(GAND, ASTAR, ASTAR_LANDMARKS, JUMP, JUMP_LANDMARKS, HIERARCHY);
  private static final List<Engine> ON_LAND = List.of(ASTAR, ASTAR_LANDMARKS, HIERARCHY);
  private static final List<Engine> ON_SPECKLES = List.of(ASTAR, JUMP, JUMP_LANDMARKS, HIERARCHY);
  private static final int SHORT_PATH = 10;

  private final Effort effort;
  private final QueryTimes times;
  private final Report report;
  private final List<String> maps;
  private final List<String> terrainMaps;
  private final List<String> workloads;

  QueryTables(
      Timer timer,
      Report report,
      List<String> maps,
      List<String> terrainMaps,
      List<String> workloads) {
    effort = timer.effort;
    times = new QueryTimes(timer);
    this.report = report;
    this.maps = maps;
    this.terrainMaps = terrainMaps;
    this.workloads = workloads;
  }

  /** The names of the rows that can be asked for alone. */
  static List<String> workloads() {
    return Stream.concat(GAME.stream(), BOARDS.stream()).map(row -> row.variant.name()).toList();
  }

  /** Patches of costs stand in for real terrain where there is none. */
  private List<Row> chosen(List<Row> rows) {
    Variant unused = terrainMaps.isEmpty() ? Variant.LETTERS : Variant.TERRAIN;
    return rows.stream()
        .filter(row -> row.variant != unused && workloads.contains(row.variant.name()))
        .toList();
  }

  private List<String> mapsOf(Row row) {
    return row.variant == Variant.LETTERS ? terrainMaps : maps;
  }

  /** Returns the bars of the README's chart. */
  Map<String, Figure> game() {
    List<Row> rows = chosen(GAME);
    byWorkload("A game's workloads", rows);
    extraCosts(rows);
    Map<String, Figure> bars = new LinkedHashMap<>();
    for (Row row : rows) {
      Engine engine = row.engines.get(0);
      bars.put(
          row.variant.label + ": " + engine.label,
          Figure.geometricMean(times.speeds(mapsOf(row), row.variant, engine)));
    }
    return bars;
  }

  void boards() {
    byWorkload("Other boards", chosen(BOARDS));
    extraCosts(chosen(BOARDS).stream().filter(row -> !row.variant.isLevel()).toList());
  }

  private void byWorkload(String title, List<Row> rows) {
    rows.forEach(row -> times.want(mapsOf(row), row.variant, row.engines));
    report.table(
        title + ": times gdx-ai, geometric mean (and worst map)",
        Stream.concat(
                Stream.of("workload", "gdx-ai, ms a query"),
                COLUMNS.stream().map(engine -> engine.label))
            .toList());
    for (Row row : rows) {
      List<Object> cells = new ArrayList<>();
      cells.add(
          Figure.geometricMean(
                  mapsOf(row).stream().map(map -> times.nanos(map, row.variant, GDX_AI)).toList())
              .per(1e6));
      for (Engine engine : COLUMNS) {
        cells.add(row.engines.contains(engine) ? meanAndWorst(row, engine) : "");
      }
      report.row(row.variant.label, cells.toArray());
    }
  }

  private String meanAndWorst(Row row, Engine engine) {
    List<Figure> speeds = times.speeds(mapsOf(row), row.variant, engine);
    return Figure.geometricMean(speeds) + " (" + Figure.lowest(speeds) + ")";
  }

  private void extraCosts(List<Row> rows) {
    report.table(
        "HierarchicalSearch: extra cost over the cheapest path",
        List.of("workload", "paths", "mean", "worst"));
    for (Row row : rows) {

      if (row.engines.contains(HIERARCHY)) {
        DoubleSummaryStatistics extra =
            mapsOf(row).parallelStream()
                .flatMapToDouble(map -> extraCosts(map, row.variant))
                .summaryStatistics();
        report.row(
            row.variant.label,
            extra.getCount(),
            Report.percent(extra.getAverage()),
            Report.percent(extra.getMax()));
      }
    }
  }

  private DoubleStream extraCosts(String map, Variant variant) {
    Workload workload =
        new Workload(map, variant, effort == Effort.FULL ? 100 : 2 * effort.trips(variant));
    TilepathContender exact =
        new TilepathContender(workload, ASTAR.pathfinder(workload.grid, workload.movement));
    Contender hierarchy = HIERARCHY.on(workload);
    DoubleStream.Builder extra = DoubleStream.builder();
    for (int trip = 0; trip < workload.trips.size(); trip++) {
      workload.beforeQuery();
      GridPath cheapest = exact.search(trip);
      if (cheapest.size() > SHORT_PATH) {
        extra.add(hierarchy.cost(trip) / cheapest.cost() - 1);
      }
    }
    return extra.build();
  }

  /** Call it before any table, so that all who share a problem take turns with gdx-ai on it. */
  void wantByMap(String city) {
    times.want(maps, Variant.UNIFORM, ON_LEVEL);
    times.want(maps, Variant.LAND, ON_LAND);
    times.want(List.of(city), Variant.SPECKLED, ON_SPECKLES);
  }

  void byMap(String city) {
    byMap("Level ground", Variant.UNIFORM, ON_LEVEL);
    byMap("Land", Variant.LAND, ON_LAND);
    report.table(
        Maps.name(city) + " with 0.1% of its cells blocked at random: times gdx-ai",
        List.of("solver", "clean", "speckled"));
    for (Engine engine : ON_SPECKLES) {
      report.row(
          engine.label,
          times.speed(city, Variant.UNIFORM, engine),
          times.speed(city, Variant.SPECKLED, engine));
    }
  }

  private void byMap(String title, Variant variant, List<Engine> engines) {
    report.table(
        title + ": times gdx-ai",
        Stream.concat(
                Stream.of("map", "gdx-ai, ms a query"),
                engines.stream().map(engine -> engine.label))
            .toList());
    for (String map : maps) {
      report.row(
          Maps.name(map),
          Stream.concat(
                  Stream.of(times.nanos(map, variant, GDX_AI).per(1e6)),
                  engines.stream().map(engine -> times.speed(map, variant, engine)))
              .toArray());
    }
    report.row(
        "**geometric mean**",
        Stream.concat(
                Stream.of(""),
                engines.stream()
                    .map(engine -> Figure.geometricMean(times.speeds(maps, variant, engine))))
            .toArray());
  }

  void policies() {
    List<Variant> policies = List.of(Variant.FOUR_WAY, Variant.CUT_CORNERS, Variant.SQUEEZE);
    policies.forEach(variant -> times.want(maps, variant, List.of(ASTAR, JUMP)));
    report.table(
        "The other policies: times gdx-ai, geometric mean",
        List.of("policy", "AStar", "JumpPointSearch", "JumpPointSearch over AStar, worst map"));
    for (Variant variant : policies) {
      report.row(
          variant.label,
          Figure.geometricMean(times.speeds(maps, variant, ASTAR)),
          Figure.geometricMean(times.speeds(maps, variant, JUMP)),
          Figure.lowest(
              maps.stream()
                  .map(
                      map -> times.nanos(map, variant, ASTAR).over(times.nanos(map, variant, JUMP)))
                  .toList()));
    }
  }
}
