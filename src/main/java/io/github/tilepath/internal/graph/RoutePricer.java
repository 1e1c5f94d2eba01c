package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/** Prices the steps of a route that was found under other rules, or before an edit. */
public final class RoutePricer {
  private final Terrain terrain;
  private final Moves moves;

  /** The direction of the step that was priced last. */
  private int direction;

  public RoutePricer(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * Returns the cost of the step into the cell at an index, without any turn cost, or {@link
   * Costs#INFINITE}.
   */
  public long price(UnitRules unit, Route route, int index) {
    int x = route.x(index - 1);
    int y = route.y(index - 1);
    int to = terrain.cell(route.x(index), route.y(index));
    if (route.isLink(index)) {
      direction = Directions.NONE;
      return unit.priceOfLink(terrain, moves, terrain.cell(x, y), to);
    }
    int dx = route.x(index) - x;
    int dy = route.y(index) - y;
    if (terrain.isAtSeam(x, y)) {
      direction = unit.cheapestStep(terrain, moves, terrain.cell(x, y), to);
    } else {
      direction = Math.abs(dx) > 1 || Math.abs(dy) > 1 ? Directions.NONE : Directions.of(dx, dy);
    }
    return unit.price(terrain, moves, x, y, direction);
  }

  /**
   * Gives a route its true costs, and returns its size. If a step is illegal, this returns the
   * index of that step instead, and leaves the costs invalid.
   */
  public int reprice(UnitRules unit, long turnCost, int facing, Route route) {
    int heading = moves.heading(moves.phase(route.x(0), route.y(0)), facing);
    for (int i = 1; i < route.size(); i++) {
      long price = price(unit, route, i);
      if (price == Costs.INFINITE) {
        return i;
      }
      int next = moves.heading(moves.phase(route.x(i - 1), route.y(i - 1)), direction);
      route.setStep(
          i,
          price + (heading < 0 || next < 0 ? 0 : turnCost * moves.turns(heading, next)),
          route.isLink(i));
      heading = next;
    }
    route.sumCosts();
    return route.size();
  }
}
