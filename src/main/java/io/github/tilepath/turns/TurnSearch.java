package io.github.tilepath.turns;

import static io.github.tilepath.turns.TurnVisits.NONE;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.estimate.Estimator;
import io.github.tilepath.internal.estimate.Goals;
import io.github.tilepath.internal.estimate.Guide;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;

/**
 * A* for the earliest {@link TurnVisits visit} to a goal. A visit's arrival is its cell's kind. Its
 * key is a bound on the time at the goal, and below that a rough one on the cost: otherwise a unit
 * would spend on a detour the points that it is going to lose.
 */
final class TurnSearch implements Expander, Search.Watcher {

  private static final int COST_BITS = 10;

  /** The heading of a unit whose next step turns for free. */
  private static final int ANY_HEADING = Directions.COUNT;

  /** In an arrival, beside the kind: the estimate does not rule out that this meets a goal. */
  private static final int NEAR_GOAL = 4;

  private final Terrain terrain;
  private final Moves moves;
  private final Request request;
  private final TurnRules rules;
  final Goals goals;
  private final Estimator estimator;
  private final TimeBound bound;
  private final UnitRules unit = new UnitRules();

  private final TurnVisits visits;
  private final Search search;
  private boolean hasCostLimit;

  /** The estimate from the start, and 1 over the cost of the cheapest step. */
  private long leastCost;

  private double stepsPerCost;

  /** No step takes less. */
  private long leastTime;

  private boolean metLimit;
  private int best;
  private long bestTotal;

  // The step that is being offered.
  private int from;
  private int toCell;

  private long toCost;
  private boolean byLink;

  TurnSearch(Terrain terrain, Moves moves, Request request, TurnRules rules, Connectivity regions) {
    this.terrain = terrain;
    this.moves = moves;
    this.request = request;
    this.rules = rules;
    goals = new Goals(terrain, moves, request.unit);
    estimator = new Estimator(terrain, moves, Guide.DEFAULT, goals, regions);
    visits = new TurnVisits(terrain);
    search = visits.search;
    bound = new TimeBound(terrain, moves, rules);
  }

  /**
   * Answers the request, whose goals are loaded. Returns the time at the end of the route, if any.
   */
  long run(Route route) {
    unit.set(request.unit);
    unit.setPassesWalls(request.goals.openGround);
    estimator.aim(request.startX, request.startY, request.unit);
    bound.aim(goals.hasExtras(), unit.hasStepCosts());
    int start = terrain.cell(request.startX, request.startY);
    leastCost =
        terrain.isOpen(start) ? estimator.estimate(start, request.startX, request.startY) : 0;
    stepsPerCost = 1.0 / Costs.STRAIGHT / terrain.lowestCost();
    leastTime =
        rules.overspends || unit.passesWalls() ? 1 : (long) Costs.STRAIGHT * terrain.lowestCost();
    hasCostLimit = request.costLimit != Costs.INFINITE;
    seed(start);
    boolean isOver = search.run(request.expansionLimit);
    boolean found = isOver && best != NONE;
    PathStatus failure = isOver && !metLimit ? PathStatus.UNREACHABLE : PathStatus.LIMIT_REACHED;
    route.reset(found ? PathStatus.FOUND : failure, search.expansions());
    route.describe(moves, request.unit);
    return found || request.orClosest ? visits.trace(found ? best : closest(), route) : 0;
  }

  private void seed(int cell) {

    metLimit = false;
    best = NONE;
    bestTotal = Costs.INFINITE;
    visits.reset(request.turnCost != 0);
    search.reset(this, (4L * moves.longestStep() * terrain.highestCost()) << COST_BITS);
    search.watch(this);
    int faced = moves.heading(moves.phase(request.startX, request.startY), request.facing);
    int start = visits.add(visits.place(cell, faced < 0 ? ANY_HEADING : faced));
    visits.parents[start] = NONE;
    visits.pointsLeft[start] = rules.atStart;
    visits.times[start] = 0;
    visits.costs[start] = 0;
    search.open(start, 0, 0, rules.kindOf(request.startX, request.startY) | NEAR_GOAL);
  }

