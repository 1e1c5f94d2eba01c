package io.github.tilepath;

/** How a search ended, or that it is still running. */
public enum PathStatus {
  /** The path ends at a goal. */
  FOUND,
  /** No path to a goal exists, whatever the limits. */
  UNREACHABLE,
  /** A cost or expansion limit, or a cancel, ended the search. A path may or may not exist. */
  LIMIT_REACHED,
  /** A sliced search needs to be advanced further. */
  IN_PROGRESS
}
