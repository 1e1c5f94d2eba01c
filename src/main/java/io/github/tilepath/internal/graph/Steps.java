package io.github.tilepath.internal.graph;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;

/**
 * Tells which steps the grid allows between neighbours, even across a seam, and what they cost.
 * {@link StepCursor} adds links and a unit's own rules. The cell that a step leaves may be blocked.
 */
public final class Steps {
  /** A unit that covers just the terrain's own footprint. Nothing changes it. */
  private static final UnitRules PLAIN = new UnitRules();

  private Steps() {}

  /** The set of directions in which a step leaves a cell. */
  public static int out(Terrain terrain, Moves moves, int cell) {
    if (meetsBarriers(terrain, moves, cell)) {
      return amongBarriers(terrain, moves, cell, false);
    }
    int phase = moves.isHex() ? moves.phase(terrain.x(cell), terrain.y(cell)) : 0;
    return moves.legal(phase, terrain.openNeighbors(cell));
  }

  /**
   * Whether barriers may affect a cell's steps in a way that its set of open neighbours does not
   * show.
   */
  static boolean meetsBarriers(Terrain terrain, Moves moves, int cell) {
    return !terrain.isRegular(moves, cell) && terrain.hasBarriers();
  }

  /** Tests each step out of a cell, or with {@code inward} each step into it. */
  private static int amongBarriers(Terrain terrain, Moves moves, int cell, boolean inward) {
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int steps = moves.legal(moves.phase(x, y), terrain.openAround(x, y));
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      int side = Directions.first(rest);
      int fromX = inward ? x + Directions.dx(side) : x;
      int fromY = inward ? y + Directions.dy(side) : y;
      if (isBarred(terrain, moves, fromX, fromY, inward ? Directions.opposite(side) : side)) {
        steps ^= 1 << side;
      }
    }
    return steps;
  }

  /** Whether barriers forbid a step that the board allows and that leads to an open cell. */
  private static boolean isBarred(Terrain terrain, Moves moves, int x, int y, int direction) {
    return PLAIN.toll(
                terrain, moves, x, y, direction, PLAIN.openSides(terrain, moves, x, y, direction))
            == EdgeRule.BARRED
        || !PLAIN.fits(terrain, moves, x + Directions.dx(direction), y + Directions.dy(direction));
  }

  /**
   * Whether a step or a link may end on a cell. Being open is not always enough. A view does not
   * know its board, so on hexes it can have open positions that lie across a fence.
   */
  public static boolean mayEnter(Terrain terrain, Moves moves, int cell) {
    return PLAIN.fits(terrain, moves, terrain.x(cell), terrain.y(cell));
  }

  /** The set of directions in which an open neighbour has a step into an open cell. */
  public static int in(Terrain terrain, Moves moves, int cell) {
    return meetsBarriers(terrain, moves, cell)
        ? amongBarriers(terrain, moves, cell, true)
        : out(terrain, moves, cell);
  }

  /** Returns the full cost of a step, which must be among those {@link #out} of the cell. */
  public static long cost(Terrain terrain, Moves moves, int cell, int direction) {
    long cost = terrain.cost(terrain.neighbor(cell, direction)) * moves.length(direction);
    if (meetsBarriers(terrain, moves, cell) && terrain.edges().highestToll() != 0) {
      int toll =
          PLAIN.toll(
              terrain, moves, terrain.x(cell), terrain.y(cell), direction, EdgeRule.BOTH_SIDES);
      cost += (long) toll * Costs.STRAIGHT;
    }
    return cost;
  }

  /** Whether a step is among those {@link #out} of a cell. */
  public static boolean allows(Terrain terrain, Moves moves, int cell, int direction) {
    return Directions.has(out(terrain, moves, cell), direction);
  }
}
