package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.search.Meter;
import java.util.EnumSet;
import java.util.Set;

/**
 * The searching that one step may do. All of it counts against the game's cap, in expansions of a
 * search over cells. Work that can wait also has an allowance, so that it makes no step dear.
 */
public final class Budget {
  /** The cap at first, and the allowance of work that cannot wait. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private final Meter meter = new Meter();
  private final Set<Mechanism> dropped = EnumSet.noneOf(Mechanism.class);
  private int cap = UNLIMITED;

  public int cap() {
    return cap;
  }

  public void setCap(int cap) {
    this.cap = cap;
  }

  /** Spends nothing on a mechanism from now on. This is not saved. */
  public void drop(Mechanism mechanism) {
    dropped.add(mechanism);
  }

  public boolean affords(Mechanism mechanism) {
    return !dropped.contains(mechanism);
  }

  public void beginStep() {
    meter.reset();
  }

  /** Lets the next piece of work spend so much, or what the cap has left. */
  public void allow(int allowance) {
    meter.pauseAt(Math.min(limit(cap, 0), limit(allowance, spent())));
  }

  private static long limit(int amount, long from) {
    return amount == UNLIMITED ? Long.MAX_VALUE : from + amount;
  }

  /** Whether the work in hand must begin nothing more. What it has begun, it finishes. */
  public boolean isUsedUp() {
    return meter.isSpent();
  }

  public void spend(long expansions) {
    meter.charge(expansions);
  }

  public long spent() {
    return meter.spent();
  }
}
