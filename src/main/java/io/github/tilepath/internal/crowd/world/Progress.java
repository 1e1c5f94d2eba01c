package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import org.jspecify.annotations.Nullable;

/**
 * Measures whether a unit is getting nearer to the end of its path. The measure is the number of
 * moves that are left. A unit <em>gains</em> when that number is lower than ever before, and it
 * <em>stalls</em> for as long as it waits or moves without gaining. One trip back and forth is
 * free, however long it is, because backing out of a corridor is often the only way to get on.
 *
 * <p>Time is counted in the unit's own moves, so that a slow unit is as patient as a fast one.
 */
public final class Progress {
  /** All counts stop here, so that none can overflow. */
  private static final int MOST = 1 << 28;

  /** A path must change by more than this many moves to count as a detour or a shortcut. */
  private static final int SMALL_CHANGE = 4;

  // A unit that keeps changing its path is held to the one that it has. A shortcut weighs more than
  // a detour, because the shortcuts that close again are what makes a unit pace.
  private static final int SHORTCUT_WEIGHT = 3;
  private static final int SWITCHES_FOR_SHORTCUTS = 6;
  private static final int SWITCHES_FOR_DETOURS = 12;

  /** The switches are forgotten once the unit is this many moves nearer than before the first. */
  private static final int FORGOTTEN_AFTER = 8;

  private final Motion motion;

  /** The number of moves that were left when the path was last measured. */
  private int movesLeft;

  /** The fewest moves that have been left since the order was given. */
  private int record = MOST;

  /** The number of moves that the unit must make up before it gains again, and the most so far. */
  private int lag;

  private int peakLag;

  /** The number of moves without a gain that are still free. */
  private int freeMoves;

  private int wastedMoves;
  private int waitedSteps;

  /**
   * The steps for which the unit has stood still. Unlike the stall, this survives a new attempt.
   */
  private int stillSteps;

  /** The step in which the unit was given its order, or was last pushed off its place. */
  private long setOutAt;

  /** The latest step in which the unit, or one ahead of it in a queue, was moving forward. */
  private long flowingAt;

  private int switches;

  /** The number of moves that detours have added, less those that have been gained since. */
  private int debt;

  Progress(Motion motion) {
    this.motion = motion;
  }

  /** Whether the unit has stood still for this many moves, with no queue moving ahead of it. */
  public boolean isBlockedFor(int moves) {
    return waitedSteps > 0 && waitedSteps >= motion.stepsFor(moves);
  }

  public boolean hasStoodStillFor(int moves) {
    return stillSteps >= motion.stepsFor(moves);
  }

  /** Notes that the unit has given up. It counts as standing still until it next moves. */
  public void noteGivingUp() {
    startAfresh();
    stillSteps = MOST;
  }

  /** The time for which the unit has waited or moved in vain since it last gained, in moves. */
  public int stall() {
    return wastedMoves
        + (waitedSteps == 0 ? 0 : (int) (waitedSteps * Motion.TICKS / motion.moveTicks()));
  }

  /** Whether the unit has neither waited nor moved in vain since it last gained. */
  public boolean isOnTrack() {
    return waitedSteps == 0 && wastedMoves == 0;
  }

  public long setOutAt() {
    return setOutAt;
  }

  /** Notes that the unit is being pushed off its place. */
  public void noteDisplaced(long now) {
    setOutAt = now;
  }

  /** The moves that the unit has yet to make up, after a push or a detour. */
  public int lag() {
    return lag;
  }

  /** Whether the unit has been at the end of its path since the order was given. */
  public boolean hasArrivedBefore() {
    return record == 0;
  }

  public boolean mayTakeDetour() {
    return switches < SWITCHES_FOR_DETOURS;
  }

  /** Whether a path that saves this many moves should be taken, given the earlier switches. */
  public boolean mayTakeShortcut(int saving) {
    return switches < SWITCHES_FOR_SHORTCUTS || saving > debt + FORGOTTEN_AFTER;
  }

  /** Starts afresh for a new order. A unit whose goal has merely moved keeps its stall. */
  public void noteOrder(boolean hasMerelyMoved, long now) {
    record = MOST;
    if (!hasMerelyMoved) {
      startAfresh();
      setOutAt = now;
      stillSteps = 0;
    }
  }

  /** Forgets the stall and the switches, for a new attempt at the same order. */
  public void startAfresh() {
    clearStall();
    switches = 0;
    debt = 0;
  }

