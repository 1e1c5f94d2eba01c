package io.github.tilepath.internal.search;

/**
 * Counts a query's expansions, and says when it must pause: at a count, or at a deadline. The count
 * is part of the answer, so work that depends on what is cached is never charged to it.
 */
public final class Meter {
  /** The expansions between two looks at the clock. */
  private static final int STRIDE = 16;

  private Deadline deadline = Deadline.NONE;
  private long spent;
  private long end = Long.MAX_VALUE;
  private long nextLook = Long.MAX_VALUE;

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

  /** Pauses soon after a deadline too, but not before some more have been spent. */
  public void pauseAt(Deadline deadline) {
    this.deadline = deadline;
    nextLook = deadline == Deadline.NONE ? Long.MAX_VALUE : spent + STRIDE;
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
      if (over || granted == 0 || spent == end) {
        return over;
      }
    }
  }

  /** How many may be spent before asking again. */
  private long grant() {
    if (spent >= nextLook && !deadline.hasPassed()) {
      nextLook = spent + STRIDE;
    }
    return Math.min(end, nextLook) - spent;
  }
}
