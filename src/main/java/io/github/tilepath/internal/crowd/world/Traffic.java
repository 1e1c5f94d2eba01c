package io.github.tilepath.internal.crowd.world;

import java.util.Arrays;

/**
 * For each cell, a linked list of the units whose paths cross it within their next moves. Each
 * {@link GuidePath} keeps its own entries up to date. The order within a list is arbitrary and is
 * not saved, so no decision may depend on it.
 */
public final class Traffic {
  // The number of moves that a unit announces. See GuidePath.setLooksFar.
  public static final int LONG_HORIZON = 32;
  static final int SHORT_HORIZON = 6;

  /** Marks the end of a list. */
  public static final int END = 0;

  // An entry takes three ints of one array.
  private static final int NEXT = 0;
  private static final int UNIT = 1;
  private static final int MOVE = 2;
  private static final int SIZE = 3;

  private final int[] heads;
  private int[] entries = new int[SIZE * 1024];
  private int used = SIZE;
  private int firstFree = END;

  Traffic(int cells) {
    heads = new int[cells];
  }

  public int first(int cell) {
    return heads[cell];
  }

  public int next(int entry) {
    return entries[entry + NEXT];
  }

  public int unit(int entry) {
    return entries[entry + UNIT];
  }

  /** The serial number of the move that enters the cell. See {@link GuidePath#indexOfMove}. */
  public int move(int entry) {
    return entries[entry + MOVE];
  }

  void add(int cell, int unit, int move) {
    int entry = firstFree;
    if (entry == END) {
      entry = used;
      used += SIZE;
      entries = used > entries.length ? Arrays.copyOf(entries, 2 * entries.length) : entries;
    } else {
      firstFree = next(entry);
    }
    entries[entry + NEXT] = heads[cell];
    entries[entry + UNIT] = unit;
    entries[entry + MOVE] = move;
    heads[cell] = entry;
  }

  void remove(int cell, int unit, int move) {
    int previous = END;
    int entry = heads[cell];
    while (unit(entry) != unit || move(entry) != move) {
      previous = entry;
      entry = next(entry);
    }
    if (previous == END) {
      heads[cell] = next(entry);
    } else {
      entries[previous + NEXT] = next(entry);
    }
    entries[entry + NEXT] = firstFree;
    firstFree = entry;
  }
}
