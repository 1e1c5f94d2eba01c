package io.github.tilepath.internal.query;

/**
 * Which method has answered a query. Falling back to A* changes no status, so tests can see it only
 * here.
 */
public enum SearchMethod {
  /** The answer took no search. */
  NONE,
  /** A direct walk, or a search of 64 cells at a time. */
  QUICK,

  /** The solver's fast strategy, which is JPS or the hierarchy. */
  FAST,
  /**
   * Plain A* from the outset, because the solver has no fast strategy or that strategy declined.
   */
  GENERAL,
  /** Plain A*, after the fast strategy had searched without success. */
  FALLBACK
}
