package io.github.tilepath.internal.query;

import io.github.tilepath.PathStatus;
import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.graph.RoutePricer;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.search.Deadline;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * A sliced search that edits do not restart. It searches a snapshot of the grid, and then checks
 * the answer against the live grid. A blocked part of the path gets a {@link PathRepair}. A failure
 * is confirmed by the connected components, by searching once more, or else by a {@link
 * FailureProof}.
 */
public final class SnapshotSearch implements QueuedSearch {
  /**
   * A setback is an edit that comes before the previous one has been dealt with. After this many
   * setbacks the search finishes within one call, so that no edit can interrupt it.
   */
  private static final int MOST_SETBACKS = 128;

  /** Starting over counts as this many setbacks. */
  private static final int RESTART = 24;

  /** A fingerprint that stands for no grid. A real grid is very unlikely to have it. */
  private static final long NO_CONTENT = Long.MIN_VALUE;

  private enum Stage {
    SEARCHING,
    REPAIRING,
    /** Runs only the reachability check, to learn whether the goals are sealed off. */
    TESTING_REACHABILITY,
    PROVING,
    CHECKING,
    ANSWERED
  }

  private final Solver original;
  private final Terrain terrain;
  private final Snapshot snapshot;
  private final Solver solver;
  private final RoutePricer pricer;
  private final Request request = new Request();
  private final Goals goals;
  private final Route path = new Route();
  private final PathRepair repair;
  private final Request testRequest = new Request();
  private final Route testResult = new Route();

  /** Made on first use, because it takes memory for each cell and few games ever need it. */
  private @Nullable FailureProof proof;

  private Stage stage = Stage.ANSWERED;

  // The request and the answer of the current stage's search, if it has one.
  private Request asked = request;
  private Route found = path;

  /** Whether the stage's search has begun. Until then the snapshot is catching up. */
  private boolean begun;

  /** Whether the proof has been started for this failure. */
  private boolean proving;

  // The fingerprints of the grids on which the path's steps, and its status, are known to be right.
  private long stepsHoldOn;
  private long statusHoldsOn;

  private long searchedShape;
  private long seenVersion;
  private int setbacks;
  private int restarts;
  private int repairs;
  private long expansions;

  public SnapshotSearch(Solver original) {
    this.original = original;
    terrain = original.terrain;
    snapshot = new Snapshot(terrain);
    solver = original.twinOn(snapshot.copy);
    pricer = new RoutePricer(terrain, original.moves);
    goals = new Goals(terrain, original.moves, request.unit);
    repair = new PathRepair(terrain, original.moves);
    solver.prepare();
  }

  @Override
  public void check(Request query) {
    original.check(query);
  }

  @Override
  public void checkGrid() {
    original.moves.checkFits(terrain);
  }

  @Override
  public void start(Request query) {
    request.set(query);
    setbacks = 0;
    restarts = 0;
    expansions = 0;
    enter(Stage.SEARCHING, request, path);
  }

  /** Enters a stage that is a search on the snapshot. */
  private void enter(Stage next, Request query, Route answer) {
    stage = next;
    asked = query;
    found = answer;
    begun = false;
    snapshot.outdate();
  }

  @Override
  public boolean advance(long budget, Deadline deadline) {
    long end = expansions + budget;
    while (stage != Stage.ANSWERED) {
      boolean starved = setbacks >= MOST_SETBACKS;
      boolean readsGrid = starved || stage == Stage.PROVING;
      long version = terrain.version();
      boolean goesOn =
          starved ? step(Integer.MAX_VALUE, Deadline.NONE) : step(end - expansions, deadline);
      if (readsGrid) {
        terrain.checkUnedited(version);
      }
      // A new answer is checked at once, before another edit can outdate it.
      if (!goesOn || (!starved && stage != Stage.CHECKING && deadline.hasPassed())) {
        break;
      }
    }
    return stage == Stage.ANSWERED;
  }

  /** Runs until the stage changes. Returns false if it must pause first. */
  private boolean step(long budget, Deadline deadline) {
    if (stage == Stage.CHECKING) {
      checkAnswer();
      return true;
    }
    return stage == Stage.PROVING ? prove(budget, deadline) : search(budget, deadline);
  }

  private boolean search(long budget, Deadline deadline) {
    if (!begun) {
      if (!snapshot.catchUp(deadline)) {
        return false;
      }
      begun = true;
      solver.begin(asked, found);
    }
    long before = found.expansions();
    PathStatus status = solver.advance(budget, deadline);
    expansions += found.expansions() - before;
    if (status == PathStatus.IN_PROGRESS) {
      return false;
    }
    if (stage == Stage.SEARCHING) {
      takeAnswer();
    } else if (stage == Stage.REPAIRING) {
      takeRepair();
    } else {
      takeTestResult();
    }
    return true;
  }

  private void takeAnswer() {
    stepsHoldOn = snapshot.copy.fingerprint();
    statusHoldsOn = stepsHoldOn;
    searchedShape = snapshot.copy.shapeHash();
    seenVersion = terrain.version();
    proving = false;
    repairs = 0;
    stage = Stage.CHECKING;
  }

