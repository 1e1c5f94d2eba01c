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
    SPOILT,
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
    LANES,
    REVIEW,
    BAND,
    FINAL_REVIEW
  }

  /** As the search found it. */
  final IntArrayList found = new IntArrayList();

  private final Route route;
  private final Route reviewed = new Route();
  private final IntArrayList swept = new IntArrayList();
  private final IntArrayList mended = new IntArrayList();
  private final LaneSweep lanes;
  private final Review review;
  private final Review finalReview;
  private final BandSweep band;

  private Stage stage = Stage.LANES;
  private final Meter unlimited = new Meter();
  private long expectedCost;
  private int radius;

  Refiner(QueryContext context, Hazards hazards, Route route) {
    super(context);
    this.route = route;
    lanes = new LaneSweep(context, found, swept);
    review = new Review(context, hazards, reviewed);
    finalReview = new Review(context, hazards, route);
    band = new BandSweep(context, review, swept, mended);
  }

  /** The search found its way at a cost, and has or has not heeded some of the callbacks. */
  void start(long expected, boolean heeded) {
    expectedCost = expected;
    radius = Math.max(1, Math.min(CELLS_BESIDE / (found.size() + 1), MOST_RADIUS));
    // Wide lanes would lead back into what the search has gone round.
    lanes.start(request.startX, request.startY, heeded ? 1 : radius);
    stage = Stage.LANES;
  }

  /** The refinement reads no cell further than this from the path that was found. */
  int reach() {
    boolean hasBands = !unit.isPlain() || request.turnCost != 0;
    return radius + LaneSweep.OVERLAP + 2 + (hasBands ? Review.WIDEST_TURNING : 0);
  }

  Verdict advance(Meter meter) {
    if (stage == Stage.LANES && lanes.advance(meter)) {
      if (unit.isPlain() && request.turnCost == 0) {
        startFinalReview(swept);
      } else {
        stage = Stage.REVIEW;
        review.start(swept, false);
      }
    }
    if (stage == Stage.REVIEW && review.advance(meter)) {
      if (isSpoilt(reviewed, review, TOLERANCE) && review.reportZones()) {
        return Verdict.SPOILT;
      }
      if (!review.layBands(radius)) {
        route.copyCells(reviewed);
        return accept();
      }
      stage = Stage.BAND;
      band.start();
    }
    if (stage == Stage.BAND && band.advance(meter)) {
      if (band.isBroken()) {
        return review.hasLearnt() ? Verdict.SPOILT : Verdict.FAILED;
      }
      Trail.dropSpurs(mended);
      startFinalReview(mended);
    }
    return stage == Stage.FINAL_REVIEW && finalReview.advance(meter) ? judge() : Verdict.PAUSED;
  }

  private void startFinalReview(IntArrayList trail) {
    stage = Stage.FINAL_REVIEW;
    finalReview.start(trail, true);
  }

  private Verdict judge() {
    if (finalReview.turnCosts() > MOST_TURNING * route.cost()) {
      return Verdict.FAILED;
    }
    if (isSpoilt(route, finalReview, TOLERANCE)) {
      review.blame(0, swept.size());
      if (review.reportZones()) {
        return Verdict.SPOILT;
      }
    }
    return isSpoilt(route, finalReview, 3 * TOLERANCE) ? Verdict.FAILED : accept();
  }

  /** Whether the callbacks make a path cost more than the search expected, by over some share. */
  private boolean isSpoilt(Route priced, Review pricer, double share) {
    return unit.hasCallbacks() && priced.cost() - pricer.turnCosts() > expectedCost * (1 + share);
  }

  /** Lanes may have moved the way into range of a goal before its end. */
  private Verdict accept() {
    int end = route.size() - 1;
    int first = targets.isOneCell() ? end : Math.max(end - Tile.SPAN, 0);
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
    finalReview.start(found, false);
    finalReview.advance(unlimited);
    int size = 1;
    while (size <= finalReview.firstIllegal()
        && route.costAt(size) <= request.costLimit
        && context.workspace.goals.extraAt(route.x(size), route.y(size)) == Costs.INFINITE) {
      size++;
    }
    route.truncate(size);
  }
}
