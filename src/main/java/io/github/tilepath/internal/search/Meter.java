package io.github.tilepath.internal.search;

/**
 * Counts a query's expansions, and tells the search when to pause, either at a count or at a
 * deadline. The count is part of the answer and must be reproducible, so work that depends on what
 * is cached is never counted.
 */
public final class Meter {
  /** The most expansions between two readings of the clock. */
  private static final int LONGEST_STRIDE = 16;

  /**
   * If the expansions between two readings take longer than this, as with slow callbacks, the clock
   * is next read after just one.
   */
  private static final long STRIDE_NANOS = 20_000;

  private Deadline deadline = Deadline.NONE;
  private long spent;
  private long end = Long.MAX_VALUE;

  /** One step of the search counts as {@code 1 << weightShift} expansions. */
  private int weightShift;

  /** The expansions that have already been charged toward the next step. */
  private long prepaid;

  private long stepsUntilClockCheck = Long.MAX_VALUE;
  private int stride;
  private long nanosLeftAtCheck;

  /** Sets the count to 0, and removes any count or deadline to pause at. */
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

  /**
   * From now on, counts each step of the search as this many expansions. The weight must be a power
   * of two.
   */
  public void setWeight(int weight) {
    weightShift = Integer.numberOfTrailingZeros(weight);
    prepaid = 0;
  }

  /** Sets the total count at which to pause. */
  public void pauseAt(long count) {
    end = count;
  }

  /** Also pauses soon after a deadline, but only after at least one more step. */
  public void pauseAt(Deadline deadline) {
    this.deadline = deadline;
    stride = 1;
    nanosLeftAtCheck = deadline.nanosLeft();
    stepsUntilClockCheck = deadline == Deadline.NONE ? Long.MAX_VALUE : stride;
  }

  /** The count at which the meter pauses. */
  public long end() {
    return end;
  }

  /** The deadline, for work that is not counted in expansions. */
  public Deadline deadline() {
    return deadline;
  }

  public long spent() {
    return spent;
  }

  /** Charges one step and returns true, or returns false if it is time to pause. */
  public boolean tryCharge() {
    if (allowedSteps() == 0) {
      prepay();
      return false;
    }
    spend(1);
    return true;
  }

  /**
   * Raises the count toward a total, but not past the pause. Returns whether the total was reached.
   */
  public boolean chargeUpTo(long total) {
    spent = Math.max(spent, Math.min(total, end));
    return spent >= total;
  }

  /** Runs a search until it is over or must pause. Returns whether it is over. */
  public boolean run(Search search) {
    while (true) {
      long before = search.expansions();
      long granted = allowedSteps();
      boolean over = search.run(granted);
      spend(search.expansions() - before);
      if (over) {
        return true;
      }
      if (granted == 0 || spent >= end) {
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

  /**
   * Charges a budget that is too small for a whole step, so that several small budgets add up to
   * one step.
   */
  private void prepay() {
    long left = end - spent;
    if (left > 0 && (left + prepaid) >> weightShift == 0) {
      prepaid += left;
      spent = end;
    }
  }

  /** Returns how many steps the search may take before it must ask again. */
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
