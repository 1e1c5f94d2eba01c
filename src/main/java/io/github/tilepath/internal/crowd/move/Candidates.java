package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Directions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One level of PIBT's recursion: a unit, and the positions that it has yet to try, best first. */
final class Candidates {
  private int[] positions = new int[Directions.COUNT + 1];
  private long[] ranks = new long[Directions.COUNT + 1];
  private int size;
  private int tried;

  Unit unit;

  /** Whether all candidates have been listed. At first the list has only the preferred move. */
  boolean isComplete;

  /** The swap partner, which follows this unit if the first candidate succeeds. */
  @Nullable Unit partner;

  /** The number of moves that had been decided before the candidate that is being tried. */
  int decidedBefore;

  Candidates(Unit unit) {
    this.unit = unit;
  }

  void reset(Unit next) {
    unit = next;
    isComplete = false;
    partner = null;
    clear();
  }

  void clear() {
    size = 0;
    tried = 0;
  }

  /** Inserts a position. The lowest rank comes first, or the highest if the unit is backing out. */
  void add(int position, long rank) {
    if (size == positions.length) {
      positions = Arrays.copyOf(positions, 2 * size);
      ranks = Arrays.copyOf(ranks, 2 * size);
    }
    long key = partner == null ? rank : -rank;
    int at = size++;
    for (; at > 0 && ranks[at - 1] > key; at--) {
      ranks[at] = ranks[at - 1];
      positions[at] = positions[at - 1];
    }
    ranks[at] = key;
    positions[at] = position;
  }

  boolean hasNext() {
    return tried < size;
  }

  int next() {
    return positions[tried++];
  }
}
