package io.github.tilepath.field;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.store.ChangeLog;
import io.github.tilepath.internal.store.Terrain;

/** Sees that a result is worked out before it is read, if the grid has changed or that failed. */
final class Freshness {
  /** Works the result out. */
  interface Worker {
    /** Takes the version that the result holds for, or {@link ChangeLog#NEVER} if there is none. */
    void update(long version);
  }

  private final Terrain terrain;
  private final Moves moves;
  private final Worker worker;
  private boolean requested;
  private boolean running;
  private long version = ChangeLog.NEVER;

  Freshness(Terrain terrain, Moves moves, Worker worker) {
    moves.checkFits(terrain);
    this.terrain = terrain;
    this.moves = moves;
    this.worker = worker;
  }

  /** Call it before the question is changed. */
  void invalidate() {
    if (running) {
      throw new IllegalStateException(
          "this is in the middle of computing, so a callback cannot use it");
    }
    moves.checkFits(terrain);
    version = ChangeLog.NEVER;
  }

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
    if (!requested) {
      throw new IllegalStateException("nothing has been computed yet: call compute first");
    }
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
