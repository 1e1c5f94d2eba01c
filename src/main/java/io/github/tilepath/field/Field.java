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
import io.github.tilepath.internal.store.Links;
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

  /** A cell that only the cost limit keeps out of the field, if there is one. */
  int overLimit;

  /** Whether next steps follow from the costs alone, and not from the order of the search. */
  private boolean isFunctionOfCosts;

  private boolean leadsToGoals;

  Field(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
    goals = new Goals(terrain, moves, request.unit);
    expanders = new Expanders(terrain, moves, Travel.INWARD, Estimator.NONE);
    search = expanders.plain().search();
  }

  /** Whether nothing but the cells near an edit can change its seeds and steps. */
  boolean isRepairable() {
    return isFunctionOfCosts;
  }

  void compute() {
    goals.load(request.goals);
    leadsToGoals = true;
    isFunctionOfCosts = !request.unit.hasCallbacks() && goals.areFixed();
    expanders.unit().set(request.unit);
    expanders.unit().setPassesWalls(request.goals.openGround);
    CellExpander expander = goals.hasExtras() ? expanders.fastest() : expanders.beginFlood();
    if (goals.hasExtras()) {
      expander.begin();
    }
    search.limitCost(request.costLimit, Search.OverLimit.DROP);
    GoalSpec spec = goals.spec();
    if (goals.areLocal() && !spec.hasRange()) {
      for (int goal = 0; goal < spec.size(); goal++) {
        seed(expander, spec.x(goal), spec.y(goal), spec.extra(goal));
      }
    } else {
      seedSquare(
          expander,
          0,
          0,
          Integer.highestOneBit(2 * Math.max(terrain.width(), terrain.height()) - 1));
    }
    finish();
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

  /** The cost from a cell by one step and on from there, or {@link Costs#INFINITE}. */
  long costByStep(int cell, int direction) {
    int next = terrain.neighbor(cell, direction);
    long rest = search.cost(next);
    if (rest == Costs.INFINITE) {
      return rest;
    }
    long price =
        request.unit.isPlain()
            ? Steps.cost(terrain, moves, cell, direction)
            : request.unit.price(terrain, moves, terrain.x(cell), terrain.y(cell), direction);
    return price == Costs.INFINITE ? price : rest + price;
  }

  /** Likewise by a link, given by its number. */
  long costByLink(int link) {
    Links links = terrain.linksOut();
    long rest = search.cost(links.otherEnd(link));
    long price = request.unit.priceOfLink(terrain, moves, links.cell(link), links.otherEnd(link));
    return rest == Costs.INFINITE || price == Costs.INFINITE ? Costs.INFINITE : rest + price;
  }

  /** The next step from a cell: a direction, which is none at an end, or a link. */
  int step(int cell) {
    long cost = search.cost(cell);
    int arrival = search.arrival(cell);
    if (cost == Costs.INFINITE || arrival == Directions.NONE) {
      return Directions.NONE;
    }
    if (!isFunctionOfCosts) {
      return arrival == CellExpander.BY_LINK ? arrival : Directions.opposite(arrival);
    }
    // Of equal steps the lowest rank wins, so a way over open ground turns only once.
    int phase = moves.phase(terrain.x(cell), terrain.y(cell));
    int best = CellExpander.BY_LINK;
    for (int steps = Steps.out(terrain, moves, cell); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      if ((best == CellExpander.BY_LINK || moves.rank(phase, direction) < moves.rank(phase, best))
          && costByStep(cell, direction) == cost) {
        best = direction;
      }
    }
    return best;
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
    while (costByLink(link) != search.cost(cell)) {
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
