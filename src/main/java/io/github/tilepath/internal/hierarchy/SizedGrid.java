package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/** A grid's steps for a unit of one size, with none of its callbacks. */
final class SizedGrid {
  final Terrain terrain;
  final Moves moves;
  final UnitRules size = new UnitRules();

  SizedGrid(Terrain terrain, Moves moves, int width, int height) {
    this.terrain = terrain;
    this.moves = moves;
    size.setSize(width, height);
  }

  /** Of a position on the grid, or {@link Costs#CLOSED} if no step ends there. */
  int cost(int x, int y) {
    if (size.isLarge() || terrain.hasFootprint()) {
      return size.positionCost(terrain, moves, x, y);
    }
    return terrain.isOpen(x, y) ? terrain.cost(terrain.cell(x, y)) : Costs.CLOSED;
  }

  /** Whether the costs of the positions around one tell all about the steps from it. */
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

  /** Those from which one enters it, given those in which one leaves. */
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

  /** Of a step that the grid has. */
  long price(int cell, int direction) {
    return size.priceOfCandidate(terrain, moves, cell, direction);
  }
}
