package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Turns the path of the abstract search into a priced route, in slices. The {@link BendRemover}
 * smooths the path without regard to the query's rules. If there are rules, a {@link PathPricer}
 * then finds the steps that they affect, and the {@link CorridorRepair} replaces those.
 */
final class Refiner extends QueryPart {
  /** The outcome of a slice. */
  enum Verdict {
    PAUSED,
    /** The route is legal, and costs about what the abstract search expected. */
    GOOD,
    /** The callbacks spoil the path. New zones are marked, so another round may do better. */
    SEARCH_AGAIN,
    /** No trustworthy route can be made. */
    FAILED
  }

  /**
   * The callbacks may raise the cost by this share before another round looks for a better path.
   */
  private static final double TOLERANCE = 0.04;

  /**
   * The abstract search ignores turns. If they make up more than this share of the cost, a quite
   * different path may be the best.
   */
  private static final double MOST_TURNING = 0.25;

  /**
   * The radius of the smoothing is chosen so that about this many cells lie on each side of the
   * path.
   */
  private static final int CELLS_BESIDE = 300;

  private static final int MOST_RADIUS = 8;

  private enum Stage {
    SMOOTHING,
    PRICING,
    REPAIRING,
    FINAL_PRICING
  }

  /** The input: the steps that the abstract search has found. */
  final IntArrayList found = new IntArrayList();

  private final Route route;
  private final Route priced = new Route();
  private final IntArrayList smoothed = new IntArrayList();
  private final IntArrayList repaired = new IntArrayList();
  private final BendRemover smoother;
  private final PathPricer pricer;
  private final PathPricer finalPricer;
  private final CorridorRepair repair;
  private final Meter unlimited = new Meter();

  private Stage stage = Stage.SMOOTHING;
  private long expectedCost;
  private int radius;

  Refiner(QueryContext context, CallbackZones zones, Route route) {
    super(context);
    this.route = route;
    smoother = new BendRemover(context, found, smoothed);
    pricer = new PathPricer(context, zones, priced);
    finalPricer = new PathPricer(context, zones, route);
    repair = new CorridorRepair(context, pricer, smoothed, repaired);
  }

  /** Begins to refine a path, given its expected cost and whether the search knew of any zones. */
  void start(long expected, boolean avoidedZones) {
    expectedCost = expected;
    radius = Math.max(1, Math.min(CELLS_BESIDE / (found.size() + 1), MOST_RADIUS));
    // Wide smoothing would lead back into the zones that the search has gone around.
    smoother.start(request.startX, request.startY, avoidedZones ? 1 : radius);
    stage = Stage.SMOOTHING;
  }

  /** The refinement reads no cell further than this from the path that was found. */
  int reach() {
    boolean hasCorridors = !unit.isPlain() || request.turnCost != 0;
    return radius + BendRemover.OVERLAP + 2 + (hasCorridors ? PathPricer.WIDEST_TURNING : 0);
  }

  Verdict advance(Meter meter) {
    if (stage == Stage.SMOOTHING && smoother.advance(meter)) {
      if (unit.isPlain() && request.turnCost == 0) {
        startFinalPricing(smoothed);
      } else {
        stage = Stage.PRICING;
        pricer.start(smoothed, false);
      }
    }
    if (stage == Stage.PRICING && pricer.advance(meter)) {
      if (isOverEstimate(priced, pricer, TOLERANCE) && pricer.reportZones()) {
        return Verdict.SEARCH_AGAIN;
      }
      if (!pricer.planCorridors(radius)) {
        route.copyCells(priced);
        return accept();
      }
      stage = Stage.REPAIRING;
      repair.start();
    }
    if (stage == Stage.REPAIRING && repair.advance(meter)) {
      if (repair.isBroken()) {
        return pricer.hasLearnt() ? Verdict.SEARCH_AGAIN : Verdict.FAILED;
      }
      StepList.dropSpurs(repaired);
      startFinalPricing(repaired);
    }
    return stage == Stage.FINAL_PRICING && finalPricer.advance(meter) ? judge() : Verdict.PAUSED;
  }

  private void startFinalPricing(IntArrayList path) {
    stage = Stage.FINAL_PRICING;
    finalPricer.start(path, true);
  }

  private Verdict judge() {
    if (finalPricer.turnCosts() > MOST_TURNING * route.cost()) {
      return Verdict.FAILED;
    }
    if (isOverEstimate(route, finalPricer, TOLERANCE)) {
      pricer.reportObstacles(0, smoothed.size());
      if (pricer.reportZones()) {
        return Verdict.SEARCH_AGAIN;
      }
    }
    return isOverEstimate(route, finalPricer, 3 * TOLERANCE) ? Verdict.FAILED : accept();
  }

  /** Whether the callbacks make a path cost more than the search expected, by more than a share. */
  private boolean isOverEstimate(Route checked, PathPricer checker, double share) {
    return unit.hasCallbacks() && checked.cost() - checker.turnCosts() > expectedCost * (1 + share);
  }

  /**
   * Ends the route at its best target. Smoothing may have moved an earlier cell into range of a
   * goal.
   */
  private Verdict accept() {
    int end = route.size() - 1;
    int first = targets.isOneCell() ? end : Math.max(end - Level1Cluster.SPAN, 0);
    long least = route.cost() + extraAt(end);
    for (int i = end - 1; i >= first; i--) {
      long extra = extraAt(i);
      if (extra != Costs.INFINITE && route.costAt(i) + extra <= least) {
        least = route.costAt(i) + extra;
        route.truncate(i + 1);
      }
    }
    return Verdict.GOOD;
  }

  private long extraAt(int index) {
    return targets.extraAt(route.x(index), route.y(index));
  }

  /**
   * For a query that has run out of expansions, writes the first part of the input. The route ends
   * before any illegal step, before the cost limit and before any goal.
   */
  void writeStart() {
    finalPricer.start(found, false);
    finalPricer.advance(unlimited);
    int size = 1;
    while (size <= finalPricer.firstIllegal()
        && route.costAt(size) <= request.costLimit
        && context.workspace.goals.extraAt(route.x(size), route.y(size)) == Costs.INFINITE) {
      size++;
    }
    route.truncate(size);
  }
}
