package io.github.tilepath.internal;

import org.jspecify.annotations.Nullable;

/**
 * What every pathfinder does around a search: it checks queries, and runs them whole or in slices.
 */
public final class Solver {
  private static final long NOT_STARTED = -1;

  private final Terrain terrain;
  private final Regions regions;
  private final Request plain = Bridge.newRequest();
  private final Request request = Bridge.newRequest();
  private final QueryRun run;

  /** The route of the sliced search in progress. */
  private @Nullable Route sliced;

  private @Nullable Outcome slicedOutcome;
  private long startedAtVersion;
  private boolean busy;

  public Solver(Terrain terrain, MoveRule rule, Guide guide, @Nullable Jumper jumper) {
    this.terrain = terrain;
    regions = new Regions(terrain, rule);
    run = new QueryRun(terrain, rule, guide, jumper, regions, request);
  }

  public void find(int startX, int startY, int goalX, int goalY, Route route) {
    plain.setStart(startX, startY);
    plain.setGoal(goalX, goalY);
    find(plain, route);
  }

  public void find(Request query, Route route) {
    accept(query);
    work(Long.MAX_VALUE, route);
  }

  public void begin(Request query, Route route) {
    accept(query);
    route.reset(Outcome.IN_PROGRESS, 0);
    sliced = route;
    slicedOutcome = Outcome.IN_PROGRESS;
  }

  public Outcome advance(int expansions) {
    Checks.inRange("expansions", expansions, 0, Integer.MAX_VALUE);
    checkIdle();
    Route route = sliced;
    if (route != null) {
      // Until the slice returns, the search counts as cancelled: a callback may throw.
      cancel();
      if (!work(expansions, route)) {
        route.reset(Outcome.IN_PROGRESS, run.expansions());
        sliced = route;
      }
      slicedOutcome = route.outcome();
    }
    if (slicedOutcome == null) {
      throw new IllegalStateException("there is no sliced search to advance: call begin first");
    }
    return slicedOutcome;
  }

  public void cancel() {
    checkIdle();
    if (sliced != null) {
      sliced.reset(Outcome.LIMIT_REACHED, sliced.expansions());
      sliced = null;
      slicedOutcome = Outcome.LIMIT_REACHED;
    }
  }

  public boolean connected(int startX, int startY, int goalX, int goalY) {
    terrain.checkedCell("start", startX, startY);
    terrain.checkedCell("goal", goalX, goalY);
    checkIdle();
    return regions.connected(startX, startY, goalX, goalY);
  }

  private void accept(Request query) {
    query.checkStart(terrain);
    query.checkGoals(terrain, query.orClosest);
    cancel();
    request.set(query);
    startedAtVersion = NOT_STARTED;
  }

  /** Searches on, or afresh if the grid has changed. Returns whether it wrote the answer. */
  private boolean work(long budget, Route route) {
    busy = true;
    try {
      if (startedAtVersion != terrain.version()) {
        startedAtVersion = terrain.version();
        run.start();
      }
      boolean answered = run.advance(budget);
      Checks.unedited(terrain, startedAtVersion);
      if (answered) {
        run.report(route);
      }
      return answered;
    } finally {
      busy = false;
    }
  }

  private void checkIdle() {
    if (busy) {
      throw new IllegalStateException(
          "this pathfinder is in the middle of a search: callbacks and other threads need their own");
    }
  }
}
