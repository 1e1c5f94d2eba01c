package io.github.tilepath.crowd;

import io.github.tilepath.internal.map.Directions;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.jspecify.annotations.Nullable;

/** One unit's turn at picking its next cell: the cells that it has yet to try, best first. */
final class Choice {
  private final int[] directions = new int[Directions.COUNT + 1];
  private final long[] ranks = new long[Directions.COUNT + 1];
  private int size;
  private int tried;

  Unit unit;

  /** Whether the unit's alternatives to its plan have been listed. */
  boolean listed;

  /** The unit to take in tow if the first choice succeeds. */
  @Nullable Unit partner;

  Choice(Unit unit) {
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

  /** Inserts a step, lowest rank first. */
  void add(int direction, long rank) {
    int at = size++;
    for (; at > 0 && ranks[at - 1] > rank; at--) {
      ranks[at] = ranks[at - 1];
      directions[at] = directions[at - 1];
    }
    ranks[at] = rank;
    directions[at] = direction;
  }

  int best() {
    return directions[0];
  }

  void reverse() {
    IntArrays.reverse(directions, 0, size);
  }

  boolean hasNext() {
    return tried < size;
  }

  int next() {
    return directions[tried++];
  }

  boolean gotFirstChoice() {
    return tried == 1;
  }
}
