package io.github.tilepath.internal.crowd.world;

/** The optional parts of a crowd. The benchmarks switch off each in turn to measure its worth. */
public enum Mechanism {
  /** Units that set out together share one path. */
  SHARED_PATHS,
  /** A unit searches the next part of its path again, with other units as extra costs. */
  TRAFFIC_COSTS,
  /** Two units that must change order in a corridor back out of it. */
  SWAP_RULE,
  /** A few units that block each other are handed to a search over their joint moves. */
  JAM_SOLVER
}
