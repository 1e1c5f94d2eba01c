package io.github.tilepath.internal.query;

import io.github.tilepath.internal.geometry.Costs;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.Route;
import io.github.tilepath.internal.store.Terrain;

/**
 * A search that keeps its cells as bits, and so takes 64 of them a step further in a few
 * instructions. It needs a board whose steps are equally long, and a grid whose cells cost the
 * same.
 */
abstract class BitSearch {
  /** So many words are updated in the time of one expansion of A*. */
  private static final int WORDS_PER_EXPANSION = 16;

  final Terrain terrain;
  final Moves moves;

  /** The words that the last search has updated. */
  int work;

  BitSearch(Terrain terrain, Moves moves) {
    this.terrain = terrain;
    this.moves = moves;
  }

  /**
   * Searches from any cell to another that is open, and fills the route if it finds a path. It
   * returns {@code GAVE_UP} if the search would be too large.
   */
  abstract Outcome find(int startX, int startY, int goalX, int goalY, Route route);

  final int expansions() {
    return work / WORDS_PER_EXPANSION;
  }

  final long stepCost() {
    return (long) Costs.STRAIGHT * terrain.lowestCost();
  }
}
