package io.github.tilepath.internal.crowd.progress;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.crowd.path.GoalChecker;
import io.github.tilepath.internal.crowd.path.Places;
import io.github.tilepath.internal.crowd.path.States;
import io.github.tilepath.internal.crowd.world.Activity;
import io.github.tilepath.internal.crowd.world.ChangedAreas;
import io.github.tilepath.internal.crowd.world.GoalQuery;
import io.github.tilepath.internal.crowd.world.NavGrid;
import io.github.tilepath.internal.crowd.world.Obstacles;
import io.github.tilepath.internal.crowd.world.Progress;
import io.github.tilepath.internal.crowd.world.RoundRobinQueue;
import io.github.tilepath.internal.crowd.world.State;
import io.github.tilepath.internal.crowd.world.Traffic;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.World;
import io.github.tilepath.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * Finds the units that have stalled, and gets them moving again or declares them stuck. A unit
 * <em>stalls</em> while it comes no nearer to its goal, as {@link Progress} measures. {@link Unit}
 * explains the words anchor, target, place and home. The longer a unit stalls, the more is done for
 * it:
 *
 * <ol>
 *   <li>If a foe rests on its path, it searches the whole map with resting foes as walls. If there
 *       is no such path, it is stuck at once.
 *   <li>If it or the unit ahead is large, the unit ahead is asked to back off.
 *   <li>It searches the whole map with all resting units as walls.
 *   <li>It gives up, and is stuck.
 * </ol>
 *
 * <p>After other units have moved, a stuck unit looks for a free path, which is one that passes no
 * resting unit. It also tries pushing again, but only if the crowd has made progress in the
 * meantime. If the crowd makes no progress, units that have failed three times take their free
 * paths one at a time, so that they do not block each other for ever.
 */
public final class ProgressMonitor {
  /** The expansions that one step may spend here. */
  private static final int ALLOWANCE = 3000;

  // These times are in moves of the unit concerned.
  private static final int SEARCH_AFTER = 12;
  private static final int GIVE_UP_AFTER = 36;
  private static final int SEARCH_INTERVAL = 4;
  private static final int FIRST_PAUSE = 8;

  /** A unit that has rested on its place for this many moves starts afresh when it is pushed. */
  private static final int CALM_AFTER = 16;

  /** After more failures than this, with no progress in the crowd, a unit waits for its turn. */
  private static final int QUICK_RETRIES = 2;

  /** The pause doubles with each failure, up to this many times. */
  private static final int MOST_DOUBLINGS = 12;

  /**
   * A change within this many cells of a stuck unit, or of its goal, makes it try again at once.
   */
  private static final int NEAR = 24;

  /** A stalled unit accepts a detour of this many moves for each move that it has stalled. */
  private static final int DETOUR_PER_STALL = 3;

  /** A chaser that is at most this far out of range counts as queueing, and does not push. */
  private static final int BEHIND = 3;

  /** A unit on a detour changes to a new path only if that saves more than this many moves. */
  private static final int LEAST_SAVING = 3;

  private final World world;
  private final GoalChecker goals;
  private final Places places;
  private final States states;
  private final ObstacleSearch obstacles;
  private final BackingOff backingOff;
  private final RoundRobinQueue queue;

  public ProgressMonitor(World world, GoalChecker goals, Places places, States states) {
    this.world = world;
    this.goals = goals;
    this.places = places;
    this.states = states;
    obstacles = new ObstacleSearch(world);
    backingOff = new BackingOff(world, goals);
    queue = new RoundRobinQueue(world.budget, ALLOWANCE);
  }

  /** Notes that the game has given a unit an order or changed it. A goal may merely have moved. */
  public void noteOrder(Unit unit, boolean hasMerelyMoved) {
    unit.progress.noteOrder(hasMerelyMoved, world.now());
    unit.failures = 0;
    backingOff.end(unit);
  }

  /** Whether the game has changed something near a unit or its goal since the last step. */
  public boolean hasNearbyChange(Unit unit) {
    ChangedAreas changes = world.activity.changes;
    int goal = world.goalCenter(unit);
    return changes.areNear(unit.cell, NEAR)
        || (goal != Lattice.NO_CELL && changes.areNear(goal, NEAR));
  }

