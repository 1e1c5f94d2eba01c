package io.github.tilepath.internal.crowd.world;

/**
 * What a crowd can do without. The benchmarks switch off each in turn, to measure what it earns.
 */
public enum Mechanism {
  /** Units that set out together share one route. */
  CONVOYS,
  /** A unit walks round those that rest or are slower, rather than push or wait. */
  DETOURS,
  /** Units that contend for a narrow place plan round each other. */
  PLANS,
  /** Small groups of those plan again, in another order. */
  IMPROVER,
  /** Two units that must change order in a corridor back out of it. */
  CORRIDOR_RULE,
  /** A jam is handed to a search over joint moves. */
  JAM_SOLVER
}
