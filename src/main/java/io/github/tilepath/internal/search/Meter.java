package io.github.tilepath.internal.search;

/**
 * Counts a query's expansions, and says when it must pause: at a count, or at a deadline. The count
 * is part of the answer, so work that depends on what is cached is never charged to it.
 */
public final class Meter {
  /** The most expansions between two looks at the clock. */
  private static final int LONGEST_STRIDE = 16;

  /** A stride that takes longer, as with slow callbacks, is followed by one of 1. */
  private static final long STRIDE_NANOS = 20_000;

  private Deadline deadline = Deadline.NONE;
  private long spent;
  private long end = Long.MAX_VALUE;
  private long nextLook = Long.MAX_VALUE;
  private int stride;
  private long leftAtLastLook;

  /** Counts from 0 again, with no count or deadline to pause at. */
  public void reset() {
    spent = 0;
    pauseAt(Long.MAX_VALUE);
    pauseAt(Deadline.NONE);
  }

  /** Pauses once so many have been spent in all. */
  public void pauseAt(long count) {
    end = count;
  }

  /** Pauses soon after a deadline too, but not before one more has been spent. */
  public void pauseAt(Deadline deadline) {
    this.deadline = deadline;
    stride = 1;
    leftAtLastLook = deadline.nanosLeft();
    nextLook = deadline == Deadline.NONE ? Long.MAX_VALUE : spent + stride;
  }

  /** For work that is not counted. */
  public Deadline deadline() {
    return deadline;
  }

  public long spent() {
    return spent;
  }

  /** Charges one expansion, unless it is time to pause. Returns whether it has. */
  public boolean take() {
    boolean granted = grant() > 0;
    spent += granted ? 1 : 0;
    return granted;
  }

  /** Adds work that was done elsewhere, even past the pause. */
  public void charge(long count) {
    spent += count;
  }

  /** Whether it has come to the count to pause at. */
  public boolean isSpent() {
    return spent >= end;
  }

  /** Runs a search until it is over or must pause. Returns whether it is over. */
  public boolean run(Search search) {
    return run(search, Long.MAX_VALUE);
  }

  /** Likewise, but it also stops once the search has had {@code most} expansions of its own. */
  public boolean run(Search search, long most) {
    while (true) {
      long before = search.expansions();
      long granted = Math.min(grant(), most - before);
      boolean over = search.run(granted);
      spent += search.expansions() - before;
      if (over || granted == 0 || isSpent()) {
        return over;
      }
    }
  }

  /** How many may be spent before asking again. */
  private long grant() {
    if (spent >= nextLook) {
      long left = deadline.nanosLeft();
      stride = leftAtLastLook - left > STRIDE_NANOS ? 1 : Math.min(2 * stride, LONGEST_STRIDE);
      leftAtLastLook = left;
      nextLook = left > 0 ? spent + stride : spent;
    }
    return Math.max(Math.min(end, nextLook) - spent, 0);
  }
}