  /** Lets a unit that is stuck, or on a detour, react to a change that the game has made nearby. */
  public void noteChanges(Unit unit) {
    if ((unit.state == State.STUCK || unit.avoids != Obstacles.NONE) && hasNearbyChange(unit)) {
      unit.failures = 0;
      unit.searchedAt = 0;
      if (unit.state == State.STUCK && unit.avoids != Obstacles.FOES) {
        restart(unit);
      }
    }
  }

  /** Whether a unit has given up, or has stood still for so long that it might as well have. */
  public boolean isStuck(Unit unit) {
    return (unit.state == State.STUCK || unit.progress.hasStoodStillFor(GIVE_UP_AFTER))
        && !hasNearbyChange(unit);
  }

  /** Queues a unit that is ready to move if it needs a search, and returns whether it does. */
  public boolean queueIfDue(Unit unit) {
    if (unit.isBackingOff()) {
      backingOff.update(unit);
    }
    if (unit.progress.stall() >= GIVE_UP_AFTER && hasSomewhereToGo(unit)) {
      giveUp(unit, Obstacles.NONE);
    }
    boolean isDue;
    if (unit.state == State.STUCK) {
      isDue = !unit.isBackingOff() && isRetryDue(unit);
    } else if (unit.isResting()) {
      isDue = isShortOfGoal(unit) && hasWaitedForChange(unit, CALM_AFTER) && mayTakeFreePath(unit);
    } else {
      isDue = backingOff.canAsk(unit) || obstaclesToAvoid(unit) != Obstacles.NONE;
    }
    if (isDue) {
      queue.add(unit);
    }
    return isDue;
  }

  /** Whether a unit could give up. One that follows its group's path first gets its own path. */
  private boolean hasSomewhereToGo(Unit unit) {
    if (unit.state == State.STUCK || unit.state == State.WAITING || unit.state == State.FOLLOWING) {
      return false;
    }
    boolean isChasing =
        unit.goal.isChase() && unit.state == State.SEEKING && !unit.settlesForClosest;
    return isChasing ? !goals.isNearEnough(unit, unit.cell) : !unit.isResting();
  }

  /** Gives the queued units their turns. */
  public void search() {
    for (Unit unit = queue.next(); unit != null; unit = queue.next()) {
      if (unit.state == State.STUCK) {
        retry(unit);
      } else if (unit.isResting()) {
        moveUpToGoal(unit);
      } else {
        unblock(unit);
      }
    }
    obstacles.endStep();
  }

  /** Whether some moves have passed since a unit's last search, and something has changed since. */
  private boolean hasWaitedForChange(Unit unit, int moves) {
    return hasWaited(unit, moves) && world.activity.wasBusySince(unit.searchedAt);
  }

  private boolean hasWaited(Unit unit, int moves) {
    return unit.searchedAt == 0 || world.now() >= unit.searchedAt + unit.motion.stepsFor(moves);
  }

  /** Returns the resting units around which a walking unit should search now, if any. */
  private Obstacles obstaclesToAvoid(Unit unit) {
    if ((unit.progress.isOnTrack() && unit.avoids == Obstacles.NONE)
        || unit.isBackingOff()
        || (unit.state != State.SEEKING && unit.state != State.FOLLOWING)) {
      return Obstacles.NONE;
    }
    int stall = unit.progress.stall();
    if (stall > 0 && hasWaited(unit, SEARCH_INTERVAL) && isOnPath(unit, Obstacles.FOES)) {
      return Obstacles.FOES;
    }
    if (stall >= SEARCH_AFTER
        && hasWaited(unit, SEARCH_AFTER)
        && (unit.state == State.FOLLOWING || isOnPath(unit, Obstacles.ALL))) {
      return Obstacles.ALL;
    }
    // The units that it is walking around may have gone.
    return hasWaitedForChange(unit, Math.max(SEARCH_INTERVAL, unit.movesLeft() / 4))
        ? unit.avoids
        : Obstacles.NONE;
  }

  /** A chase target on the path does not count, because the chaser stops before it gets there. */
  private boolean isOnPath(Unit unit, Obstacles which) {
    for (int i = 1;
        i < Math.min(unit.path.size(), which == Obstacles.FOES ? Traffic.LONG_HORIZON : 4);
        i++) {
      if (world.hasObstacle(unit, unit.path.get(i), which)) {
        return true;
      }
      if (unit.goal.isChase() && goals.isNearEnough(unit, unit.path.get(i))) {
        break;
      }
    }
    return false;
  }

