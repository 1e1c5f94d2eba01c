package io.github.tilepath.workloads;

import io.github.tilepath.Cell;
import io.github.tilepath.CellPredicate;
import io.github.tilepath.Grid;
import io.github.tilepath.PathQuery;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** A unit's own rules, which the benchmarks lay over {@link Landscape#LAND}. */
public enum Hazard {
  /** 12 discs of radius 20, where a {@code stepCost} adds 3 to each step that enters a cell. */
  DANGER,
  /** {@code turnCost(0.5)}. */
  TURNING,
  /** 30 discs of radius 6, with 70% of their cells avoided. Some trips then have no path. */
  ARMIES;

  public static final double DANGER_COST = 3;
  public static final double TURN_COST = 0.5;

  /** A query with these rules and no ends. Nothing is put on the {@code spared} cells. */
  public PathQuery query(Grid grid, Set<Cell> spared) {
    CellPredicate marked = cells(grid, spared);
    return switch (this) {
      case DANGER ->
          new PathQuery()
              .stepCost(
                  (x, y, toX, toY, cost) -> marked.test(toX, toY) ? cost + DANGER_COST : cost);
      case TURNING -> new PathQuery().turnCost(TURN_COST);
      case ARMIES -> new PathQuery().avoiding(marked);
    };
  }

  /** The cells that are dangerous or avoided. A trip may well start or end in danger. */
  public CellPredicate cells(Grid grid, Set<Cell> spared) {
    return switch (this) {
      case DANGER -> discs(grid, 12, 20, 1, Set.of());
      case TURNING -> (x, y) -> false;
      case ARMIES -> discs(grid, 30, 6, 0.7, spared);
    };
  }

  private static CellPredicate discs(
      Grid grid, int count, int radius, double share, Set<Cell> spared) {
    int width = grid.width();
    boolean[] marked = new boolean[width * grid.height()];
    Random random = new Random(7);
    for (Cell center :
        Stream.generate(() -> new Cell(random.nextInt(width), random.nextInt(grid.height())))
            .filter(cell -> !grid.isBlocked(cell.x(), cell.y()))
            .limit(count)
            .toList()) {
      for (int y = center.y() - radius; y <= center.y() + radius; y++) {
        for (int x = center.x() - radius; x <= center.x() + radius; x++) {
          if (grid.contains(x, y)
              && Math.hypot(x - center.x(), y - center.y()) <= radius
              && random.nextDouble() < share
              && !spared.contains(new Cell(x, y))) {
            marked[y * width + x] = true;
          }
        }
      }
    }
    return (x, y) -> marked[y * width + x];
  }
}
