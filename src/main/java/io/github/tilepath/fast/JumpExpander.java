package io.github.tilepath.fast;

import io.github.tilepath.internal.BitLines;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Directions;
import io.github.tilepath.internal.GridExpander;
import io.github.tilepath.internal.Jumper;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Route;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;
import io.github.tilepath.internal.Travel;

/**
 * Jump points as successors (Harabor and Grastien, AAAI 2011). Canonical paths form trunks, which
 * run diagonally (with four neighbours, vertically), and straight branches off them. A jump follows
 * a trunk and scans each branch, so only the cells where a path turns round a wall are queued.
 */
final class JumpExpander implements Jumper {
  // A jump may stop anywhere, to go on if the search comes back to it (Sturtevant and Rabin, IJCAI
  // 2016). Stopping this far past any use keeps a short query from scanning a whole open map.
  private static final int TRUNK_SLACK = 12;

  /** The corners along 64 cells from which jumping does not pay. */
  private static final int CLUTTER = 14;

  private final Terrain terrain;
  private final BitLines rows;
  private final MoveRule rule;
  private final GridExpander inClutter;
  private final LineScanner[] scanners = new LineScanner[Directions.STRAIGHT_COUNT];

  /** The directions in which a jump follows a trunk. */
  private final int trunks;

  /**
   * For each cell that was jumped to, where the jump began, as y in the high half and x in the low.
   */
  private final int[] origins;

  private int goalX;
  private int goalY;
  private int goalCell;
  private long cellCost;

  JumpExpander(Terrain terrain, MoveRule rule) {
    this.terrain = terrain;
    this.rule = rule;
    rows = terrain.rows();
    inClutter = new GridExpander(terrain, rule, Travel.OUTWARD);
    for (int direction = 0; direction < scanners.length; direction++) {
      scanners[direction] = new LineScanner(terrain, rule, direction);
    }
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
    for (LineScanner scanner : scanners) {
      scanner.aim(goalX, goalY);
    }
    cellCost = terrain.lowestCost();
    inClutter.prepare();
  }

  @Override
  public int typicalSteps() {
    return 8;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {
    if (isCluttered(x, y)) {
      inClutter.expand(search, cell, x, y, g, arrival);
      return;
    }
    int origin = y << 16 | x;
    int moves = rule.canonical(arrival, terrain.openNeighbors(cell));
    for (int rest = moves & ~trunks; rest != 0; rest &= rest - 1) {
      LineScanner scanner = scanners[Directions.first(rest)];
      int steps = scanner.scan(scanner.line(x, y), scanner.position(x, y));
      branch(search, origin, x, y, g, scanner.direction, steps);
    }
    // A short query is often over after its first jump.
    int slack = arrival == Directions.NONE ? 1 : TRUNK_SLACK;
    for (int rest = moves & trunks; rest != 0; rest &= rest - 1) {
      followTrunk(search, origin, x, y, g, Directions.first(rest), slack);
    }
  }

  /**
   * Whether walls have so many corners here that single steps are cheaper than such short jumps.
   */
  private boolean isCluttered(int x, int y) {
    long above = rows.word(y, x) ^ rows.word(y - 1, x);
    long below = rows.word(y, x) ^ rows.word(y + 1, x);
    return Math.min(Long.bitCount(above ^ above << 1), Long.bitCount(below ^ below << 1))
        >= CLUTTER;
  }

  private void followTrunk(
      Search search, int origin, int fromX, int fromY, long fromG, int direction, int slack) {
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    int offset = terrain.offset(direction);
    long stepCost = Directions.length(direction) * cellCost;
    LineScanner oneBranch = scanners[dx == 0 ? Directions.EAST : Directions.of(dx, 0)];
    LineScanner otherBranch = scanners[dx == 0 ? Directions.WEST : Directions.of(0, dy)];
    int forks = trunks & ~(1 << direction);
    int cell = terrain.cell(fromX, fromY);
    int x = fromX;
    int y = fromY;
    long g = fromG;
    int left =
        slack
            + Math.max(
                0, dx == 0 ? (goalY - y) * dy : Math.min((goalX - x) * dx, (goalY - y) * dy));
    int moves;
    do {
      cell += offset;
      x += dx;
      y += dy;
      g += stepCost;
      moves = rule.canonical(direction, terrain.openNeighbors(cell));
      if ((moves & forks) != 0 || cell == goalCell || --left == 0) {
        reach(search, origin, x, y, g, direction);
        return;
      }
      int one = oneBranch.scan(y, x);
      int other = dx == 0 ? otherBranch.scan(y, x) : otherBranch.scan(x, y);
      if (one != LineScanner.DEAD_END || other != LineScanner.DEAD_END) {
        // Labelling the trunk keeps later jumps from following the same branches again.
        if (!search.pass(cell, g, direction | Search.FROM_AFAR)) {
          return;
        }
        origins[cell] = origin;
        branch(search, origin, x, y, g, oneBranch.direction, one);
        branch(search, origin, x, y, g, otherBranch.direction, other);
      }
    } while (Directions.has(moves, direction));
  }

  private void branch(Search search, int origin, int x, int y, long g, int direction, int steps) {
    if (steps != LineScanner.DEAD_END) {
      reach(
          search,
          origin,
          x + steps * Directions.dx(direction),
          y + steps * Directions.dy(direction),
          g + steps * cellCost * Costs.STRAIGHT,
          direction);
    }
  }

  private void reach(Search search, int origin, int x, int y, long g, int arrival) {
    int cell = terrain.cell(x, y);
    if (search.reach(cell, x, y, g, arrival | Search.FROM_AFAR)) {
      origins[cell] = origin;
    }
  }

  @Override
  public void trace(Search search, int end, Route route) {
    int x = terrain.x(end);
    int y = terrain.y(end);
    route.add(x, y);
    for (int cell = end; search.arrival(cell) != Directions.NONE; cell = terrain.cell(x, y)) {
      boolean jumped = search.isFromAfar(cell);
      int dx = jumped ? (origins[cell] & 0xFFFF) - x : -Directions.dx(search.arrival(cell));
      int dy = jumped ? (origins[cell] >>> 16) - y : -Directions.dy(search.arrival(cell));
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
