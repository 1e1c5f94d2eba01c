package io.github.tilepath.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The tables of whole queries, as ratios to gdx-ai, and the README's chart. */
final class PeerTables {
  private static final List<Engine> COLUMNS =
      List.of(
          Engine.OF,
          Engine.APPROXIMATE,
          Engine.ASTAR,
          Engine.ASTAR_LANDMARKS,
          Engine.JUMP,
          Engine.HIERARCHY);
  private static final List<Variant> CHART =
      List.of(
          Variant.LAND,
          Variant.LAND_AVOID,
          Variant.LAND_EDIT,
          Variant.LAND_NEAR,
          Variant.ROUGH,
          Variant.LETTERS,
          Variant.UNIFORM,
          Variant.AVOID,
          Variant.WITHIN,
          Variant.BIG_VIEW);
  private static final int ROUNDS = 2;

  private record Key(String map, Variant variant, Engine engine) {}

  private final Run run;
  private final Report report;
  private final Timer timer;
  private final Map<Variant, List<String>> rows = new LinkedHashMap<>();
  private final Map<Key, Figure> nanos = new HashMap<>();

  PeerTables(Run run, Report report) {
    this.run = run;
    this.report = report;
    timer = Timer.warm(run.effort());
    run.workloads().stream().filter(Variant::hasPeer).forEach(it -> rows.put(it, run.maps(it)));
    rows.values().removeIf(List::isEmpty);
  }

  void print() throws IOException {
    report.table(
        "Speed in times gdx-ai: geometric mean (and worst map)",
        Stream.concat(
                Stream.of("workload", "gdx-ai, ms"), COLUMNS.stream().map(engine -> engine.label))
            .toList());
    rows.keySet().forEach(this::row);
    if (rows.containsKey(Variant.UNIFORM) && rows.containsKey(Variant.LAND)) {
      byMap();
    }
    Map<String, Figure> bars = new LinkedHashMap<>();
    for (Variant variant : CHART) {
      if (rows.containsKey(variant)) {
        Engine engine = variant.isLevel() ? Engine.OF : Engine.APPROXIMATE;
        bars.put(
            variant.label + ": " + engine.label, Figure.geometricMean(speeds(variant, engine)));
      }
    }
    Files.writeString(
        Run.RESULTS.resolve("speed.svg"),
        Chart.svg("Speed of a query, in times gdx-ai (geometric mean over the maps)", bars));
  }

  private static List<Engine> engines(Variant variant) {
    return Stream.concat(Engine.AUTOMATIC.stream(), variant.engines().stream()).toList();
  }

  private void row(Variant variant) {
    List<Object> cells = new ArrayList<>();
    cells.add(
        Figure.geometricMean(
                rows.get(variant).stream().map(map -> nanos(map, variant, Engine.GDX_AI)).toList())
            .per(1e6));
    for (Engine engine : COLUMNS) {
      if (engines(variant).contains(engine)) {
        List<Figure> speeds = speeds(variant, engine);
        cells.add(Figure.geometricMean(speeds) + " (" + Figure.lowest(speeds) + ")");
      } else {
        cells.add("");
      }
    }
    report.row(variant.label, cells.toArray());
  }

  private void byMap() {
    report.table(
        "Speed in times gdx-ai, map by map",
        List.of(
            "map",
            "level: gand",
            "AStar",
            "JumpPointSearch",
            "with landmarks",
            "land: AStar",
            "HierarchicalSearch"));
    for (String map : rows.get(Variant.UNIFORM)) {
      report.row(
          Maps.name(map),
          speed(map, Variant.UNIFORM, Engine.GAND),
          speed(map, Variant.UNIFORM, Engine.ASTAR),
          speed(map, Variant.UNIFORM, Engine.JUMP),
          speed(map, Variant.UNIFORM, Engine.JUMP_LANDMARKS),
          speed(map, Variant.LAND, Engine.ASTAR),
          speed(map, Variant.LAND, Engine.HIERARCHY));
    }
  }

  private List<Figure> speeds(Variant variant, Engine engine) {
    return rows.get(variant).stream().map(map -> speed(map, variant, engine)).toList();
  }

  private Figure speed(String map, Variant variant, Engine engine) {
    return nanos(map, variant, Engine.GDX_AI).over(nanos(map, variant, engine));
  }

  private Figure nanos(String map, Variant variant, Engine engine) {
    Key key = new Key(map, engine.isPeer() ? variant.forPeers() : variant, engine);
    if (!nanos.containsKey(key)) {
      measure(map, variant.forPeers());
    }
    return nanos.get(key);
  }

  /** All who have the same problem as the peer take turns with it. */
  private void measure(String map, Variant problem) {
    List<Key> keys = new ArrayList<>(List.of(new Key(map, problem, Engine.GDX_AI)));
    if (problem == Variant.UNIFORM) {
      keys.add(new Key(map, problem, Engine.GAND));
    }
    for (Variant variant : rows.keySet()) {
      if (variant.forPeers() == problem) {
        engines(variant).forEach(engine -> keys.add(new Key(map, variant, engine)));
      }
    }
    int trips = run.effort().trips(problem);
    Map<Variant, Workload> workloads = new EnumMap<>(Variant.class);
    Map<Workload, Supplier<double[]>> costs = new HashMap<>();
    List<Job> jobs = new ArrayList<>();
    for (Key key : keys) {
      Workload workload =
          workloads.computeIfAbsent(key.variant, variant -> new Workload(map, variant, trips));
      jobs.add(Jobs.trips(key.engine, workload, costs.computeIfAbsent(workload, Jobs::cheapest)));
    }
    List<Figure> figures = timer.race(ROUNDS, jobs);
    for (int i = 0; i < keys.size(); i++) {
      nanos.put(keys.get(i), figures.get(i).per(trips));
    }
  }
}
