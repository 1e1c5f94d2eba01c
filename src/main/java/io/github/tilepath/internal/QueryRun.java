package io.github.tilepath.internal;

import org.jspecify.annotations.Nullable;

/** One query's way from a request to a route: what to aim at, how to search, and what to report. */
final class QueryRun {
  private final Terrain terrain;
  private final Request request;
  private final Goals aims;
  private final AimFinder aimFinder;
  private final GoalWatcher watcher;
  private final Estimator toOneCell;
  private final Estimator toAnyAim;
  private final GridExpander gridExpander;
  private final UnitExpander unitExpander;
  private final @Nullable Jumper jumper;
  private final Search search;

  private Expander expander;
  private boolean searching;
  private boolean goalsSealedOff;
  private boolean consistent;
  private boolean cutShort;

  QueryRun(
      Terrain terrain,
      MoveRule rule,
      Guide guide,
      @Nullable Jumper jumper,
      Regions regions,
      Request request) {
    this.terrain = terrain;
    this.request = request;
    this.jumper = jumper;
    aims = new Goals(request.unit);
    aimFinder = new AimFinder(terrain, regions, request, aims);
    watcher = new GoalWatcher(terrain, request.goals, aims);
    Estimator estimator = guide.newEstimator(terrain, rule);
    toOneCell = WeightedEstimator.of(estimator, guide.weight());
    toAnyAim =
        WeightedEstimator.of(new GoalsEstimator(terrain, rule, estimator, aims), guide.weight());
    gridExpander = new GridExpander(terrain, rule, Travel.OUTWARD);
    unitExpander = new UnitExpander(terrain, rule, Travel.OUTWARD, request.unit);
    expander = gridExpander;
    search = new Search(terrain, expander);
  }

  /** Starts on the request as it now stands. */
  void start() {
    searching = false;
    goalsSealedOff = false;
    cutShort = false;
    if (request.goals.areMetAt(request.startX, request.startY)) {
      return;
    }
    goalsSealedOff = !aimFinder.aimAtGoals();
    searching = !goalsSealedOff || (request.orClosest && aimFinder.aimAtNearestCells());
    if (searching) {
      startSearch();
    }
  }

  private void startSearch() {
    boolean plain = request.unit.isPlain();
    boolean limited =
        request.costLimit != Costs.INFINITE || request.expansionLimit != Long.MAX_VALUE;
    // The regions vouch for an aim, unless the unit's rules or a limit come between.
    boolean tracksClosest = request.orClosest && (limited || !plain);
    boolean oneCell = aims.size() == 1 && !aims.hasRange();
    if (jumper != null && plain && oneCell && !tracksClosest && terrain.isUniform()) {
      jumper.aim(aims.x(0), aims.y(0));
      expander = jumper;
    } else {
      expander = plain ? gridExpander : unitExpander;
    }
    Estimator estimator = oneCell ? toOneCell : toAnyAim;
    estimator.aim(aims.x(0), aims.y(0));
    consistent = estimator.isConsistent();
    search.reset(expander, estimator);
    search.limitCost(request.costLimit, !tracksClosest);
    if (oneCell && !tracksClosest) {
      search.stopAt(terrain.cell(aims.x(0), aims.y(0)));
    } else {
      search.watch(watcher.reset(tracksClosest));
    }
    search.seed(terrain.cell(request.startX, request.startY));
  }

  /** Expands at most {@code budget} cells. Returns whether the query is answered. */
  boolean advance(long budget) {
    if (!searching) {
      return true;
    }
    long allowed = request.expansionLimit - search.expansions();
    if (search.run(Math.min(budget, allowed))) {
      return true;
    }
    cutShort = budget >= allowed;
    return cutShort;
  }

  long expansions() {
    return searching ? search.expansions() : 0;
  }

  /** Writes the answer. */
  void report(Route route) {
    Outcome outcome = outcome();
    route.reset(outcome, expansions());
    if (outcome != Outcome.FOUND && !request.orClosest) {
      return;
    }
    if (!searching) {
      route.add(request.startX, request.startY);
      route.setCost(0);
      return;
    }
    int end = search.end() == Search.NO_CELL ? watcher.closest() : search.end();
    expander.trace(search, end, route);
    route.reverse();
    // With an inconsistent heuristic, a cell on the way may have got cheaper since the end's label.
    route.setCost(consistent ? search.cost(end) : sumOfSteps(route));
  }

  private Outcome outcome() {
    if (goalsSealedOff) {
      return Outcome.UNREACHABLE;
    }
    if (!searching || search.end() != Search.NO_CELL) {
      return Outcome.FOUND;
    }
    return cutShort || search.hitCostLimit() ? Outcome.LIMIT_REACHED : Outcome.UNREACHABLE;
  }

  private long sumOfSteps(Route route) {
    long sum = 0;
    for (int i = 1; i < route.size(); i++) {
      int x = route.x(i - 1);
      int y = route.y(i - 1);
      int direction = Directions.of(route.x(i) - x, route.y(i) - y);
      sum +=
          Directions.length(direction)
              * request.unit.stepCost(terrain, x, y, route.x(i), route.y(i));
    }
    return sum;
  }
}
