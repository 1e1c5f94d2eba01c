package io.github.tilepath.internal;

/**
 * Decides from the regions, without a search, what a query should aim at: the goals that may be
 * reached, or else the cells nearest to them.
 */
final class AimFinder {
  private final Terrain terrain;
  private final Regions regions;
  private final Request request;
  private final Goals aims;

  /** The greatest remoteness that still counts in a scan. */
  private long bound;

  /** Whether a scan gathers the nearest cells, or ends at the first within the bound. */
  private boolean gathering;

  AimFinder(Terrain terrain, Regions regions, Request request, Goals aims) {
    this.terrain = terrain;
    this.regions = regions;
    this.request = request;
    this.aims = aims;
  }

  /** Aims at the goals that are not sealed off. Returns whether there are any. */
  boolean aimAtGoals() {
    Goals goals = request.goals;
    regions.startAt(request.startX, request.startY);
    aims.clear();
    aims.copyRange(goals);
    gathering = false;
    bound = goals.reach();
    for (int goal = 0; goal < goals.size(); goal++) {
      int x = goals.x(goal);
      int y = goals.y(goal);
      if (goals.hasRange()
          ? scan(goal)
          : request.unit.fits(terrain, x, y) && regions.reaches(x, y)) {
        aims.add(x, y);
      }
    }
    return aims.size() > 0;
  }

  /** Aims at the cells nearest to a goal. Returns false if none is nearer than the start. */
  boolean aimAtNearestCells() {
    aims.clear();
    aims.setRange(Goals.NO_RANGE);
    gathering = true;
    bound = request.goals.remoteness(request.startX, request.startY) - 1;
    for (int goal = 0; goal < request.goals.size(); goal++) {
      scan(goal);
    }
    return aims.size() > 0;
  }

  /** Scans outward from a goal, row by row. Returns whether it ended at a cell. */
  private boolean scan(int goal) {
    int x = Math.max(0, Math.min(request.goals.x(goal), terrain.width() - 1));
    int y = Math.max(0, Math.min(request.goals.y(goal), terrain.height() - 1));
    return scanRows(goal, x, y, 1) || scanRows(goal, x, y - 1, -1);
  }

  private boolean scanRows(int goal, int x, int firstY, int dy) {
    for (int y = firstY; isWithinBound(goal, x, y); y += dy) {
      if (scanRow(goal, x, y, 1) || scanRow(goal, x - 1, y, -1)) {
        return true;
      }
    }
    return false;
  }

  private boolean scanRow(int goal, int firstX, int y, int dx) {
    for (int x = firstX; isWithinBound(goal, x, y); ) {
      if (!regions.reaches(x, y)) {
        x += dx * terrain.runLength(x, y, dx);
        continue;
      }
      if (request.unit.fits(terrain, x, y)) {
        if (!gathering) {
          return true;
        }
        gather(request.goals.remoteness(goal, x, y), x, y);
      }
      x += dx;
    }
    return false;
  }

  private boolean isWithinBound(int goal, int x, int y) {
    return terrain.contains(x, y) && request.goals.remoteness(goal, x, y) <= bound;
  }

  private void gather(long remoteness, int x, int y) {
    if (remoteness < bound) {
      bound = remoteness;
      aims.clear();
    }
    aims.add(x, y);
  }
}
