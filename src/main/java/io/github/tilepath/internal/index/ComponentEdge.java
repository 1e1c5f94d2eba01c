package io.github.tilepath.internal.index;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;

/**
 * An edge between two local components, packed in an int. It holds a local component of one sector,
 * the direction in which the other sector lies, the local component there, and whether steps lead
 * outward, inward or both.
 */
final class ComponentEdge {
  static final int OUTWARD = 1;
  static final int INWARD = 2;
  static final int BOTH_WAYS = OUTWARD | INWARD;

  private static final int ID_BITS = 12;
  private static final int ID = (1 << ID_BITS) - 1;

  private ComponentEdge() {}

  static int of(int localId, int direction, int otherId, int ways) {
    return ((ways << 4 | direction) << ID_BITS | otherId) << ID_BITS | localId;
  }

  static int localId(int edge) {
    return edge & ID;
  }

  static int otherId(int edge) {
    return edge >> ID_BITS & ID;
  }

  static int direction(int edge) {
    return edge >> (2 * ID_BITS) & 0xF;
  }

  static int ways(int edge) {
    return edge >> (2 * ID_BITS + 4);
  }

  /**
   * Returns in which directions a unit can step between an open cell and its open neighbour, or 0
   * for neither.
   */
  static int ways(Terrain terrain, Moves moves, int cell, int direction) {
    int next = terrain.neighbor(cell, direction);
    return (Steps.allows(terrain, moves, cell, direction) ? OUTWARD : 0)
        | (Steps.allows(terrain, moves, next, Directions.opposite(direction)) ? INWARD : 0);
  }
}
