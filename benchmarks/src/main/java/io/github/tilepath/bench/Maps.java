package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.bench.Workload.Trip;
import io.github.tilepath.io.MovingAi;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps by name: a file beside its scenario file, or a generated one written as name:side. */
final class Maps {
  private static final int HEADER_LINES = 4;
  private static final Map<Character, Integer> LETTER_COSTS =
      Map.of('.', 1, 'G', 1, 'S', 2, 'T', 3, 'W', 5);

  private Maps() {}

  static String name(String map) {
    return Path.of(map.replace(':', ' ')).getFileName().toString().replace(".map", "");
  }

  static Grid load(String map) {
    String[] parts = map.split(":");
    try {
      return map.endsWith(".map")
          ? MovingAi.readMap(new File(map))
          : GeneratedMaps.make(parts[0], Integer.parseInt(parts[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads swamp, trees and water as ground that is slow to cross. */
  static Grid loadWithCosts(String file) {
    Grid grid = load(file);
    try {
      List<String> lines = Files.readAllLines(Path.of(file));
      for (int y = 0; y < grid.height(); y++) {
        for (int x = 0; x < grid.width(); x++) {
          char letter = lines.get(HEADER_LINES + y).charAt(x);
          grid.setBlocked(x, y, !LETTER_COSTS.containsKey(letter));
          grid.setCost(x, y, LETTER_COSTS.getOrDefault(letter, 1));
        }
      }
      return grid;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isOpen(Grid grid, int x, int y) {
    return grid.contains(x, y) && !grid.isBlocked(x, y);
  }

  /**
   * Evenly spaced rows of the map's scenario file, or else random connected pairs, nearest first.
   */
  static List<Trip> trips(String map, Grid grid, int count) {
    if (!new File(map + ".scen").isFile()) {
      return randomTrips(grid, count);
    }
    try {
      List<Trip> rows =
          MovingAi.readScenarios(new File(map + ".scen")).stream()
              .map(row -> new Trip(row.startX(), row.startY(), row.goalX(), row.goalY()))
              .filter(
                  row ->
                      isOpen(grid, row.startX(), row.startY())
                          && isOpen(grid, row.goalX(), row.goalY()))
              .toList();
      return evenlySpaced(rows, count);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Trip> evenlySpaced(List<Trip> trips, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> trips.get((2 * i + 1) * trips.size() / (2 * count)))
        .toList();
  }

  /** Random pairs that a way of at most this cost joins. */
  static List<Trip> nearTrips(Grid grid, int cost, int count) {
    Random random = new Random(3);
    Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    PathQuery query = new PathQuery().maxCost(cost);
    return Stream.generate(() -> openCells(grid, random, 1, Set.of()).get(0))
        .map(
            start ->
                new Trip(
                    start.x(),
                    start.y(),
                    start.x() + random.nextInt(-cost, cost + 1),
                    start.y() + random.nextInt(-cost, cost + 1)))
        .filter(trip -> isOpen(grid, trip.goalX(), trip.goalY()))
        .filter(trip -> finder.findPath(trip.into(query)).found())
        .limit(count)
        .toList();
  }

  /** One of the longest hundredth of its trips. */
  static Trip longestTrip(String map, Grid grid) {
    return trips(map, grid, 100).get(99);
  }

  static List<Trip> randomTrips(Grid grid, int count) {
    Random random = new Random(3);
    Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    return Stream.generate(() -> openCells(grid, random, 2, Set.of()))
        .map(ends -> new Trip(ends.get(0).x(), ends.get(0).y(), ends.get(1).x(), ends.get(1).y()))
        .filter(
            trip -> finder.isConnected(trip.startX(), trip.startY(), trip.goalX(), trip.goalY()))
        .limit(count)
        .sorted(
            Comparator.comparingDouble(
                trip -> Math.hypot(trip.goalX() - trip.startX(), trip.goalY() - trip.startY())))
        .toList();
  }

  /** Different cells at random; fewer than {@code count} on a map that has too few. */
  static List<Cell> openCells(Grid grid, Random random, int count, Set<Cell> except) {
    return Stream.generate(
            () -> new Cell(random.nextInt(grid.width()), random.nextInt(grid.height())))
        .limit(1000L * count)
        .filter(cell -> isOpen(grid, cell.x(), cell.y()) && !except.contains(cell))
        .distinct()
        .limit(count)
        .toList();
  }
}