  private void unblock(Unit unit) {
    backingOff.ask(unit);
    Obstacles which = obstaclesToAvoid(unit);
    if (which == Obstacles.NONE) {
      return;
    }
    if (unit.state == State.FOLLOWING) {
      // The unit needs a path of its own first.
      states.reconsider(unit);
      return;
    }
    int stall = unit.progress.stall();
    boolean isBlocked = stall > 0 && isOnPath(unit, which);
    boolean isWalledOff = isBlocked && which == Obstacles.FOES;
    int end = find(unit, which);
    int growth = obstacles.search.cells.size() - unit.movesLeft();
    boolean mayDetour = end != Lattice.NO_CELL && unit.progress.mayTakeDetour();
    if (mayDetour && (isWalledOff || (isBlocked && growth <= DETOUR_PER_STALL * stall))) {
      unit.progress.noteDetour(growth, obstacles.search.cells.size(), unit.failures == 0);
      takePath(unit, end, which);
    } else if (isWalledOff) {
      giveUp(unit, Obstacles.FOES);
    } else if (mayDetour && -growth > LEAST_SAVING && unit.progress.mayTakeShortcut(-growth)) {
      unit.progress.noteNewPath(growth);
      takePath(unit, end, which);
    }
  }

  /** Searches for any position that meets the unit's query, unless it has a particular target. */
  private int find(Unit unit, Obstacles which) {
    unit.searchedAt = world.now();
    boolean hasTarget = unit.settlesForClosest || (unit.placed && !unit.isResting());
    int position = unit.isResting() && unit.placed ? unit.anchor : unit.target;
    return obstacles.find(unit, which, hasTarget ? null : unit.goal.query(), position);
  }

  private void takePath(Unit unit, int end, Obstacles which) {
    if (end != unit.target || unit.state != State.SEEKING) {
      boolean keepsAnchor = unit.goal.query() == null || unit.settlesForClosest;
      states.seek(unit, keepsAnchor ? unit.anchor : end, end, unit.settlesForClosest);
    }
    states.setPath(unit, obstacles.search.cells, which);
  }

  /**
   * Stops a unit that cannot get on. A unit that was only going home makes its home where it is.
   */
  public void giveUp(Unit unit, Obstacles blockedBy) {
    backingOff.end(unit);
    if (unit.state.keepsToHome()) {
      states.rest(unit, unit.state);
    } else {
      if (blockedBy == Obstacles.FOES || !places.settleBehindOthers(unit)) {
        states.markStuck(unit, blockedBy);
      }
      unit.failures = Math.min(unit.failures + 1, MOST_DOUBLINGS);
      unit.gaveUpAt = world.now();
      unit.searchedAt = 0;
    }
    unit.progress.noteGivingUp();
  }

  private boolean isRetryDue(Unit unit) {
    return mayPushAgain(unit)
        || (hasWaitedForChange(unit, SEARCH_INTERVAL)
            && (mayTakeFreePath(unit) || mayPushFriends(unit)));
  }

  /** If foes blocked a unit and the crowd has since made progress, only foes count as walls. */
  private boolean mayPushFriends(Unit unit) {
    return unit.avoids == Obstacles.FOES && world.activity.hasProgressedSince(unit.gaveUpAt);
  }

  private boolean mayPushAgain(Unit unit) {
    Unit target = world.chaseTarget(unit);
    boolean targetHasMoved = target != null && target.motion.readyAt() > unit.gaveUpAt;
    // Neither foes nor chasers in range give way, so pushing would only disturb those that wait.
    if (!targetHasMoved
        && (unit.avoids == Obstacles.FOES || goals.isAlmostInRange(unit, unit.cell, BEHIND))) {
      return false;
    }
    boolean isSecondChance = unit.failures == 1 && world.activity.wasBusySince(unit.gaveUpAt + 1);
    return (isSecondChance || world.activity.hasProgressedSince(unit.gaveUpAt))
        && (targetHasMoved || isPauseOver(unit));
  }

  private boolean mayTakeFreePath(Unit unit) {
    boolean isQuick = unit.failures <= QUICK_RETRIES;
    return isQuick || world.activity.hasProgressedSince(unit.gaveUpAt) || isPauseOver(unit);
  }

