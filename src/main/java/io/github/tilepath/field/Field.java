package io.github.tilepath.field;

import io.github.tilepath.PathStatus;
import io.github.tilepath.StepCost;
import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.estimate.GoalSpec;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.expand.CellExpander;
import io.github.tilepath.internal.expand.Expanders;
import io.github.tilepath.internal.expand.Travel;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.Steps;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/** The cost from every cell to a request's goals: a flood inward from them. */
final class Field {
  /** A square of at most this side is seeded cell by cell. */
  private static final int LEAF = 8;

  final Terrain terrain;
  final Moves moves;
  final Request request = new Request();
  final Goals goals;
  final Expanders expanders;
  final Search search;
  private final Bearings bearings;
  private final Search.Watcher reachedCells = this::noteReached;

  /** A cell that only the cost limit keeps out of the field, if there is one. */
  int overLimit;

  /** Whether next steps follow from the costs alone, and not from the order of the search. */
  boolean isFunctionOfCosts;

  private boolean leadsToGoals;

  /** Whether of equal steps it takes the one that points most nearly at a goal. */
  private boolean headsForGoals;

  // Bounds on the cells that the flood has reached, where its steps are to be stored.
  private int firstReached;
  private int lastReached;

  Field(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    goals = new Goals(terrain, moves, request.unit);
    expanders = new Expanders(terrain, moves, Travel.INWARD, Estimator.zero(terrain, moves));
    search = expanders.plain().search();
    bearings = new Bearings(terrain, moves, goals);
  }

  void compute() {
    begin();
    headsForGoals = request.isStraightOn(moves) && goals.areLocal() && request.goals.cells == null;
    if (headsForGoals) {
      goals.sort();
    }
    boolean storesSteps = headsForGoals && !isFunctionOfCosts;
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

  /** Begins the flood from the request's goals. {@link #finish} runs it. */
  void begin() {
    goals.load(request.goals);
    leadsToGoals = true;
    isFunctionOfCosts = !request.unit.hasCallbacks() && goals.areFixed();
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

  /** Begins a flood from seeds that are not the request's goals. {@link #finish} runs it. */
  CellExpander beginOther(StepCost stepCost) {
    isFunctionOfCosts = false;
    leadsToGoals = false;
    expanders.unit().setStepCost(stepCost);

    expanders.fastest().begin();
    return expanders.fastest();
  }

  void finish() {
    search.run(Long.MAX_VALUE);
    overLimit = search.lastOverLimit();
  }

  private void seedSquare(CellExpander expander, int left, int top, int side) {
    int right = Math.min(left + side, terrain.width()) - 1;
    int bottom = Math.min(top + side, terrain.height()) - 1;
    if (!terrain.contains(left, top)
        || (goals.areLocal() && !goals.areNear(left, top, right, bottom))) {
      return;
    }
    if (side > LEAF) {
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

  /** The cost from a cell by one of its steps and on from there, or {@link Costs#INFINITE}. */
  long costByStep(int cell, int step) {
    return sum(
        search.cost(terrain.neighbor(cell, step)),
        request.unit.priceOfCandidate(terrain, moves, cell, step));
  }

  /** Likewise by the link to another cell. */
  long costByLink(int cell, int end) {
    return sum(search.cost(end), request.unit.priceOfLink(terrain, moves, cell, end));
  }

  private static long sum(long cost, long other) {
    return cost == Costs.INFINITE || other == Costs.INFINITE ? Costs.INFINITE : cost + other;
  }

  /** The next step from a cell: a direction, which is none at an end, or a link. */
  int step(int cell) {
    int arrival = search.arrival(cell);
    if (search.cost(cell) == Costs.INFINITE || arrival == Directions.NONE) {
      return Directions.NONE;
    }
    if (!isFunctionOfCosts) {
      return arrival == CellExpander.BY_LINK ? arrival : Directions.opposite(arrival);
    }
    return bestStep(cell);
  }

  /** Chooses among the cheapest steps from a cell that is no end. A link comes last. */
  private int bestStep(int cell) {
    long cost = search.cost(cell);
    int cheapest = 0;
    for (int steps = Steps.out(terrain, moves, cell); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      if (search.label(terrain.neighbor(cell, direction)) < cost
          && costByStep(cell, direction) == cost) {
        cheapest |= 1 << direction;
      }
    }
    return cheapest == 0 ? CellExpander.BY_LINK : bearings.best(cell, cheapest, headsForGoals);
  }

  /** Reading must ask no callback, so such a field breaks its ties beforehand. */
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

  /** Where a cell's {@link #step} leads. */
  int next(int cell, int step) {
    if (step != CellExpander.BY_LINK) {
      return terrain.neighbor(cell, step);
    }
    if (!isFunctionOfCosts) {
      return expanders.plain().previous(cell);
    }
    int link = terrain.linksOut().first(cell);
    while (costByLink(cell, terrain.linksOut().otherEnd(link)) != search.cost(cell)) {
      link++;
    }
    return terrain.linksOut().otherEnd(link);
  }

  /** Writes the way from a cell to its goal, or that there is none. */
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
