package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;

/**
 * Steps of two directions along a line over level squares. An error falls with each step, and where
 * it drops below 0 the step takes the second direction.
 */
final class Stroke {
  private final Terrain terrain;
  private final Moves moves;

  private int first;
  private int second;
  private int startError;
  private int fall;

  /** What a step in the second direction adds to the error. */
  private int lift;

  Stroke(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /** Aims from a cell's centre to another's, with diagonals. Each step goes 1 of the run. */
  void aimSlanted(boolean alongX, int run, int rise) {
    int ahead = Integer.signum(run);
    int aside = Integer.signum(rise);
    first = alongX ? Directions.of(ahead, 0) : Directions.of(0, ahead);
    second = alongX ? Directions.of(ahead, aside) : Directions.of(aside, ahead);
    startError = Math.abs(run);
    fall = 2 * Math.abs(rise);
    lift = 2 * Math.abs(run);
  }

  /**
   * Aims through every cell that a line crosses. Along x, it counts in half cells: the run, and how
   * far the line goes before it first leaves a column.
   */
  void aimStairs(int halvesX, int dy, int halvesInColumn) {
    int run = Math.abs(halvesX);
    int rise = Math.abs(dy);
    first = halvesX < 0 ? Directions.WEST : Directions.EAST;
    second = dy < 0 ? Directions.NORTH : Directions.SOUTH;
    fall = 4 * rise;
    lift = 2 * run + fall;
    startError = run - 2 * rise * halvesInColumn + fall;
  }

  /** Overwrites so many cells of a route, and their costs so far, after an index. */
  void draw(Route route, int from, int steps) {
    int delta = Route.delta(first);
    int deltaGain = Route.delta(second) - delta;
    long price = moves.length(first) * terrain.lowestCost();
    long priceGain = moves.length(second) * terrain.lowestCost() - price;
    int cell = route.packed(from);
    long cost = route.costAt(from);
    int error = startError;
    for (int index = from + 1; index <= from + steps; index++) {
      error -= fall;
      int turns = error >> 31;
      error += turns & lift;
      cell += delta + (turns & deltaGain);
      cost += price + (turns & priceGain);
      route.setPacked(index, cell, cost);
    }
  }
}
