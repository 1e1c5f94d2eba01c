package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Workload.Trip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** What stairs and turn costs add to a query. */
final class FloorTables {
  private static final List<Engine> ENGINES =
      List.of(Engine.ASTAR, Engine.ASTAR_LANDMARKS, Engine.JUMP, Engine.HIERARCHY);
  private static final int FLOORS = 3;
  private static final int STAIRS = 20;
  private static final int ROUNDS = 3;

  private FloorTables() {}

  static void print(Timer timer, Report report, List<String> maps) {
    int trips = timer.effort.trips(Variant.LAND);
    List<Heat> heats = new ArrayList<>();
    maps.forEach(map -> heats.add(Heats.of(2 * ENGINES.size(), () -> floors(map, trips))));
    maps.forEach(map -> heats.add(Heats.of(2, () -> turns(map, Math.min(trips, 10)))));
    List<List<Figure>> figures = timer.race(heats, ROUNDS);
    report.table(
        "Stairs and turns: how many times as long a query takes",
        List.of("", "geometric mean", "worst map"));
    for (int i = 0; i < ENGINES.size(); i++) {
      List<Figure> ratios = Heats.ratios(figures.subList(0, maps.size()), 2 * i + 1, 2 * i);
      report.row(
          ENGINES.get(i).label + ", three floors against one",
          Figure.geometricMean(ratios),
          Figure.highest(ratios));
    }
    List<Figure> ratios = Heats.ratios(figures.subList(maps.size(), heats.size()), 1, 0);
    report.row(
        "AStar, turnCost(0.5) against a search cell by cell",
        Figure.geometricMean(ratios),
        Figure.highest(ratios));
  }

  /** For each solver: trips on one floor, then trips of the same lengths from bottom to top. */
  private static List<Job> floors(String map, int count) {
    Workload floor = new Workload(map, Variant.UNIFORM, 8 * count);
    Grid tower = tower(floor);
    Pathfinder onFloor = Engine.JUMP.pathfinder(floor.grid, floor.movement);
    Pathfinder inTower = Engine.JUMP.pathfinder(tower, floor.movement);
    double[] lengths = floor.trips.stream().mapToDouble(trip -> length(onFloor, trip)).toArray();
    int top = (FLOORS - 1) * (floor.grid.width() + 1);
    List<Trip> level = new ArrayList<>();
    List<Trip> climbing = new ArrayList<>();
    for (int i = 0; i < floor.trips.size() && level.size() < count; i++) {
      // Every eighth row first, so that short and long ones both get in.
      Trip row = floor.trips.get(i % count * 8 + i / count);
      Trip climb = new Trip(row.startX(), row.startY(), top + row.goalX(), row.goalY());
      double length = length(inTower, climb);
      int match =
          IntStream.range(0, lengths.length)
              .boxed()
              .min(Comparator.comparingDouble(it -> Math.abs(lengths[it] - length)))
              .orElseThrow();
      if (Math.abs(lengths[match] / length - 1) < 0.05) {
        level.add(floor.trips.get(match));
        climbing.add(climb);
      }
    }
    if (level.isEmpty()) {
      throw new IllegalArgumentException(
          "no trip on " + map + " is as long as one across its floors");
    }
    double cheapest = trips(Engine.ASTAR, tower, floor.movement, climbing, new PathQuery()).run();
    List<Job> jobs = new ArrayList<>();
    for (Engine engine : ENGINES) {
      jobs.add(trips(engine, floor.grid, floor.movement, level, new PathQuery()));
      Job climbs = trips(engine, tower, floor.movement, climbing, new PathQuery());
      jobs.add(
          Job.checked(
              climbs, () -> engine.checkCost(climbs.run(), cheapest, "the climbs on " + map)));
    }
    return jobs;
  }

  /** Copies of the map side by side, with stairs that lead both ways at random open cells. */
  private static Grid tower(Workload floor) {
    int pitch = floor.grid.width() + 1;
    Grid tower =
        Grid.of(
            FLOORS * pitch - 1,
            floor.grid.height(),
            (x, y) -> Maps.isOpen(floor.grid, x % pitch, y));
    List<Cell> stairs = Maps.openCells(floor.grid, new Random(4), STAIRS, Set.of());
    for (int i = 0; i < STAIRS; i++) {
      int x = stairs.get(i).x() + i % (FLOORS - 1) * pitch;
      int y = stairs.get(i).y();
      tower.link(x, y, x + pitch, y, 1);
      tower.link(x + pitch, y, x, y, 1);
    }
    return tower;
  }

  private static double length(Pathfinder finder, Trip trip) {
    return finder.findPath(trip.into(new PathQuery())).cost();
  }

  /** Avoiding nothing keeps AStar from searching in straight runs. */
  private static List<Job> turns(String map, int count) {
    Workload workload = new Workload(map, Variant.UNIFORM, count);
    return List.of(
        trips(
            Engine.ASTAR,
            workload.grid,
            workload.movement,
            workload.trips,
            new PathQuery().avoiding((x, y) -> false)),
        trips(
            Engine.ASTAR,
            workload.grid,
            workload.movement,
            workload.trips,
            new PathQuery().turnCost(0.5)));
  }

  /** The job returns the sum of the costs. */
  private static Job trips(
      Engine engine, Grid grid, Movement movement, List<Trip> trips, PathQuery query) {
    Pathfinder finder = engine.pathfinder(grid, movement);
    GridPath path = new GridPath();
    return () ->
        trips.stream().mapToDouble(trip -> finder.findPath(trip.into(query), path).cost()).sum();
  }
}
