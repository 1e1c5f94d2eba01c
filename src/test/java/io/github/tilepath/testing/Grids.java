package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.workloads.Landscape;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded grids and edits. */
public final class Grids {
  private static final double[][] PALETTES = {
    {1},
    {1},
    {1},
    {2.5},
    {0.01},
    {10_000},
    {1, 2, 3, 4},
    {0.25, 1, 1.37},
    {0.01, 1, 10_000},
    {1, 90}
  };

  private Grids() {}

  /** Mostly small; sometimes one cell wide, or long enough to span several words and tiles. */
  public static Grid random(Random random) {
    int shape = random.nextInt(12);
    int width = shape == 0 ? 1 : shape == 2 ? 60 + random.nextInt(80) : 1 + random.nextInt(16);
    int height = shape == 1 ? 1 : shape == 3 ? 60 + random.nextInt(80) : 1 + random.nextInt(16);
    return random(random, width, height);
  }

  public static Grid random(Random random, int width, int height) {
    Grid grid = walled(random, width, height, random.nextInt(5) * 0.1);
    double[] palette = PALETTES[random.nextInt(PALETTES.length)];
    grid.fillCost(0, 0, width, height, palette[0]);
    int patch = 1 + random.nextInt(6);
    for (int y = 0; y < height; y += patch) {
      for (int x = 0; x < width; x += patch) {
        grid.fillCost(
            x,
            y,
            Math.min(patch, width - x),
            Math.min(patch, height - y),
            palette[random.nextInt(palette.length)]);
      }
    }
    return grid;
  }

  public static Grid walled(Random random, int width, int height, double density) {
    return Grid.of(width, height, (x, y) -> random.nextDouble() >= density);
  }

  public static void edit(Random random, Grid grid) {
    Cell at = cell(random, grid);
    int width = 1 + random.nextInt(Math.min(6, grid.width() - at.x()));
    int height = 1 + random.nextInt(Math.min(6, grid.height() - at.y()));
    Cell other = cell(random, grid);
    switch (random.nextInt(16)) {
      case 0 -> grid.setCost(at.x(), at.y(), (1 + random.nextInt(400)) / 100.0);
      case 1 -> grid.fillCost(at.x(), at.y(), width, height, grid.cost(other.x(), other.y()));
      case 2 -> grid.fillCost(0, 0, grid.width(), grid.height(), grid.cost(other.x(), other.y()));
      case 3, 4, 5 -> grid.fillBlocked(at.x(), at.y(), width, height, random.nextInt(3) == 0);
      default -> grid.setBlocked(at.x(), at.y(), random.nextInt(3) == 0);
    }
  }

  /** The same content, reached by other edits. */
  public static Grid rebuilt(Grid grid) {
    Grid rebuilt = new Grid(grid.width(), grid.height());
    rebuilt.fillCost(0, 0, grid.width(), grid.height(), 0.02);
    for (Cell cell : cells(grid)) {
      rebuilt.setBlocked(cell.x(), cell.y(), grid.isBlocked(cell.x(), cell.y()));
      rebuilt.setCost(cell.x(), cell.y(), grid.cost(cell.x(), cell.y()));
    }
    return rebuilt;
  }

  /** The seams, and each cell's cost, negated where it is blocked. */
  public static List<Object> content(Grid grid) {
    return List.of(
        grid.wrapsX(),
        grid.wrapsY(),
        cells(grid).stream()
            .map(at -> grid.cost(at.x(), at.y()) * (grid.isBlocked(at.x(), at.y()) ? -1 : 1))
            .toList());
  }

  /** Lays one of the {@link Landscape}s over a grid's walls. */
  public static Grid painted(Grid grid, Landscape landscape) {
    landscape.paint(grid);
    return grid;
  }

  /** Open ground with buildings, about a fifth of it blocked. */
  public static Grid town(Random random, int width, int height) {
    Grid grid = new Grid(width, height);
    for (int i = width * height / 200; i > 0; i--) {
      Cell at = cell(random, grid);
      grid.fillBlocked(
          at.x(),
          at.y(),
          Math.min(1 + random.nextInt(12), width - at.x()),
          Math.min(1 + random.nextInt(12), height - at.y()),
          true);
    }
    return grid;
  }

  /** Returns the cell at these coordinates, across any seam. It may be outside the grid. */
  public static Cell wrapped(Grid grid, int x, int y) {
    return new Cell(
        grid.wrapsX() ? Math.floorMod(x, grid.width()) : x,
        grid.wrapsY() ? Math.floorMod(y, grid.height()) : y);
  }

  public static Cell openCell(Random random, Grid grid) {
    Cell cell = cell(random, grid);
    return grid.isBlocked(cell.x(), cell.y()) ? openCell(random, grid) : cell;
  }

  public static Cell cell(Random random, Grid grid) {
    return new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
  }

  public static List<Cell> cells(Grid grid) {
    return IntStream.range(0, grid.width() * grid.height())
        .mapToObj(i -> new Cell(i % grid.width(), i / grid.width()))
        .toList();
  }

  public static NeighborPolicy policy(Random random) {
    return NeighborPolicy.values()[random.nextInt(NeighborPolicy.values().length)];
  }

  /** A generator whose first draws differ for seeds that are close together. */
  public static Random seeded(long seed) {
    return new Random(HashCommon.murmurHash3(seed));
  }
}
