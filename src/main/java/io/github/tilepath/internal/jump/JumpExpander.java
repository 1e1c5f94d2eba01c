package io.github.tilepath.internal.jump;

import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.GridExpander;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.util.IntTable;

/**
 * Generates jump points as successors, as in JPS (Harabor and Grastien, AAAI 2011). A canonical
 * path first follows a <em>trunk</em>, which is diagonal, or vertical if there are no diagonals. It
 * then turns onto a straight <em>branch</em>. A jump follows a trunk and scans each branch, so only
 * the cells with a forced neighbour are queued.
 *
 * <p>Jumps cross only level ground, and end where the cost changes (Carlson, Moghadam, Harabor,
 * Stuckey and Ebrahimi, "Optimal Pathfinding on Weighted Grid Maps", 2023). From there the search
 * takes single steps.
 */
final class JumpExpander extends CellExpander {
  // A jump may stop anywhere, and continue when that cell is expanded (Sturtevant and Rabin, IJCAI
  // 2016). A trunk stops this many steps past the goal's row or column, which keeps a short query
  // from scanning a whole open map.
  private static final int TRUNK_SLACK = 20;

  /** This bit of an arrival says that the cell was reached by a jump, whose origin is stored. */
  private static final int JUMPED = 0x10;

  private final JumpTables tables;
  private final GridExpander stepper;
  private final CellExpander underRules;

  /** The forced stops at which the unit's callbacks apply. */
  private final IntTable ruled;

  /** The directions in which a jump follows a trunk. */
  private final int trunks;

  /**
   * For each cell that was jumped to, where the jump began. Each has y in its high 16 bits and x in
   * its low 16 bits.
   */
  private final int[] origins;

  private int goalX;
  private int goalY;
  private int goalCell;
  private boolean hasForcedStops;

