package io.github.tilepath.bench;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.io.MovingAi;
import io.github.tilepath.io.Scenario;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map, a variant of the problem, and 100 trips. */
final class Workload {
  static final int TRIPS = 100;

  record Trip(int startX, int startY, int goalX, int goalY) {}

  final Grid grid;
  final NeighborPolicy policy;
  final List<Trip> trips;

  /** The variant's options; null if it has none. */
  final PathQuery options;

  /** The same problem with the options built in, for peers that have none. */
  final Grid prebuilt;

  /** A map is a file beside its scenario file, or a generated one written as name:side. */
  Workload(String map, Variant variant) throws IOException {
    grid = load(map);
    policy = variant.policy();
    List<Trip> rows = map.endsWith(".map") ? evenlySpacedRows(map) : randomTrips();
    Random random = new Random(2);
    Set<Cell> ends =
        rows.stream()
            .flatMap(
                row -> Stream.of(new Cell(row.startX, row.startY), new Cell(row.goalX, row.goalY)))
            .collect(Collectors.toSet());
    if (variant == Variant.TERRAIN) {
      paintPatches(random);
    } else if (variant == Variant.SPECKLED) {
      openCells(random, grid.width() * grid.height() / 1000, ends)
          .forEach(cell -> grid.setBlocked(cell.x(), cell.y(), true));
    }
    if (variant == Variant.AVOID) {
      int width = grid.width();
      boolean[] occupied = new boolean[width * grid.height()];
      openCells(random, 100, ends).forEach(cell -> occupied[cell.y() * width + cell.x()] = true);
      options = new PathQuery().avoiding((x, y) -> occupied[y * width + x]);
      prebuilt = Grid.of(width, grid.height(), (x, y) -> isOpen(x, y) && !occupied[y * width + x]);
    } else if (variant == Variant.BIG_UNIT) {
      options = new PathQuery().unitSize(2, 2);
      prebuilt =
          Grid.of(
              grid.width(),
              grid.height(),
              (x, y) ->
                  isOpen(x, y) && isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1));
    } else {
      options = null;
      prebuilt = grid;
    }
    trips = rows.stream().map(this::onOpenCells).toList();
  }

  static Grid load(String map) throws IOException {
    String[] parts = map.split(":");
    return map.endsWith(".map")
        ? MovingAi.readMap(new File(map))
        : GeneratedMaps.make(parts[0], Integer.parseInt(parts[1]));
  }

  private boolean isOpen(int x, int y) {
    return grid.contains(x, y) && !grid.isBlocked(x, y);
  }

  private static List<Trip> evenlySpacedRows(String map) throws IOException {
    List<Scenario> rows = MovingAi.readScenarios(new File(map + ".scen"));
    return IntStream.range(0, TRIPS)
        .mapToObj(i -> rows.get(i * rows.size() / TRIPS))
        .map(row -> new Trip(row.startX(), row.startY(), row.goalX(), row.goalY()))
        .toList();
  }

  private List<Trip> randomTrips() {
    Random random = new Random(3);
    Pathfinder finder = new AStar(grid, NeighborPolicy.EIGHT_WAY);
    return Stream.generate(() -> openCells(random, 2, Set.of()))
        .map(ends -> new Trip(ends.get(0).x(), ends.get(0).y(), ends.get(1).x(), ends.get(1).y()))
        .filter(trip -> finder.isConnected(trip.startX, trip.startY, trip.goalX, trip.goalY))
        .limit(TRIPS)
        .toList();
  }

  private List<Cell> openCells(Random random, int count, Set<Cell> except) {
    return Stream.generate(
            () -> new Cell(random.nextInt(grid.width()), random.nextInt(grid.height())))
        .filter(cell -> isOpen(cell.x(), cell.y()) && !except.contains(cell))
        .distinct()
        .limit(count)
        .toList();
  }

  private void paintPatches(Random random) {
    for (int y = 0; y < grid.height(); y += 16) {
      for (int x = 0; x < grid.width(); x += 16) {
        grid.fillCost(
            x,
            y,
            Math.min(16, grid.width() - x),
            Math.min(16, grid.height() - y),
            1 + random.nextInt(4));
      }
    }
  }

  /**
   * A peer's graph has no node where a big unit does not fit, so such an end moves to one that is
   * near.
   */
  private Trip onOpenCells(Trip trip) {
    Cell start = nearestOpen(trip.startX, trip.startY);
    Cell goal = nearestOpen(trip.goalX, trip.goalY);
    return new Trip(start.x(), start.y(), goal.x(), goal.y());
  }

  private Cell nearestOpen(int x, int y) {
    for (int radius = 0; radius < Math.max(grid.width(), grid.height()); radius++) {
      int side = 2 * radius + 1;
      for (int i = 0; i < side * side; i++) {
        Cell cell = new Cell(x - radius + i % side, y - radius + i / side);
        if (prebuilt.contains(cell.x(), cell.y()) && !prebuilt.isBlocked(cell.x(), cell.y())) {
          return cell;
        }
      }
    }
    throw new IllegalArgumentException("the unit fits nowhere on this map");
  }
}
