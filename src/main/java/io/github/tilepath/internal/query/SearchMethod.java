package io.github.tilepath.internal.query;

/** Which strategy a query has come to. A fall back changes no status, so tests look here. */
public enum SearchMethod {
  /** The answer took no search. */
  NONE,
  /** A direct walk, or a search of 64 cells at a time. */
  QUICK,

  /** The solver's own strategy. */
  FAST,
  /** The general one, from the outset: the solver has no other, or that declined. */
  GENERAL,
  /** The general one, after the solver's own had searched in vain. */
  FALLBACK
}
