package io.github.tilepath.workloads;

import io.github.tilepath.Grid;

/** The cell costs of the benchmark workloads that lay terrain over a map's walls. */
public enum Landscape {
  LAND,
  ROUGH,
  /** The winding roads of {@link #LAND} at cost 1, in ground of 10. */
  ROADS,
  /** Winding rivers of cost 4 in ground of 1, with a bridge every 48 cells. */
  RIVERS;

  /** Sets the cost of every cell. */
  public void paint(Grid grid) {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        grid.setCost(x, y, cost(x, y));
      }
    }
  }

  private double cost(int x, int y) {
    return switch (this) {
      case LAND -> land(x, y);
      case ROUGH -> rough(x, y);
      case ROADS -> isRoad(x, y) ? 1 : 10;
      case RIVERS -> Math.abs(noise(x, y, 97, 5) - 0.5) < 0.02 && x % 48 > 1 && y % 48 > 1 ? 4 : 1;
    };
  }

  private static boolean isRoad(int x, int y) {
    return Math.abs(noise(x, y, 97, 3) - 0.5) < 0.006;
  }

  /**
   * Grass 1, scrub 1.5, forest 2 and marsh 4 in irregular patches, crossed by thin roads at 0.5.
   */
  private static double land(int x, int y) {
    if (isRoad(x, y)) {
      return 0.5;
    }
    double height = 0.7 * noise(x, y, 37, 1) + 0.3 * noise(x, y, 11, 2);
    return height < 0.5 ? 1 : height < 0.6 ? 1.5 : height < 0.7 ? 2 : 4;
  }

  /** From 1 to 4, each cell on its own. */
  private static double rough(int x, int y) {
    return 1 + (int) (4 * hash(x, y, 4));
  }

  private static double noise(int x, int y, int period, int seed) {
    int column = x / period;
    int row = y / period;
    double u = x % period / (double) period;
    double v = y % period / (double) period;
    double top = hash(column, row, seed) * (1 - u) + hash(column + 1, row, seed) * u;
    double bottom = hash(column, row + 1, seed) * (1 - u) + hash(column + 1, row + 1, seed) * u;
    return top * (1 - v) + bottom * v;
  }

  /** From 0 to 1, by the mixing step of SplitMix64 (Steele, Lea and Flood, 2014). */
  private static double hash(int x, int y, int seed) {
    long z = x * 73856093L ^ y * 19349663L ^ seed * 83492791L;
    z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return ((z ^ z >>> 31) >>> 11) / (double) (1L << 53);
  }
}
