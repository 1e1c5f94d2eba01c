package io.github.tilepath.field;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.Checks;

/**
 * Brings a result up to date just before it is read. That is needed after the grid has changed, and
 * after a computation has thrown an exception.
 */
final class LazyUpdater {
  /** Computes the result. */
  interface Worker {
    /** Takes the grid's version at the last result, or {@link ChangeLog#NEVER} if there is none. */
    void update(long version);
  }

  private final Terrain terrain;
  private final Moves moves;
  private final Worker worker;
  private boolean requested;
  private boolean running;
  private long version = ChangeLog.NEVER;

  LazyUpdater(Terrain terrain, Moves moves, Worker worker) {
    moves.checkFits(terrain);
    this.terrain = terrain;
    this.moves = moves;
    this.worker = worker;
  }

  /** Discards the result. Call this before changing the query. */
  void invalidate() {
    Checks.state(!running, "this is in the middle of computing, so a callback cannot use it");
    moves.checkFits(terrain);
    version = ChangeLog.NEVER;
  }

  /** Computes the result for a new query. */
  void compute() {
    requested = true;
    refresh();
  }

  boolean isStale() {
    return version != terrain.version();
  }

  void refresh() {
    if (!isStale()) {
      return;
    }
    Checks.state(requested, "nothing has been computed yet: call compute first");
    long since = version;
    long now = terrain.version();
    invalidate();
    running = true;
    try {
      worker.update(since);
    } finally {
      running = false;
    }
    terrain.checkUnedited(now);
    version = now;
  }
}
