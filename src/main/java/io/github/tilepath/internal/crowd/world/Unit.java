package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/**
 * One member of a crowd.
 *
 * <p>A unit has several destinations. Its <em>goal</em> is the order that the game gave. Its
 * <em>anchor</em> is the position that would suit that order best. Its <em>target</em> is where it
 * is heading, which is near the anchor if the anchor is taken. Once the target is reserved for it,
 * the target is its <em>place</em>. The anchor of a unit with no goal is its <em>home</em>.
 *
 * <p>The comment above each group of fields names the class that writes them. The path is the
 * exception: the classes of {@code path} and {@code progress} all edit it.
 */
public final class Unit {
  public final int id;
  public final int kind;
  public final NavGrid nav;
  public final Goal goal = new Goal();
  public final GuidePath path;
  public final Motion motion;
  public final Progress progress;
  public final Lane lane = new Lane();
  public final DrawOffset drawOffset = new DrawOffset();

  // World writes these. The chasers of one unit form a doubly linked list.
  public int cell;
  public boolean pinned;
  public int team;
  public @Nullable Unit firstChaser;
  @Nullable Unit nextChaser;
  @Nullable Unit previousChaser;

  // States writes these.
  public State state = State.IDLE;
  public Freshness freshness = Freshness.UNCHECKED;

  /** The resting units that the path was made to avoid. */
  public Obstacles avoids = Obstacles.NONE;

  /** Whether the goal is out of reach, so that the unit heads for the closest position instead. */
  public boolean settlesForClosest;

  // Places writes these.
  /** The position that the unit would most like to rest on, and gathers around if it is taken. */
  public int anchor;

  /** The position that the unit is heading for. */
  public int target;

  /** Whether the target is reserved as this unit's resting place. */
  public boolean placed;

  /** Whether the unit has been given a goal cell that it queued for, and so will not trade it. */
  public boolean hasQueued;

  /** The step from which the path is due to be checked for traffic. PathRepair writes it. */
  public long repairAt;

  /** The step from which the path may be compared with a new search. PathPlanner writes it. */
  public long refreshAt;

  // Chases writes these.
  /** Where the chase target stood when this unit last searched for it or stopped. */
  public int targetSeenAt = Lattice.NO_CELL;

  /** The step from which the unit may look for a free position in range of its chase target. */
  public long closeInAt;

  // ProgressMonitor writes these.
  /** The number of times that the unit has given up on its order. */
  public int failures;

  public long gaveUpAt;

  /** The step of the latest search with resting units as walls. */
  public long searchedAt;

  // BackingOff writes these.
  /** The number of the unit that this one is making way for, or {@link Goal#NOBODY}. */
  public int passer = Goal.NOBODY;

  /** The position on which this unit was in the way, and the one on which it waits instead. */
  public int vacated;

  public int refuge;

  // JamSolver writes these.
  public boolean jammed;

  /** The step from which the unit may start another jam. */
  public long jamAt;

  /** Marches writes this. It is null once all of the march has arrived. */
  public @Nullable March march;

  /** The position after this step, or {@link Lattice#NO_CELL} if undecided. Pibt writes it. */
  public int next = Lattice.NO_CELL;

  Unit(int id, Kind kind, NavGrid nav, GuidePath path) {
    this.id = id;
    this.kind = kind.index;
    this.nav = nav;
    this.path = path;
    cell = path.get(0);
    anchor = cell;
    target = cell;
    motion = new Motion(kind.pace, cell);
    progress = new Progress(motion);
  }

  /** Whether the unit has no move in mind. */
  public boolean isResting() {
    return path.size() == 1;
  }

  public boolean isAtTarget() {
    return cell == target && (state == State.SEEKING || state.keepsToHome());
  }

  /** Whether the unit refuses to make way for other teams, because it is idle or has arrived. */
  public boolean holdsGround() {
    return state.keepsToHome() || (isAtTarget() && isResting());
  }

  /** Whether this unit would ever let another one push it. */
  public boolean yieldsTo(Unit pusher) {
    return id != pusher.goal.chaseTarget() && (team == pusher.team || !holdsGround());
  }

  /** Whether the unit chooses its own moves. */
  public boolean isFree() {
    return !pinned && !jammed;
  }

  public boolean isBackingOff() {
    return passer != Goal.NOBODY;
  }

  /** Whether the unit has backed off, and now waits for others to pass. */
  public boolean isInRefuge() {
    return isBackingOff() && cell == refuge;
  }

  /** Whether the unit is only returning to a place from which it was pushed. */
  public boolean isReturning() {
    return !state.isActive() || (progress.hasArrivedBefore() && !goal.isChase() && !hasQueued);
  }

  /** Whether the path leads all the way to where the unit will rest. */
  public boolean knowsWholePath() {
    return path.last() == target && (state == State.SEEKING || state == State.IDLE);
  }

  public int movesLeft() {
    return path.size() - 1 + lane.movesLeft();
  }

  /** Returns a number under 256 that differs by unit, time and choice, to break ties fairly. */
  public int tieBreaker(long time, int choice) {
    return (int) (HashCommon.murmurHash3((time << 32) + id * 16L + choice) >>> 56);
  }

  /** Transfers how the unit is going about its order, except for its state, place and lane. */
  public void transfer(Archive archive, long now) {
    path.transfer(archive);
    progress.transfer(archive);
    drawOffset.transfer(archive, now);
    repairAt = archive.time(repairAt);
    refreshAt = archive.time(refreshAt);
    closeInAt = archive.time(closeInAt);
    jamAt = archive.time(jamAt);
    gaveUpAt = archive.time(gaveUpAt);
    searchedAt = archive.time(searchedAt);
    targetSeenAt = archive.cellOrNone(targetSeenAt);
    failures = archive.integer(failures, 0, Short.MAX_VALUE);
    passer = archive.integer(passer, Goal.NOBODY, Integer.MAX_VALUE);
    if (isBackingOff()) {
      vacated = archive.cell(vacated);
      refuge = archive.cell(refuge);
    }
  }
}
