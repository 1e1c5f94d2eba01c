package io.github.tilepath.fast;

import io.github.tilepath.internal.BitLines;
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
  // A jump may stop anywhere, to go on if the search comes back to it (Sturtevant and Rabin, IJCAI
  // 2016). Stopping this far past any use keeps a short query from scanning a whole open map.
  private static final int TRUNK_SLACK = 12;
  private static final int BRANCH_SLACK = 64;

  /** The corners along 64 cells from which jumping does not pay. */
  private static final int CLUTTER = 14;

  private final Terrain terrain;
  private final BitLines rows;
  private final MoveRule rule;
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
  private int branchLimit;

  JumpExpander(Terrain terrain, MoveRule rule) {
    this.terrain = terrain;
    this.rule = rule;
    rows = terrain.rows();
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
  }

  @Override
  public int typicalSteps() {
    return 8;
  }

  @Override
  public void expand(Search search, int cell, int x, int y, long g, int arrival) {

    int origin = y << 16 | x;
    int moves = rule.canonical(arrival, terrain.openNeighbors(cell));
    if (isCluttered(x, y)) {
      for (; moves != 0; moves &= moves - 1) {
        int direction = Directions.first(moves);
        search.reach(
            cell + terrain.offset(direction),
            x + Directions.dx(direction),
            y + Directions.dy(direction),
            g + Directions.length(direction) * cellCost,
            direction);
      }
      return;
    }
    branchLimit = BRANCH_SLACK + 4 * Math.max(Math.abs(goalX - x), Math.abs(goalY - y));
    for (int rest = moves & ~trunks; rest != 0; rest &= rest - 1) {
      scanBranch(search, origin, x, y, g, scanners[Directions.first(rest)]);
    }
    for (int rest = moves & trunks; rest != 0; rest &= rest - 1) {
      followTrunk(search, origin, x, y, g, Directions.first(rest));
    }
  }

  /**
   * Whether walls have so many corners here that single steps are cheaper than such short jumps.
   */
  private boolean isCluttered(int x, int y) {
    int index = rows.index(y, x);
    long above = rows.word(index) ^ rows.word(index - rows.wordsPerLine());
    long below = rows.word(index) ^ rows.word(index + rows.wordsPerLine());
    return Math.min(Long.bitCount(above ^ above << 1), Long.bitCount(below ^ below << 1))
        >= CLUTTER;
  }

  private void followTrunk(
      Search search, int origin, int fromX, int fromY, long fromG, int direction) {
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
        TRUNK_SLACK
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
      // Labelling the trunk keeps later jumps from scanning the same branches again.
      if (!search.pass(cell, g, direction | Search.FROM_AFAR)) {
        return;
      }
      origins[cell] = origin;
      // Scanning into a wall is cheaper than a test that the processor cannot predict.
      scanBranch(search, origin, x, y, g, oneBranch);
      scanBranch(search, origin, x, y, g, otherBranch);
    } while (Directions.has(moves, direction));
  }

  private void scanBranch(Search search, int origin, int x, int y, long g, LineScanner branch) {
    int steps = branch.scan(x, y, branchLimit);
    if (steps != LineScanner.DEAD_END) {
      int direction = branch.direction;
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
