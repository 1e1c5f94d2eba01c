package io.github.tilepath.fast;

import io.github.tilepath.internal.ChangeLog;
import io.github.tilepath.internal.Estimator;
import io.github.tilepath.internal.Metric;
import io.github.tilepath.internal.Terrain;
import java.util.BitSet;

/** One solver's use of landmarks. It follows the grid's edits to know whether they still hold. */
final class LandmarkEstimator extends Estimator {
  private final LandmarkTable table;
  private final Terrain terrain;
  private final Metric metric;

  /** The blocks of the change log in which the grid offers a way that the table does not know. */
  private final BitSet shortcuts;

  private long version = ChangeLog.NEVER;
  private int goalX;
  private int goalY;
  private int goalCell;
  private int lowestCost;
  private boolean stale;

  LandmarkEstimator(LandmarkTable table, Terrain terrain, Metric metric) {
    this.table = table;
    this.terrain = terrain;
    this.metric = metric;
    shortcuts = new BitSet(terrain.changes().blockCount());
  }

  @Override
  public void aim(int goalX, int goalY) {
    this.goalX = goalX;
    this.goalY = goalY;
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
    lowestCost = terrain.lowestCost();
    version = terrain.version();
  }

  @Override
  public long estimate(int cell, int x, int y) {
    long distance = metric.cost(Math.abs(x - goalX), Math.abs(y - goalY), lowestCost);
    return stale ? distance : Math.max(distance, table.bound(cell, goalCell));
  }

  @Override
  public boolean isConsistent() {
    return !table.isRounded();
  }
}