  @Override
  public boolean stopsAt(int visit, long unused) {
    long time = visits.times[visit];
    if ((search.arrival(visit) & (NEAR_GOAL | TurnRules.NO_STOP)) == NEAR_GOAL) {
      long extra = goals.extraAt(terrain.x(visits.cell(visit)), terrain.y(visits.cell(visit)));
      if (extra != Costs.INFINITE && time + extra < bestTotal) {
        best = visit;
        bestTotal = time + extra;
      }
    }
    // Past a goal with an extra cost, a better one may lie further on.
    return bestTotal <= Math.max(time, search.key() >> COST_BITS);
  }

  @Override
  public void expand(int visit, long unused, int arrival) {
    long time = visits.times[visit];
    from = visit;
    visits.expanded[visit] = true;
    int cell = visits.cell(visit);
    int y = terrain.y(cell);
    int x = cell - terrain.cell(0, y);
    int phase = moves.phase(x, y);
    int heading = request.turnCost == 0 ? ANY_HEADING : visits.heading(visit);
    boolean mayStop = (arrival & TurnRules.NO_STOP) == 0;

    boolean isOrdinary = unit.isPlain() && terrain.isRegular(moves, cell);
    byLink = false;
    for (int steps = unit.candidateSteps(terrain, moves, x, y); steps != 0; steps &= steps - 1) {
      int direction = Directions.first(steps);
      int nextHeading = request.turnCost == 0 ? ANY_HEADING : moves.heading(phase, direction);
      toCell = terrain.neighbor(cell, direction);
      int place = visits.place(toCell, nextHeading);
      int rival = visits.latestAt(place);
      if (isSettledBy(rival, time + leastTime)) {
        continue;
      }
      long price =
          isOrdinary
              ? terrain.cost(toCell) * moves.length(direction)
              : unit.priceOfCandidate(terrain, moves, cell, direction);
      if (price != Costs.INFINITE) {
        long turning =
            heading == ANY_HEADING ? 0 : request.turnCost * moves.turns(heading, nextHeading);
        step(place, rival, price + turning, time, mayStop);
      }
    }
    if (terrain.hasFarSteps(cell)) {
      followLinks(cell, time, mayStop);
    }
  }

  /** Whether nothing that comes at this time or later can improve on a visit, or tie with it. */
  private boolean isSettledBy(int visit, long time) {
    return visit != NONE
        && visits.times[visit] < time
        && (search.arrival(visit) & TurnRules.NO_STOP) == 0
        && (!hasCostLimit || visits.costs[visit] <= visits.costs[from]);
  }

  private void followLinks(int cell, long time, boolean mayStop) {
    byLink = true;
    Links links = terrain.linksOut();
    for (int link = links.first(cell); links.isAt(link, cell); link++) {
      toCell = links.otherEnd(link);
      long price = unit.priceOfLink(terrain, moves, cell, toCell);
      if (price != Costs.INFINITE) {
        int place = visits.place(toCell, ANY_HEADING);
        step(place, visits.latestAt(place), price, time, mayStop);
      }
    }
  }

  /** Offers a step in this turn, or in the next, or both. The rival is the place's latest visit. */
  private void step(int place, int rival, long price, long time, boolean mayStop) {
    if (!rules.overspends && isSettledBy(rival, time + price)) {
      return;
    }

    toCost = visits.costs[from] + price;
    if (toCost > request.costLimit) {
      metLimit = true;
      return;
    }
    int kind =
        rival == NONE
            ? rules.kindOf(terrain.x(toCell), terrain.y(toCell))
            : search.arrival(rival) & ~NEAR_GOAL;
    long left = visits.pointsLeft[from];
    long now = rules.afterStep(left, price, kind);
    if (now != TurnRules.CANNOT) {
      offer(place, kind, time + left - now, now);
    }
    if (mayStop && left < rules.perTurn && (now == TurnRules.CANNOT || kind == TurnRules.NO_STOP)) {
      long next = rules.afterStep(rules.perTurn, price, kind);
      if (next != TurnRules.CANNOT) {
        offer(place, kind, time + left + rules.perTurn - next, next);
      }
    }
  }

