package io.github.tilepath.turns;

import static io.github.tilepath.turns.TurnNodes.NONE;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.StepCursor;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.heuristic.HeuristicSpec;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.search.Expander;
import io.github.tilepath.internal.search.Search;
import io.github.tilepath.internal.store.Terrain;

/**
 * A* for the earliest arrival at a goal, over {@link TurnNodes}. The bits that {@link Search} keeps
 * for each node hold the flags of the node's cell.
 *
 * <p>The high bits of a node's key are a lower bound on the time at the goal. The low bits break
 * ties by a rough measure of cost. Without them, a unit would spend on a detour the points that it
 * is going to lose anyway.
 */
final class TurnSearch implements Expander, Search.Watcher {
  /** The number of low bits in a key that break ties. */
  private static final int COST_BITS = 10;

  /** The heading of a unit whose next step pays no turn cost. */
  private static final int ANY_HEADING = Directions.COUNT;

  /** An extra flag of a node: the heuristic does not rule out that its cell meets a goal. */
  private static final int MAY_BE_GOAL = 4;

  private final Terrain terrain;
  private final Moves moves;
  private final Request request;
  private final TurnRules rules;
  final Goals goals;
  private final HeuristicEvaluator heuristic;
  private final TimeHeuristic timeHeuristic;
  private final UnitRules unit = new UnitRules();

  private final TurnNodes nodes;
  private final Search search;
  private boolean hasCostLimit;

  /** The cost heuristic at the start. */
  private long startHeuristic;

  /** The reciprocal of the cheapest step's cost. */
  private double stepsPerCost;

  /** The least time that any step takes. */
  private long minStepTime;

  private boolean hitLimit;
  private int best;
  private long bestTotal;

  // The step that is being tried.
  private final StepCursor step;

  private int from;
  private long toCost;

  TurnSearch(
      Terrain terrain, Moves moves, Request request, TurnRules rules, Connectivity connectivity) {
    this.terrain = terrain;
    this.moves = moves;
    this.request = request;
    this.rules = rules;
    goals = new Goals(terrain, moves, request.unit);
    heuristic = new HeuristicEvaluator(terrain, moves, HeuristicSpec.DEFAULT, goals, connectivity);
    nodes = new TurnNodes(terrain);
    search = nodes.search;
    step = new StepCursor(terrain, moves, unit);
    timeHeuristic = new TimeHeuristic(terrain, moves, rules);
  }

  /** Answers the query, whose goals must be loaded. Returns the path's time, if there is a path. */
  long run(Route route) {
    unit.set(request.unit);
    unit.setPassesWalls(request.goals.openGround);
    heuristic.setUp(request.startX, request.startY, request.unit);
    timeHeuristic.setUp(goals.hasExtras(), unit.hasStepCosts());
    int start = terrain.cell(request.startX, request.startY);
    startHeuristic =
        terrain.isOpen(start) ? heuristic.hCost(start, request.startX, request.startY) : 0;
    stepsPerCost = 1.0 / Costs.STRAIGHT / terrain.lowestCost();
    minStepTime =
        rules.overspends || unit.passesWalls() ? 1 : (long) Costs.STRAIGHT * terrain.lowestCost();
    hasCostLimit = request.costLimit != Costs.INFINITE;
    seed(start);
    boolean isOver = search.run(request.expansionLimit);
    boolean found = isOver && best != NONE;
    PathStatus failure = isOver && !hitLimit ? PathStatus.UNREACHABLE : PathStatus.LIMIT_REACHED;
    route.reset(found ? PathStatus.FOUND : failure, search.expansions());
    route.describe(moves, request.unit);
    return found || request.orClosest ? nodes.trace(found ? best : closest(), route) : 0;
  }

