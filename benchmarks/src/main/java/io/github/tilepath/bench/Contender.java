package io.github.tilepath.bench;

/** A library that is set up for one workload. */
interface Contender {
  /** Finds a trip's path and writes out every cell of it. Returns their number. */
  int find(int trip);

  /** The cost of the path for a trip; infinite if there is none. A peer must have found it. */
  double cost(int trip);

  default int findAll(int trips) {
    int cells = 0;
    for (int trip = 0; trip < trips; trip++) {
      cells += find(trip);
    }
    return cells;
  }
}
