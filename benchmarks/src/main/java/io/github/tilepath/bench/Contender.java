package io.github.tilepath.bench;

/** A library that is set up for one workload. */
interface Contender {
  /** Finds a trip's path and writes out every cell of it. Returns their number. */
  int find(int trip);

  /** The cost of the last path; infinite if there was none. */
  double lastCost();
}