  private void seed(int cell) {
    hitLimit = false;
    best = NONE;
    bestTotal = Costs.INFINITE;
    nodes.reset(request.turnCost != 0);
    search.reset(this, (4L * moves.longestStep() * terrain.highestCost()) << COST_BITS);
    search.watch(this);
    int faced = moves.heading(moves.phase(request.startX, request.startY), request.facing);
    int start = nodes.add(nodes.state(cell, faced < 0 ? ANY_HEADING : faced));
    nodes.parents[start] = NONE;
    nodes.pointsLeft[start] = rules.atStart;
    nodes.times[start] = 0;
    nodes.costs[start] = 0;
    search.open(start, 0, 0, rules.flagsAt(request.startX, request.startY) | MAY_BE_GOAL);
  }

  @Override
  public boolean stopsAt(int node, long unused) {
    long time = nodes.times[node];
    if ((search.arrival(node) & (MAY_BE_GOAL | TurnRules.NO_STOP)) == MAY_BE_GOAL) {
      long extra = goals.extraAt(terrain.x(nodes.cell(node)), terrain.y(nodes.cell(node)));
      if (extra != Costs.INFINITE && time + extra < bestTotal) {
        best = node;
        bestTotal = time + extra;
      }
    }
    // A goal with an extra cost does not end the search at once, as a better goal may lie beyond.
    return bestTotal <= Math.max(time, search.key() >> COST_BITS);
  }

  @Override
  public void expand(int node, long unused, int arrival) {
    long time = nodes.times[node];
    from = node;
    nodes.expanded[node] = true;
    int cell = nodes.cell(node);
    int phase = moves.phase(terrain.x(cell), terrain.y(cell));
    int heading = request.turnCost == 0 ? ANY_HEADING : nodes.heading(node);
    boolean mayStop = (arrival & TurnRules.NO_STOP) == 0;

    for (step.outOf(cell); step.nextCandidate(); ) {
      boolean isFree = request.turnCost == 0 || step.direction() == StepCursor.LINK;
      int nextHeading = isFree ? ANY_HEADING : moves.heading(phase, step.direction());
      int state = nodes.state(step.cell(), nextHeading);
      int latest = nodes.latestAt(state);
      // Pricing calls the game's callbacks, so it is skipped for a step that cannot win.
      long cost = isDominatedBy(latest, time + minStepTime) ? Costs.INFINITE : step.price();
      if (cost != Costs.INFINITE) {
        int turns = isFree || heading == ANY_HEADING ? 0 : moves.turns(heading, nextHeading);
        tryStep(state, latest, cost + request.turnCost * turns, time, mayStop);
      }
    }
  }

  /** Whether a node is strictly better than any step to its state that arrives at this time. */
  private boolean isDominatedBy(int node, long time) {
    return node != NONE
        && nodes.times[node] < time
        && (search.arrival(node) & TurnRules.NO_STOP) == 0
        && (!hasCostLimit || nodes.costs[node] <= nodes.costs[from]);
  }

  /**
   * Tries a step in this turn, after waiting for the next turn, or both.
   *
   * @param latest the latest node of the state that the step leads to
   */
  private void tryStep(int state, int latest, long price, long time, boolean mayStop) {
    if (!rules.overspends && isDominatedBy(latest, time + price)) {
      return;
    }
    toCost = nodes.costs[from] + price;
    if (toCost > request.costLimit) {
      hitLimit = true;
      return;
    }
    int flags =
        latest == NONE
            ? rules.flagsAt(terrain.x(step.cell()), terrain.y(step.cell()))
            : search.arrival(latest) & ~MAY_BE_GOAL;
    long left = nodes.pointsLeft[from];
    long now = rules.afterStep(left, price, flags);
    if (now != TurnRules.UNAFFORDABLE) {
      relax(state, flags, time + left - now, now);
    }
    if (mayStop
        && left < rules.perTurn
        && (now == TurnRules.UNAFFORDABLE || flags == TurnRules.NO_STOP)) {
      long next = rules.afterStep(rules.perTurn, price, flags);
      if (next != TurnRules.UNAFFORDABLE) {
        relax(state, flags, time + left + rules.perTurn - next, next);
      }
    }
  }

