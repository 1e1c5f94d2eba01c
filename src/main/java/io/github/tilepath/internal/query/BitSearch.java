package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;

/**
 * A search that stores sets of cells as bitboards, and so advances 64 cells in a few instructions.
 * All steps of the board must be equally long, and all cells of the grid must cost the same.
 */
abstract class BitSearch {
  /** Updating this many words takes as long as one expansion of A*. */
  private static final int WORDS_PER_EXPANSION = 16;

  final Terrain terrain;
  final Moves moves;

  /** The number of words that the last search has updated. */
  int work;

  BitSearch(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * Searches from any cell to another that is open, and fills the route if it finds a path. Returns
   * {@code GAVE_UP} if the search would be too large.
   */
  abstract Outcome find(int startX, int startY, int goalX, int goalY, Route route);

  final int expansions() {
    return work / WORDS_PER_EXPANSION;
  }

  final long stepCost() {
    return (long) Costs.STRAIGHT * terrain.lowestCost();
  }
}
