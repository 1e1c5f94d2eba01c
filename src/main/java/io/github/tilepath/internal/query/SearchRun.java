package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.heuristic.HeuristicEvaluator;
import io.github.tilepath.internal.index.Connectivity;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.search.Meter;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Runs the search of one query: it sets up the heuristic, chooses a strategy, and runs that
 * strategy.
 *
 * <p>A short trip should not wait for a table, so a query puts off each table until it has searched
 * for about as long as building the table takes. A far goal, which is sure to take that long, does
 * not wait. There are two kinds of table:
 *
 * <ul>
 *   <li>The connected components only tell whether a goal is sealed off. The search assumes that
 *       the goal is reachable, and looks that up once it has run long, fails or pauses. If the
 *       assumption was wrong, the search is discarded along with its count of expansions. The
 *       answer is then the same as if the lookup had come first, so the moment of the lookup may
 *       depend on what is cached.
 *   <li>The tables of a fast strategy (JPS or the hierarchy), and the full heuristic for links,
 *       decide which states are expanded. A near goal first gets a <em>trial</em>: a short A*
 *       search without them. If the trial does not reach the goal, the search starts again with the
 *       tables. The trial's length depends only on the grid's content and the query, and never on
 *       whether the tables are already built.
 * </ul>
 *
 * <p>The components know nothing of a unit's size or callbacks. After the lookup, a {@link
 * ReachabilityCheck} may therefore go on working, in turns with the search. That check can replace
 * the <em>goals</em> of the request by other <em>targets</em>: only the reachable goals, or with
 * {@code orClosest} the nearest reachable cells.
 */
final class SearchRun {

  /** A goal within this many steps is near. */
  private static final int NEAR_STEPS = 9;

  // The length of a trial search. A fast strategy catches up with an edit in about the time of this
  // many expansions.
  private static final int TRIAL_ON_LEVEL_GROUND = 48;
  private static final int TRIAL_ON_TERRAIN = 256;

  private static final long NEVER = Long.MAX_VALUE;

  private enum Stage {
    CHECKING_REACHABILITY,
    SETTING_UP,
    CHOOSING_STRATEGY,
    SEARCHING,
    ENDED
  }

  private final Workspace workspace;
  private final Request request;
  private final Meter meter;
  private final TargetSearch plainAStar;

  private final Strategy.@Nullable Factory factory;

  // These are made on first use.
  private @Nullable Strategy fast;
  private @Nullable ReachabilityCheck check;
  private @Nullable EditFilter editFilter;

  /** This is null until a strategy has started on the query. */
  private @Nullable Strategy strategy;

  private Stage stage = Stage.ENDED;
  private SearchMethod method = SearchMethod.NONE;
  private Outcome outcome = Outcome.PAUSED;
  private PathStatus status = PathStatus.UNREACHABLE;

  /** True if an {@code orClosest} search failed without recording the cell nearest to the goal. */
  private boolean mustTrackClosest;

  /** Whether the current search is the trial for a near goal, without the fast strategy. */
  private boolean isTrial;

  /** The count of expansions at which the search began. */
  private long searchBegan;

  /** The count at which the search may next look up the components, or NEVER if none is due. */
  private long nextLookup;

  /** The count at which the {@link ReachabilityCheck} gets its next turn. */
  private long nextCheckTurn;

  /** The count at which the trial ends, or NEVER. */
  private long trialEndsAt;

  SearchRun(Workspace workspace, Meter meter, Strategy.@Nullable Factory factory) {
    this.meter = meter;

    this.workspace = workspace;
    this.factory = factory;
    request = workspace.request;
    plainAStar = new TargetSearch(workspace);
  }

  private @Nullable Strategy fast() {
    if (fast == null && factory != null) {
      fast = factory.create(workspace);
    }
    return fast;
  }

  private ReachabilityCheck check() {
    if (check == null) {
      check = new ReachabilityCheck(workspace);
    }
    return check;
  }

  /** Returns the reachability check if it has started on this query, and otherwise null. */
  private @Nullable ReachabilityCheck activeCheck() {
    return nextLookup == NEVER && workspace.goals.areLocal() ? check : null;
  }

  void prepare() {
    workspace.connectivity.components().refresh();
    workspace.heuristic.catchUp(Deadline.NONE);
    check();
    Strategy tables = fast();
    if (tables != null) {
      tables.catchUp(Deadline.NONE);
    }
  }

  /** Forgets the last query's search. */
  void clear() {
    strategy = null;
    method = SearchMethod.NONE;
    nextLookup = 0;
    stage = Stage.ENDED;
  }

  /**
   * Catches up with the edits since a version. Returns false if the search must start over instead.
   */
  boolean resumesAfterEdits(long since) {
    if (editFilter == null) {
      editFilter = new EditFilter(workspace);
    }
    return stage == Stage.SEARCHING
        && strategy != null
        && editFilter.letsResume(strategy, activeCheck(), since);
  }