  private void offer(int place, int kind, long time, long left) {
    int replaced = NONE;
    for (int other = visits.latestAt(place); other != NONE; other = visits.earlier[other]) {
      long otherTime = visits.times[other];
      long otherLeft = visits.pointsLeft[other];
      boolean cheaper = toCost < visits.costs[other];
      // Of two ways that are as quick, the cheaper is kept, while nothing rests on the other.
      if (isAsQuick(kind, otherTime, otherLeft, time, left)
          && !(cheaper && (hasCostLimit || (otherTime == time && !visits.expanded[other])))) {
        return;
      }
      if (!visits.expanded[other]
          && isAsQuick(kind, time, left, otherTime, otherLeft)
          && (!hasCostLimit || toCost <= visits.costs[other])) {
        replaced = other;
      }
    }
    open(place, replaced, kind, time, left);
  }

  /** Whether a unit can do in time from one visit all that it can from another. */
  private static boolean isAsQuick(int kind, long time, long left, long otherTime, long otherLeft) {
    return kind == TurnRules.NO_STOP
        ? time + left <= otherTime + otherLeft && left >= otherLeft
        : time <= otherTime;
  }

  private void open(int place, int replaced, int kind, long time, long left) {
    long estimate = estimator.estimate(toCell, terrain.x(toCell), terrain.y(toCell));
    // An estimate includes the extra cost, which the limit leaves out.
    boolean tooDear =
        estimate > request.costLimit - toCost
            && hasCostLimit
            && !goals.hasExtras()
            && !request.orClosest;
    if (tooDear || time > TimeBound.LONGEST) {
      metLimit = true;

    } else {
      int visit = replaced == NONE ? visits.add(place) : replaced;
      visits.parents[visit] = from;
      visits.pointsLeft[visit] = left;
      visits.times[visit] = time;
      visits.costs[visit] = toCost;
      visits.byLink[visit] = byLink;
      int arrival = estimate == 0 || goals.hasExtras() ? kind | NEAR_GOAL : kind;
      // Cells that lead to no goal have a huge estimate. The cap keeps those in order of time.
      long timeLeft = Math.min(bound.of(estimate, left), TimeBound.LONGEST / 2);
      search.open(visit, 0, key(time + timeLeft, estimate), arrival);
    }
  }

  private long key(long timeAtGoal, long estimate) {
    // The parent's bound holds here too, and keeps that part from falling.
    long time = Math.max(Math.min(timeAtGoal, TimeBound.LONGEST), search.key() >> COST_BITS);
    int detour = (int) ((toCost + estimate - leastCost) * stepsPerCost);
    return time << COST_BITS | Math.max(Math.min(detour, (1 << COST_BITS) - 1), 0);
  }

  private int closest() {
    // Nearness is to every cell that passes, reached or not.
    goals.listPassingCells(Long.MAX_VALUE);
    int closest = 0;
    long least = goals.remoteness(request.startX, request.startY, Long.MAX_VALUE);
    for (int visit = 1; visit < visits.size(); visit++) {
      int cell = visits.cell(visit);
      long ceiling = least == Long.MAX_VALUE ? least : least + 1;
      long remoteness = goals.remoteness(terrain.x(cell), terrain.y(cell), ceiling);
      if ((search.arrival(visit) & TurnRules.NO_STOP) == 0
          && (remoteness < least
              || (remoteness == least && visits.times[visit] < visits.times[closest]))) {
        closest = visit;
        least = remoteness;
      }
    }
    return closest;
  }
}
