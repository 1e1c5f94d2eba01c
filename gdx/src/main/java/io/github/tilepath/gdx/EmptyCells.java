package io.github.tilepath.gdx;

/** Says whether units may walk on a cell that has no tile in any layer. */
public enum EmptyCells {
  /** Units walk only on tiles. Choose this for a map that has a layer of floor tiles. */
  BLOCKED,

  /** Units walk wherever there is no wall. Choose this for a map without floor tiles. */
  OPEN
}
