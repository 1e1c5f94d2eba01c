package io.github.tilepath.testing;

import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.Opacity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The tests' own record of a grid's edges, and seeded edits of those and of its opacity. */
public final class Fences {
  private static final double CLOSED = Double.POSITIVE_INFINITY;
  private static final double[][] KINDS = {
    {CLOSED, CLOSED},
    {0, CLOSED},
    {CLOSED, 0},
    {2, 2},
    {0.37, 0},
    {CLOSED, 1.5},
    {10_000, 0.01},
    {0, 0}
  };

  /** One side of a cell, toward one of its eight neighbours. */
  private record Side(int x, int y, int dx, int dy) {}

  private record Value(double cost, boolean opaque) {}

  private static final Value NONE = new Value(0, false);

  private final Grid grid;
  private final Map<Side, Value> sides = new LinkedHashMap<>();

  /** How many of the kinds the edits choose from. With just one, all edges are plain fences. */
  private int kinds;

  Fences(Grid grid) {
    this.grid = grid;
  }

  boolean isInUse() {
    return kinds > 0;
  }

  void scatter(Random random, int edits) {
    kinds = new int[] {1, 1, 3, KINDS.length}[random.nextInt(4)];
    for (int i = edits; i > 0; i--) {
      edit(random);
    }
  }

  /** Builds or clears a line of edges, or changes a cell's opacity. */
  public void edit(Random random) {
    Cell at = Grids.cell(random, grid);
    if (random.nextInt(8) == 0) {
      grid.setOpacity(at.x(), at.y(), Opacity.values()[random.nextInt(3)]);
      return;
    }
    boolean upright = random.nextBoolean();
    boolean clears = random.nextInt(5) == 0;
    double[] kind = clears ? new double[2] : KINDS[random.nextInt(Math.max(kinds, 1))];
    boolean opaque = !clears && random.nextBoolean();
    // On hexes, a line of edges has gaps unless it includes the slanted edges.
    int slant = random.nextInt(3) == 0 ? 1 : 0;
    for (int i = random.nextBoolean() ? 0 : random.nextInt(12); i >= 0; i--) {
      for (int aside = -slant; aside <= slant; aside++) {
        Side side =
            upright
                ? new Side(at.x(), at.y() + i, 1, aside)
                : new Side(at.x() + i, at.y(), aside, 1);
        if (aside == 0 || random.nextInt(4) > 0) {
          set(side, kind[0], kind[1], opaque);
        }
      }
    }
    if (random.nextInt(6) == 0) {
      set(new Side(at.x(), at.y(), random.nextBoolean() ? 1 : -1, 1), kind[0], kind[1], opaque);
    }
  }

  /** Sets the edge toward a neighbour, if the grid has one there. */
  public void set(int x, int y, int dx, int dy, double there, double back, boolean opaque) {
    set(new Side(x, y, dx, dy), there, back, opaque);
  }

  private void set(Side side, double there, double back, boolean opaque) {
    Cell to = Grids.wrapped(grid, side.x + side.dx, side.y + side.dy);
    if (!grid.contains(side.x, side.y)
        || !grid.contains(to.x(), to.y())
        || to.equals(new Cell(side.x, side.y))) {
      return;
    }
    Edge edge = Edge.of(there, back);
    grid.setEdge(side.x, side.y, to.x(), to.y(), opaque ? edge.opaque() : edge);
    for (int i = 0; i < 9; i++) {
      int dx = i % 3 - 1;
      int dy = i / 3 - 1;
      if (Grids.wrapped(grid, side.x + dx, side.y + dy).equals(to)) {
        note(new Side(side.x, side.y, dx, dy), new Value(there, opaque));
        note(new Side(to.x(), to.y(), -dx, -dy), new Value(back, opaque));
      }
    }
  }

  private void note(Side side, Value value) {
    sides.compute(side, (key, old) -> value.equals(NONE) ? null : value);
  }

  private Value value(int x, int y, int dx, int dy) {
    if (sides.isEmpty()) {
      return NONE;
    }
    Cell cell = Grids.wrapped(grid, x, y);
    return sides.getOrDefault(new Side(cell.x(), cell.y(), dx, dy), NONE);
  }

  public boolean isEmpty() {
    return sides.isEmpty();
  }

  /** What the edge adds to a step from a cell, which may lie across a seam. */
  public double cost(int x, int y, int dx, int dy) {
    return value(x, y, dx, dy).cost;
  }

  public boolean isOpaque(int x, int y, int dx, int dy) {
    return value(x, y, dx, dy).opaque;
  }

  /** Takes the edges and opacity of a grid of the same size, by way of a copy of it. */
  void copyFrom(Fences other) {
    if (!other.isInUse()) {
      return;
    }
    // Copying is needed because an edge across a seam cannot be set once the seam is removed.
    Grid cells = grid.copy();
    grid.copyFrom(other.grid);
    for (Cell at : Grids.cells(grid)) {
      grid.setBlocked(at.x(), at.y(), cells.isBlocked(at.x(), at.y()));
      grid.setCost(at.x(), at.y(), cells.cost(at.x(), at.y()));
    }
    sides.putAll(other.sides);
    kinds = other.kinds;
  }

  List<Object> content() {
    return List.of(
        Map.copyOf(sides),
        Grids.cells(grid).stream().map(at -> grid.opacity(at.x(), at.y())).toList());
  }

  @Override
  public String toString() {
    return sides.entrySet().stream()
        .map(
            entry -> {
              Side side = entry.getKey();
              return String.format(
                  "%d,%d%+d%+d=%s%s",
                  side.x,
                  side.y,
                  side.dx,
                  side.dy,
                  entry.getValue().cost,
                  entry.getValue().opaque ? "o" : "");
            })
        .toList()
        .toString();
  }
}
