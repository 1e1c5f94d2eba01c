package io.github.tilepath.internal.graph;

import io.github.tilepath.CellPredicate;
import io.github.tilepath.StepCost;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import io.github.tilepath.internal.util.IntTable;
import org.jspecify.annotations.Nullable;

/**
 * The movement rules of one unit: its size, the cells that it avoids, and its step costs. A
 * <em>position</em> is the lowest cell of the unit's footprint.
 */
public final class UnitRules {
  private int width = 1;
  private int height = 1;
  private @Nullable CellPredicate avoided;
  private @Nullable StepCost stepCost;

  /** If not null, the callbacks apply only to these positions. */
  private @Nullable IntTable asked;

  private boolean passesWalls;

  /** Copies the size and the callbacks of another unit. The callbacks then apply everywhere. */
  public void set(UnitRules other) {
    setSize(other.width, other.height);
    avoided = other.avoided;
    stepCost = other.stepCost;
    asked = null;
    passesWalls = false;
  }

  public void setSize(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public void setAvoided(@Nullable CellPredicate avoided) {
    this.avoided = avoided;
  }

  public void setStepCost(@Nullable StepCost stepCost) {
    this.stepCost = stepCost;
  }

  /**
   * From now on, applies the callbacks only to steps into these positions. JPS uses this to apply
   * them lazily.
   */
  public void askOnlyAbout(IntTable positions) {
    asked = positions;
  }

  /**
   * Lets the unit walk through blocked and avoided cells, but not through edges. The unit then
   * takes no links.
   */
  public void setPassesWalls(boolean passesWalls) {
    this.passesWalls = passesWalls;
  }

  public boolean passesWalls() {
    return passesWalls;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The number of columns that the unit covers on the original grid, if the terrain is a view. */
  public int width(Terrain terrain) {
    return Lattice.combined(terrain.footprintWidth(), width);
  }

  public int height(Terrain terrain) {
    return Lattice.combined(terrain.footprintHeight(), height);
  }

  public boolean isLarge() {
    return width > 1 || height > 1;
  }

  public boolean hasAvoidedCells() {
    return avoided != null;
  }

  public boolean hasStepCosts() {
    return stepCost != null;
  }

  public boolean hasCallbacks() {
    return avoided != null || stepCost != null;
  }

  /** Whether the unit has no rules of its own. */
  public boolean isPlain() {
    return !isLarge() && !hasCallbacks() && !passesWalls;
  }

  /**
   * Returns the cost of the footprint's most expensive cell, or {@link Costs#CLOSED} if the unit
   * does not fit. The position may lie off the grid, or across a seam.
   */
  public int positionCost(Terrain terrain, Moves moves, int x, int y) {
    int column = terrain.wrapX(x);
    int row = terrain.wrapY(y);
    if (!terrain.contains(column, row) || !(passesWalls || terrain.isOpen(column, row))) {
      return Costs.CLOSED;
    }
    if (passesWalls) {
      return footprintCost(terrain, column, row);
    }
    int cost =
        isLarge() ? footprintCost(terrain, column, row) : terrain.cost(terrain.cell(column, row));
    return cost == Costs.CLOSED
            || isAstride(terrain, moves, column, row)
            || avoids(terrain, column, row)
        ? Costs.CLOSED
        : cost;
  }

  private boolean isAstride(Terrain terrain, Moves moves, int x, int y) {
    return !terrain.edges().isEmpty()
        && (isLarge() || terrain.hasFootprint())
        && EdgeRule.isAstride(terrain.edges(), moves, x, y, width(terrain), height(terrain));
  }

  private int footprintCost(Terrain terrain, int x, int y) {
    if (width(terrain) > terrain.width() || height(terrain) > terrain.height()) {
      return Costs.CLOSED;
    }
    int highest = 0;
    for (int row = y; row < y + height; row++) {
      int cellY = terrain.wrapY(row);
      for (int column = x; column < x + width; column++) {
        int cellX = terrain.wrapX(column);
        boolean onGrid = terrain.contains(cellX, cellY);
        if (!passesWalls && !(onGrid && terrain.isOpen(cellX, cellY))) {
          return Costs.CLOSED;
        }
        highest = onGrid ? Math.max(highest, terrain.cost(terrain.cell(cellX, cellY))) : highest;
      }
    }
    return highest;
  }

  /** Whether the footprint at a position of the grid covers an avoided cell. */
  public boolean avoids(Terrain terrain, int x, int y) {
    CellPredicate cells = avoided;
    if (cells == null || !isAsked(terrain, x, y)) {
      return false;
    }
    return (isLarge() || terrain.hasFootprint())
        ? coversAny(terrain, x, y, cells)
        : cells.test(x, y);
  }

  /**
   * Whether the callbacks may affect a step between two positions of the grid. Only a false result
   * is certain. This test is much faster than pricing the step.
   */
  public boolean mayAlter(Terrain terrain, int x, int y, int toX, int toY) {
    return hasStepCosts()
        || avoids(terrain, toX, toY)
        || (x != toX && y != toY && (avoids(terrain, x, toY) || avoids(terrain, toX, y)));
  }

  private boolean coversAny(Terrain terrain, int x, int y, CellPredicate cells) {
    int columns = width(terrain);
    int rows = height(terrain);
    for (int row = y; row < y + rows; row++) {
      for (int column = x; column < x + columns; column++) {
        int cellX = terrain.wrapX(column);
        int cellY = terrain.wrapY(row);
        // The edited copy of a view can have an open position that reaches off the grid.
        if (terrain.contains(cellX, cellY) && cells.test(cellX, cellY)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isAsked(Terrain terrain, int x, int y) {
    return asked == null || asked.contains(terrain.cell(x, y));
  }

  public boolean fits(Terrain terrain, Moves moves, int x, int y) {
    return positionCost(terrain, moves, x, y) != Costs.CLOSED;
  }

  /**
   * Applies the step cost callback to a step between two cells of the grid, given the cost of the
   * position or link that the step enters. Returns the new cell cost, or {@link Costs#CLOSED} if
   * the step is forbidden.
   */
  public int stepCost(Terrain terrain, int fromX, int fromY, int toX, int toY, int positionCost) {
    StepCost costs = stepCost;
    if (costs == null || !isAsked(terrain, toX, toY)) {
      return positionCost;
    }
    double cellCost = Costs.cellCost(positionCost);
    double cost = costs.cost(fromX, fromY, toX, toY, cellCost);
    if (cost == StepCost.FORBIDDEN) {
      return Costs.CLOSED;
    }
    // The cost is rounded first, so that floating-point noise just outside the range is no error.
    if (!Costs.isCellCost(cost) || Costs.hundredths(cost) < positionCost) {
      throw Checks.badValue(
          "the step cost from (%d, %d) to (%d, %d) is %s but must be from the cell's cost, %s,"
              + " to %s, or StepCost.FORBIDDEN",
          fromX, fromY, toX, toY, cost, cellCost, Costs.MAX_CELL_COST);
    }
    return Costs.hundredths(cost);
  }

  /**
   * Returns the cell cost of a step, or {@link Costs#CLOSED} if it is forbidden or the unit does
   * not fit. Either end may lie across a seam.
   */
  public int stepCost(Terrain terrain, Moves moves, int fromX, int fromY, int toX, int toY) {
    int cost = positionCost(terrain, moves, toX, toY);
    if (cost == Costs.CLOSED || stepCost == null) {
      return cost;
    }
    int x = terrain.wrapX(fromX);
    int y = terrain.wrapY(fromY);
    return stepCost(terrain, x, y, terrain.wrapX(toX), terrain.wrapY(toY), cost);
  }

  /**
   * Returns the steps from a cell that the grid allows. The unit's own rules may still forbid some.
   */
  public int candidateSteps(Terrain terrain, Moves moves, int x, int y) {
    if (!passesWalls) {
      return Steps.out(terrain, moves, terrain.cell(x, y));
    }
    return moves.legal(
        moves.phase(x, y),
        Directions.staying(
            x == 0 && !terrain.wrapsX(),
            y == 0 && !terrain.wrapsY(),
            x == terrain.width() - 1 && !terrain.wrapsX(),
            y == terrain.height() - 1 && !terrain.wrapsY()));
  }

  /** Returns the directions from which the grid allows a step into a cell where the unit fits. */
  public int candidateStepsIn(Terrain terrain, Moves moves, int x, int y) {
    return passesWalls
        ? candidateSteps(terrain, moves, x, y)
        : Steps.in(terrain, moves, terrain.cell(x, y));
  }

  /**
   * Returns the full cost of one step under all the rules, or {@link Costs#INFINITE} if it is
   * illegal.
   */
  public long price(Terrain terrain, Moves moves, int x, int y, int direction) {
    if (!Directions.has(candidateSteps(terrain, moves, x, y), direction)) {
      return Costs.INFINITE;
    }
    return priceOfCandidate(terrain, moves, terrain.cell(x, y), direction);
  }

  /**
   * Returns the direction of the cheapest legal step between two cells, or {@link Directions#NONE}.
   * A narrow grid that wraps may have several such steps.
   */
  public int cheapestStep(Terrain terrain, Moves moves, int from, int to) {
    int best = Directions.NONE;
    long least = Costs.INFINITE;
    for (int rest = terrain.directionsBetween(from, to); rest != 0; rest &= rest - 1) {
      long price = price(terrain, moves, terrain.x(from), terrain.y(from), Directions.first(rest));
      best = price < least ? Directions.first(rest) : best;
      least = Math.min(least, price);
    }
    return best;
  }

  /**
   * Works like {@link #price}, for a step that is known to be among the {@link #candidateSteps}.
   */
  public long priceOfCandidate(Terrain terrain, Moves moves, int cell, int direction) {
    if (isPlain()) {
      return Steps.cost(terrain, moves, cell, direction);
    }
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    int toX = x + Directions.dx(direction);
    int toY = y + Directions.dy(direction);
    boolean nearBarriers = meetsBarriers(terrain, moves, cell);
    boolean testsCorner = isLarge() || hasAvoidedCells() || nearBarriers;
    int openSides = testsCorner ? openSides(terrain, moves, x, y, direction) : EdgeRule.BOTH_SIDES;
    if (openSides != EdgeRule.BOTH_SIDES && !EdgeRule.passesCorner(moves, true, true, openSides)) {
      return Costs.INFINITE;
    }
    int toll = nearBarriers ? toll(terrain, moves, x, y, direction, openSides) : 0;
    int cost = toll == EdgeRule.BARRED ? Costs.CLOSED : stepCost(terrain, moves, x, y, toX, toY);
    return cost == Costs.CLOSED
        ? Costs.INFINITE
        : cost * moves.length(direction) + (long) toll * Costs.STRAIGHT;
  }

  /** Returns the {@link EdgeRule#toll} of a step for this unit. */
  public int toll(Terrain terrain, Moves moves, int x, int y, int direction, int openSides) {
    int columns = Math.min(width(terrain), terrain.width());
    int rows = Math.min(height(terrain), terrain.height());
    return EdgeRule.toll(terrain.edges(), moves, x, y, columns, rows, direction, openSides);
  }

  /**
   * Returns the sides of a diagonal step that count as open for the corner rule. For any other
   * step, both do.
   */
  public int openSides(Terrain terrain, Moves moves, int x, int y, int direction) {
    if (!Directions.isDiagonal(direction) || moves.squeezes()) {
      return EdgeRule.BOTH_SIDES;
    }
    return EdgeRule.sides(
        isOpenForCorner(terrain, moves, x + Directions.dx(direction), y),
        isOpenForCorner(terrain, moves, x, y + Directions.dy(direction)));
  }

  /** Whether a position counts as open for the corner rule. */
  public boolean isOpenForCorner(Terrain terrain, Moves moves, int x, int y) {
    if (!fits(terrain, moves, x, y)) {
      return false;
    }
    for (int row = y; terrain.hasBarriers() && !passesWalls && row < y + height; row++) {
      for (int column = x; column < x + width; column++) {
        if (terrain.isBreakable(terrain.cellAt(column, row))) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Whether barriers may affect this unit's steps from a position in a way that the open neighbours
   * do not show.
   */
  public boolean meetsBarriers(Terrain terrain, Moves moves, int cell) {
    if (!terrain.hasBarriers() || !(isLarge() || passesWalls)) {
      return Steps.meetsBarriers(terrain, moves, cell);
    }
    int left = terrain.x(cell);
    int top = terrain.y(cell);
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        if (!terrain.contains(x, y) || !terrain.isClearOfBarriers(terrain.cell(x, y))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns the full cost of the link between two cells, or {@link Costs#INFINITE}. The callbacks
   * always apply to links, even after {@link #askOnlyAbout}, because the heuristic has priced links
   * with them.
   */
  public long priceOfLink(Terrain terrain, Moves moves, int from, int to) {
    IntTable relaxed = asked;
    asked = null;
    int x = terrain.x(to);
    int y = terrain.y(to);
    int cost = passesWalls ? Costs.CLOSED : terrain.linksOut().cost(from, to);
    boolean isOpen = cost != Costs.CLOSED && fits(terrain, moves, x, y);
    cost = isOpen ? stepCost(terrain, terrain.x(from), terrain.y(from), x, y, cost) : Costs.CLOSED;
    asked = relaxed;
    return cost == Costs.CLOSED ? Costs.INFINITE : (long) cost * Costs.STRAIGHT;
  }
}
