package io.github.tilepath.internal.query;

/** What a slice of a strategy's search comes to. */
public enum Outcome {
  /** The meter has stopped it, and it can go on. */
  PAUSED,
  FOUND,
  UNREACHABLE,
  /** There is no path within the limit on cost. */
  OVER_COST_LIMIT,
  /** It leaves the request to the general strategy. */
  GAVE_UP
}
