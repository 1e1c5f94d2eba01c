package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.UnitRules;

/**
 * Generates the successors for a unit with {@link UnitRules}. It prunes as JPS does wherever the
 * rules leave the ground level.
 */
public final class UnitExpander extends CellExpander {
  private static final int UNKNOWN = -1;

  private final PositionCache positions;

  private UnitExpander(CellExpander partner, UnitRules unit) {
    super(partner, unit);
    positions = new PositionCache(terrain, moves, unit);
  }

  /** Returns an expander that shares the search of {@code partner}. */
  static CellExpander beside(CellExpander partner, UnitRules unit) {
    return new UnitExpander(partner, unit);
  }

  @Override
  public void prepare() {

    positions.clear();
  }

  @Override
  public void expand(int cell, long g, int arrival) {
    if (terrain.hasLinkOrSeam(cell) || unit.meetsBarriers(terrain, moves, cell)) {
      super.expand(cell, g, arrival);
      return;
    }
    int y = terrain.y(cell);
    int x = cell - terrain.cell(0, y);
    // A seed may not fit where it stands.
    int open = arrival == Directions.NONE ? UNKNOWN : fittingNeighborsIfLevel(cell);
    boolean testsEach = open == UNKNOWN;
    int here = testsEach ? positions.cost(cell, x, y) : terrain.cost(cell);
    boolean level = !unit.hasStepCosts();
    if (testsEach) {
      open = terrain.openNeighbors(cell);
      int ordinary = open & positions.ordinaryNeighbors(cell);
      level &= terrain.isLevel(moves, cell) && here == terrain.cost(cell);
      for (int rest = open ^ ordinary; rest != 0; rest &= rest - 1) {
        int direction = Directions.first(rest);
        int next = cell + terrain.offset(direction);
        int cost = positions.cost(next, x + Directions.dx(direction), y + Directions.dy(direction));
        if (cost == Costs.CLOSED) {
          open &= ~(1 << direction);
        } else if (cost != here) {
          level = false;
        }
      }
    }
    int phase = moves.phase(x, y);
    int candidates = moves.canonical(phase, level ? arrival : Directions.NONE, open);
    for (int steps = promisingLast(phase, x, y, candidates); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps) & (Directions.COUNT - 1);
      int next = cell + terrain.offset(direction);
      int nextX = x + Directions.dx(direction);
      int nextY = y + Directions.dy(direction);
      int cost =
          travel == SearchDirection.BACKWARD
              ? unit.stepCost(terrain, nextX, nextY, x, y, here)
              : unit.stepCost(terrain, x, y, nextX, nextY, testsEach ? positions.cost(next) : here);
      if (cost == Costs.CLOSED) {
        continue;
      }
      long nextG = g + cost * moves.length(direction);
      // Where nothing is pruned, ties would zigzag unless the canonical last step wins them.
      if (!relax(next, nextX, nextY, nextG, direction)
          && !level
          && search.gCost(next) == nextG
          && outranks(next, phase, direction)) {
        search.setArrival(next, direction);
      }
    }
  }

  private boolean outranks(int cell, int phase, int direction) {
    int rival = search.arrival(cell);
    int rivalPhase = phase ^ moves.phaseChange(direction) ^ moves.phaseChange(rival);
    return rival < Directions.COUNT && moves.rank(phase, direction) < moves.rank(rivalPhase, rival);
  }

  /**
   * Returns the directions in which the unit fits after one step, which are those in which each of
   * its cells has an open neighbour. Returns {@link #UNKNOWN} if each neighbouring position must be
   * tested instead.
   */
  private int fittingNeighborsIfLevel(int cell) {
    if (unit.hasAvoidedCells()) {
      return UNKNOWN;
    }
    int fitting = terrain.openNeighbors(cell);
    for (int row = 0; row < unit.height(); row++) {
      int first = cell + terrain.cell(0, row);
      for (int part = first; part < first + unit.width(); part++) {
        if (!terrain.isLevel(moves, part)) {
          return UNKNOWN;
        }
        fitting &= terrain.openNeighbors(part);
      }
    }
    return fitting;
  }
}
