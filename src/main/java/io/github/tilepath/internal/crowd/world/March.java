package io.github.tilepath.internal.crowd.world;

/** What the units of one march have in common. It is worked out afresh in each step. */
public final class March {
  /** Of the slowest member, in cells a step. */
  public double rate;

  /** The slowest pace among the members that have no speed. */
  public int pace;

  public boolean hasSpeeds;

  /** How many members are on their way, and the moves that they have left in all. */
  public int walking;

  public long movesLeft;
}
