package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Heuristic;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Comparisons.Pair;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The table of queries that must not feel the size of the map, and of the search's parts. */
final class CoreTables {
  private static final NeighborPolicy POLICY = NeighborPolicy.EIGHT_WAY;
  private static final int YARD = 10;

  private CoreTables() {}

  static void print(Run run, Report report) {
    Timer timer = Timer.warm(run.effort());
    Comparisons table = new Comparisons(timer, run.effort(), report, "Hard cases for AStar");
    int large = run.effort().side(4096);
    List<Job> onLarge = shortQueries(large);
    List<Job> onSmall = shortQueries(64);
    table.row(
        "10 steps on " + large + " by " + large,
        "64 by 64",
        new Pair(onLarge.get(0), onSmall.get(0), 1));
    table.row(
        "the same, after an edit that splits or joins regions",
        "64 by 64",
        new Pair(onLarge.get(1), onSmall.get(1), 1));
    hardGoals(table, run.effort().side(1024));
    table.row("the nearest of 2,000 scattered goals", "listing them", scatteredGoals(false));
    table.row("the same, with one next to the start", "listing them", scatteredGoals(true));
    table.row(
        "a near goal among 4,000 links, after one is edited",
        "no edit",
        new Pair(amongLinks(true), amongLinks(false), 2));

    report.table("The open list, and threads", List.of("", "speed, in times the other"));
    String city = run.generated("city");
    report.row(
        "the open list against fastutil's heap, on a search's own keys",
        timer
            .time(HeapBenchmark.class, "fastutil", city)
            .over(timer.time(HeapBenchmark.class, "tilepath", city)));
    report.row(
        "two threads on one grid against one",
        timer
            .time(ThreadBenchmark.class, "oneThread", city)
            .over(timer.time(ThreadBenchmark.class, "twoThreads", city).per(2)));
  }

  /** Alone, and after an edit that closes or opens the only gap in a wall across the grid. */
  private static List<Job> shortQueries(int side) {
    Grid grid = new Grid(side, side);
    grid.fillBlocked(20, 0, 1, side, true);
    Pathfinder finder = new AStar(grid, POLICY);
    GridPath path = new GridPath();
    Job query = () -> finder.findPath(side / 2, side / 2, side / 2 + 10, side / 2 + 4, path).size();
    return List.of(
        query,
        () -> {
          grid.setBlocked(20, 20, !grid.isBlocked(20, 20));
          return query.run();
        });
  }

  private static void hardGoals(Comparisons table, int side) {
    int goal = side * 3 / 4;
    Grid open = new Grid(side, side);
    Grid yard =
        Grid.of(side, side, (x, y) -> Math.max(Math.abs(x - goal), Math.abs(y - goal)) != YARD);
    PathQuery manyGoals = to(goal).within(6);
    for (int i = 0; i < 10_000; i++) {
      manyGoals.orTo(side / 2 + i % 100 * side / 200, side / 2 + i / 100 * side / 200);
    }
    Map<String, Job> jobs = new LinkedHashMap<>();
    jobs.put("a walled-in goal on " + side + " by " + side, query(yard, to(goal)));
    jobs.put("a path to the cell closest to it", query(yard, to(goal).orClosest()));
    jobs.put("a goal that fences seal off", query(paddock(side, goal), to(goal)));
    jobs.put(
        "a goal in a ring of avoided cells",
        query(
            open,
            to(goal).avoiding((x, y) -> Math.max(Math.abs(x - goal), Math.abs(y - goal)) == 3)));
    jobs.put("10,000 goals, within(6)", query(open, manyGoals));
    Job flood = query(new AStar(open, POLICY, Heuristic.ZERO), to(side - 1));
    jobs.forEach((label, job) -> table.row(label, "a flood", new Pair(job, flood, 1)));
  }

  /** The measured side lists the goals too. */
  private static Pair scatteredGoals(boolean oneIsNext) {
    int[] places = new Random(1).ints(4000, 0, 512).toArray();
    places[2000] = oneIsNext ? 257 : places[2000];
    places[2001] = oneIsNext ? 256 : places[2001];
    PathQuery query = new PathQuery().from(256, 256);
    Job listing =
        () -> {
          query.clearGoals();
          for (int i = 0; i < places.length; i += 2) {
            query.orTo(places[i], places[i + 1]);
          }
          return 0;
        };
    Job search = query(new Grid(512, 512), query);
    return new Pair(() -> listing.run() + search.run(), listing, 1);
  }

  private static Job amongLinks(boolean edits) {
    Grid grid = new Grid(128, 128);
    Random random = new Random(1);
    for (int i = 0; i < 4000; i++) {
      grid.link(
          random.nextInt(128),
          2 * random.nextInt(64),
          random.nextInt(128),
          2 * random.nextInt(64) + 1,
          5);
    }
    Job search = query(grid, new PathQuery().from(60, 60).to(66, 63));
    return () -> {
      if (edits) {
        int x = random.nextInt(128);
        int y = 2 * random.nextInt(64) + 1;
        grid.link(x, y, 0, 0, 5);
        search.run();
        grid.unlink(x, y, 0, 0);
      } else {
        search.run();
      }
      return search.run();
    };
  }

  /** Fences round the last quarter of the map, too large a pocket to find by a small search. */
  private static Grid paddock(int side, int goal) {
    Grid grid = new Grid(side, side);
    int first = goal - side / 4;
    for (int i = first; i < side; i++) {
      grid.setEdge(first, i, first - 1, i, Edge.FENCE);
      grid.setEdge(i, first, i, first - 1, Edge.FENCE);
    }
    return grid;
  }

  private static PathQuery to(int goal) {
    return new PathQuery().from(0, 0).to(goal, goal);
  }

  private static Job query(Grid grid, PathQuery query) {
    return query(new AStar(grid, POLICY), query);
  }

  private static Job query(Pathfinder finder, PathQuery query) {
    GridPath path = new GridPath();
    return () -> finder.findPath(query, path).size();
  }
}
