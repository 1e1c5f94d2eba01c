package io.github.tilepath.crowd;

import io.github.tilepath.internal.crowd.world.Mechanism;

/** Lets the benchmarks reach the switches that a crowd hides from games. */
public final class Switches {
  private Switches() {}

  /** Makes a crowd do without a mechanism. */
  public static void drop(Crowd crowd, Mechanism mechanism) {
    crowd.budget().disable(mechanism);
  }
}
