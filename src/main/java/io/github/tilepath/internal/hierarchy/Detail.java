package io.github.tilepath.internal.hierarchy;

/** How a search goes through an area. For tiles, each is slower and truer than the one before. */
enum Detail {
  /** From door to door, at the costs that the area keeps. */
  ENTRANCES,
  /** From door to door, at what the unit's callbacks add to the ways that the tile keeps. */
  SAMPLES,
  /** From cell to cell of a tile, under all the unit's rules. */
  CELLS,
  /** Through the tiles of a cluster, each in its own way. */
  CHILDREN
}
