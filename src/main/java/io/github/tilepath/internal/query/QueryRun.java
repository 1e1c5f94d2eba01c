package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/** One query's way from a request to a route: what to search for, how, and what to report. */
final class QueryRun {
  /** Listing this many cells for a predicate of goals counts as one expansion. */
  private static final int CELLS_LISTED = 16;

  private final Workspace workspace;
  private final Request request;
  private final Meter meter = new Meter();
  private final Scout scout;
  private final GeneralStrategy general;
  private final @Nullable Strategy fast;
  private final Straightener straightener;

  /** Null if the answer takes no search: the path then has no step. */
  private @Nullable Strategy strategy;

  private PathStatus status = PathStatus.UNREACHABLE;
  private boolean listing;
  private boolean fastGaveUp;
  private long untilScouting;

  QueryRun(Workspace workspace, Strategy.@Nullable Factory factory) {
    this.workspace = workspace;
    request = workspace.request;
    scout = new Scout(workspace);
    general = new GeneralStrategy(workspace);
    fast = factory == null ? null : factory.create(workspace);
    straightener = new Straightener(workspace.terrain, workspace.moves);
  }

  void prepare() {
    workspace.regions.refresh();
    workspace.estimator.prepare();
    if (fast != null) {
      fast.catchUp(Deadline.NONE);
    }
  }

  /** Starts on the request as it now stands. */
  void start() {
    workspace.moves.checkFits(workspace.terrain);
    meter.reset();
    listing = false;
    workspace.goals.load(request.goals);
    if (workspace.goals.extraAt(request.startX, request.startY) == 0) {
      strategy = null;
      status = PathStatus.FOUND;
    } else {
      startScouting();
    }
  }

  private void startScouting() {
    fastGaveUp = false;
    untilScouting = Scout.INTERVAL;
    scout.start();
    startSearch();
  }

  private void startSearch() {
    strategy = null;
    status = scout.hasTargets() ? PathStatus.IN_PROGRESS : PathStatus.UNREACHABLE;
    if (!scout.hasTargets()) {
      return;
    }
    workspace.estimator.aim();
    // A search that a limit may end has to know its closest cell all along.
    boolean needsClosest = request.orClosest && request.isLimited();
    if (fast != null
        && !fastGaveUp
        && !needsClosest
        && workspace.targets.areOnGrid()
        && fast.start()) {
      strategy = fast;
      return;
    }
    general.tracksClosest = needsClosest || (request.orClosest && !scout.vouchesForTargets());
    general.start();
    strategy = general;
  }

  /** Takes at most {@code budget} expansions. Returns whether the query is answered. */
  boolean advance(long budget) {
    long end = meter.spent() + Math.min(budget, request.expansionLimit - meter.spent());
    while (status == PathStatus.IN_PROGRESS) {
      if (!(listing ? listGoals(end) : search(end))) {
        if (meter.spent() < request.expansionLimit) {
          return false;
        }
        status = scout.isSealedOff() ? PathStatus.UNREACHABLE : PathStatus.LIMIT_REACHED;
      }
    }
    return true;
  }

  /** Goes on to the next turn of events. Returns false if the expansions run out first. */
  private boolean search(long end) {
    Strategy current = Checks.notNull("strategy", strategy);
    // Beside an inexact strategy the scout rests, so that a failure is just that of the general
    // one.
    boolean scouts = scout.isWorking() && current.isExact();
    long before = meter.spent();
    meter.pauseAt(scouts ? Math.min(end, before + untilScouting) : end);
    Outcome outcome = current.advance(meter);
    untilScouting -= scouts ? meter.spent() - before : 0;
    if (outcome != Outcome.PAUSED) {
      conclude(outcome);
    } else if (scouts && untilScouting == 0) {
      untilScouting = Scout.INTERVAL;
      if (scout.advance()) {
        startSearch();
      }
    } else {
      return false;
    }
    return true;
  }

  private void conclude(Outcome outcome) {
    boolean lacksClosest = outcome != Outcome.FOUND && request.orClosest;
    if (strategy != general && (outcome == Outcome.GAVE_UP || lacksClosest)) {
      fastGaveUp = true;
      startSearch();
    } else if (lacksClosest && workspace.goals.spec().cells != null) {
      // Nearness is to every cell that passes, reached or not.
      listing = true;
    } else if (scout.isSealedOff() || outcome == Outcome.UNREACHABLE) {
      status = PathStatus.UNREACHABLE;
    } else {
      status = outcome == Outcome.FOUND ? PathStatus.FOUND : PathStatus.LIMIT_REACHED;
    }
  }

  private boolean listGoals(long end) {
    meter.pauseAt(end);
    while (workspace.goals.spec().cells != null) {
      if (!meter.take()) {
        return false;
      }
      workspace.goals.listPassingCells(CELLS_LISTED);
    }
    listing = false;
    startScouting();
    return true;
  }

  long expansions() {
    return meter.spent();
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
