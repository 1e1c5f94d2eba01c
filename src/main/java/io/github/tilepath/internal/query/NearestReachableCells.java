package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.index.ConnectedComponents;
import io.github.tilepath.internal.index.Reachability;
import io.github.tilepath.internal.store.Terrain;
import io.github.tilepath.internal.util.IntTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * Finds a reachable position that meets a goal, or else the reachable positions that are nearest to
 * one. Reachability comes from the connected components. The method is branch and bound over a
 * quadtree: the nearest quarter goes first, and squares that are too far away or unreachable are
 * skipped. The work can be done in slices.
 */
final class NearestReachableCells {
  /**
   * The work of testing one position against a unit's rules. Testing one run of cells counts as 1.
   */
  private static final int RULES_WORK = 512;

  private final Workspace workspace;
  private final Terrain terrain;
  private final Goals goals;
  private final Reachability reach;
  private final IntTable excluded;

  // The stack of squares that have not been examined.
  private final LongArrayList squares = new LongArrayList();
  private final LongArrayList distances = new LongArrayList();

  private final IntArrayList found = new IntArrayList();
  private boolean metGoal;

  /**
   * The distance key of the best positions so far, or else the highest key that would be of use.
   */
  private long nearest;

  private int workLeft;

  NearestReachableCells(Workspace workspace, IntTable excluded) {
    this.workspace = workspace;
    this.excluded = excluded;
    terrain = workspace.terrain;
    goals = workspace.goals;
    reach = workspace.connectivity.reachability();
  }

  void start() {
    Request request = workspace.request;
    squares.clear();
    distances.clear();
    found.clear();
    metGoal = false;
    nearest =
        request.orClosest
            ? goals.distanceKey(request.startX, request.startY, Long.MAX_VALUE) - 1
            : Long.MIN_VALUE;
    push(0, 0, Integer.highestOneBit(2 * Math.max(terrain.width(), terrain.height()) - 1), 0);
  }

  /** Does some work, and returns whether the search is over. */
  boolean advance(int work) {
    for (workLeft = work; !squares.isEmpty() && !metGoal; ) {
      if (workLeft <= 0) {
        return false;
      }
      long square = squares.popLong();
      long distance = distances.popLong();
      int side = (int) (square >> 32);
      int x = terrain.x((int) square);
      int y = terrain.y((int) square);
      if (distance <= bound() && isInReach(x, y, side)) {
        if (side == 1) {
          test(x, y, distance);
        } else {
          split(x, y, side / 2);
        }
      }
    }
    return true;
  }

  private long bound() {
    return Math.max(nearest, goals.maxGoalKey());
  }

  private boolean isInReach(int left, int top, int side) {
    if (side >= ConnectedComponents.SIDE) {
      return side > ConnectedComponents.SIDE || reach.reachesSectorAt(left, top);
    }
    int right = Math.min(left + side, terrain.width());
    for (int y = top; y < Math.min(top + side, terrain.height()); y++) {
      for (int x = left; x < right; x += terrain.runLength(x, y), workLeft--) {
        if (reach.reaches(x, y)) {
          return true;
        }
      }
    }
    return false;
  }

  private void split(int x, int y, int half) {
    int first = squares.size();
    for (int quarter = 0; quarter < 4; quarter++) {
      push(x + quarter % 2 * half, y + quarter / 2 * half, half, first);
    }
  }

  /**
   * Pushes a square, sorted among those from {@code first} on so that the nearest is popped first.
   */
  private void push(int x, int y, int side, int first) {
    workLeft -= 2;
    if (!terrain.contains(x, y)) {
      return;
    }
    int right = Math.min(x + side, terrain.width()) - 1;
    int bottom = Math.min(y + side, terrain.height()) - 1;
    long distance = goals.distanceKey(x, y, right, bottom, bound() + 1);
    if (distance <= bound()) {
      int at = squares.size();
      while (at > first && distances.getLong(at - 1) < distance) {
        at--;
      }
      squares.add(at, (long) side << 32 | terrain.cell(x, y));
      distances.add(at, distance);
    }
  }

  private void test(int x, int y, long bound) {
    UnitRules unit = workspace.request.unit;
    metGoal = bound <= goals.maxGoalKey() && goals.extraAt(x, y) != Costs.INFINITE;
    long distance = goals.spec().hasInnerRange() ? goals.distanceKey(x, y, Long.MAX_VALUE) : bound;
    if (!metGoal && distance > nearest) {
      return;
    }
    workLeft -= unit.hasAvoidedCells() ? RULES_WORK : Math.min(unit.width(), RULES_WORK);
    if (excluded.contains(terrain.cell(x, y)) || !unit.fits(terrain, workspace.moves, x, y)) {
      metGoal = false;
      return;
    }
    if (metGoal || distance < nearest) {
      nearest = distance;
      found.clear();
    }
    found.add(terrain.cell(x, y));
  }

  boolean metGoal() {
    return metGoal;
  }

  /**
   * The position that met a goal. If none did, these are the nearest positions, provided that they
   * are nearer than the start.
   */
  IntArrayList found() {
    return found;
  }
}
