package io.github.tilepath.field;

import io.github.tilepath.internal.Checks;
import io.github.tilepath.internal.Costs;
import io.github.tilepath.internal.Flood;
import io.github.tilepath.internal.MoveRule;
import io.github.tilepath.internal.Outcome;
import io.github.tilepath.internal.Request;
import io.github.tilepath.internal.Route;
import io.github.tilepath.internal.Search;
import io.github.tilepath.internal.Terrain;
import io.github.tilepath.internal.Travel;

/** A flood that is run again before it is read, if the grid has changed or its last run failed. */
final class FreshFlood {
  /** Runs the flood for its request. */
  interface Runner {
    void run(Flood flood);
  }

  private static final long NOT_RUN = -1;

  private final Terrain terrain;
  private final Flood flood;
  private final Runner runner;
  private boolean requested;
  private boolean running;
  private long version = NOT_RUN;

  FreshFlood(Terrain terrain, MoveRule rule, Travel travel, Runner runner) {
    this.terrain = terrain;
    this.runner = runner;
    flood = new Flood(terrain, rule, travel);
  }

  void compute(Request request) {
    checkIdle();
    flood.request().set(request);
    requested = true;
    version = NOT_RUN;
    run();
  }

  boolean isStale() {
    return version != terrain.version();
  }

  /** The result for the grid as it is now. */
  Search search() {
    if (isStale()) {
      run();
    }
    return flood.search();
  }

  private void run() {
    checkIdle();
    if (!requested) {
      throw new IllegalStateException("nothing has been computed yet: call compute first");
    }
    long before = terrain.version();
    running = true;
    try {
      runner.run(flood);
    } finally {
      running = false;
    }
    Checks.unedited(terrain, before);
    version = before;
  }

  private void checkIdle() {
    if (running) {
      throw new IllegalStateException(
          "this is in the middle of computing, so a callback cannot use it");
    }
  }

  /** The cost of a cell, or {@link Costs#INFINITE}. */
  long cost(int x, int y) {
    int cell = terrain.checkedCell("cell", x, y);
    return search().cost(cell);
  }

  /** Writes the cells from (x, y) back to where the flood began, or that there is no way. */
  void trace(int x, int y, Route route) {
    long cost = cost(x, y);
    Search search = flood.search();
    if (cost == Costs.INFINITE) {
      boolean limited = search.hitCostLimit() && flood.request().unit.fits(terrain, x, y);
      route.reset(limited ? Outcome.LIMIT_REACHED : Outcome.UNREACHABLE, 0);
      return;
    }
    route.reset(Outcome.FOUND, 0);
    search.trace(terrain.cell(x, y), route);
    route.setCost(cost);
  }
}
