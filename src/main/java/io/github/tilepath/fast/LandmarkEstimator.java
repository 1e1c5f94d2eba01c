package io.github.tilepath.fast;

import io.github.tilepath.internal.ChangeLog;
import io.github.tilepath.internal.Estimator;
import io.github.tilepath.internal.Terrain;
import java.util.BitSet;

/** One solver's use of landmarks. It follows the grid's edits to know whether they still hold. */
final class LandmarkEstimator extends Estimator {
  private final LandmarkTable table;
  private final Terrain terrain;
  private final Estimator distance;

  /** The blocks of the change log in which the grid offers a way that the table does not know. */
  private final BitSet shortcuts;

  private long version = ChangeLog.NEVER;

  private int goalCell;

  private boolean stale;

  LandmarkEstimator(LandmarkTable table, Terrain terrain, Estimator distance) {
    this.table = table;
    this.terrain = terrain;
    this.distance = distance;
    shortcuts = new BitSet(terrain.changes().blockCount());
  }

  @Override
  public void aim(int goalX, int goalY) {
    distance.aim(goalX, goalY);
    goalCell = terrain.cell(goalX, goalY);
    if (version != terrain.version()) {
      catchUp();
    }
  }

  private void catchUp() {
    ChangeLog log = terrain.changes();
    for (int block = log.first(version); block != ChangeLog.END; block = log.next(block, version)) {
      shortcuts.set(block, table.hasShortcut(terrain, block));
    }
    stale = !shortcuts.isEmpty();

    version = terrain.version();
  }

  @Override
  public long estimate(int cell, int x, int y) {
    long plain = distance.estimate(cell, x, y);
    if (stale) {
      return plain;
    }
    // The greater of the two. Math.max on longs compiles to a branch, and this one is a coin toss.
    long gain = table.bound(cell, goalCell) - plain;
    return plain + (gain & ~(gain >> 63));
  }

  @Override
  public boolean isConsistent() {
    return !table.isRounded();
  }
}
