package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/** The grid as a unit of one size sees it, without any query's callbacks. */
final class SizedGrid {
  final Terrain terrain;
  final Moves moves;
  final UnitRules size = new UnitRules();

  SizedGrid(Terrain terrain, Moves moves, int width, int height) {
    this.terrain = terrain;
    this.moves = moves;
    size.setSize(width, height);
  }

  /** The cost of a position on the grid, or {@link Costs#CLOSED} if the unit cannot stand there. */
  int cost(int x, int y) {
    if (size.isLarge() || terrain.hasFootprint()) {
      return size.positionCost(terrain, moves, x, y);
    }
    return terrain.isOpen(x, y) ? terrain.cost(terrain.cell(x, y)) : Costs.CLOSED;
  }

  /**
   * Whether no edge affects the steps from a position, so that the costs around it describe them
   * fully.
   */
  boolean isClear(int cell) {
    return size.isLarge()
        ? !size.meetsBarriers(terrain, moves, cell)
        : terrain.isClearOfBarriers(cell);
  }

  /** The set of directions in which a step leaves a position. */
  int out(int cell) {
    int steps = Steps.out(terrain, moves, cell);
    for (int rest = size.isLarge() ? steps : 0; rest != 0; rest &= rest - 1) {
      steps ^= price(cell, Directions.first(rest)) == Costs.INFINITE ? rest & -rest : 0;
    }
    return steps;
  }

  /** The set of directions from which a step enters a position, given its {@link #out}. */
  int in(int cell, int out) {
    if (size.isLarge() ? isClear(cell) : terrain.isRegular(moves, cell)) {
      return out;
    }
    int steps = Steps.in(terrain, moves, cell);
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      int back = Directions.first(rest);
      int from = terrain.neighbor(cell, back);
      boolean enters =
          cost(terrain.x(from), terrain.y(from)) != Costs.CLOSED
              && price(from, Directions.opposite(back)) != Costs.INFINITE;
      steps ^= enters ? 0 : 1 << back;
    }
    return steps;
  }

  /** The price of a step that the grid allows. */
  long price(int cell, int direction) {
    return size.priceOfCandidate(terrain, moves, cell, direction);
  }
}
