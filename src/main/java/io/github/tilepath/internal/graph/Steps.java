package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/**
 * The steps that a grid allows between neighbours, across seams too, and what they cost. Links and
 * a unit's own rules are left to {@link StepCursor}. A cell that a step leaves is never tested.
 */
public final class Steps {
  private Steps() {}

  /** The set of directions in which a step leaves a cell. */
  public static int out(Terrain terrain, Moves moves, int cell) {
    int phase = moves.isHex() ? moves.phase(terrain.x(cell), terrain.y(cell)) : 0;
    return moves.legal(phase, terrain.openNeighbors(cell));
  }

  /** The set of directions in which an open neighbour has a step into an open cell. */
  public static int in(Terrain terrain, Moves moves, int cell) {
    return out(terrain, moves, cell);
  }

  /** The whole cost of a step that is among those {@link #out} of a cell. */
  public static long cost(Terrain terrain, Moves moves, int cell, int direction) {
    return terrain.cost(terrain.neighbor(cell, direction)) * moves.length(direction);
  }

  /** Whether a step is among those {@link #out} of a cell. */
  public static boolean allows(Terrain terrain, Moves moves, int cell, int direction) {
    return Directions.has(out(terrain, moves, cell), direction);
  }
}
