package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.store.Terrain;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Walks from one position to another without a search, as Bresenham's line does. Every step brings
 * the walk nearer to its goal, and stays as close to the straight line as the walls allow.
 */
final class StraightWalk {
  /** Lets a walk cross ground of any cost. */
  static final int ANY_COST = Integer.MAX_VALUE;

  /** This many steps of a walk count as one expansion. */
  private static final int STEPS_PER_EXPANSION = 4;

  /** The positions of the last walk, without its start. */
  final IntArrayList cells = new IntArrayList();

  private int end;
  private long cost;

  /** The position at which the last walk ended or was stopped. */
  int end() {
    return end;
  }

  long cost() {
    return cost;
  }

  /** What the last walk counts against the budget. */
  int expansions() {
    return 1 + cells.size() / STEPS_PER_EXPANSION;
  }

  /**
   * Walks over nothing that costs more than the two ends, so no other path is likely to be better.
   */
  boolean walkLevel(NavGrid nav, int from, int to) {
    return walk(nav, from, to, Math.max(nav.cellCost(from), nav.cellCost(to)));
  }

  /** Walks as far as it can on ground of up to some cost, and returns whether it has arrived. */
  boolean walk(NavGrid nav, int from, int to, int highestCost) {
    Terrain terrain = nav.terrain;
    Moves moves = nav.moves;
    cells.clear();
    cost = 0;
    end = from;
    int x = terrain.x(from);
    int y = terrain.y(from);
    int toX = x + nav.dx(from, to);
    int toY = y + nav.dy(from, to);
    long lineX = (long) CellCenters.x(moves, toX, toY) - CellCenters.x(moves, x, y);
    long lineY = (long) CellCenters.y(moves, toX, toY) - CellCenters.y(moves, x, y);
    long onLine = cross(moves, x, y, lineX, lineY);
    while (end != to) {
      int steps = nav.legal(end);
      steps &= moves.isHex() ? nearerHexes(nav, steps, to) : toward(moves, toX - x, toY - y);
      int best = Directions.NONE;
      long bestCost = 0;
      for (long least = Long.MAX_VALUE; steps != 0; steps &= steps - 1) {
        int direction = Directions.first(steps);
        int nextX = x + Directions.dx(direction);
        int nextY = y + Directions.dy(direction);
        long offLine = Math.abs(cross(moves, nextX, nextY, lineX, lineY) - onLine);
        long price = offLine < least ? Steps.cost(terrain, moves, end, direction) : Costs.INFINITE;
        if (price <= moves.length(direction) * highestCost) {
          least = offLine;
          best = direction;
          bestCost = price;
        }
      }
      if (best == Directions.NONE) {
        return false;
      }
      x += Directions.dx(best);
      y += Directions.dy(best);
      end = terrain.neighbor(end, best);
      cost += bestCost;
      cells.add(end);
    }
    return true;
  }

  /**
   * The cross product of a cell's centre and the line's direction, which is constant on the line.
   */
  private static long cross(Moves moves, int x, int y, long lineX, long lineY) {
    return CellCenters.x(moves, x, y) * lineY - CellCenters.y(moves, x, y) * lineX;
  }

  /** Returns the one or two directions on squares with which a shortest path can begin. */
  private static int toward(Moves moves, int dx, int dy) {
    int across = dx == 0 ? 0 : 1 << Directions.of(Integer.signum(dx), 0);
    int down = dy == 0 ? 0 : 1 << Directions.of(0, Integer.signum(dy));
    if (dx == 0 || dy == 0 || !moves.hasDiagonals()) {
      return across | down;
    }
    int excess = Math.abs(dx) - Math.abs(dy);
    return 1 << Directions.of(Integer.signum(dx), Integer.signum(dy))
        | (excess > 0 ? across : excess < 0 ? down : 0);
  }

  private int nearerHexes(NavGrid nav, int steps, int to) {
    long distance = nav.distance(end, to);
    int nearer = 0;
    for (int rest = steps; rest != 0; rest &= rest - 1) {
      int next = nav.terrain.neighbor(end, Directions.first(rest));
      nearer |= nav.distance(next, to) < distance ? Integer.lowestOneBit(rest) : 0;
    }
    return nearer;
  }
}
