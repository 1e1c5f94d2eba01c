package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;
import io.github.tilepath.internal.geometry.Costs;

/**
 * A unit's speed, and its latest move in time. Step n covers the time from n to n + 1. Moves begin
 * and end at ticks, so that the fractions of a step carry over.
 */
public final class Motion {
  /** The ticks of one step. Most speeds that people write divide it. */
  public static final long TICKS = 2_520_000;

  public static final int SLOWEST_PACE = 1000;
  public static final double LEAST_SPEED = 0.001;

  /** The speed of a unit that moves at the pace of its kind. */
  public static final double NO_SPEED = 0;

  private static final long LONGEST_MOVE = 1L << 50;

  private final int pace;
  private double speed = NO_SPEED;
  private int moveDuration;
  private int from;
  private long start;
  private long end;

  Motion(int pace, int position) {
    this.pace = pace;
    moveDuration = pace;
    from = position;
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
    moveDuration = hasSpeed() ? (int) Math.round(1 / speed) : pace;
  }

  /** In cells a step, on plain ground, whether it has a speed or a pace. */
  public double rate() {
    return hasSpeed() ? speed : 1.0 / pace;
  }

  /** About how many steps a plain move takes. Patience is counted in these. */
  public int moveDuration() {
    return moveDuration;
  }

  /** The ticks that a move of some cost takes at a speed. */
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

  /** The first step in which it can begin another move. */
  public long readyAt() {
    return end / TICKS;
  }

  public boolean isReady(long now) {
    return end < (now + 1) * TICKS;
  }

  /** How much of the latest move is done, once so many steps have been taken. */
  public double progress(long now) {
    return now * TICKS >= end ? 1 : (now * TICKS - start) / (double) (end - start);
  }

  /** Begins a move in this step, as soon as the last one has ended. */
  public void begin(int position, long now, long duration) {
    from = position;
    start = Math.max(end, now * TICKS);
    end = start + duration;
  }

  /** Makes the move begin and end no sooner than at these ticks. Returns whether it has changed. */
  public boolean delay(long leastStart, long leastEnd, long duration) {
    long oldSum = start + end;
    start = Math.max(start, leastStart);
    end = Math.max(Math.max(end, leastEnd), start + duration);
    return start + end != oldSum;
  }

  public void write(SaveWriter out, long now) {
    out.number(Double.doubleToLongBits(speed));
    out.cell(from);
    out.number(now * TICKS - start);
    out.number(end - start);
  }

  public void read(SaveReader in, long now) {
    double saved = Double.longBitsToDouble(in.anyNumber());
    in.require(saved == NO_SPEED || (saved >= LEAST_SPEED && saved <= 1), "a speed is not valid");
    setSpeed(saved);
    from = in.cell();
    start = now * TICKS - in.number(0, now * TICKS);
    end = start + in.number(0, LONGEST_MOVE);
  }
}
