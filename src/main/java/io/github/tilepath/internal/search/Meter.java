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

  /** One step of the search counts as 2 to this power expansions. */
  private int weightShift;

  /** The expansions that have been charged ahead for the next step. */
  private long prepaid;

  private long stepsUntilClockCheck = Long.MAX_VALUE;
  private int stride;
  private long nanosLeftAtCheck;

  /** Counts from 0 again, with no count or deadline to pause at. */
  public void reset() {
    rewind(0);
    pauseAt(Long.MAX_VALUE);
    pauseAt(Deadline.NONE);
  }

  /** Sets the count back, for a search that starts over. Each step then counts as one expansion. */
  public void rewind(long count) {
    spent = count;
    setWeight(1);
  }

  /** From now on counts each step of the search as so many expansions, which is a power of two. */
  public void setWeight(int weight) {
    weightShift = Integer.numberOfTrailingZeros(weight);
    prepaid = 0;
  }

  /** Pauses once so many have been spent in all. */
  public void pauseAt(long count) {
    end = count;
  }

  /** Pauses soon after a deadline too, but not before one more has been spent. */
  public void pauseAt(Deadline deadline) {
    this.deadline = deadline;
    stride = 1;
    nanosLeftAtCheck = deadline.nanosLeft();
    stepsUntilClockCheck = deadline == Deadline.NONE ? Long.MAX_VALUE : stride;
  }

  /** The count at which it pauses. */
  public long end() {
    return end;
  }

  /** For work that is not counted. */
  public Deadline deadline() {
    return deadline;
  }

  public long spent() {
    return spent;
  }

  /** Charges one expansion, unless it is time to pause. Returns whether it has. */
  public boolean tryCharge() {
    if (allowedSteps() == 0) {
      prepay();
      return false;
    }
    spend(1);
    return true;
  }

  /** Adds work that was done elsewhere, even past the pause. */
  public void charge(long count) {
    spent += count;
  }

  /** Raises the count to a total, as far as the pause allows. Returns whether it got there. */
  public boolean chargeUpTo(long total) {
    spent = Math.max(spent, Math.min(total, end));
    return spent >= total;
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
      long granted = allowedSteps();
      boolean over = search.run(Math.min(granted, most - before));
      spend(search.expansions() - before);
      if (over || search.expansions() >= most) {
        return over;
      }
      if (granted == 0 || isSpent()) {
        prepay();
        return false;
      }
    }
  }

  private void spend(long steps) {
    if (steps > 0) {
      spent += (steps << weightShift) - prepaid;
      prepaid = 0;
      stepsUntilClockCheck -= steps;
    }
  }

  /** Charges a budget that is too small for a whole step, so that small budgets add up to one. */
  private void prepay() {
    long left = end - spent;
    if (left > 0 && (left + prepaid) >> weightShift == 0) {
      prepaid += left;
      spent = end;
    }
  }

  /** How many steps may be taken before asking again. */
  private long allowedSteps() {
    if (stepsUntilClockCheck <= 0) {
      long left = deadline.nanosLeft();
      stride = nanosLeftAtCheck - left > STRIDE_NANOS ? 1 : Math.min(2 * stride, LONGEST_STRIDE);
      nanosLeftAtCheck = left;
      stepsUntilClockCheck = left > 0 ? stride : 0;
    }
    return Math.max(Math.min((end - spent + prepaid) >> weightShift, stepsUntilClockCheck), 0);
  }
}