  JumpExpander(Expanders expanders, JumpTables tables, IntTable ruled) {
    super(expanders.plain(), expanders.unit());
    this.tables = tables;
    this.ruled = ruled;
    stepper = expanders.plain();
    underRules = expanders.unpruned();
    origins = new int[terrain.cellSlots()];
    int set = 0;
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      set |= moves.isTrunk(direction) ? 1 << direction : 0;
    }
    trunks = set;
  }

  /** Sets the cell that jumps head for and never pass. */
  void setGoal(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
    goalCell = terrain.cell(goalX, goalY);
    for (int direction = 0; direction < Directions.STRAIGHT_COUNT; direction++) {
      tables.scanner(direction).setGoal(goalX, goalY);
    }
  }

  @Override
  public void prepare() {
    hasForcedStops = tables.hasForcedStops();

    stepper.prepare();
    if (ruled.size() > 0) {
      stepper.forbidRuns();
    }
  }

  @Override
  protected long keySpan() {
    return super.keySpan() * (terrain.lowestCommonCost() == terrain.highestCost() ? 8 : 2);
  }

  @Override
  public void seed(int cell, long g) {
    stepper.seed(cell, g);
  }

  @Override
  public void expand(int cell, long g, int markedArrival) {
    int arrival = markedArrival & STEP;
    int y = terrain.y(cell);
    int x = cell - terrain.cell(0, y);
    // A blocked start is never a forced stop, but may still not be level.
    if ((hasForcedStops && tables.isForcedStop(x, y))
        || (arrival == Directions.NONE && !terrain.isLevel(moves, cell))) {
      boolean obeysRules =
          (ruled.size() > 0 && ruled.contains(cell))
              || (unit.hasCallbacks() && terrain.hasLinkOrSeam(cell));
      (obeysRules ? underRules : stepper).expand(cell, g, arrival);
    } else if (tables.isCluttered(x, y)) {
      stepper.expand(cell, g, arrival);
    } else {
      jump(cell, x, y, g, arrival);
    }
  }

  private void jump(int cell, int x, int y, long g, int arrival) {
    int origin = y << 16 | x;
    long cellCost = terrain.cost(cell);
    int steps = moves.canonical(0, arrival, terrain.openNeighbors(cell));
    for (int rest = steps & ~trunks; rest != 0; rest &= rest - 1) {
      LineScanner scanner = tables.scanner(Directions.first(rest));
      int found = scanner.scan(scanner.line(x, y), scanner.position(x, y));
      branch(origin, x, y, g, cellCost, scanner.direction, found);
    }
    // A short query is often over after its first jump.
    int slack = arrival == Directions.NONE ? 1 : TRUNK_SLACK;
    for (int rest = steps & trunks; rest != 0; rest &= rest - 1) {
      followTrunk(x, y, g, cellCost, Directions.first(rest), slack);
    }
  }

  private void followTrunk(
      int fromX, int fromY, long fromG, long cellCost, int direction, int slack) {
    int origin = fromY << 16 | fromX;
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    int offset = terrain.offset(direction);
    long stepCost = moves.length(direction) * cellCost;
    LineScanner oneBranch = tables.scanner(dx == 0 ? Directions.EAST : Directions.of(dx, 0));
    LineScanner otherBranch = tables.scanner(dx == 0 ? Directions.WEST : Directions.of(0, dy));
    int forks = trunks & ~(1 << direction);
    int cell = terrain.cell(fromX, fromY);
    int x = fromX;
    int y = fromY;
    long g = fromG;
    int toGoalLine = dx == 0 ? (goalY - y) * dy : Math.min((goalX - x) * dx, (goalY - y) * dy);
    int left = slack + Math.max(0, toGoalLine);
    int steps;
    do {
      cell += offset;
      x += dx;
      y += dy;
      g += stepCost;
      steps = moves.canonical(0, direction, terrain.openNeighbors(cell));
      if ((steps & forks) != 0
          || cell == goalCell
          || --left == 0
          || (hasForcedStops && tables.isForcedStop(x, y))) {
        addJumpPoint(origin, x, y, g, direction);
        return;
      }
      int one = oneBranch.scan(y, x);
      int other = dx == 0 ? otherBranch.scan(y, x) : otherBranch.scan(x, y);
      if (one != LineScanner.DEAD_END || other != LineScanner.DEAD_END) {
        // Closing the trunk's cell keeps later jumps from following the same branches again.
        if (!search.closeDirectly(cell, g, direction | JUMPED)) {
          return;
        }
        origins[cell] = origin;
        branch(origin, x, y, g, cellCost, oneBranch.direction, one);
        branch(origin, x, y, g, cellCost, otherBranch.direction, other);
      }
    } while (Directions.has(steps, direction));
  }

  private void branch(int origin, int x, int y, long g, long cellCost, int direction, int steps) {
    if (steps != LineScanner.DEAD_END) {
      int toX = x + steps * Directions.dx(direction);
      int toY = y + steps * Directions.dy(direction);
      addJumpPoint(origin, toX, toY, g + steps * cellCost * Costs.STRAIGHT, direction);
    }
  }

  private void addJumpPoint(int origin, int x, int y, long g, int arrival) {
    int cell = terrain.cell(x, y);
    if (relax(cell, x, y, g, arrival | JUMPED)) {
      origins[cell] = origin;
    }
  }

  @Override
  protected int traceBack(int cell, Route route) {
    int arrival = search.arrival(cell);
    if ((arrival & JUMPED) == 0) {
      return super.traceBack(cell, route);
    }
    int originX = origins[cell] & 0xFFFF;
    int originY = origins[cell] >>> 16;
    int dx = originX - terrain.x(cell);
    int dy = originY - terrain.y(cell);
    int trunkSteps = moves.hasDiagonals() ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dy);
    int trunk = Directions.of(moves.hasDiagonals() ? Integer.signum(dx) : 0, Integer.signum(dy));
    int branchSteps = Math.abs(dx - trunkSteps * Directions.dx(trunk)) + Math.abs(dy) - trunkSteps;
    long cellCost = terrain.cost(cell);
    route.prependSteps(Directions.opposite(arrival & STEP), branchSteps, cellCost * Costs.STRAIGHT);
    route.prependSteps(trunk, trunkSteps, cellCost * moves.length(trunk));
    return terrain.cell(originX, originY);
  }
}
