package io.github.tilepath.fast;

import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Directions;
import io.github.tilepath.internal.Jumper;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Route;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;

/**
 * Jump points as successors (Harabor and Grastien, AAAI 2011). Canonical paths form trunks, which
 * run diagonally (with four neighbours, vertically), and straight branches off them. A jump follows
 * a trunk and scans each branch, so only the cells where a path turns round a wall are queued.
 */
final class JumpExpander implements Jumper {
  private final Terrain terrain;
  private final MoveRule rule;
  private final LineScanner rows;
  private final LineScanner columns;

  /** The directions in which a jump follows a trunk. */
  private final int trunks;

  /**
   * The cell from which each reached cell was jumped to, as y in the high half and x in the low.
   */
  private final int[] origins;

  private int goalX;
  private int goalY;
  private int goalCell;
  private long straightCost;

  JumpExpander(Terrain terrain, MoveRule rule) {
    this.terrain = terrain;
    this.rule = rule;
    rows = new LineScanner(terrain.rows(), rule);
    columns = new LineScanner(terrain.columns(), rule);
    origins = new int[terrain.cellSlots()];
    int set = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      set |= rule.isTrunk(direction) ? 1 << direction : 0;
    }
    trunks = set;
  }

  @Override
  public void aim(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
    goalCell = terrain.cell(goalX, goalY);
    straightCost = (long) Costs.STRAIGHT * terrain.lowestCost();
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    int origin = y << 16 | x;
    int moves = rule.canonical(arrival, terrain.openNeighbors(cell));
    scanBranches(search, origin, x, y, g, moves & ~trunks);
    for (int rest = moves & trunks; rest != 0; rest &= rest - 1) {
      followTrunk(search, origin, x, y, g, Directions.first(rest));
    }
  }

  private void followTrunk(
      Search search, int origin, int fromX, int fromY, long fromG, int direction) {
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    int offset = terrain.offset(direction);
    long stepCost = Directions.length(direction) * terrain.lowestCost();
    int forks = trunks & ~(1 << direction);
    int cell = terrain.cell(fromX, fromY);
    int x = fromX;
    int y = fromY;
    long g = fromG;
    int moves;
    do {
      cell += offset;
      x += dx;
      y += dy;
      g += stepCost;
      moves = rule.canonical(direction, terrain.openNeighbors(cell));
      if ((moves & forks) != 0 || cell == goalCell) {
        reach(search, origin, x, y, g, direction);
        return;
      }
      scanBranches(search, origin, x, y, g, moves & ~trunks);
    } while (Directions.has(moves, direction));
  }

  private void scanBranches(Search search, int origin, int x, int y, long g, int branches) {
    for (int rest = branches; rest != 0; rest &= rest - 1) {
      int direction = Directions.first(rest);
      int steps = scan(x, y, direction);
      if (steps != LineScanner.DEAD_END) {
        reach(
            search,
            origin,
            x + steps * Directions.dx(direction),
            y + steps * Directions.dy(direction),
            g + steps * straightCost,
            direction);
      }
    }
  }

  private int scan(int x, int y, int direction) {
    switch (direction) {
      case Directions.EAST:
        return rows.forward(y, x, y == goalY ? goalX : LineScanner.NO_GOAL);
      case Directions.WEST:
        return rows.backward(y, x, y == goalY ? goalX : LineScanner.NO_GOAL);
      case Directions.SOUTH:
        return columns.forward(x, y, x == goalX ? goalY : LineScanner.NO_GOAL);
      default:
        return columns.backward(x, y, x == goalX ? goalY : LineScanner.NO_GOAL);
    }
  }

  private void reach(Search search, int origin, int x, int y, long g, int arrival) {
    int cell = terrain.cell(x, y);
    if (search.reach(cell, x, y, g, arrival)) {
      origins[cell] = origin;
    }
  }

  @Override
  public void trace(Search search, int end, Route route) {
    int x = terrain.x(end);
    int y = terrain.y(end);
    route.add(x, y);
    for (int cell = end; search.arrival(cell) != Directions.NONE; cell = terrain.cell(x, y)) {
      int dx = (origins[cell] & 0xFFFF) - x;
      int dy = (origins[cell] >>> 16) - y;
      int trunkSteps = rule.hasDiagonals() ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dy);
      int trunk = Directions.of(rule.hasDiagonals() ? Integer.signum(dx) : 0, Integer.signum(dy));
      int branchSteps =
          Math.abs(dx - trunkSteps * Directions.dx(trunk)) + Math.abs(dy) - trunkSteps;
      route.extend(Directions.opposite(search.arrival(cell)), branchSteps);
      route.extend(trunk, trunkSteps);
      x += dx;
      y += dy;
    }
  }
}
