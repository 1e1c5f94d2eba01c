package io.github.tilepath.internal.store;

/** The {@link Packed#MARKS} of all cells: a bit a cell for each mark that has been used. */
final class Marks {
  private static final int FIRST = Integer.numberOfTrailingZeros(Packed.MARKS);
  private static final int COUNT = 4;

  private final int words;
  private final long[][] planes = new long[COUNT][0];
  private final int[] counts = new int[COUNT];

  /** The marks that some cell has. */
  private int present;

  Marks(int cells) {
    words = (cells + 63) / 64;
  }

  void copyFrom(Marks other) {
    for (int plane = 0; plane < COUNT; plane++) {
      planes[plane] = other.planes[plane].clone();
      counts[plane] = other.counts[plane];
    }
    present = other.present;
  }

  boolean anyCellHas(int mark) {
    return (present & mark) != 0;
  }

  /** Those of some marks that a cell has. */
  int get(int cell, int among) {
    // Written out, as every edit of a cell asks, and a loop would take a good part of its time.
    return (present & among) == 0
        ? 0
        : among & (mark(cell, 0) | mark(cell, 1) | mark(cell, 2) | mark(cell, 3));
  }

  private int mark(int cell, int plane) {
    long[] bits = planes[plane];
    return bits.length == 0 ? 0 : (int) (bits[cell >> 6] >>> cell & 1) << (FIRST + plane);
  }

  void flip(int cell, int marks) {
    for (int rest = marks; rest != 0; rest &= rest - 1) {
      int mark = Integer.lowestOneBit(rest);
      int plane = Integer.numberOfTrailingZeros(mark) - FIRST;
      if (planes[plane].length == 0) {
        planes[plane] = new long[words];
      }
      planes[plane][cell >> 6] ^= 1L << cell;
      counts[plane] += (planes[plane][cell >> 6] >>> cell & 1) == 0 ? -1 : 1;
      present = counts[plane] == 0 ? present & ~mark : present | mark;
    }
  }
}
