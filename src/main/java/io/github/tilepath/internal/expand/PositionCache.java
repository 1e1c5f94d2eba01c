package io.github.tilepath.internal.expand;

import io.github.tilepath.internal.geometry.Directions;
import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.store.Terrain;
import java.util.Arrays;

/**
 * Caches what each position costs a unit, so that its callbacks are asked only once in each search.
 */
final class PositionCache {

  private final Terrain terrain;
  private final Moves moves;
  private final UnitRules unit;

  /** The difference between the numbers of two cells in adjacent rows. */
  private final int row;

  /** The cost of each position whose bit is set in {@link #tested}. Allocated on first use. */
  private int[] costs = {};

  // In both bit sets, the bits begin one row and one cell before the grid, so that every 3 by 3
  // window lies within them.
  private long[] tested = {};

  /** The tested positions that cost the same as their own cell. */
  private long[] ordinary = {};

  private int firstWord;
  private int lastWord = -1;

  PositionCache(Terrain terrain, Moves moves, UnitRules unit) {
    this.terrain = terrain;
    this.moves = moves;
    this.unit = unit;
    row = terrain.cell(0, 1);
  }

  void clear() {
    if (tested.length == 0) {
      costs = new int[terrain.cellSlots()];
      tested = new long[(terrain.cellSlots() + 2 * row) / 64 + 2];
      ordinary = new long[tested.length];
    }
    if (firstWord <= lastWord) {
      Arrays.fill(tested, firstWord, lastWord + 1, 0);
      Arrays.fill(ordinary, firstWord, lastWord + 1, 0);
    }
    firstWord = tested.length;
    lastWord = -1;
  }

  /** Returns the {@link UnitRules#positionCost}, and caches it. */
  int cost(int cell, int x, int y) {
    int bit = cell + row + 1;
    int word = bit >> 6;
    if ((tested[word] >>> bit & 1) == 0) {
      costs[cell] = unit.positionCost(terrain, moves, x, y);
      tested[word] |= 1L << bit;
      ordinary[word] |= (costs[cell] == terrain.cost(cell) ? 1L : 0L) << bit;
      firstWord = Math.min(firstWord, word);
      lastWord = Math.max(lastWord, word);
    }
    return costs[cell];
  }

  /** Returns the cost of a position that has already been tested. */
  int cost(int cell) {
    return costs[cell];
  }

  /**
   * Returns the directions in which the neighbouring position is known to cost the same as its own
   * cell.
   */
  int ordinaryNeighbors(int cell) {
    return Directions.ofWindow(three(cell), three(cell + row), three(cell + 2 * row));
  }

  private int three(int bit) {
    return (int) (ordinary[bit >> 6] >>> bit | ordinary[(bit >> 6) + 1] << 1 << ~bit);
  }
}