  private void checkAnswer() {
    noteSetback();
    if (path.size() > 0 && stepsHoldOn != terrain.fingerprint() && !checkSteps()) {
      return;
    }
    if (statusHoldsOn == terrain.fingerprint() || ranOutOfExpansions()) {
      stage = Stage.ANSWERED;
    } else if (path.status() == PathStatus.FOUND) {
      checkEnd();
    } else if (proving) {
      stage = Stage.PROVING;
    } else {
      testRequest.set(request);
      testRequest.expansionLimit = 0;
      enter(Stage.TESTING_REACHABILITY, testRequest, testResult);
    }
  }

  private void noteSetback() {
    setbacks += seenVersion == terrain.version() ? 0 : 1;
    seenVersion = terrain.version();
  }

  /**
   * Running out of expansions says nothing about the grid, so no edit can make that status wrong.
   */
  private boolean ranOutOfExpansions() {
    return path.status() == PathStatus.LIMIT_REACHED && path.expansions() == request.expansionLimit;
  }

  /** Prices the path on the live grid. Returns false if a repair or a new search had to begin. */
  private boolean checkSteps() {
    request.unit.setPassesWalls(request.goals.openGround);
    int broken = pricer.reprice(request.unit, request.turnCost, request.facing, path);
    request.unit.setPassesWalls(false);
    if (broken == path.size() && path.cost() <= request.costLimit) {
      stepsHoldOn = terrain.fingerprint();
      return true;
    }
    // The failed pricing has overwritten the path's costs, even if the edit is later undone.
    stepsHoldOn = NO_CONTENT;
    // Repairs are limited, because a callback whose answers keep changing could break the path for
    // ever.
    boolean mayRepair = broken < path.size() && !request.goals.openGround && repairs < path.size();
    if (mayRepair && repair.plan(request, path, broken)) {
      repairs++;
      enter(Stage.REPAIRING, repair.request, repair.route);
    } else {
      startOver();
    }
    return false;
  }

  private void takeRepair() {
    if (repair.route.status() == PathStatus.FOUND) {
      repair.spliceInto(path);
      stage = Stage.CHECKING;
    } else {
      startOver();
    }
  }

  private void checkEnd() {
    goals.load(request.goals);
    // With a long range, asking the goal predicate again takes more than one slice. That is done
    // only if sight or the grid's shape may have changed the answer.
    if (!goals.needPrefetch() || request.goals.inSight || searchedShape != terrain.shapeHash()) {
      int x = path.x(path.size() - 1);
      int y = path.y(path.size() - 1);
      long extra = goals.extraAt(x, y);
      if (extra == Costs.INFINITE) {
        startOver();
        return;
      }
      path.setGoalIndex(goals.goalIndexAt(x, y, extra));
    }
    stage = Stage.ANSWERED;
  }

  private void takeTestResult() {
    boolean sealedOff = testResult.status() == PathStatus.UNREACHABLE;
    if (sealedOff ? mayEndCloser() : restarts == 0 || isFailureOutdated()) {
      startOver();
    } else if (sealedOff) {
      path.setStatus(PathStatus.UNREACHABLE, path.expansions());
      statusHoldsOn = snapshot.copy.fingerprint();
      stage = Stage.CHECKING;
    } else {
      startProof();
    }
  }

  /**
   * For goals that are no longer sealed off, returns whether a path must now exist. That is so if
   * the components account for all of the query's rules.
   */
  private boolean isFailureOutdated() {
    goals.load(request.goals);
    return path.status() == PathStatus.UNREACHABLE
        && request.unit.isPlain()
        && goals.areLocal()
        && !request.goals.hasRange();
  }

  /**
   * Whether another search might end nearer to the goals. A unit's own rules may keep it from the
   * nearest position, so the tries are limited.
   */
  private boolean mayEndCloser() {
    int last = path.size() - 1;
    return last >= 0
        && restarts < (request.unit.isPlain() && !request.isLimited() ? 3 : 1)
        && !solver.isClosest(path.x(last), path.y(last));
  }

  private void startProof() {
    if (proof == null) {
      proof = new FailureProof(terrain, solver.moves, request);
    }
    proof.start(path.status() == PathStatus.UNREACHABLE ? Costs.INFINITE : request.costLimit);
    proving = true;
    stage = Stage.PROVING;
  }

  private boolean prove(long budget, Deadline deadline) {
    FailureProof flood = Checks.notNull("proof", proof);
    if (flood.hasFlooded()) {
      noteSetback();
    }
    long before = flood.expansions();
    Outcome outcome = flood.advance(budget, deadline);
    expansions += flood.expansions() - before;
    if (outcome == Outcome.UNREACHABLE) {
      statusHoldsOn = terrain.fingerprint();
      stage = Stage.CHECKING;
    } else if (outcome == Outcome.GAVE_UP) {
      startOver();
    }
    return outcome != Outcome.PAUSED;
  }

  private void startOver() {
    restarts++;
    setbacks += RESTART;
    enter(Stage.SEARCHING, request, path);
  }

  @Override
  public long expansions() {
    return expansions;
  }

  @Override
  public Route answer() {
    return path;
  }
}
