package io.github.tilepath.bench;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.workloads.RoomPlan;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded maps in the styles of the published ones, for a run with no map files. */
final class GeneratedMaps {
  static final List<String> NAMES = List.of("rooms", "city", "maze", "clutter");

  private GeneratedMaps() {}

  static Grid make(String name, int side) {
    Random random = new Random(1);
    return switch (name) {
      case "rooms" -> rooms(random, side);
      case "city" -> city(random, side);
      case "maze" -> maze(random, side);
      case "clutter" -> Grid.of(side, side, (x, y) -> random.nextInt(5) > 0);
      case "thin" -> RoomPlan.THIN_ROOMS.build(side);
      default -> throw new IllegalArgumentException("no generated map is called " + name);
    };
  }

  private static Grid rooms(Random random, int side) {
    Grid grid = Grid.of(side, side, (x, y) -> x % 16 != 15 && y % 16 != 15);
    for (int y = 0; y + 16 <= side; y += 16) {
      for (int x = 0; x + 16 <= side; x += 16) {
        grid.setBlocked(x + 15, y + random.nextInt(15), random.nextInt(5) == 0);
        grid.setBlocked(x + random.nextInt(15), y + 15, random.nextInt(5) == 0);
      }
    }
    return grid;
  }

  private static Grid city(Random random, int side) {
    Grid grid = new Grid(side, side);
    for (int i = 0; i < side * side / 1500; i++) {
      int width = 5 + random.nextInt(35);
      int height = 5 + random.nextInt(35);
      grid.fillBlocked(
          random.nextInt(side - width), random.nextInt(side - height), width, height, true);
    }
    return grid;
  }

  /** Corridors four cells wide, carved depth first. */
  private static Grid maze(Random random, int side) {
    Grid grid = Grid.of(side, side, (x, y) -> false);
    ArrayDeque<Cell> trail = new ArrayDeque<>(List.of(new Cell(0, 0)));
    while (!trail.isEmpty()) {
      Cell at = trail.peek();
      List<Cell> fresh =
          Stream.of(
                  new Cell(at.x() + 5, at.y()),
                  new Cell(at.x() - 5, at.y()),
                  new Cell(at.x(), at.y() + 5),
                  new Cell(at.x(), at.y() - 5))
              .filter(
                  next ->
                      grid.contains(next.x(), next.y())
                          && grid.contains(next.x() + 3, next.y() + 3)
                          && grid.isBlocked(next.x(), next.y()))
              .toList();
      if (fresh.isEmpty()) {
        trail.pop();
        continue;
      }
      Cell next = fresh.get(random.nextInt(fresh.size()));
      grid.fillBlocked(
          Math.min(at.x(), next.x()),
          Math.min(at.y(), next.y()),
          Math.abs(at.x() - next.x()) + 4,
          Math.abs(at.y() - next.y()) + 4,
          false);
      trail.push(next);
    }
    return grid;
  }
}
