package io.github.tilepath.gdx;

/** The kinds of map that both Tiled and libGDX can draw. */
enum Orientation {
  ORTHOGONAL,
  ISOMETRIC,
  STAGGERED,
  HEXAGONAL;

  /** Whether every second row or column is shifted by half a tile. */
  boolean isShifted() {
    return this == STAGGERED || this == HEXAGONAL;
  }
}
