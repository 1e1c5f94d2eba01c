package io.github.tilepath.bench;

import java.io.Serializable;
import java.util.List;

/**
 * Jobs that are compared with each other. They are set up together and take turns, so that a noisy
 * spell does not fall on one alone. A heat only describes them: it is sent to the JVM that times
 * it.
 */
interface Heat extends Serializable {
  /** The number of jobs. */
  int size();

  List<Job> setUp();

  /** Gives the JIT what it would see in a game, before the first heat of a JVM. */
  default void warmUpJvm(int millis) {
    MixedPlay.run(millis);
  }
}
