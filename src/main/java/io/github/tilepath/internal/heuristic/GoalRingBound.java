package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;

/**
 * What the last steps to a goal cost at least, beyond the grid's lowest cost. Every way on foot
 * enters each square ring of cells round the goal, and there pays for the ring's cheapest.
 */
final class GoalRingBound {
  private static final int MOST_RINGS = 10;

  private final Terrain terrain;

  /** For a cell of each ring, the sum over the rings within. */
  private final long[] surcharges = new long[MOST_RINGS + 1];

  private int rings;
  private int goalX;
  private int goalY;

  GoalRingBound(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Reads about so many rings. With none, it adds nothing. */
  void setUp(int x, int y, int lowest, int wanted) {
    goalX = x;
    goalY = y;

    rings = lowest == terrain.highestCost() ? 0 : Math.min(wanted, MOST_RINGS);
    for (int ring = 0; ring < rings; ring++) {
      surcharges[ring + 1] =
          surcharges[ring] + (long) Math.max(cheapestIn(ring, lowest) - lowest, 0) * Costs.STRAIGHT;
    }
  }

  private int cheapestIn(int ring, int lowest) {
    int least = terrain.highestCost();
    for (int along = -ring; along <= ring && least > lowest; along++) {
      least = lower(least, goalX + along, goalY - ring);
      least = lower(least, goalX + along, goalY + ring);
      least = lower(least, goalX - ring, goalY + along);
      least = lower(least, goalX + ring, goalY + along);
    }
    return least;
  }

  private int lower(int least, int x, int y) {
    int cell = terrain.cellAt(x, y);
    return cell != Lattice.NO_CELL && terrain.cost(cell) < least && terrain.isOpen(cell)
        ? terrain.cost(cell)
        : least;
  }

  long signature() {
    long hash = 0;
    for (int ring = 1; ring <= rings; ring++) {
      hash = 31 * hash + surcharges[ring];
    }
    return hash;
  }

  int rings() {
    return rings;
  }

  /** From a cell that lies so many rows or columns from the goal. */
  long fromRing(int ring) {
    return surcharges[Math.min(ring, rings)];
  }

  long from(int x, int y) {
    int columns = Math.abs(terrain.shortWayX(x - goalX));
    return fromRing(Math.max(columns, Math.abs(terrain.shortWayY(y - goalY))));
  }
}
