package io.github.tilepath.internal.crowd.move;

import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.geometry.Directions;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;

/** One unit's turn at picking its next position: those that it has yet to try, best first. */
final class Candidates {
  private int[] positions = new int[Directions.COUNT + 1];
  private long[] ranks = new long[Directions.COUNT + 1];
  private int size;
  private int tried;

  Unit unit;

  /** Whether the unit's alternatives to its first wish have been listed. */
  boolean listed;

  /** The unit to take in tow if the first choice succeeds. */
  @Nullable Unit partner;

  /** How many moves had been decided before the one that is being tried. */
  int decidedBefore;

  Candidates(Unit unit) {
    this.unit = unit;
  }

  void reset(Unit unit) {
    this.unit = unit;
    listed = false;
    partner = null;
    clear();
  }

  void clear() {
    size = 0;
    tried = 0;
  }

  /** Inserts a position, lowest rank first. */
  void add(int position, long rank) {
    positions = IntArrays.grow(positions, size + 1);
    ranks = LongArrays.grow(ranks, size + 1);
    int at = size++;
    for (; at > 0 && ranks[at - 1] > rank; at--) {
      ranks[at] = ranks[at - 1];
      positions[at] = positions[at - 1];
    }
    ranks[at] = rank;
    positions[at] = position;
  }

  void reverse() {
    IntArrays.reverse(positions, 0, size);
  }

  boolean hasNext() {
    return tried < size;
  }

  int next() {
    return positions[tried++];
  }

  boolean gotFirstChoice() {
    return tried == 1;
  }
}
