package io.github.tilepath.field;

import io.github.tilepath.PathStatus;
import io.github.tilepath.StepCost;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.SearchDirection;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.heuristic.GoalSpec;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * The cost from every cell to the goals of a query, and the next step from each. Dijkstra's
 * algorithm finds the costs by searching backward from all the goals at once.
 */
final class CostField {
  /** A square with at most this side is not split further, but seeded cell by cell. */
  private static final int LEAF_SIDE = 8;

  final Terrain terrain;
  final Moves moves;
  final Request request = new Request();
  final Goals goals;
  final Expanders expanders;
  final Search search;
  private final TieBreaker tieBreaker;
  private final Search.Watcher reachedCells = this::noteReached;

  /** One cell that only the cost limit keeps out of the field, or {@link Search#NO_STATE}. */
  int overLimit;

  /**
   * Whether the goals and the step costs depend on nothing but nearby cells, and on no callback.
   * Such a field can be repaired after an edit. It derives each next step from the costs when that
   * step is read, so the order of the search makes no difference.
   */
  boolean isRepairable;

  /** False if the seeds are not the query's goals, as in a flee field. */
  private boolean leadsToGoals;

  /** Whether a tie goes to the step that points most nearly at a goal. */
  private boolean prefersStraight;

  // The range of cell numbers that the search has reached. Only storeBestSteps needs it.
  private int firstReached;
  private int lastReached;

  CostField(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    goals = new Goals(terrain, moves, request.unit);
    expanders =
        new Expanders(
            terrain, moves, SearchDirection.BACKWARD, HeuristicEvaluator.zero(terrain, moves));
    search = expanders.plain().search();
    tieBreaker = new TieBreaker(terrain, moves, goals);
  }

  void compute() {
    begin();
    prefersStraight =
        request.isStraightOn(moves) && goals.areLocal() && request.goals.cells == null;
    if (prefersStraight) {
      goals.sort();
    }
    boolean storesSteps = prefersStraight && !isRepairable;
    if (storesSteps) {
      firstReached = terrain.cellSlots();
      lastReached = 0;
      search.watch(reachedCells);
    }
    finish();
    if (storesSteps) {
      storeBestSteps();
    }
  }

  /** Seeds the search with the query's goals. {@link #finish} then runs the search. */
  void begin() {
    goals.load(request.goals);
    leadsToGoals = true;
    isRepairable = !request.unit.hasCallbacks() && goals.areFixed();
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    CellExpander expander = goals.hasExtras() ? expanders.fastest() : expanders.beginFlood();
    if (goals.hasExtras()) {
      expander.begin();
    }
    search.limitCost(request.costLimit, false);
    GoalSpec spec = goals.spec();
    if (goals.areLocal() && !spec.hasRange()) {
      for (int goal = 0; goal < spec.size(); goal++) {
        seed(expander, spec.x(goal), spec.y(goal), spec.extra(goal));
      }
    } else {
      int side = Integer.highestOneBit(2 * Math.max(terrain.width(), terrain.height()) - 1);
      seedSquare(expander, 0, 0, side);
    }
  }

  /** Begins a search that the caller seeds. {@link #finish} then runs the search. */
  CellExpander beginWithOwnSeeds(StepCost stepCost) {
    isRepairable = false;
    leadsToGoals = false;
    expanders.unit().setStepCost(stepCost);
    expanders.fastest().begin();
    return expanders.fastest();
  }

  void finish() {
    search.run(Long.MAX_VALUE);
    overLimit = search.lastOverLimit();
  }

