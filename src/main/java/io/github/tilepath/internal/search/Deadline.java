package io.github.tilepath.internal.search;

/**
 * The time at which sliced work should pause. Check it after each piece of work and not before, so
 * that every slice makes progress.
 */
public final class Deadline {
  /** A deadline that never passes. Nobody sets it, so all threads may share it. */
  public static final Deadline NONE = new Deadline();

  private long start;
  private long nanos;

  /** Sets the deadline to this many nanoseconds from now. */
  public void setIn(long nanos) {
    start = System.nanoTime();
    this.nanos = nanos;
  }

  public boolean hasPassed() {
    return this != NONE && nanosLeft() <= 0;
  }

  /** Reads the clock, unless this is {@link #NONE}. */
  long nanosLeft() {
    return this == NONE ? Long.MAX_VALUE : nanos - (System.nanoTime() - start);
  }
}
