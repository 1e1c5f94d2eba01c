package io.github.tilepath.internal.crowd.world;

/** What the units of one march have in common. {@code Marches} computes it anew in each step. */
public final class March {
  /** The speed of the slowest member, in cells a step. */
  public double speed = 1;

  /** The duration, in ticks, of a plain move of the slowest member. */
  public long moveTicks;

  /** Whether any member has a speed. If none has, all moves take equally long. */
  public boolean hasSpeeds;

  /** The number of members that have yet to arrive. */
  public int walking;

  /** The sum of the moves that those members have left. */
  public long movesLeft;

  /** The step for which these values were computed. */
  public long computedAt = -1;
}
