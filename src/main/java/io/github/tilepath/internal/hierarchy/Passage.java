package io.github.tilepath.internal.hierarchy;

/** How a search goes through an area. For tiles, each is slower and truer than the one before. */
enum Passage {
  /** From door to door, at the costs that the area keeps. */
  BY_DOORS,
  /** From door to door, at what the unit's callbacks add to the ways that the tile keeps. */
  BY_SAMPLES,
  /** From cell to cell of a tile, under all the unit's rules. */
  BY_CELLS,
  /** Through the tiles of a cluster, each in its own way. */
  BY_TILES
}
