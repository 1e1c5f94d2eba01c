package io.github.tilepath.bench;

import io.github.tilepath.Grid;

/** A workload as the edges and heuristic that a general graph library needs. */
final class PeerGraph {
  interface Edges {
    void add(int fromX, int fromY, int toX, int toY, float cost);
  }

  /**
   * The lowest cost of a cell. Edges are divided by it, so the heuristic is exact on such cells.
   */
  final double scale;

  private final Workload workload;
  private final Grid grid;
  private final boolean hex;
  private final boolean wraps;
  private final int width;
  private final int height;

  /** What a diagonal step adds to a straight one. */
  private final float diagonalExtra;

  PeerGraph(Workload workload) {
    this.workload = workload;
    grid = workload.prebuilt;
    hex = workload.variant.isHex();
    wraps = grid.wrapsX();
    width = grid.width();
    height = grid.height();
    diagonalExtra =
        switch (workload.variant) {
          case FOUR_WAY -> 1;
          case KING -> 0;
          default -> (float) Math.sqrt(2) - 1;
        };
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < width * height; i++) {
      if (isOpen(i % width, i / width)) {
        lowest = Math.min(lowest, grid.cost(i % width, i / width));
      }
    }
    scale = lowest;
  }

  void forEachEdge(Edges edges) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        for (int i = 0; i < 9 && isOpen(x, y); i++) {
          int toX = wraps ? Math.floorMod(x + i % 3 - 1, width) : x + i % 3 - 1;
          int toY = wraps ? Math.floorMod(y + i / 3 - 1, height) : y + i / 3 - 1;
          if (isOpen(toX, toY) && allowsStep(x, y, toX, toY)) {
            edges.add(
                x, y, toX, toY, (float) (grid.cost(toX, toY) / scale) * distance(x, y, toX, toY));
          }
        }
      }
    }
  }

  private boolean isOpen(int x, int y) {
    return Maps.isOpen(grid, x, y);
  }

  private boolean allowsStep(int x, int y, int toX, int toY) {
    if (hex || x == toX || y == toY) {
      return distance(x, y, toX, toY) == 1 && isUnwalled(x, y, toX, toY);
    }
    boolean oneWay = isOpen(x, toY) && isUnwalled(x, y, x, toY) && isUnwalled(x, toY, toX, toY);
    boolean otherWay = isOpen(toX, y) && isUnwalled(x, y, toX, y) && isUnwalled(toX, y, toX, toY);
    return switch (workload.variant.policy()) {
      case FOUR_WAY -> false;
      case EIGHT_WAY -> oneWay && otherWay;
      case EIGHT_WAY_CUT_CORNERS -> oneWay || otherWay;
      case EIGHT_WAY_SQUEEZE -> true;
    };
  }

  private boolean isUnwalled(int x, int y, int toX, int toY) {
    return grid.edgeCost(x, y, toX, toY) == 0;
  }

  /** The length of the shortest way over open ground. */
  float distance(int x, int y, int toX, int toY) {
    int across = Math.abs(toX - x);
    int down = Math.abs(toY - y);
    if (hex) {
      int halves = Math.abs(2 * (toX - x) + (toY & 1) - (y & 1));
      return down + Math.max(0, (halves - down) >> 1);
    }
    if (wraps) {
      across = Math.min(across, width - across);
      down = Math.min(down, height - down);
    }
    return Math.max(across, down) + diagonalExtra * Math.min(across, down);
  }
}
