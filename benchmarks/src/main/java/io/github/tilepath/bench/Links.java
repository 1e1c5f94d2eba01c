package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.StepCost;
import io.github.tilepath.bench.Comparisons.Pair;
import io.github.tilepath.bench.Workload.Trip;
import io.github.tilepath.workloads.Landscape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Queries on maps with links, each beside the same query on a map with none. */
final class Links {
  private static final int FLOORS = 3;
  private static final int STAIRS = 20;

  private Links() {}

  /** Goals 6 cells away on land, among 800 links between random cells. */
  static Pair nearGoals(Engine engine, String map, int count) {
    Grid plain = Maps.load(map);
    List<Trip> trips =
        Maps.nearTrips(plain, 9, 20 * count).stream()
            .filter(
                it ->
                    Math.max(Math.abs(it.goalX() - it.startX()), Math.abs(it.goalY() - it.startY()))
                        == 6)
            .limit(count)
            .toList();
    Landscape.LAND.paint(plain);
    return new Pair(
        Jobs.trips(engine, linked(plain, 800), trips, new PathQuery()),
        Jobs.trips(engine, plain, trips, new PathQuery()),
        trips.size());
  }

  /** Trips on land among 20 links, with a callback that adds 50 to each link, and with none. */
  static Pair tolls(Engine engine, String map, int count) {
    Workload land = new Workload(map, Variant.LAND, count);
    Grid grid = linked(land.grid, 20);
    StepCost toll =
        (x, y, toX, toY, cost) -> Math.abs(toX - x) > 1 || Math.abs(toY - y) > 1 ? cost + 50 : cost;
    return new Pair(
        Jobs.trips(engine, grid, land.trips, new PathQuery().stepCost(toll)),
        Jobs.trips(engine, grid, land.trips, new PathQuery()),
        count);
  }

  private static Grid linked(Grid plain, int links) {
    Grid grid = plain.copy();
    List<Cell> ends = Maps.openCells(grid, new Random(4), 2 * links, Set.of());
    for (int i = 1; i < ends.size(); i += 2) {
      grid.link(ends.get(i - 1).x(), ends.get(i - 1).y(), ends.get(i).x(), ends.get(i).y(), 1);
    }
    return grid;
  }

  /** Trips from the bottom floor to the top, and trips of the same lengths on one floor. */
  static Pair floors(Engine engine, String map, int count) {
    Workload floor = new Workload(map, Variant.UNIFORM, 8 * count);
    Grid tower = tower(floor.grid);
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
    return new Pair(
        Jobs.trips(engine, tower, climbing, new PathQuery()),
        Jobs.trips(engine, floor.grid, level, new PathQuery()),
        level.size());
  }

  /** Copies of the map side by side, with stairs that lead both ways at random open cells. */
  private static Grid tower(Grid floor) {
    int pitch = floor.width() + 1;
    Grid tower =
        Grid.of(FLOORS * pitch - 1, floor.height(), (x, y) -> Maps.isOpen(floor, x % pitch, y));
    List<Cell> stairs = Maps.openCells(floor, new Random(4), STAIRS, Set.of());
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
}