  /**
   * Runs one stage, or searches up to the next lookup, turn of the check or end of the trial.
   * Returns false if the deadline passes, or if the count of expansions reaches {@code end}.
   */
  boolean step(long end) {
    if (stage == Stage.CHECKING_REACHABILITY) {
      return checkReachability();
    }
    if (stage == Stage.SETTING_UP) {
      return setUpHeuristic();
    }
    return stage == Stage.CHOOSING_STRATEGY ? chooseStrategy() : search(end);
  }

  /** How the search has ended, or {@code IN_PROGRESS}. */
  PathStatus status() {
    return stage == Stage.ENDED ? status : PathStatus.IN_PROGRESS;
  }

  /** Whether a table is being built, which no limit on expansions cuts short. */
  boolean isSettingUp() {
    return stage != Stage.SEARCHING && stage != Stage.ENDED;
  }

  /** The strategy that has the path, or null if the answer took no search. */
  @Nullable Strategy strategy() {
    return strategy;
  }

  /** Whether it is known that no goal can be reached. */
  boolean isSealedOff() {
    ReachabilityCheck active = activeCheck();
    return active != null && active.isSealedOff();
  }

  private void answer(PathStatus answer) {
    status = answer;
    stage = Stage.ENDED;
  }

  /**
   * Gives the answer that the components would have given, after a search has wasted this much work
   * without them.
   */
  void answerUnreachable(long wasted) {
    workspace.connectivity.noteFailedSearch(wasted, meter.deadline());
    meter.rewind(0);
    strategy = null;
    method = SearchMethod.NONE;
    answer(PathStatus.UNREACHABLE);
  }

  /**
   * Begins a search for the loaded goals. If {@code checksFirst} is true, the components are looked
   * up before any search.
   */
  void begin(boolean checksFirst) {
    searchBegan = meter.spent();
    strategy = null;
    method = SearchMethod.NONE;
    mustTrackClosest = false;
    workspace.targets.load(workspace.goals.spec());
    nextCheckTurn = searchBegan + firstTurnInterval();
    nextLookup = workspace.goals.areLocal() ? searchBegan + ReachabilityCheck.INTERVAL : NEVER;
    if (checksFirst && nextLookup != NEVER) {
      stage = Stage.CHECKING_REACHABILITY;
    } else {
      searchAfresh();
    }
  }

  /**
   * The expansions before the reachability check's first turn. With several goals, that turn drops
   * the unreachable ones, so the search first runs for about as long as that takes.
   */
  private long firstTurnInterval() {
    return workspace.goals.areSeveralCells()
        ? Connectivity.EXPANSIONS_PER_SECTOR + workspace.goals.spec().size()
        : ReachabilityCheck.INTERVAL;
  }

  private boolean checkReachability() {
    if (!workspace.connectivity.components().catchUp(meter.deadline())) {
      return false;
    }
    nextLookup = NEVER;
    check().start();
    boolean hasMissedTurn =
        check().isWorking() && meter.spent() > searchBegan + firstTurnInterval();
    if (strategy != null && !check().isSealedOff() && !hasMissedTurn) {
      stage = Stage.SEARCHING;
      return true;
    }
    meter.rewind(searchBegan);
    nextCheckTurn = searchBegan + firstTurnInterval();
    method = SearchMethod.NONE;
    mustTrackClosest = false;
    searchAfresh();
    return true;
  }

  private void searchAfresh() {
    strategy = null;
    if (workspace.targets.spec().isEmpty()) {
      answer(PathStatus.UNREACHABLE);
      return;
    }
    HeuristicEvaluator heuristic = workspace.heuristic;
    heuristic.beginSetUp(request.startX, request.startY, request.unit, true);
    // Ending a trial restarts the search. An orClosest query with a limit on expansions must not
    // restart, because it would lose its closest cell.
    boolean mayBeginAgain = !request.orClosest || request.expansionLimit == Long.MAX_VALUE;
    isTrial = factory != null && (mayBeginAgain || heuristic.isRough()) && isNear();
    long length = heuristic.isRough() ? heuristic.expansionsToRefine() : trialLength();
    boolean trialEnds = mayBeginAgain && (heuristic.isRough() || isTrial);
    trialEndsAt = trialEnds ? meter.spent() + length : NEVER;
    stage = Stage.SETTING_UP;
  }

  private boolean isNear() {
    int x = request.startX;
    int y = request.startY;
    return workspace.targets.areLocal()
        && workspace.targets.minWalk(x, y, x, y) <= NEAR_STEPS * Costs.STRAIGHT;
  }

  private int trialLength() {
    Terrain terrain = workspace.terrain;
    return terrain.lowestCommonCost() == terrain.highestCost()
        ? TRIAL_ON_LEVEL_GROUND
        : TRIAL_ON_TERRAIN;
  }

  private boolean setUpHeuristic() {
    boolean isSetUp = workspace.heuristic.finishSetUp(meter.deadline());
    stage = isSetUp ? Stage.CHOOSING_STRATEGY : stage;
    return isSetUp;
  }

