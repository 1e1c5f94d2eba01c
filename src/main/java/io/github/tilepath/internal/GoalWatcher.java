package io.github.tilepath.internal;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;

/** Ends a search at any of its aims, and can remember the closest cell in case it meets none. */
final class GoalWatcher implements Search.Watcher {
  private final Terrain terrain;
  private final Goals goals;
  private final Goals aims;
  private final IntOpenHashSet aimCells = new IntOpenHashSet();
  private boolean tracksClosest;
  private int closest;
  private long closestRemoteness;
  private long closestCost;

  GoalWatcher(Terrain terrain, Goals goals, Goals aims) {
    this.terrain = terrain;
    this.goals = goals;
    this.aims = aims;
  }

  /** Starts to watch a new search, and returns this watcher. */
  GoalWatcher reset(boolean tracksClosest) {
    this.tracksClosest = tracksClosest;
    closestRemoteness = Long.MAX_VALUE;
    aimCells.clear();
    for (int i = 0; i < aims.size() && !aims.hasRange(); i++) {
      aimCells.add(terrain.cell(aims.x(i), aims.y(i)));
    }
    return this;
  }

  @Override
  public boolean stopsAt(int cell, int x, int y, long g) {
    if (tracksClosest) {
      long remoteness = goals.remoteness(x, y);
      if (remoteness < closestRemoteness || (remoteness == closestRemoteness && g < closestCost)) {
        closest = cell;
        closestRemoteness = remoteness;
        closestCost = g;
      }
    }
    return aims.hasRange() ? aims.areMetAt(x, y) : aimCells.contains(cell);
  }

  int closest() {
    return closest;
  }
}
