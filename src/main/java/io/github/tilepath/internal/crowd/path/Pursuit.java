package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;

/**
 * Keeps a chaser's way pointed at its quarry. From afar the way need only end somewhere near, and
 * just its end is drawn again. Close by it leads to a free position in range.
 */
final class Pursuit {
  /** A chaser is close once it is this many steps from being in range. */
  private static final int CLOSE = 10;

  /** From afar, a way may miss by this share of its length. */
  private static final int TOLERANCE = 4;

  private static final int EXPANSIONS = 128;
  private static final int PAUSE = 4;

  private final World world;
  private final LocalSearch search;
  private final PathRepair repair;

  Pursuit(World world, LocalSearch search, PathRepair repair) {
    this.world = world;
    this.search = search;
    this.repair = repair;
  }

  boolean isClose(Unit chaser) {
    return world.isWithin(chaser, chaser.cell, chaser.goal.range() + CLOSE);
  }

  /** Whether a chaser that is out of range needs another way. */
  boolean isDue(Unit chaser) {
    GuidePath path = chaser.path;
    if (path.size() <= 1) {
      return true;
    }
    if (path.size() > 2 * CLOSE || !isClose(chaser)) {
      return !endsNear(chaser);
    }
    return !world.isNearEnough(chaser, path.last())
        || (world.otherAt(chaser, path.last()) != null
            && chaser.detours.isOver(world.now())
            && (world.hasRestingUnit(chaser, path.last()) || path.last() == world.site(chaser)));
  }

  private boolean endsNear(Unit chaser) {
    double miss = Math.max(chaser.goal.range(), 1) + (double) chaser.path.size() / TOLERANCE;
    return world.isWithin(chaser, chaser.path.last(), miss);
  }

  /** Returns whether the chaser has a way that will do. If not, it needs a whole route. */
  boolean steer(Unit chaser, Unit chaseTarget) {
    GuidePath path = chaser.path;
    if (isClose(chaser) && chaser.detours.isOver(world.now())) {
      if (search.closeIn(chaser, chaseTarget, EXPANSIONS)) {
        path.reset(chaser.cell);
        path.replaceEnd(0, search.cells);
        return true;
      }
      chaser.detours.pause(world.now(), chaser.moveTimes(PAUSE));
    }
    if (path.size() > 1 && world.isNearEnough(chaser, path.last())) {
      return true;
    }
    return path.size() > 1 && repair.redirect(chaser, chaseTarget.cell);
  }
}
