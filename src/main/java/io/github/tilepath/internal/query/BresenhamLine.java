package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;

/**
 * Draws a line of steps on squares of one cost, by Bresenham's algorithm. The line mixes two
 * directions. An error falls with each step, and whenever it drops below 0 the step takes the
 * second direction.
 */
final class BresenhamLine {
  private final Terrain terrain;
  private final Moves moves;

  private int first;
  private int second;
  private int startError;
  private int errorPerStep;

  /** What a step in the second direction adds to the error. */
  private int errorPerTurn;

  BresenhamLine(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * Sets a line between two cell centres, for a board with diagonals. Each step advances the run by
   * 1.
   */
  void setWithDiagonals(boolean alongX, int run, int rise) {
    int ahead = Integer.signum(run);
    int aside = Integer.signum(rise);
    first = alongX ? Directions.of(ahead, 0) : Directions.of(0, ahead);
    second = alongX ? Directions.of(ahead, aside) : Directions.of(aside, ahead);
    startError = Math.abs(run);
    errorPerStep = 2 * Math.abs(rise);
    errorPerTurn = 2 * Math.abs(run);
  }

  /**
   * Sets a line that enters every cell that it crosses. Both {@code halvesX}, the line's run, and
   * {@code halvesInColumn}, how far it goes before it first leaves a column, are in half cells.
   */
  void setWithoutDiagonals(int halvesX, int dy, int halvesInColumn) {
    int run = Math.abs(halvesX);
    int rise = Math.abs(dy);
    first = halvesX < 0 ? Directions.WEST : Directions.EAST;
    second = dy < 0 ? Directions.NORTH : Directions.SOUTH;
    errorPerStep = 4 * rise;
    errorPerTurn = 2 * run + errorPerStep;
    startError = run - 2 * rise * halvesInColumn + errorPerStep;
  }

  /** Overwrites a number of a route's cells after an index, and their costs from the start. */
  void draw(Route route, int from, int steps) {
    int delta = Route.delta(first);
    int deltaGain = Route.delta(second) - delta;
    long price = moves.length(first) * terrain.lowestCost();
    long priceGain = moves.length(second) * terrain.lowestCost() - price;
    int cell = route.packed(from);
    long cost = route.costAt(from);
    int error = startError;
    for (int index = from + 1; index <= from + steps; index++) {
      error -= errorPerStep;
      int turns = error >> 31;
      error += turns & errorPerTurn;
      cell += delta + (turns & deltaGain);
      cost += price + (turns & priceGain);
      route.setPacked(index, cell, cost);
    }
  }
}
