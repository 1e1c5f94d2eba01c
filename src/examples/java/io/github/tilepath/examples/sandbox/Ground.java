package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Grid;

/** What a cell can be painted with. */
public enum Ground {
  GRASS('.', 1, 0xffd5e6c3),
  ROAD('=', 0.5, 0xfffffaeb),
  MUD('~', 4, 0xffbf9565),
  WALL('#', 1, 0xff3a4452);

  final char letter;
  final int color;
  private final double cost;

  Ground(char letter, double cost, int color) {
    this.letter = letter;
    this.cost = cost;
    this.color = color;
  }

  public static Ground at(Grid grid, int x, int y) {
    if (grid.isBlocked(x, y)) {
      return WALL;
    }
    double cost = grid.cost(x, y);
    return cost == MUD.cost ? MUD : cost == ROAD.cost ? ROAD : GRASS;
  }

  void paint(Grid grid, int x, int y) {
    grid.setBlocked(x, y, this == WALL);
    grid.setCost(x, y, cost);
  }
}
