package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The tables of the search's parts, and of queries that must not feel the size of the map. */
final class CoreTables {
  private static final List<Engine> ENGINES = List.of(Engine.ASTAR, Engine.JUMP, Engine.HIERARCHY);
  private static final List<String> SEALED =
      List.of(
          "a flood, for comparison",
          "a walled-in goal",
          "the same, with a path to the closest cell",
          "a goal in a ring of avoided cells",
          "a 3 by 3 view, and a gap of 2",
          "closing the yard's gate or opening it, and isConnected",
          "10,000 goals",
          "10,000 goals, within(6)");
  private static final int ROUNDS = 4;

  private final Timer timer;
  private final Report report;

  CoreTables(Timer timer, Report report) {
    this.timer = timer;
    this.report = report;
  }

  void print(String city) {
    int small = 64;
    int large = timer.effort.side(4096);
    int side = timer.effort.side(1024);
    List<List<Figure>> figures =
        timer.race(
            List.of(
                Heats.of(4 * ENGINES.size(), () -> shortQueries(small, large)),
                Heats.of(SEALED.size(), () -> hardGoals(side))),
            ROUNDS);
    report.table(
        "A query of 10 steps on an open grid",
        List.of("", small + " by " + small + ", ns", large + " by " + large + ", ns", "ratio"));
    for (int row = 0; row < 2 * ENGINES.size(); row++) {
      Figure onSmall = figures.get(0).get(2 * row);
      Figure onLarge = figures.get(0).get(2 * row + 1);
      report.row(
          ENGINES.get(row / 2).label
              + (row % 2 == 0 ? "" : ", after an edit that splits or joins regions"),
          onSmall,
          onLarge,
          onLarge.over(onSmall));
    }
    report.table(
        "Hard goals for AStar on an open grid of " + side + " by " + side,
        List.of("", "microseconds"));
    for (int job = 0; job < SEALED.size(); job++) {
      report.row(SEALED.get(job), figures.get(1).get(job).per(1e3));
    }
    report.table("The open list", List.of("", "a pop and a push, ns"));
    report.row(
        "the one that queries use",
        timer.time(HeapBenchmark.class, "tilepath").per(HeapBenchmark.OPERATIONS));
    report.row(
        "fastutil's heap",
        timer.time(HeapBenchmark.class, "fastutil").per(HeapBenchmark.OPERATIONS));
    report.table("Threads on one grid", List.of("map", "queries a second, two threads over one"));
    report.row(
        Maps.name(city),
        timer
            .time(ThreadBenchmark.class, "oneThread", "map", city)
            .over(timer.time(ThreadBenchmark.class, "twoThreads", "map", city).per(2)));
  }

  private static List<Job> shortQueries(int small, int large) {
    List<Job> jobs = new ArrayList<>();
    for (Engine engine : ENGINES) {
      List<Job> onSmall = shortQueries(engine, small);
      List<Job> onLarge = shortQueries(engine, large);
      jobs.addAll(List.of(onSmall.get(0), onLarge.get(0), onSmall.get(1), onLarge.get(1)));
    }
    return jobs;
  }

  /** The edit closes or opens the only gap in a wall across the grid. */
  private static List<Job> shortQueries(Engine engine, int side) {
    Grid grid = new Grid(side, side);
    grid.fillBlocked(20, 0, 1, side, true);
    Pathfinder finder = engine.pathfinder(grid, Variant.UNIFORM.movement());
    GridPath path = new GridPath();
    Job query = () -> finder.findPath(side / 2, side / 2, side / 2 + 10, side / 2 + 4, path).size();
    return List.of(
        query,
        () -> {
          grid.setBlocked(20, 20, !grid.isBlocked(20, 20));
          return query.run();
        });
  }

  private static List<Job> hardGoals(int side) {
    int goal = side * 3 / 4;
    Grid open = new Grid(side, side);
    Grid narrow = yard(side, goal);
    narrow.fillBlocked(goal - 10, goal, 1, 2, false);
    Grid gated = yard(side, goal);
    Pathfinder gatekeeper = new AStar(gated, NeighborPolicy.EIGHT_WAY);
    Pathfinder blind = new AStar(open, NeighborPolicy.EIGHT_WAY, Heuristic.ZERO);
    GridPath path = new GridPath();
    Consumer<PathQuery> manyGoals =
        query -> {
          for (int i = 0; i < 10_000; i++) {
            query.orTo(side / 2 + i % 100 * side / 200, side / 2 + i / 100 * side / 200);
          }
        };
    return List.of(
        () -> blind.findPath(0, 0, side - 1, side - 1, path).size(),
        query(yard(side, goal), goal, query -> {}),
        query(yard(side, goal), goal, PathQuery::orClosest),
        query(
            open,
            goal,
            query ->
                query.avoiding((x, y) -> Math.max(Math.abs(x - goal), Math.abs(y - goal)) == 3)),
        query(narrow.view(3, 3), goal, query -> {}),
        () -> {
          gated.setBlocked(goal - 10, goal, !gated.isBlocked(goal - 10, goal));
          return gatekeeper.isConnected(0, 0, goal, goal) ? 1 : 0;
        },
        query(open, goal, manyGoals),
        query(open, goal, manyGoals.andThen(query -> query.within(6))));
  }

  private static Grid yard(int side, int center) {
    return Grid.of(
        side, side, (x, y) -> Math.max(Math.abs(x - center), Math.abs(y - center)) != 10);
  }

  private static Job query(Grid grid, int goal, Consumer<PathQuery> options) {
    PathQuery query = new PathQuery().from(0, 0).to(goal, goal);
    options.accept(query);
    Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    GridPath path = new GridPath();
    return () -> finder.findPath(query, path).size();
  }
}
