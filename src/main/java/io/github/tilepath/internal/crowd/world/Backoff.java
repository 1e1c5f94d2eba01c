package io.github.tilepath.internal.crowd.world;

import io.github.tilepath.internal.crowd.bytes.SaveReader;
import io.github.tilepath.internal.crowd.bytes.SaveWriter;

/** When a unit may next try something, and how often in a row that has failed. */
public final class Backoff {
  private static final int MOST_FAILURES = 6;

  private long until;
  private int failures;

  public boolean isOver(long now) {
    return now >= until;
  }

  public int failures() {
    return failures;
  }

  public void reset() {
    until = 0;
    failures = 0;
  }

  /** Notes a try that has not failed. */
  public void pause(long now, long steps) {
    until = now + steps;
    failures = 0;
  }

  /** The pause doubles with each failure. */
  public void fail(long now, long firstPause) {
    until = now + (firstPause << failures);
    failures = Math.min(failures + 1, MOST_FAILURES);
  }

  void write(SaveWriter out, long now) {
    out.number(Math.max(until - now, 0));
    out.number(failures);
  }

  void read(SaveReader in, long now) {
    until = now + in.time();
    failures = in.integer(0, MOST_FAILURES);
  }
}
