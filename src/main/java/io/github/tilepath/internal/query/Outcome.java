package io.github.tilepath.internal.query;

/** The result of one slice of a strategy's search. */
public enum Outcome {
  /** The meter has paused the search, which can continue later. */
  PAUSED,
  FOUND,
  UNREACHABLE,
  /** There is no path within the cost limit. */
  OVER_COST_LIMIT,
  /** The strategy cannot answer, and leaves the request to plain A*. */
  GAVE_UP
}
