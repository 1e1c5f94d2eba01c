package io.github.tilepath.internal.jump;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.geometry.Ruler;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.RoutePricer;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.query.Outcome;
import io.github.tilepath.internal.query.Strategy;
import io.github.tilepath.internal.query.TargetSearch;
import io.github.tilepath.internal.query.Workspace;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;

/**
 * Jump point search (JPS), with a unit's callbacks applied lazily (Dellin and Srinivasa, ICAPS
 * 2016). Each <em>round</em> searches as if most cells had no callbacks, and then checks the path.
 * Where a callback forbids a step or raises its cost, the callbacks apply around that step in all
 * later rounds. Callbacks only raise costs, so a path that passes the check is the cheapest.
 */
public final class JumpStrategy implements Strategy {
  private static final int MOST_TARGETS = 256;
  private static final int MOST_TARGET_POSITIONS = 1 << 16;
  private static final int MOST_ROUNDS = 8;
  private static final int WEIGHT = 4;

  // With fewer open cells and denser jump points than these, one search by single steps beats
  // several rounds.
  private static final int FEWEST_CELLS_FOR_ROUNDS = 3000;
  private static final double MOST_DENSITY_FOR_ROUNDS = 0.2;

  /** Checking this many steps counts as one expansion. */
  private static final int STEPS_CHECKED = 16;

  /**
   * If the callbacks affect more than one step in this many, plus a few, they are too dense to
   * apply lazily.
   */
  private static final int DENSE = 8;

  private enum Stage {
    SEARCHING,

    /** The path is being checked, and all its steps so far are valid. */
    CHECKING,

    /**
     * Another round is needed. The rest of the path is checked to learn where else the callbacks
     * matter.
     */
    COLLECTING_CONFLICTS
  }

  private final Workspace workspace;
  private final Terrain terrain;
  private final Ruler ruler;
  private final UnitRules unit;
  private final JumpTables tables;
  private final JumpExpander expander;
  private final TargetSearch search;
  private final RoutePricer pricer;
  private final Route path = new Route();

  /** The positions at which the callbacks apply. */
  private final IntTable callbackCells = new IntTable();

  /**
   * Those positions and their neighbours, which are all the cells whose steps the callbacks can
   * change.
   */
  private final IntTable ruled = new IntTable();

  private Stage stage = Stage.SEARCHING;
  private int rounds;

  /** The index of the path's next step to check. */
  private int checked;

  /** The number of steps in this round's path that the callbacks forbid or make more expensive. */
  private int invalidSteps;

  /** A lower bound on the cost of any path through a cell that was edited during this round. */
  private long leastCostThroughEdits;

  public JumpStrategy(Workspace workspace) {
    this.workspace = workspace;
    terrain = workspace.terrain;
    unit = workspace.request.unit;
    ruler = new Ruler(terrain, workspace.moves);
    tables = new JumpTables(terrain, workspace.moves);
    expander = new JumpExpander(workspace.expanders, tables, ruled);
    search = new TargetSearch(workspace);

    pricer = new RoutePricer(terrain, workspace.moves);
  }

  /**
   * Whether JPS works on a board. That needs squares whose diagonals are shorter than two straight
   * steps.
   */
  public static boolean suits(Moves moves) {
    return !moves.isHex() && moves.longestStep() < 2 * Costs.STRAIGHT;
  }

  /** Whether JPS can serve the current request, on a board that it {@link #suits}. */
  public static boolean serves(Workspace workspace) {
    Goals targets = workspace.targets;
    return workspace.request.turnCost == 0
        && !workspace.request.unit.isLarge()
        && targets.spec().size() <= MOST_TARGETS
        && targets.haveBoxesWithin(MOST_TARGET_POSITIONS);
  }

  /**
   * The share of open cells that are jump points for a scan along a row. It rises with clutter and
   * with changes of cost.
   */
  public double jumpPointDensity() {
    clearTables();
    return tables.scanner(Directions.EAST).turnCount() / (terrain.openCellCount() + 1.0);
  }

  /** Updates the tables, and removes the forced stops of the last search. */
  private void clearTables() {
    tables.removeAddedStops();
    tables.catchUp(Deadline.NONE);
  }

  @Override
  public boolean catchUp(Deadline deadline) {
    return tables.catchUp(deadline);
  }

  @Override
  public boolean start() {
    Goals targets = workspace.targets;
    if (!serves(workspace)) {
      return false;
    }
    clearTables();
    if (unit.hasCallbacks() && workspace.isAutomatic && roundsAreSlower()) {
      return false;
    }
    for (int goal = 0; goal < targets.spec().size() && !targets.isOneCell(); goal++) {
      addStops(targets.left(goal), targets.top(goal), targets.boxWidth(), targets.boxHeight());
    }
    expander.setGoal(targets.spec().x(0), targets.spec().y(0));
    callbackCells.clear();
    ruled.clear();
    workspace.expanders.unit().set(unit);
    workspace.expanders.unit().askOnlyAbout(callbackCells);
    rounds = 0;
    startRound();
    return true;
  }

  private boolean roundsAreSlower() {
    return terrain.openCellCount() < FEWEST_CELLS_FOR_ROUNDS
        && jumpPointDensity() > MOST_DENSITY_FOR_ROUNDS;
  }

