package io.github.tilepath.internal.search;

/**
 * When work that can pause should do so. Ask after each piece of work, so that it always gets on.
 */
public final class Deadline {
  /** Never passes. It is never set, so all may share it. */
  public static final Deadline NONE = new Deadline();

  private long start;
  private long nanos;

  /** Makes it pass so long from now. */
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
