package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** One query's way from a request to a route: what to search for, how, and what to report. */
final class QueryRun {
  /** Listing this many cells for a predicate of goals counts as one expansion. */
  private static final int CELLS_LISTED = 16;

  private enum Stage {
    LOADING_GOALS,
    TESTING_START,
    SCOUTING,
    AIMING,
    CHOOSING_STRATEGY,
    SEARCHING,
    /** A failed search lists the cells that pass the predicate, to end nearest to one. */
    LISTING_GOALS,
    ANSWERED
  }

  private final Workspace workspace;
  private final Request request;
  private final Meter meter = new Meter();
  private final Scout scout;
  private final GeneralStrategy general;
  private final @Nullable Strategy fast;
  private final Straightener straightener;

  /** Null if the answer takes no search: the path then has no step. */
  private @Nullable Strategy strategy;

  private Stage stage = Stage.ANSWERED;
  private PathStatus status = PathStatus.UNREACHABLE;
  private boolean fastGaveUp;

  // The expansions until the scout's next turn, and until a rough estimate has had its chance.
  private long untilScouting;
  private long untilRefining;

  QueryRun(Workspace workspace, Strategy.@Nullable Factory factory) {
    this.workspace = workspace;
    request = workspace.request;
    scout = new Scout(workspace);
    general = new GeneralStrategy(workspace);
    fast = factory == null ? null : factory.create(workspace);
    straightener = new Straightener(workspace.terrain, workspace.moves);
  }

  void prepare() {
    workspace.catchUp(Deadline.NONE);
    if (fast != null) {
      fast.catchUp(Deadline.NONE);
    }
  }

  /** Goes back to the beginning. The next slice reads the request as it then stands. */
  void restart() {
    meter.reset();
    strategy = null;
    stage = Stage.LOADING_GOALS;
  }

  /**
   * Takes at most {@code budget} expansions, and pauses soon after the deadline. Returns whether
   * the query is answered.
   */
  boolean advance(long budget, Deadline deadline) {
    long end = meter.spent() + Math.min(budget, request.expansionLimit - meter.spent());
    meter.pauseAt(deadline);
    boolean goesOn = true;
    while (goesOn && stage != Stage.ANSWERED) {
      meter.pauseAt(end);
      goesOn = step(end) && !deadline.hasPassed();
    }
    return stage == Stage.ANSWERED;
  }

  /** Goes on to the next turn of events. Returns false if it must pause first. */
  private boolean step(long end) {
    switch (stage) {
      case LOADING_GOALS:
        workspace.moves.checkFits(workspace.terrain);
        workspace.goals.load(request.goals);
        stage = Stage.TESTING_START;
        return true;
      case TESTING_START:
        return testStart() || endsAtLimit(false);
      case SCOUTING:
        return startScouting();
      case AIMING:
        return finishAiming();
      case CHOOSING_STRATEGY:
        return chooseStrategy();
      case SEARCHING:
        return search(end) || endsAtLimit(scout.isSealedOff());
      default:
        return listGoals() || endsAtLimit(scout.isSealedOff());
    }
  }

  /** Where the meter has refused an expansion: gives up if that was for the request's own limit. */
  private boolean endsAtLimit(boolean sealedOff) {
    if (meter.spent() < request.expansionLimit) {
      return false;
    }
    answer(sealedOff ? PathStatus.UNREACHABLE : PathStatus.LIMIT_REACHED);
    return true;
  }

  private void answer(PathStatus answer) {
    status = answer;
    stage = Stage.ANSWERED;
  }

  private boolean testStart() {
    while (workspace.goals.needAskingAhead()) {
      if (!meter.take()) {
        return false;
      }
      workspace.goals.askAhead(request.startX, request.startY);
    }
    if (workspace.goals.extraAt(request.startX, request.startY) == 0) {
      answer(PathStatus.FOUND);
    } else {
      stage = Stage.SCOUTING;
    }
    return true;
  }

  private boolean startScouting() {
    if (!workspace.catchUp(meter.deadline())) {
      return false;
    }
    fastGaveUp = false;
    untilScouting = Scout.INTERVAL;
    scout.start();
    searchAfresh();
    return true;
  }

  private void searchAfresh() {
    strategy = null;
    if (scout.hasTargets()) {
      untilRefining =
          workspace.estimator.beginAimingFrom(request.startX, request.startY, request.unit);
      if (request.orClosest && request.expansionLimit != Long.MAX_VALUE) {
        // Beginning again would forget the closest cell, perhaps just as the expansions run out.
        untilRefining = Long.MAX_VALUE;
      }
      stage = Stage.AIMING;
    } else {
      answer(PathStatus.UNREACHABLE);
    }
  }