  /** There is no point in waiting out the pause while the whole crowd stands still. */
  private boolean isPauseOver(Unit unit) {
    long now = world.now();
    return now >= unit.gaveUpAt + unit.motion.stepsFor(FIRST_PAUSE << unit.failures)
        || !world.activity.wasBusySince(now - 2);
  }

  private void retry(Unit unit) {
    if (!isRetryDue(unit)) {
      return;
    }
    Obstacles which = mayPushFriends(unit) ? Obstacles.FOES : Obstacles.ALL;
    int end = find(unit, which);
    if (end != Lattice.NO_CELL) {
      setOut(unit, end, which);
    } else if (mayPushAgain(unit)) {
      restart(unit);
    }
  }

  private void restart(Unit unit) {
    backingOff.end(unit);
    states.restart(unit);
    unit.progress.startAfresh();
  }

  private void setOut(Unit unit, int end, Obstacles which) {
    unit.progress.startAfresh();
    unit.progress.noteDetour(0, obstacles.search.cells.size(), false);
    takePath(unit, end, which);
    // The crowd is now busy, so the other stuck units keep pausing and do not all start together.
    world.activity.noteBusyUntil(world.now());
  }

  /** Whether a unit rests behind others, although a position that meets its order may be free. */
  private boolean isShortOfGoal(Unit unit) {
    GoalQuery query = unit.goal.query();
    if (unit.state != State.SEEKING
        || !unit.placed
        || unit.settlesForClosest
        || !unit.isAtTarget()) {
      return false;
    }
    return query == null
        ? unit.failures > 0 && unit.cell != unit.anchor && places.isFree(unit, unit.anchor)
        : !query.isLimited() && !goals.meets(unit, unit.cell);
  }

  private void moveUpToGoal(Unit unit) {
    int end = isShortOfGoal(unit) ? find(unit, Obstacles.ALL) : Lattice.NO_CELL;
    if (end != Lattice.NO_CELL && places.isFree(unit, end)) {
      setOut(unit, end, Obstacles.ALL);
    }
  }

  /** Must be called before a unit that rests is given a move by others. */
  public void notePush(Unit unit) {
    long restedFor = world.now() - unit.motion.readyAt();
    if (unit.isAtTarget()) {
      unit.progress.noteDisplaced(world.now());
    }
    if (unit.isAtTarget()
        && restedFor >= unit.motion.stepsFor(CALM_AFTER)
        && world.activity.hasRecentProgress(unit.motion, world.now())) {
      unit.progress.startAfresh();
      unit.failures = unit.cell == unit.anchor ? 0 : unit.failures;
    }
  }

  /** Notes the move that a unit has just begun, given the number of moves that it had left. */
  public void noteMove(Unit unit, int movesBefore, boolean givesWay) {
    Activity activity = world.activity;
    activity.noteBusyUntil(unit.motion.readyAt());
    if (unit.state == State.STUCK) {
      return;
    }
    boolean strict = !activity.hasRecentProgress(unit.motion, world.now());
    // A unit that rests in a busy doorway is pushed again and again, through no fault of its own.
    boolean isExcused =
        givesWay
            || unit.jammed
            || (unit.isReturning()
                && activity.hasProgressedSince(world.now() - unit.motion.stepsFor(2) - 1));
    if (unit.progress.noteMove(movesBefore, unit.movesLeft(), strict, isExcused)
        && unit.state.isActive()) {
      activity.noteProgress(world.now());
    }
  }

  /** Notes a step in which a unit could not move on, and the unit that it waited for, if any. */
  public void noteWait(Unit unit, @Nullable Unit ahead) {
    if (!unit.isResting()) {
      world.activity.noteBusyUntil(world.now());
      unit.progress.noteWait(ahead == null ? null : ahead.progress, world.now());
    }
  }

  /** Notes whether a unit has come to rest on its target, after all moves have been made. */
  public void noteRest(Unit unit) {
    if (!unit.jammed && unit.isResting() && unit.isAtTarget()) {
      states.setDetour(unit, Obstacles.NONE);
      if (unit.progress.noteRest() && unit.state == State.SEEKING) {
        world.activity.noteProgress(world.now());
      }
    }
  }

  public void prepare(NavGrid nav) {
    obstacles.prepare(nav);
  }

  public void transfer(Archive archive) {
    queue.transfer(archive);
  }
}
