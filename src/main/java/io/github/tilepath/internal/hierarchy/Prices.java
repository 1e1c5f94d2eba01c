package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;

/**
 * Prices steps for the query's unit. Where the ground is ordinary, that takes just the callbacks.
 */
final class Prices {
  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;

  Prices(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
  }

  /** As {@link UnitRules#priceOfCandidate}. */
  long of(int x, int y, int direction) {
    int cell = terrain.cell(x, y);
    int toX = x + Directions.dx(direction);
    int toY = y + Directions.dy(direction);
    boolean ordinary = !unit.isLarge() && terrain.isClearOfBarriers(cell);
    if (ordinary && unit.avoids(terrain, toX, toY)) {
      return Costs.INFINITE;
    }
    if (!ordinary || (unit.hasAvoidedCells() && brushesAvoided(x, y, toX, toY))) {
      return unit.priceOfCandidate(terrain, moves, cell, direction);
    }
    int cost =
        unit.stepCost(terrain, x, y, toX, toY, terrain.cost(cell + terrain.offset(direction)));
    return cost == Costs.CLOSED ? Costs.INFINITE : cost * moves.length(direction);
  }

  private boolean brushesAvoided(int x, int y, int toX, int toY) {
    return x != toX && y != toY && !moves.squeezes() && (avoidsOpen(x, toY) || avoidsOpen(toX, y));
  }

  private boolean avoidsOpen(int x, int y) {
    return terrain.isOpen(x, y) && unit.avoids(terrain, x, y);
  }
}