  /** Adds a rectangle of forced stops, and its copies across any seams. */
  private void addStops(int left, int top, int width, int height) {
    for (int lapsX = terrain.wrapsX() ? -1 : 0; lapsX <= (terrain.wrapsX() ? 1 : 0); lapsX++) {
      for (int lapsY = terrain.wrapsY() ? -1 : 0; lapsY <= (terrain.wrapsY() ? 1 : 0); lapsY++) {
        int x = left + lapsX * terrain.width();
        int y = top + lapsY * terrain.height();
        tables.addStops(x, y, x + width - 1, y + height - 1);
      }
    }
  }

  private void startRound() {
    rounds++;
    leastCostThroughEdits = Costs.INFINITE;
    stage = Stage.SEARCHING;
    search.start(expander, workspace.request.costLimit, false);
  }

  @Override
  public Outcome advance(Meter meter) {
    while (true) {
      Outcome outcome = advanceRound(meter);
      if (outcome == Outcome.PAUSED || outcome == Outcome.GAVE_UP || holds(outcome)) {
        return outcome;
      }
      if (rounds == MOST_ROUNDS) {
        return Outcome.GAVE_UP;
      }
      startRound();
    }
  }

  /**
   * Whether a round's result is final, given the unit's callbacks and any edits during the round.
   */
  private boolean holds(Outcome outcome) {
    return outcome == Outcome.FOUND
        ? stage != Stage.COLLECTING_CONFLICTS && search.totalCost() < leastCostThroughEdits
        : leastCostThroughEdits == Costs.INFINITE;
  }

  private Outcome advanceRound(Meter meter) {
    if (stage == Stage.SEARCHING) {
      Outcome outcome = search.advance(meter);
      if (outcome != Outcome.FOUND || !unit.hasCallbacks()) {
        return outcome;
      }
      path.reset(PathStatus.FOUND, 0);
      search.trace(path);
      stage = Stage.CHECKING;
      checked = 1;
      invalidSteps = 0;
    }
    while (checked < path.size()) {
      if (!meter.tryCharge()) {
        return Outcome.PAUSED;
      }
      for (int i = 0; i < STEPS_CHECKED && checked < path.size(); i++) {
        checkStep();
      }
      if (invalidSteps > DENSE + path.size() / DENSE) {
        return Outcome.GAVE_UP;
      }
    }
    return Outcome.FOUND;
  }

  @Override
  public int weight() {
    return WEIGHT;
  }

  /**
   * Jumps leave no record of the cells that they scan. The round therefore continues, and its
   * result counts only if every path through the edited cells would cost more.
   */
  @Override
  public boolean dependsOn(int left, int top, int right, int bottom) {
    leastCostThroughEdits =
        Math.min(leastCostThroughEdits, leastCostThrough(left, top, right, bottom));
    // The check of a path must not meet a step that an edit has closed.
    return stage != Stage.SEARCHING && leastCostThroughEdits <= path.cost();
  }

  private long leastCostThrough(int left, int top, int right, int bottom) {
    if (terrain.hasLinkOrSeam() || !workspace.heuristic.isAdmissible()) {
      return 0;
    }
    int x = workspace.request.startX;
    int y = workspace.request.startY;
    return terrain.lowestCost()
        * (ruler.walk(left, top, right, bottom, x, y, x, y)
            + workspace.targets.minWalk(left, top, right, bottom));
  }

  @Override
  public void resumeAfterEdits() {
    tables.catchUp(Deadline.NONE);
    search.resumeAfterEdits();
  }

  private void checkStep() {
    if (!holds(checked)) {
      invalidSteps++;
      stage = Stage.COLLECTING_CONFLICTS;
      applyCallbacksAround(path.x(checked), path.y(checked));
    }
    checked++;
  }

  private void applyCallbacksAround(int x, int y) {
    applyCallbacksAt(terrain.cell(x, y));
    // The step may have cut the corner of an avoided cell, and the next path would meet the avoided
    // cells beside it.
    for (int direction = 0; direction < Directions.COUNT; direction++) {
      int cell = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (cell != Lattice.NO_CELL
          && terrain.isOpen(cell)
          && unit.avoids(terrain, terrain.x(cell), terrain.y(cell))) {
        applyCallbacksAt(cell);
      }
    }
  }

  /** Whether the step to an index of the path costs under the rules what it did in the search. */
  private boolean holds(int index) {
    return (!path.isLink(index)
            && !unit.mayAlter(
                terrain, path.x(index - 1), path.y(index - 1), path.x(index), path.y(index)))
        || pricer.price(unit, path, index) == path.costAt(index) - path.costAt(index - 1);
  }

  private void applyCallbacksAt(int cell) {
    if (callbackCells.contains(cell)) {
      return;
    }
    callbackCells.put(cell, 0);
    int x = terrain.x(cell);
    int y = terrain.y(cell);
    tables.addStops(x - 1, y - 1, x + 1, y + 1);
    for (int direction = 0; direction <= Directions.NONE; direction++) {
      int near = terrain.cellAt(x + Directions.dx(direction), y + Directions.dy(direction));
      if (near != Lattice.NO_CELL) {
        ruled.put(near, 0);
      }
    }
  }

  @Override
  public boolean followsCallbacks() {
    return rounds > 1;
  }

  @Override
  public void trace(Route route) {
    if (stage == Stage.SEARCHING) {
      search.trace(route);
    } else {
      route.copyCells(path);
    }
  }

  @Override
  public void forEachExplored(AreaVisitor visitor) {
    search.forEachExplored(visitor);
  }
}
