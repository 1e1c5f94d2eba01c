package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Meter;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Makes a route of the trail that a search over doors has found, in slices. */
final class Refiner extends QueryPart {
  /** What it comes to. */
  enum Verdict {
    PAUSED,
    /** The route is legal, and about as cheap as the search took it to be. */
    GOOD,
    /** The rules spoil it, and the hazards know more now: another search may do better. */
    SEARCH_AGAIN,
    /** It can make no route that it trusts. */
    FAILED
  }

  /** The share by which the rules may raise the cost, before a way elsewhere may be better. */
  private static final double TOLERANCE = 0.04;

  /** The search knows nothing of turns. Beyond this share of the cost, they may decide the way. */
  private static final double MOST_TURNING = 0.25;

  /** Lanes and bands reach so far to either side that they have about this many cells there. */
  private static final int CELLS_BESIDE = 300;

  private static final int MOST_RADIUS = 8;

  private enum Stage {
    SMOOTHING,
    PRICING,
    REPAIRING,
    FINAL_PRICING
  }

  /** As the search found it. */
  final IntArrayList found = new IntArrayList();

  private final Route route;
  private final Route priced = new Route();
  private final IntArrayList smoothed = new IntArrayList();
  private final IntArrayList repaired = new IntArrayList();
  private final BendRemover smoother;
  private final PathPricer pricer;
  private final PathPricer finalPricer;
  private final CorridorRepair repair;

  private Stage stage = Stage.SMOOTHING;
  private final Meter unlimited = new Meter();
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

  /** The search found its way at a cost, and has or has not heeded some of the callbacks. */
  void start(long expected, boolean avoidedZones) {
    expectedCost = expected;
    radius = Math.max(1, Math.min(CELLS_BESIDE / (found.size() + 1), MOST_RADIUS));
    // Wide lanes would lead back into what the search has gone round.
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

  /** Whether the callbacks make a path cost more than the search expected, by over some share. */
  private boolean isOverEstimate(Route checked, PathPricer checker, double share) {
    return unit.hasCallbacks() && checked.cost() - checker.turnCosts() > expectedCost * (1 + share);
  }

  /** Lanes may have moved the way into range of a goal before its end. */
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

  /** Writes as much of a trail as is legal, within the limit on cost and short of any goal. */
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