  private boolean finishAiming() {
    boolean aimed = workspace.estimator.finishAiming(meter.deadline());
    stage = aimed ? Stage.CHOOSING_STRATEGY : stage;
    return aimed;
  }

  private boolean chooseStrategy() {
    // A search that a limit may end has to know its closest cell all along.
    boolean needsClosest = request.orClosest && request.isLimited();
    // Jumps and doors would meet many links that a few single steps never come to.
    boolean needsSteps =
        workspace.estimator.isShortWayAmongLinks() || !workspace.targets.areOnGrid();
    if (fast != null && !fastGaveUp && !needsSteps && (!needsClosest || fast.tracesUnfinished())) {
      if (meter.deadline() != Deadline.NONE && !fast.catchUp(meter.deadline())) {
        return false;
      }
      strategy = fast.start() ? fast : null;
    }
    if (strategy == null) {
      general.tracksClosest = needsClosest || (request.orClosest && !scout.vouchesForTargets());
      general.start();
      strategy = general;
    }
    stage = Stage.SEARCHING;
    return true;
  }

  private boolean search(long end) {
    Strategy current = Checks.notNull("strategy", strategy);
    // Beside an inexact strategy the scout rests, so that a failure is just the general one's.
    boolean scouts = scout.isWorking() && current.isExact();
    long before = meter.spent();
    long untilEvent = Math.min(untilRefining, scouts ? untilScouting : Long.MAX_VALUE);
    meter.pauseAt(before + Math.min(end - before, untilEvent));
    Outcome outcome = current.advance(meter);
    untilScouting -= scouts ? meter.spent() - before : 0;
    untilRefining -= meter.spent() - before;
    if (outcome != Outcome.PAUSED) {
      conclude(outcome);
    } else if (scouts && untilScouting == 0) {
      untilScouting = Scout.INTERVAL;
      if (scout.advance(current.followsCallbacks())) {
        searchAfresh();
      }
    } else if (untilRefining == 0 && meter.spent() < request.expansionLimit) {
      workspace.estimator.beginAiming(request.unit);
      untilRefining = Long.MAX_VALUE;
      strategy = null;
      stage = Stage.AIMING;
    } else {
      return false;
    }
    return true;
  }

  private void conclude(Outcome outcome) {
    boolean lacksClosest = outcome != Outcome.FOUND && request.orClosest;
    if (strategy != general && (outcome == Outcome.GAVE_UP || lacksClosest)) {
      fastGaveUp = true;
      searchAfresh();
    } else if (lacksClosest && workspace.goals.spec().cells != null) {
      stage = Stage.LISTING_GOALS;
    } else if (scout.isSealedOff() || outcome == Outcome.UNREACHABLE) {
      answer(PathStatus.UNREACHABLE);
    } else {
      answer(outcome == Outcome.FOUND ? PathStatus.FOUND : PathStatus.LIMIT_REACHED);
    }
  }

  private boolean listGoals() {
    while (workspace.goals.spec().cells != null) {
      if (!meter.take()) {
        return false;
      }
      workspace.goals.listPassingCells(CELLS_LISTED);
    }
    stage = Stage.SCOUTING;
    return true;
  }

  long expansions() {
    return meter.spent();
  }

  /** Of an answer that the scout knows to be unreachable: whether no position is nearer. */
  boolean isClosest(int x, int y) {
    return scout.hasTargets()
        ? workspace.targets.extraAt(x, y) != Costs.INFINITE
        : x == request.startX && y == request.startY;
  }

  Answerer answerer() {
    if (strategy != general) {
      return strategy == null ? Answerer.NONE : Answerer.FAST;
    }
    return fastGaveUp ? Answerer.FALLBACK : Answerer.GENERAL;
  }

  void forEachExplored(AreaVisitor visitor) {
    if (strategy != null) {
      strategy.forEachExplored(visitor);
    }
  }

  /** Writes the answer. */
  void report(Route route) {
    route.reset(status, meter.spent());
    route.describe(workspace.moves, request.unit);
    boolean found = status == PathStatus.FOUND;
    if (!found && !request.orClosest) {
      return;
    }
    if (strategy == null) {
      route.add(request.startX, request.startY);
    } else {
      strategy.trace(route);
      straightener.straighten(
          route, request, found && strategy.isExact() && workspace.estimator.isAdmissible());
    }
    if (found) {
      int last = route.size() - 1;
      route.setGoalIndex(workspace.goals.goalIndexAt(route.x(last), route.y(last)));
    }
  }
}
