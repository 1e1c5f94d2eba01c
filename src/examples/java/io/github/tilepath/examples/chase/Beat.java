package io.github.tilepath.examples.chase;

import java.util.List;

/** Turns frames of any length into beats, and glides the walkers in between. */
final class Beat {
  private double untilNext;

  void update(double seconds, Runnable onBeat, List<Walker> walkers) {
    for (double left = seconds; left > 0; ) {
      if (untilNext <= 0) {
        onBeat.run();
        untilNext = Walker.BEAT_SECONDS;
      }
      double slice = Math.min(left, untilNext);
      walkers.forEach(walker -> walker.body.update(slice));
      untilNext -= slice;
      left -= slice;
    }
  }
}
