package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** One member of a crowd. Each field that changes names the one class that writes it. */
public final class Unit {
  public final int id;
  public final int kind;
  public final NavGrid nav;

  public final Goal goal = new Goal();
  public final GuidePath path;
  public final Motion motion;
  public final Progress progress;

  /** Written by {@code SharedPaths} and its {@code Lanes}. */
  public final Lane lane = new Lane();

  // When it may next search round other units, search for a better route, plan, be taken for a
  // jam, and try again after giving up.
  public final Backoff detours = new Backoff();
  public final Backoff refreshes = new Backoff();
  public final Backoff plans = new Backoff();
  public final Backoff jams = new Backoff();
  public final Backoff retries = new Backoff();

  // Written by Board. A position is the lowest corner of a footprint.
  public int cell;
  public boolean pinned;
  public int team;

  // Written by States.
  public State state = State.IDLE;
  public Trust trust = Trust.UNCHECKED;

  // Written by Places: the position that it wants to be near, and the one that it is heading for.
  public int anchor;
  public int target;

  /** Whether it holds its target as its place. Written by {@code Places}. */
  public boolean placed;

  /** Whether it has been left a goal that it waited for. Written by {@code Places}. */
  public boolean isHeir;

  /** Written by {@code Marches}. */
  public @Nullable March march;

  /** Whether it has a plan for this step. Written by {@code Reservations}. */
  public boolean planned;

  /** Whether it is being led out of a jam. Written by {@code JamSolver}. */
  public boolean jammed;

  /** Its position after this step, and no cell while it chooses. Written in {@code move}. */
  public int next;

  Unit(int id, int kind, NavGrid nav, int pace, int cell, IntArrayPool arrays) {
    this.id = id;
    this.kind = kind;
    this.nav = nav;
    this.cell = cell;
    anchor = cell;
    target = cell;
    next = cell;
    motion = new Motion(pace, cell);
    progress = new Progress(motion);
    path = new GuidePath(arrays);
    path.reset(cell);
  }

  public boolean isAtTarget() {
    return cell == target && state != State.FOLLOWING;
  }

  /** Whether it has no move in mind. */
  public boolean isResting() {
    return path.size() <= 1 || pinned;
  }

  /** Whether it makes its own moves. */
  public boolean isFree() {
    return !pinned && !jammed;
  }

  /** Whether it has waited so long that it goes before the others. */
  public boolean isPushing() {
    return progress.pushedSteps() > 0 && !isResting();
  }

  /** Whether this unit, while it is on the move, is better passed than followed or pushed. */
  public boolean hinders(Unit other) {
    return team != other.team
        || ((march == null || march != other.march)
            && (5 * motion.rate() < 4 * other.motion.rate() || nav.area > other.nav.area));
  }

  /** So many beats, in steps. */
  public long moveTimes(int count) {
    return (long) count * motion.moveDuration();
  }

  /** A number under 256 that differs by unit, time and choice, to break ties without bias. */
  public int tieBreaker(long time, int choice) {
    return (int) (HashCommon.murmurHash3((time << 32) + id * 16L + choice) >>> 56);
  }

  /** Writes its way, its progress and its pauses. */
  public void write(SaveWriter out, long now) {
    path.write(out, cell);
    progress.write(out);
    detours.write(out, now);
    refreshes.write(out, now);
    plans.write(out, now);
    jams.write(out, now);
    retries.write(out, now);
  }

  public void read(SaveReader in, long now) {
    path.read(in, cell);
    in.require(path.isEmpty() || path.get(0) == cell, "a way does not begin at its unit");
    progress.read(in);
    detours.read(in, now);
    refreshes.read(in, now);
    plans.read(in, now);
    jams.read(in, now);
    retries.read(in, now);
  }
}
