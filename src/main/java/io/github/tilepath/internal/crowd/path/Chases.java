package io.github.tilepath.internal.crowd.path;

import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.GuidePath;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;

/**
 * Keeps a chaser's path pointed at its target. From far away, the path need only end somewhere near
 * the target, and only its end is redrawn. From close by, the path leads to a free position in
 * range.
 */
final class Chases {
  /** A chaser is close when it is within this many cells of being in range. */
  private static final int CLOSE = 10;

  /** From far away, a path may miss the target by one cell for every so many of its moves. */
  private static final int MOVES_PER_MISS = 4;

  private static final int EXPANSIONS = 64;

  /** A chaser that has found no free position waits this many moves before it looks again. */
  private static final int PAUSE = 4;

  private final World world;
  private final GoalChecker goals;
  private final LocalSearch search;
  private final PathRepair repair;

  Chases(World world, GoalChecker goals, LocalSearch search, PathRepair repair) {
    this.world = world;
    this.goals = goals;
    this.search = search;
    this.repair = repair;
  }

  boolean isClose(Unit chaser) {
    return goals.isAlmostInRange(chaser, chaser.cell, CLOSE);
  }

  /** Whether a chaser's target is where it was when the chaser last searched or stopped. */
  boolean hasSeenTarget(Unit chaser) {
    return chaser.targetSeenAt == world.goalCenter(chaser);
  }

  void noteTargetSeen(Unit chaser) {
    chaser.targetSeenAt = world.goalCenter(chaser);
  }

  /** Whether a chaser that is out of range needs another path. */
  boolean needsPath(Unit chaser) {
    GuidePath path = chaser.path;
    if (chaser.settlesForClosest) {
      return !hasSeenTarget(chaser);
    }
    if (chaser.isResting()) {
      return true;
    }
    if (path.size() > 2 * CLOSE || !isClose(chaser)) {
      double miss = 1 + (double) path.size() / MOVES_PER_MISS;
      return !hasSeenTarget(chaser) && !goals.isAlmostInRange(chaser, path.last(), miss);
    }
    return !goals.isNearEnough(chaser, path.last())
        || (world.now() >= chaser.closeInAt && isTaken(chaser, path.last()));
  }

  private boolean isTaken(Unit chaser, int position) {
    Unit other = world.otherAt(chaser, position);
    return other != null && (other.isResting() || other.id == chaser.goal.chaseTarget());
  }

  /** Tries to mend a chaser's path locally. Returns false if the chaser needs a whole new path. */
  boolean repairPath(Unit chaser, Unit target, GoalQuery query) {
    if (chaser.settlesForClosest || query.isLimited()) {
      return false;
    }
    if (isClose(chaser) && world.now() >= chaser.closeInAt) {
      if (search.toChaseTarget(chaser, target, query.goals(), EXPANSIONS)) {
        chaser.path.replaceEnd(0, search.cells);
        return true;
      }
      chaser.closeInAt = world.now() + chaser.motion.stepsFor(PAUSE);
    }
    return !chaser.isResting()
        && (goals.isNearEnough(chaser, chaser.path.last())
            || (query.isSimpleRange() && repair.redirect(chaser, target.cell)));
  }
}
