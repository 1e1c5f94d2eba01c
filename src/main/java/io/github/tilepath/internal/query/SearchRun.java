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
 * The search of one query: it sets up the heuristic, chooses a strategy, and runs that strategy.
 *
 * <p>A query pays for a table only after it has searched for about as long as the table takes.
 * There are two kinds of table:
 *
 * <ul>
 *   <li>The connected components only tell that a goal is sealed off. The search assumes that it is
 *       not, and checks that once it has run long, fails or pauses. If the assumption was wrong,
 *       the search is forgotten along with its count of expansions. The answer is then the same as
 *       if the check had come first, so it may depend on the cache when the check comes.
 *   <li>The tables of a fast strategy, and the full heuristic for links, change the search itself.
 *       A near goal is first searched for without them, for a number of expansions that depends
 *       only on the grid's content and the query.
 * </ul>
 */
final class SearchRun {

  /** A goal within so many steps is near. */
  private static final int NEAR_STEPS = 9;

  // A fast strategy catches up with an edit in about the time of so many expansions.
  private static final int TRIAL_ON_LEVEL_GROUND = 48;
  private static final int TRIAL_ON_TERRAIN = 256;

  private static final long NEVER = Long.MAX_VALUE;

  private enum Stage {
    CHECKING_REACHABILITY,
    AIMING,
    CHOOSING_STRATEGY,
    SEARCHING,
    ENDED
  }

  private final Workspace workspace;
  private final Request request;
  private final Meter meter;
  private final TargetSearch general;

  private final Strategy.@Nullable Factory factory;

  // These are made on first use.
  private @Nullable Strategy fast;
  private @Nullable ReachabilityCheck scout;
  private @Nullable EditFilter editFilter;

  /** Null while the answer has taken no strategy. */
  private @Nullable Strategy strategy;

  private Stage stage = Stage.ENDED;
  private Answerer answerer = Answerer.NONE;
  private Outcome outcome = Outcome.PAUSED;
  private PathStatus status = PathStatus.UNREACHABLE;

  /** Whether a failure has shown that the search must remember its closest cell. */
  private boolean mustTrackClosest;

  /** Whether the search in hand is for a near goal, and does without the fast strategy. */
  private boolean isTrial;

  // Counts of expansions: at which the search began, and at which it next pauses for each reason.
  private long searchBegan;
  private long nextCheck;
  private long nextScoutTurn;
  private long nextRefinement;

  SearchRun(Workspace workspace, Meter meter, Strategy.@Nullable Factory factory) {
    this.meter = meter;

    this.workspace = workspace;
    this.factory = factory;
    request = workspace.request;
    general = new TargetSearch(workspace);
  }

  private @Nullable Strategy fast() {
    if (fast == null && factory != null) {
      fast = factory.create(workspace);
    }
    return fast;
  }

  private ReachabilityCheck scout() {
    if (scout == null) {
      scout = new ReachabilityCheck(workspace);
    }
    return scout;
  }

  /** The scout, if it has started on this query. */
  private @Nullable ReachabilityCheck activeScout() {
    return nextCheck == NEVER && workspace.goals.areLocal() ? scout : null;
  }

  void prepare() {
    workspace.connectivity.regions().refresh();
    workspace.estimator.catchUp(Deadline.NONE);
    scout();
    Strategy tables = fast();
    if (tables != null) {
      tables.catchUp(Deadline.NONE);
    }
  }

  /** Forgets the last query's search. */
  void clear() {
    strategy = null;
    answerer = Answerer.NONE;
    nextCheck = 0;
    stage = Stage.ENDED;
  }

  /** Catches up with the edits since a version, unless the search must start over for them. */
  boolean resumesAfterEdits(long since) {
    if (editFilter == null) {
      editFilter = new EditFilter(workspace);
    }
    return stage == Stage.SEARCHING
        && strategy != null
        && editFilter.letsResume(strategy, activeScout(), since);
  }

  /**
   * Goes on to the next event. Returns false if the deadline, or a count of expansions, is first.
   */
  boolean step(long end) {
    if (stage == Stage.CHECKING_REACHABILITY) {
      return checkReachability();
    }
    if (stage == Stage.AIMING) {
      return finishAiming();
    }
    return stage == Stage.CHOOSING_STRATEGY ? chooseStrategy() : search(end);
  }

