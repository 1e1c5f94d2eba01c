package io.github.tilepath.internal.query;

import io.github.tilepath.AreaVisitor;
import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Takes one query from its request to its route. It answers without a {@link SearchRun} where it
 * can, enforces the request's limit on expansions, and writes the result.
 */
final class QueryRun {
  /** Asking a goal predicate about this many cells counts as one expansion. */
  private static final int CELLS_LISTED = 16;

  private enum Stage {
    TRYING_QUICK_SEARCH,
    /** The quick search has found the path, and its work is being counted. */
    CHARGING,
    TESTING_START,
    SEARCHING,
    /**
     * The search has failed, and orClosest needs a list of all the cells that pass the goal
     * predicate.
     */
    LISTING_GOALS,
    ANSWERED
  }

  private final Workspace workspace;
  private final Request request;
  private final Meter meter = new Meter();
  private final SearchRun search;
  private final Straightener straightener;

  /** Null unless the solver chooses its own method. */
  private final @Nullable QuickSearch quick;

  private Stage stage = Stage.ANSWERED;
  private PathStatus status = PathStatus.UNREACHABLE;

  /** The path of the quick search, if that has found one. */
  private @Nullable Route quickPath;

  QueryRun(Workspace workspace, Strategy.@Nullable Factory factory) {
    this.workspace = workspace;
    request = workspace.request;
    search = new SearchRun(workspace, meter, factory);
    straightener = new Straightener(workspace.terrain, workspace.moves);
    quick = workspace.isAutomatic ? new QuickSearch(workspace, straightener) : null;
  }

  void prepare() {
    search.prepare();
  }

  /** Starts over. The next slice reads the request as it is then. */
  void restart() {
    meter.reset();
    search.clear();
    stage = Stage.TRYING_QUICK_SEARCH;
  }

  /**
   * Catches up with the edits since a version. Returns false if the query must start over instead.
   */
  boolean resumesAfterEdits(long since) {
    if (stage == Stage.CHARGING) {
      // The quick search is done again, and what has been charged for it still counts.
      stage = Stage.TRYING_QUICK_SEARCH;
      return true;
    }
    return stage == Stage.SEARCHING && search.resumesAfterEdits(since);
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
      goesOn = (step(end) || endsAtLimit()) && !deadline.hasPassed();
    }
    return stage == Stage.ANSWERED;
  }

  /** Runs until the stage changes or another event occurs. Returns false if it must pause first. */
  private boolean step(long end) {
    if (stage == Stage.TRYING_QUICK_SEARCH) {
      return tryQuickSearch();
    }
    if (stage == Stage.CHARGING) {
      return chargeQuickSearch();
    }
    if (stage == Stage.TESTING_START) {
      return testStart();
    }
    return stage == Stage.SEARCHING ? search(end) : listGoals();
  }

  /**
   * Ends the query if the pause was caused by the request's own limit on expansions, and returns
   * whether it was.
   */
  private boolean endsAtLimit() {
    boolean ends = meter.spent() >= request.expansionLimit && !search.isSettingUp();
    if (ends) {
      answer(search.isSealedOff() ? PathStatus.UNREACHABLE : PathStatus.LIMIT_REACHED);
    }
    return ends;
  }

  private void answer(PathStatus answer) {
    status = answer;
    stage = Stage.ANSWERED;
  }

  private boolean tryQuickSearch() {
    workspace.moves.checkFits(workspace.terrain);
    quickPath = null;
    Outcome outcome = quick == null ? Outcome.GAVE_UP : quick.run();
    if (quick != null && outcome == Outcome.FOUND) {
      quickPath = quick.path;
      stage = Stage.CHARGING;
      return chargeQuickSearch();
    }
    if (quick != null && outcome == Outcome.UNREACHABLE && !request.orClosest) {
      search.answerUnreachable(quick.expansions());
      answer(PathStatus.UNREACHABLE);
    } else {
      workspace.goals.load(request.goals);
      stage = Stage.TESTING_START;
    }
    return true;
  }

  private boolean chargeQuickSearch() {
    boolean charged = quick != null && meter.chargeUpTo(quick.expansions());
    if (charged) {
      answer(PathStatus.FOUND);
    }
    return charged;
  }

  private boolean testStart() {
    Goals goals = workspace.goals;
    if (!goals.prefetch(meter, request.startX, request.startY)) {
      return false;
    }
    if (goals.extraAt(request.startX, request.startY) == 0) {
      answer(PathStatus.FOUND);
      return true;
    }
    boolean cannotStandOnGoal =
        goals.spec().isOneCell()
            && !request.unit.fits(
                workspace.terrain, workspace.moves, goals.spec().x(0), goals.spec().y(0));
    if (cannotStandOnGoal && !request.orClosest) {
      answer(PathStatus.UNREACHABLE);
    } else {
      search.begin(cannotStandOnGoal || workspace.connectivity.isCurrent());
      stage = Stage.SEARCHING;
    }
    return true;
  }

  private boolean search(long end) {
    boolean goesOn = search.status() != PathStatus.IN_PROGRESS || search.step(end);
    PathStatus result = search.status();
    if (result == PathStatus.IN_PROGRESS) {
      return goesOn;
    }
    if (result != PathStatus.FOUND && request.orClosest && workspace.goals.spec().cells != null) {
      stage = Stage.LISTING_GOALS;
    } else {
      answer(result);
    }
    return true;
  }

  private boolean listGoals() {
    while (workspace.goals.spec().cells != null) {
      if (!meter.tryCharge()) {
        return false;
      }
      workspace.goals.listPredicateGoals(CELLS_LISTED);
    }
    search.begin(true);
    stage = Stage.SEARCHING;
    return true;
  }

  long expansions() {
    return meter.spent();
  }

  SearchMethod method() {
    return quickPath == null ? search.method() : SearchMethod.QUICK;
  }

  void forEachExplored(AreaVisitor visitor) {
    Strategy strategy = search.strategy();
    if (strategy != null) {
      strategy.forEachExplored(visitor);
    }
  }

  /** Writes the answer. */
  void report(Route route) {
    route.reset(status, meter.spent());
    route.describe(workspace.moves, request.unit);
    boolean found = status == PathStatus.FOUND;
    if (found && quickPath != null) {
      route.copyCells(quickPath);
      route.setGoalIndex(0);
      return;
    }
    if (!found && !request.orClosest) {
      return;
    }
    Strategy strategy = search.strategy();
    if (strategy == null) {
      route.add(request.startX, request.startY);
    } else {
      strategy.trace(route);
      straightener.straighten(
          route, request, found && strategy.isExact() && workspace.heuristic.isAdmissible());
    }
    if (found) {
      int last = route.size() - 1;
      route.setGoalIndex(workspace.goals.goalIndexAt(route.x(last), route.y(last)));
    }
  }
}
