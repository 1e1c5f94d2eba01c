package io.github.tilepath.internal.heuristic;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Terrain;

/**
 * A lower bound on what expensive ground around the goal adds to any path that walks to it. Such a
 * path must enter each square ring of cells around the goal, and pays at least for that ring's
 * cheapest cell.
 */
final class GoalRingBound {
  private static final int MOST_RINGS = 10;

  private final Terrain terrain;

  /** For each ring, the least extra cost of walking from it to the goal. */
  private final long[] surcharges = new long[MOST_RINGS + 1];

  private int rings;
  private int goalX;
  private int goalY;

  GoalRingBound(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Reads up to {@code wanted} rings around a goal. With no rings, the bound is 0. */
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

  /** Returns the bound for a cell that lies this many rows or columns from the goal. */
  long fromRing(int ring) {
    return surcharges[Math.min(ring, rings)];
  }

  long from(int x, int y) {
    int columns = Math.abs(terrain.shortWayX(x - goalX));
    return fromRing(Math.max(columns, Math.abs(terrain.shortWayY(y - goalY))));
  }
}
