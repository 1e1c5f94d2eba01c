package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Grid;
import java.util.Arrays;

/** Builds the large map: houses on level ground, and long walls that mislead the heuristic. */
final class Town {
  private static final int WIDTH = 320;
  private static final int HEIGHT = 192;
  private static final int PLOT = 32;

  private final Grid grid;

  /**
   * The town has its own generator, because {@code Random} gives different numbers in the browser.
   */
  private int seed = 5;

  private Town(Grid grid) {
    this.grid = grid;
  }

  static Board build() {
    String[] rows = new String[HEIGHT];
    Arrays.fill(rows, ".".repeat(WIDTH));
    Board board = new Board(rows);
    Town town = new Town(board.grid);
    for (int y = 0; y < HEIGHT; y += PLOT) {
      for (int x = 0; x < WIDTH; x += PLOT) {
        boolean holdsMarker = x == 0 ? y == HEIGHT - PLOT : x == WIDTH - PLOT && y == 0;
        if (!holdsMarker) {
          town.buildHouse(x, y);
        }
      }
    }
    board.grid.fillBlocked(3 * PLOT - 1, PLOT + 8, 2, HEIGHT - PLOT - 8, true);
    board.grid.fillBlocked(7 * PLOT - 1, 0, 2, HEIGHT - PLOT - 8, true);
    return board;
  }

  private void buildHouse(int left, int top) {
    int width = 12 + randomBelow(14);
    int height = 12 + randomBelow(14);
    int x = left + 3 + randomBelow(PLOT - 5 - width);
    int y = top + 3 + randomBelow(PLOT - 5 - height);
    grid.fillBlocked(x, y, width, height, true);
    grid.fillBlocked(x + 1, y + 1, width - 2, height - 2, false);
    if (randomBelow(2) == 0) {
      grid.fillBlocked(
          x + 2 + randomBelow(width - 8), y + randomBelow(2) * (height - 1), 4, 1, false);
    } else {
      grid.fillBlocked(
          x + randomBelow(2) * (width - 1), y + 2 + randomBelow(height - 8), 1, 4, false);
    }
  }

  private int randomBelow(int bound) {
    seed = seed * 1_664_525 + 1_013_904_223;
    return (seed >>> 16) % bound;
  }
}
