package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.fast.Landmarks;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.field.MovementRange;
import java.util.List;

/** Work on a whole map: what a level's loading pays, and how it grows with the map. */
final class SetUpTables {
  private static final List<String> WORK =
      List.of(
          "a FlowField",
          "a flood by AStar",
          "a new AStar and its first query, a short one",
          "a new JumpPointSearch, likewise",
          "a new HierarchicalSearch, likewise",
          "a new HierarchicalSearch and prepare()",
          "8 landmarks",
          "a 2 by 2 view");
  private static final List<String> GROWING =
      List.of("a query by AStar", "a query by HierarchicalSearch", "its prepare()", "a FlowField");
  private static final int ROUNDS = 4;

  private SetUpTables() {}

  static void wholeMap(Timer timer, Report report, List<String> maps) {
    List<List<Figure>> figures =
        timer.race(
            maps.stream().map(map -> Heats.of(WORK.size(), () -> wholeMapJobs(map))).toList(),
            ROUNDS);
    report.table(
        "Whole-map work on land, or on level ground for JumpPointSearch",
        List.of(
            "", "ms, geometric mean", "ms, slowest map", "in fields, geometric mean", "worst map"));
    for (int job = 0; job < WORK.size(); job++) {
      List<Figure> times = Heats.times(figures, job);
      List<Figure> fields = Heats.ratios(figures, job, 0);
      report.row(
          WORK.get(job),
          Figure.geometricMean(times).per(1e6),
          Figure.highest(times).per(1e6),
          job == 0 ? "" : Figure.geometricMean(fields),
          job == 0 ? "" : Figure.highest(fields));
    }
  }

  private static List<Job> wholeMapJobs(String map) {
    Workload land = new Workload(map, Variant.LAND);
    return List.of(
        field(land),
        flood(land),
        firstQuery(Engine.ASTAR, land),
        firstQuery(Engine.JUMP, new Workload(map, Variant.UNIFORM)),
        firstQuery(Engine.HIERARCHY, land),
        prepare(land),
        () -> Landmarks.build(land.grid, land.movement, 8).sizeInBytes(),
        // On a copy, since the source would keep each view up to date until it is collected.
        () -> land.grid.copy().view(2, 2).width());
  }

  private static Workload.Trip lastTrip(Workload workload) {
    return workload.trips.get(workload.trips.size() - 1);
  }

  static Job field(Workload workload) {
    Workload.Trip trip = lastTrip(workload);
    FlowField field = new FlowField(workload.grid, workload.movement);
    return () -> {
      field.compute(trip.goalX(), trip.goalY());
      return field.cost(trip.startX(), trip.startY());
    };
  }

  /** With no heuristic to the farthest cell, since AStar never floods for a sealed goal. */
  private static Job flood(Workload workload) {
    Workload.Trip trip = lastTrip(workload);
    MovementRange all = new MovementRange(workload.grid, workload.movement);
    all.compute(trip.goalX(), trip.goalY(), Double.POSITIVE_INFINITY);
    PathQuery query =
        new PathQuery()
            .from(trip.goalX(), trip.goalY())
            .to(all.x(all.size() - 1), all.y(all.size() - 1));
    Pathfinder blind = new AStar(workload.grid, workload.movement, Heuristic.ZERO);
    GridPath path = new GridPath();
    return () -> blind.findPath(query, path).expansions();
  }

  private static Job firstQuery(Engine engine, Workload workload) {
    return () -> engine.on(workload).find(0);
  }

  private static Job prepare(Workload workload) {
    return () -> {
      Pathfinder finder = Engine.HIERARCHY.pathfinder(workload.grid, workload.movement);
      finder.prepare();
      return finder.hashCode();
    };
  }

  static void growth(Timer timer, Report report) {
    int small = timer.effort.side(512);
    int large = (int) Math.round(small * Math.sqrt(10));
    int trips = Math.min(10, timer.effort.trips(Variant.LAND));
    List<List<Figure>> figures =
        timer.race(
            List.of(
                Heats.of(GROWING.size(), () -> growingJobs("city:" + small, trips)),
                Heats.of(GROWING.size(), () -> growingJobs("city:" + large, trips))),
            ROUNDS);
    report.table(
        "Ten times the cells: a generated city on land",
        List.of("", small + " by " + small, large + " by " + large, "ratio"));
    for (int job = 0; job < GROWING.size(); job++) {
      Figure before = figures.get(0).get(job).per(job < 2 ? 1e6 * trips : 1e6);
      Figure after = figures.get(1).get(job).per(job < 2 ? 1e6 * trips : 1e6);
      report.row(GROWING.get(job) + ", ms", before, after, after.over(before));
    }
    for (Engine engine : List.of(Engine.ASTAR, Engine.HIERARCHY)) {
      double before = Memory.of("city:" + small, Variant.LAND, engine).held();
      double after = Memory.of("city:" + large, Variant.LAND, engine).held();
      report.row(engine.label + " and the grid, MB", before / 1e6, after / 1e6, after / before);
    }
  }

  private static List<Job> growingJobs(String map, int trips) {
    Workload land = new Workload(map, Variant.LAND, trips);
    Contender exact = Engine.ASTAR.on(land);
    Contender hierarchy = Engine.HIERARCHY.on(land);
    return List.of(
        () -> exact.findAll(trips), () -> hierarchy.findAll(trips), prepare(land), field(land));
  }
}
