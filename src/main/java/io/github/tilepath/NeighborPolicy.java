package io.github.tilepath;

/** Which steps a unit may take. Straight steps to open cells are always allowed. */
public enum NeighborPolicy {
  /** No diagonal steps. */
  FOUR_WAY,
  /** A diagonal step needs both cells beside it to be open, so a unit never clips a corner. */
  EIGHT_WAY,
  /** A diagonal step needs at least one of the cells beside it to be open. */
  EIGHT_WAY_CUT_CORNERS,
  /** A diagonal step is always allowed, even between two walls. */
  EIGHT_WAY_SQUEEZE
}