  private boolean chooseStrategy() {
    boolean needsClosest = request.needsClosest();
    boolean needsPlainAStar = isTrial || method == SearchMethod.FALLBACK || mustTrackClosest;
    Strategy candidate = needsPlainAStar || !workspace.targets.areOnGrid() ? null : fast();
    if (candidate != null && (!needsClosest || candidate.tracesUnfinished())) {
      if (meter.deadline() != Deadline.NONE && !candidate.catchUp(meter.deadline())) {
        return false;
      }
      if (candidate.start()) {
        strategy = candidate;
        method = SearchMethod.FAST;
      }
    }
    if (strategy == null) {
      boolean mayFail = !request.unit.isPlain() || !workspace.goals.areLocal();
      plainAStar.start(
          request.costLimit, needsClosest || mustTrackClosest || (request.orClosest && mayFail));
      strategy = plainAStar;
      method = method == SearchMethod.FALLBACK ? method : SearchMethod.GENERAL;
    }
    meter.setWeight(chargePerExpansion(strategy));
    outcome = Outcome.PAUSED;
    stage = Stage.SEARCHING;
    return true;
  }

  private boolean search(long end) {
    Strategy current = Checks.notNull("strategy", strategy);
    ReachabilityCheck active = activeCheck();
    long checkTurn = active != null && active.isWorking() ? nextCheckTurn : NEVER;
    if (outcome == Outcome.PAUSED) {
      meter.pauseAt(Math.min(Math.min(end, trialEndsAt), Math.min(nextLookup, checkTurn)));
      outcome = current.advance(meter);
    }
    long spent = meter.spent();
    if (outcome != Outcome.PAUSED) {
      conclude(current);
    } else if (nextLookup != NEVER && (spent == end || spent == nextLookup)) {
      considerChecking(current, spent == end);
    } else if (active != null && spent == checkTurn) {
      nextCheckTurn += (long) ReachabilityCheck.INTERVAL * chargePerExpansion(current);
      if (active.advance(current)) {
        searchAfresh();
      }
    } else if (spent == trialEndsAt) {
      endTrial();
    } else {
      return false;
    }
    return true;
  }

  private void considerChecking(Strategy current, boolean mustCheck) {
    long filtering = workspace.goals.areSeveralCells() ? nextCheckTurn : NEVER;
    if (mustCheck
        || meter.spent() == filtering
        || workspace.connectivity.isWorthUpdating(work(current))) {
      stage = Stage.CHECKING_REACHABILITY;
    } else {
      nextLookup = Math.min(2 * nextLookup, filtering);
    }
  }

  /** The time that the search has taken, in expansions of A*. */
  private long work(Strategy current) {
    return meter.spent() * current.weight() / chargePerExpansion(current);
  }

  /** The pathfinders that choose their own method count a slow expansion as several. */
  private int chargePerExpansion(Strategy current) {
    return workspace.isAutomatic ? current.weight() : 1;
  }

  /** Ends the trial, and continues with the fast strategy or the full heuristic for links. */
  private void endTrial() {
    isTrial = false;
    trialEndsAt = NEVER;
    stage = Stage.CHOOSING_STRATEGY;
    if (workspace.heuristic.isRough()) {
      workspace.heuristic.beginSetUp(request.startX, request.startY, request.unit, false);
      strategy = null;
      stage = Stage.SETTING_UP;
    }
  }

  private void conclude(Strategy current) {
    Goals goals = workspace.goals;
    boolean lacksClosest = outcome != Outcome.FOUND && request.orClosest;
    if (outcome != Outcome.FOUND && nextLookup != NEVER) {
      // With no rules for the unit and no range, a failed search proves that the goal is sealed
      // off, so the lookup can be skipped.
      boolean isPlain = request.unit.isPlain() && !goals.spec().hasRange() && searchBegan == 0;
      if (outcome == Outcome.UNREACHABLE && !lacksClosest && isPlain) {
        answerUnreachable(work(current));
      } else {
        stage = Stage.CHECKING_REACHABILITY;
      }
    } else if (outcome == Outcome.GAVE_UP
        || (lacksClosest && !(current == plainAStar && plainAStar.tracksClosest()))) {
      fallBack(current);
    } else if (isSealedOff() || outcome == Outcome.UNREACHABLE) {
      answer(PathStatus.UNREACHABLE);
    } else {
      answer(outcome == Outcome.FOUND ? PathStatus.FOUND : PathStatus.LIMIT_REACHED);
    }
  }

  private void fallBack(Strategy failed) {
    mustTrackClosest = outcome != Outcome.GAVE_UP;
    method = failed == plainAStar ? method : SearchMethod.FALLBACK;
    if (!failed.isExact() && activeCheck() != null) {
      // The reachability check starts over too, so that the query ends just as it would with A*
      // alone.
      workspace.targets.load(workspace.goals.spec());
      check().start();
      nextCheckTurn = meter.spent() + firstTurnInterval();
    }
    searchAfresh();
  }

  SearchMethod method() {
    return method;
  }
}