  private void clearStall() {
    lag = 0;
    peakLag = 0;
    freeMoves = 0;
    wastedMoves = 0;
    waitedSteps = 0;
  }

  /** Notes a local change of the path, which the unit must make up before it gains again. */
  public void noteRepair(int growth) {
    movesLeft = clamp(movesLeft + growth);
    lag = clamp(lag + growth);
  }

  /** Notes that an edit has made the path longer, or that a new search has made it shorter. */
  public void noteNewPath(int growth) {
    if (Math.abs(growth) > SMALL_CHANGE) {
      switches = clamp(switches + (growth < 0 ? SHORTCUT_WEIGHT : 0));
      debt = Math.max(Math.min(debt + growth, MOST), -FORGOTTEN_AFTER);
    }
    movesLeft = clamp(movesLeft + growth);
    record = record == 0 ? 0 : clamp(record + Math.max(growth, 0));
  }

  /** Notes a path around the units that blocked this one. The stall begins anew on that path. */
  public void noteDetour(int growth, int length, boolean isFirstAttempt) {
    switches = clamp(switches + 1);
    debt = clamp(Math.max(debt, 0) + Math.max(growth, 0) + lag);
    movesLeft = length;
    record = isFirstAttempt && record > 0 ? length : record;
    clearStall();
  }

  /**
   * Notes a move, given the moves that were left before it and after it. The path may also have
   * changed since the last move, because the goal or the unit's resting place has moved. Such a
   * change counts against the unit only if {@code strict} is set.
   *
   * @return whether the unit is now nearer than ever since the order was given
   */
  public boolean noteMove(int before, int after, boolean strict, boolean isExcused) {
    lag = Math.min(lag + after - (strict ? movesLeft : before), MOST);
    movesLeft = after;
    stillSteps = 0;
    flowingAt = after < before || wastedMoves == 0 ? motion.readyAt() : flowingAt;
    if (lag < 0) {
      debt += lag;
      clearStall();
      if (debt < -FORGOTTEN_AFTER) {
        startAfresh();
      }
    } else {
      freeMoves = clamp(freeMoves + 2 * Math.max(lag - peakLag, 0) + (isExcused ? 1 : 0));
      peakLag = Math.max(peakLag, lag);
      wastedMoves = clamp(stall() + (freeMoves == 0 ? 1 : 0));
      freeMoves = clamp(freeMoves - 1);
      waitedSteps = 0;
    }
    boolean isRecord = after > 0 && after < record;
    record = isRecord ? after : record;
    return isRecord;
  }

  /** Counts an attempt to clear the way as a wasted move, so that such attempts come to an end. */
  public void noteAttempt() {
    wastedMoves = clamp(wastedMoves + 1);
  }

  /** Notes a step in which the unit waited for another unit, or for none that is known. */
  public void noteWait(@Nullable Progress ahead, long now) {

    if (ahead != null && ahead.flowingAt > flowingAt) {
      flowingAt = ahead.flowingAt;
      waitedSteps = 0;
      stillSteps = 0;
    } else if (ahead == null || (ahead.motion.isReady(now) && now > flowingAt)) {
      waitedSteps = clamp(waitedSteps + 1);
      stillSteps = clamp(stillSteps + 1);
    }
  }

  /** Notes a step at rest on the unit's place, and returns whether it is the first. */
  public boolean noteRest() {
    boolean isFirst = record > 0;
    record = 0;
    waitedSteps = 0;
    stillSteps = 0;
    return isFirst;
  }

  private static int clamp(int count) {
    return Math.max(Math.min(count, MOST), 0);
  }

  void transfer(Archive archive) {
    movesLeft = archive.integer(movesLeft, 0, MOST);
    record = archive.integer(record, 0, MOST);
    lag = archive.integer(lag, 0, MOST);
    peakLag = archive.integer(peakLag, 0, MOST);
    freeMoves = archive.integer(freeMoves, 0, MOST);
    wastedMoves = archive.integer(wastedMoves, 0, MOST);
    waitedSteps = archive.integer(waitedSteps, 0, MOST);
    stillSteps = archive.integer(stillSteps, 0, MOST);
    switches = archive.integer(switches, 0, MOST);
    debt = archive.integer(debt, -FORGOTTEN_AFTER, MOST);
    flowingAt = archive.time(flowingAt);
    setOutAt = archive.time(setOutAt);
  }
}