  /** Opens a node for an arrival, unless another node of its state is at least as good. */
  private void relax(int state, int flags, long time, long left) {
    int replaced = NONE;
    for (int other = nodes.latestAt(state); other != NONE; other = nodes.previousInState[other]) {
      long otherTime = nodes.times[other];
      long otherLeft = nodes.pointsLeft[other];
      boolean cheaper = toCost < nodes.costs[other];
      // Of two equally quick nodes the cheaper is kept, unless the other has been expanded.
      if (dominates(flags, otherTime, otherLeft, time, left)
          && !(cheaper && (hasCostLimit || (otherTime == time && !nodes.expanded[other])))) {
        return;
      }
      if (!nodes.expanded[other]
          && dominates(flags, time, left, otherTime, otherLeft)
          && (!hasCostLimit || toCost <= nodes.costs[other])) {
        replaced = other;
      }
    }
    open(state, replaced, flags, time, left);
  }

  /** Whether the first arrival lets the unit do all that the other does, and no later. */
  private static boolean dominates(
      int flags, long time, long left, long otherTime, long otherLeft) {
    return flags == TurnRules.NO_STOP
        ? time + left <= otherTime + otherLeft && left >= otherLeft
        : time <= otherTime;
  }

  private void open(int state, int replaced, int flags, long time, long left) {
    long h = heuristic.hCost(step.cell(), terrain.x(step.cell()), terrain.y(step.cell()));
    // The heuristic includes a goal's extra cost, but the cost limit does not.
    boolean isOverLimit =
        h > request.costLimit - toCost && hasCostLimit && !goals.hasExtras() && !request.orClosest;
    if (isOverLimit || time > TimeHeuristic.MAX_TIME) {
      hitLimit = true;
    } else {
      int node = replaced == NONE ? nodes.add(state) : replaced;
      nodes.parents[node] = from;
      nodes.pointsLeft[node] = left;
      nodes.times[node] = time;
      nodes.costs[node] = toCost;
      nodes.byLink[node] = step.direction() == StepCursor.LINK;
      int arrival = h == 0 || goals.hasExtras() ? flags | MAY_BE_GOAL : flags;
      // Cells that lead to no goal have a huge heuristic. The cap keeps them in order of time.
      long timeLeft = Math.min(timeHeuristic.of(h, left), TimeHeuristic.MAX_TIME / 2);
      search.open(node, 0, key(time + timeLeft, h), arrival);
    }
  }

  private long key(long timeAtGoal, long h) {
    // The parent's bound holds for its child too (pathmax), so the time in a key never falls.
    long time = Math.max(Math.min(timeAtGoal, TimeHeuristic.MAX_TIME), search.key() >> COST_BITS);
    int detour = (int) ((toCost + h - startHeuristic) * stepsPerCost);
    return time << COST_BITS | Math.max(Math.min(detour, (1 << COST_BITS) - 1), 0);
  }

  /** Returns the quickest of the nodes that are nearest to a goal and allow the unit to stop. */
  private int closest() {
    // Distance is measured to every cell that passes the goal's predicate, even unreached ones.
    goals.listPredicateGoals(Long.MAX_VALUE);
    int closest = 0;
    long least = goals.distanceKey(request.startX, request.startY, Long.MAX_VALUE);
    for (int node = 1; node < nodes.size(); node++) {
      int cell = nodes.cell(node);
      long ceiling = least == Long.MAX_VALUE ? least : least + 1;
      long distance = goals.distanceKey(terrain.x(cell), terrain.y(cell), ceiling);
      if ((search.arrival(node) & TurnRules.NO_STOP) == 0
          && (distance < least
              || (distance == least && nodes.times[node] < nodes.times[closest]))) {
        closest = node;
        least = distance;
      }
    }
    return closest;
  }
}