  /** Seeds the cells of a square that meet a goal, skipping the quarters that are far from all. */
  private void seedSquare(CellExpander expander, int left, int top, int side) {
    int right = Math.min(left + side, terrain.width()) - 1;
    int bottom = Math.min(top + side, terrain.height()) - 1;
    if (!terrain.contains(left, top)
        || (goals.areLocal() && !goals.areNear(left, top, right, bottom))) {
      return;
    }
    if (side > LEAF_SIDE) {
      for (int quarter = 0; quarter < 4; quarter++) {
        seedSquare(expander, left + quarter % 2 * side / 2, top + quarter / 2 * side / 2, side / 2);
      }
      return;
    }
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        seed(expander, x, y, terrain.isOpen(x, y) ? goals.extraAt(x, y) : Costs.INFINITE);
      }
    }
  }

  private void seed(CellExpander expander, int x, int y, long extra) {
    if (extra != Costs.INFINITE
        && search.improves(terrain.cell(x, y), extra)
        && request.unit.fits(terrain, moves, x, y)) {
      expander.seed(terrain.cell(x, y), extra);
    }
  }

  /** The cost from a cell to the goal if it takes this step first, or {@link Costs#INFINITE}. */
  long costByStep(int cell, int step) {
    return sum(
        search.cost(terrain.neighbor(cell, step)),
        request.unit.priceOfCandidate(terrain, moves, cell, step));
  }

  /** The cost from a cell to the goal if it takes this link first, or {@link Costs#INFINITE}. */
  long costByLink(int cell, int end) {
    return sum(search.cost(end), request.unit.priceOfLink(terrain, moves, cell, end));
  }

  private static long sum(long cost, long other) {
    return cost == Costs.INFINITE || other == Costs.INFINITE ? Costs.INFINITE : cost + other;
  }

  /**
   * Returns the next step from a cell: a direction, or {@link CellExpander#BY_LINK}. The result is
   * {@link Directions#NONE} at a goal, and where there is no path.
   */
  int step(int cell) {
    int arrival = search.arrival(cell);
    if (search.cost(cell) == Costs.INFINITE || arrival == Directions.NONE) {
      return Directions.NONE;
    }
    if (!isRepairable) {
      return arrival == CellExpander.BY_LINK ? arrival : Directions.opposite(arrival);
    }
    return bestStep(cell);
  }

  /** Chooses among the cheapest steps from a cell. It takes a link only if no step is as cheap. */
  private int bestStep(int cell) {
    long cost = search.cost(cell);
    int cheapest = 0;
    for (int steps = Steps.out(terrain, moves, cell); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      if (search.gCost(terrain.neighbor(cell, direction)) < cost
          && costByStep(cell, direction) == cost) {
        cheapest |= 1 << direction;
      }
    }
    return cheapest == 0 ? CellExpander.BY_LINK : tieBreaker.best(cell, cheapest, prefersStraight);
  }

  /** Breaks all ties now, because reading the field later must not call the query's callbacks. */
  private void storeBestSteps() {
    for (int cell = firstReached; cell <= lastReached; cell++) {
      if (search.cost(cell) != Costs.INFINITE && search.arrival(cell) < Directions.COUNT) {
        int step = bestStep(cell);
        if (step != CellExpander.BY_LINK) {
          search.setArrival(cell, Directions.opposite(step));
        }
      }
    }
  }

  private boolean noteReached(int cell, long cost) {
    firstReached = Math.min(firstReached, cell);
    lastReached = Math.max(lastReached, cell);
    return false;
  }

  /** Returns the cell that a cell's {@link #step} leads to. */
  int next(int cell, int step) {
    if (step != CellExpander.BY_LINK) {
      return terrain.neighbor(cell, step);
    }
    if (!isRepairable) {
      return expanders.plain().previous(cell);
    }
    int link = terrain.linksOut().first(cell);
    while (costByLink(cell, terrain.linksOut().otherEnd(link)) != search.cost(cell)) {
      link++;
    }
    return terrain.linksOut().otherEnd(link);
  }

  /** Writes the path from a cell to its goal, or the reason why there is none. */
  void trace(int x, int y, Route route) {
    int cell = terrain.cell(x, y);
    if (search.cost(cell) == Costs.INFINITE) {
      boolean limited = overLimit != Search.NO_STATE && expanders.unit().fits(terrain, moves, x, y);
      route.reset(limited ? PathStatus.LIMIT_REACHED : PathStatus.UNREACHABLE, 0);
      return;
    }
    route.reset(PathStatus.FOUND, 0);
    route.describe(moves, request.unit);
    route.add(x, y);
    for (int step = step(cell); step != Directions.NONE; step = step(cell)) {
      int next = next(cell, step);
      route.add(terrain.x(next), terrain.y(next));
      route.setStep(
          route.size() - 1, search.cost(cell) - search.cost(next), step == CellExpander.BY_LINK);
      cell = next;
    }
    route.sumCosts();
    if (leadsToGoals) {
      route.setGoalIndex(goals.goalIndexAt(terrain.x(cell), terrain.y(cell), search.cost(cell)));
    }
  }
}
