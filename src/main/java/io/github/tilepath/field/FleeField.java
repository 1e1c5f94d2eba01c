package io.github.tilepath.field;

import io.github.tilepath.StepCost;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * Turns a field that leads toward threats into one that leads away from them (Walker, "The
 * Incredible Power of Dijkstra Maps", 2010).
 *
 * <p>Every cell becomes a goal, with an extra cost that grows as the cell gets nearer to a threat.
 * Distance from a threat is worth a little more than the walk that gains it, so a unit prefers
 * distant open ground to a nearby corner.
 */
final class FleeField implements StepCost {
  private static final double DISTANCE_WEIGHT = 1.2;

  private final CostField field;
  private final Terrain terrain;
  private final long[] distances;

  FleeField(CostField field) {
    this.field = field;
    terrain = field.terrain;
    distances = new long[terrain.cellSlots()];
  }

  void compute() {
    field.begin();
    field.finish();
    long farthest = 0;
    for (int cell = 0; cell < distances.length; cell++) {
      distances[cell] = field.search.cost(cell);
      farthest = distances[cell] == Costs.INFINITE ? farthest : Math.max(farthest, distances[cell]);
    }
    long safe =
        field.overLimit == Search.NO_STATE
            ? farthest
            : Math.max(field.request.costLimit, farthest + 1);
    CellExpander expander = field.beginWithOwnSeeds(this);
    for (int y = 0; y < terrain.height(); y++) {
      for (int x = 0; x < terrain.width(); x++) {
        if (field.request.unit.fits(terrain, field.moves, x, y)) {
          long nearness = Math.max(safe - distances[terrain.cell(x, y)], 0);
          expander.seed(terrain.cell(x, y), Costs.toHeuristic(nearness * DISTANCE_WEIGHT));
        }
      }
    }
    field.finish();
  }

  /** Forbids steps onto a threat. A unit may pass beside a threat, but not walk into it. */
  @Override
  public double cost(int fromX, int fromY, int toX, int toY, double cellCost) {
    if (distances[terrain.cell(toX, toY)] == 0 && distances[terrain.cell(fromX, fromY)] != 0) {
      return FORBIDDEN;
    }
    int cost =
        field.request.unit.stepCost(terrain, fromX, fromY, toX, toY, Costs.hundredths(cellCost));
    return cost == Costs.CLOSED ? FORBIDDEN : Costs.cellCost(cost);
  }
}
