package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.Archive;
import io.github.tilepath.internal.geometry.Costs;

/**
 * A unit's speed, and the timing of its latest move. Step n covers the time from n to n + 1. Time
 * is counted in ticks, which are much finer than steps, so that fractions of a step carry over.
 */
public final class Motion {
  /** The number of ticks in one step. Most speeds that people write divide it evenly. */
  public static final long TICKS = 2_520_000;

  public static final int SLOWEST_PACE = 1000;
  public static final double LEAST_SPEED = 0.001;

  /** The speed of a unit that moves at the pace of its kind. */
  public static final double NO_SPEED = 0;

  static final long LONGEST_MOVE = 1L << 50;

  private final int pace;
  private double speed = NO_SPEED;
  private long ownMoveTicks;

  /** The duration of a plain move at the speed of the unit's march, or 0. Marches writes it. */
  private long marchMoveTicks;

  private int from;
  private long start;
  private long end;

  Motion(int pace, int position) {
    this.pace = pace;
    from = position;
    setSpeed(NO_SPEED);
  }

  public int pace() {
    return pace;
  }

  public double speed() {
    return speed;
  }

  public boolean hasSpeed() {
    return speed != NO_SPEED;
  }

  public void setSpeed(double speed) {
    this.speed = speed;
    ownMoveTicks = hasSpeed() ? Math.round(TICKS / speed) : pace * TICKS;
  }

  public void setMarchMoveTicks(long ticks) {
    marchMoveTicks = ticks;
  }

  /** The duration, in ticks, of a straight move on ground of cost 1, if the unit walks alone. */
  public long ownMoveTicks() {
    return ownMoveTicks;
  }

  /** The duration of such a move at the speed of the unit's march, if that is slower. */
  public long moveTicks() {
    return Math.max(ownMoveTicks, marchMoveTicks);
  }

  /** Returns about how many steps the unit needs for a number of moves. */
  public long stepsFor(int moves) {
    return (moves * moveTicks() + TICKS - 1) / TICKS;
  }

  /** Returns the duration, in ticks, of a move of some cost at some speed. */
  public static long duration(long cost, double speed) {
    return Math.max(Math.round(Costs.pathCost(cost) / speed * TICKS), TICKS);
  }

  /** The position that the latest move left. */
  public int from() {
    return from;
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  /** The first step in which the unit can begin another move. */
  public long readyAt() {
    return end / TICKS;
  }

  public boolean isReady(long now) {
    return end < (now + 1) * TICKS;
  }

  /** Returns the fraction of the latest move that is done after {@code now} steps. */
  public double progress(long now) {
    return now * TICKS >= end ? 1 : (now * TICKS - start) / (double) (end - start);
  }

  /** Begins a move from a position in this step, as soon as the last move has ended. */
  public void begin(int position, long now, long duration) {
    from = position;
    start = Math.max(end, now * TICKS);
    end = start + duration;
  }

  /** Ends any move under way, and leaves the unit at rest on a position. */
  void stopAt(int position, long now) {
    from = position;
    start = now * TICKS;
    end = start;
  }

  /** Makes the move begin and end no sooner than at these ticks. Returns whether it has changed. */
  public boolean delay(long leastStart, long leastEnd, long duration) {
    long oldSum = start + end;
    start = Math.max(start, leastStart);
    end = Math.max(Math.max(end, leastEnd), start + duration);
    return start + end != oldSum;
  }

  public void transfer(Archive archive, long now) {
    setSpeed(archive.real(speed));
    archive.require(!hasSpeed() || (speed >= LEAST_SPEED && speed <= 1), "a speed is not valid");
    from = archive.cell(from);
    start = now * TICKS - archive.number(now * TICKS - start, 0, now * TICKS);
    end = start + archive.number(end - start, 0, LONGEST_MOVE);
    if (archive.version() > 2) {
      marchMoveTicks = archive.number(marchMoveTicks, 0, SLOWEST_PACE * TICKS);
    }
  }
}