  /** How the search has ended, or {@code IN_PROGRESS}. */
  PathStatus status() {
    return stage == Stage.ENDED ? status : PathStatus.IN_PROGRESS;
  }

  /** Whether it is building a table, which no limit on expansions cuts short. */
  boolean isSettingUp() {
    return stage != Stage.SEARCHING && stage != Stage.ENDED;
  }

  /** The strategy that has the path, or null if the answer took no search. */
  @Nullable Strategy strategy() {
    return strategy;
  }

  /** Whether it is known that no goal can be reached. */
  boolean isSealedOff() {
    ReachabilityCheck active = activeScout();
    return active != null && active.isSealedOff();
  }

  private void answer(PathStatus answer) {
    status = answer;
    stage = Stage.ENDED;
  }

  /** Gives the answer that the components would have given, after so much work without them. */
  void answerSealedOff(long wasted) {
    workspace.connectivity.noteFailedSearch(wasted, meter.deadline());
    meter.rewind(0);
    strategy = null;
    answerer = Answerer.NONE;
    answer(PathStatus.UNREACHABLE);
  }

  /** Begins on the loaded goals. {@code checksFirst} asks the components before any search. */
  void begin(boolean checksFirst) {
    searchBegan = meter.spent();
    strategy = null;
    answerer = Answerer.NONE;
    mustTrackClosest = false;
    workspace.targets.load(workspace.goals.spec());
    nextScoutTurn = searchBegan + firstScoutInterval();
    nextCheck = workspace.goals.areLocal() ? searchBegan + ReachabilityCheck.INTERVAL : NEVER;
    if (checksFirst && nextCheck != NEVER) {
      stage = Stage.CHECKING_REACHABILITY;
    } else {
      searchAfresh();
    }
  }

  /** Several goals are filtered once the search has taken about as long as that does. */
  private long firstScoutInterval() {
    return workspace.goals.areSeveralCells()
        ? Connectivity.EXPANSIONS_PER_SECTOR + workspace.goals.spec().size()
        : ReachabilityCheck.INTERVAL;
  }

  private boolean checkReachability() {
    if (!workspace.connectivity.regions().catchUp(meter.deadline())) {
      return false;
    }
    nextCheck = NEVER;
    scout().start();
    boolean hasMissedTurn =
        scout().isWorking() && meter.spent() > searchBegan + firstScoutInterval();
    if (strategy != null && !scout().isSealedOff() && !hasMissedTurn) {
      stage = Stage.SEARCHING;
      return true;
    }
    meter.rewind(searchBegan);
    nextScoutTurn = searchBegan + firstScoutInterval();
    answerer = Answerer.NONE;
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
    HeuristicEvaluator estimator = workspace.estimator;
    estimator.beginAiming(request.startX, request.startY, request.unit, true);
    // Beginning again would forget the closest cell, perhaps just as the expansions run out.
    boolean mayBeginAgain = !request.orClosest || request.expansionLimit == Long.MAX_VALUE;
    isTrial = factory != null && (mayBeginAgain || estimator.isRough()) && isNear();
    long length = estimator.isRough() ? estimator.expansionsToRefine() : trialLength();
    boolean refines = mayBeginAgain && (estimator.isRough() || isTrial);
    nextRefinement = refines ? meter.spent() + length : NEVER;
    stage = Stage.AIMING;
  }

  private boolean isNear() {
    int x = request.startX;
    int y = request.startY;
    return workspace.targets.areLocal()
        && workspace.targets.leastWalk(x, y, x, y) <= NEAR_STEPS * Costs.STRAIGHT;
  }

  private int trialLength() {
    Terrain terrain = workspace.terrain;
    return terrain.lowestCommonCost() == terrain.highestCost()
        ? TRIAL_ON_LEVEL_GROUND
        : TRIAL_ON_TERRAIN;
  }

  private boolean finishAiming() {
    boolean aimed = workspace.estimator.finishAiming(meter.deadline());
    stage = aimed ? Stage.CHOOSING_STRATEGY : stage;
    return aimed;
  }

