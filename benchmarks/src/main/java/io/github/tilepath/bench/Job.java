package io.github.tilepath.bench;

/** A piece of work that is timed over and over. */
interface Job {
  /** Returns something that depends on the work, so that it cannot be optimised away. */
  double run();

  /** The work, with a check of its answers that runs after all timing. */
  static Job checked(Job work, Runnable check) {
    return new Job() {
      @Override
      public double run() {
        return work.run();
      }

      @Override
      public void check() {
        check.run();
      }
    };
  }

  /** Runs before any timing. */
  default void warmUp() {
    run();
  }

  /** Runs after all timing, and throws if the answers were wrong. */
  default void check() {}
}
