package io.github.tilepath.internal.crowd.world;

import org.jspecify.annotations.Nullable;

/**
 * Limits the searching in one step. All searches count against the game's cap, in units of about
 * one A* expansion. Work that can wait also has a smaller allowance of its own, so that it causes
 * no spike in the frame time.
 */
public final class Budget {
  /** The allowance of work that cannot wait, and the cap of a game that wants none. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** This much searching takes under 10 ms, and finds 30 to 120 paths across a large map. */
  public static final int DEFAULT_CAP = 160_000;

  private @Nullable Mechanism disabled;
  private int cap = DEFAULT_CAP;
  private long spent;
  private long limit;

  public int cap() {
    return cap;
  }

  public void setCap(int cap) {
    this.cap = cap;
  }

  /** Switches a mechanism off, for a benchmark. This is not saved. */
  public void disable(Mechanism mechanism) {
    disabled = mechanism;
  }

  public boolean isEnabled(Mechanism mechanism) {
    return mechanism != disabled;
  }

  public void beginStep() {
    spent = 0;
  }

  /** Lets the next piece of work spend an allowance, or what is left of the cap if that is less. */
  void allow(int allowance) {
    limit = Math.min(cap == UNLIMITED ? Long.MAX_VALUE : cap, spent + allowance);
  }

  /** Whether no further search may begin. A search that has begun is always finished. */
  boolean isUsedUp() {
    return spent >= limit;
  }

  public void spend(long expansions) {
    spent += expansions;
  }

  public long spent() {
    return spent;
  }
}