  private boolean chooseStrategy() {
    // A search that a limit may end has to know its closest cell all along.
    boolean needsClosest = request.orClosest && request.isLimited();
    boolean needsGeneral = isTrial || answerer == Answerer.FALLBACK || mustTrackClosest;
    Strategy candidate = needsGeneral || !workspace.targets.areOnGrid() ? null : fast();
    if (candidate != null && (!needsClosest || candidate.tracesUnfinished())) {
      if (meter.deadline() != Deadline.NONE && !candidate.catchUp(meter.deadline())) {
        return false;
      }
      if (candidate.start()) {
        strategy = candidate;
        answerer = Answerer.FAST;
      }
    }
    if (strategy == null) {
      boolean mayFail = !request.unit.isPlain() || !workspace.goals.areLocal();
      general.start(
          request.costLimit, needsClosest || mustTrackClosest || (request.orClosest && mayFail));
      strategy = general;
      answerer = answerer == Answerer.FALLBACK ? answerer : Answerer.GENERAL;
    }
    meter.setWeight(chargedWeight(strategy));
    outcome = Outcome.PAUSED;
    stage = Stage.SEARCHING;
    return true;
  }

  private boolean search(long end) {
    Strategy current = Checks.notNull("strategy", strategy);
    ReachabilityCheck active = activeScout();
    long scoutTurn = active != null && active.isWorking() ? nextScoutTurn : NEVER;
    if (outcome == Outcome.PAUSED) {
      meter.pauseAt(Math.min(Math.min(end, nextRefinement), Math.min(nextCheck, scoutTurn)));
      outcome = current.advance(meter);
    }
    long spent = meter.spent();
    if (outcome != Outcome.PAUSED) {
      conclude(current);
    } else if (nextCheck != NEVER && (spent == end || spent == nextCheck)) {
      considerChecking(current, spent == end);
    } else if (active != null && spent == scoutTurn) {
      nextScoutTurn += (long) ReachabilityCheck.INTERVAL * chargedWeight(current);
      if (active.advance(current)) {
        searchAfresh();
      }
    } else if (spent == nextRefinement) {
      refine();
    } else {
      return false;
    }
    return true;
  }

  private void considerChecking(Strategy current, boolean mustCheck) {
    long filtering = workspace.goals.areSeveralCells() ? nextScoutTurn : NEVER;
    if (mustCheck
        || meter.spent() == filtering
        || workspace.connectivity.isWorthUpdating(work(current))) {
      stage = Stage.CHECKING_REACHABILITY;
    } else {
      nextCheck = Math.min(2 * nextCheck, filtering);
    }
  }

  /** The time that the search has taken, in expansions of A*. */
  private long work(Strategy current) {
    return meter.spent() * current.weight() / chargedWeight(current);
  }

  private int chargedWeight(Strategy current) {
    return workspace.isAutomatic ? current.weight() : 1;
  }

  /** Goes on with the tables that the search has now earned. */
  private void refine() {
    isTrial = false;
    nextRefinement = NEVER;
    stage = Stage.CHOOSING_STRATEGY;
    if (workspace.estimator.isRough()) {
      workspace.estimator.beginAiming(request.startX, request.startY, request.unit, false);
      strategy = null;
      stage = Stage.AIMING;
    }
  }

  private void conclude(Strategy current) {
    Goals goals = workspace.goals;
    boolean lacksClosest = outcome != Outcome.FOUND && request.orClosest;
    if (outcome != Outcome.FOUND && nextCheck != NEVER) {
      // The components know all the rules of such a query, so they would have said the same.
      boolean isPlain = request.unit.isPlain() && !goals.spec().hasRange() && searchBegan == 0;
      if (outcome == Outcome.UNREACHABLE && !lacksClosest && isPlain) {
        answerSealedOff(work(current));
      } else {
        stage = Stage.CHECKING_REACHABILITY;
      }
    } else if (outcome == Outcome.GAVE_UP
        || (lacksClosest && !(current == general && general.tracksClosest()))) {
      fallBack(current);

    } else if (isSealedOff() || outcome == Outcome.UNREACHABLE) {
      answer(PathStatus.UNREACHABLE);
    } else {
      answer(outcome == Outcome.FOUND ? PathStatus.FOUND : PathStatus.LIMIT_REACHED);
    }
  }

  private void fallBack(Strategy failed) {
    mustTrackClosest = outcome != Outcome.GAVE_UP;
    answerer = failed == general ? answerer : Answerer.FALLBACK;
    if (!failed.isExact() && activeScout() != null) {
      // The scout starts over too, so that the query ends just as it would with A* alone.
      workspace.targets.load(workspace.goals.spec());
      scout().start();
      nextScoutTurn = meter.spent() + firstScoutInterval();
    }
    searchAfresh();
  }

  Answerer answerer() {
    return answerer;
  }
}
