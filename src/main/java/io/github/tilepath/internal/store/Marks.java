package io.github.tilepath.internal.store;

/** The {@link Packed#MARKS} of all cells: a bit a cell for each mark that has been used. */
final class Marks {
  private static final int FIRST = Integer.numberOfTrailingZeros(Packed.MARKS);
  private static final int COUNT = Integer.bitCount(Packed.MARKS);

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
    int marks = 0;
    for (int rest = present & among; rest != 0; rest &= rest - 1) {
      int bit = Integer.numberOfTrailingZeros(rest);
      marks |= (int) (planes[bit - FIRST][cell >> 6] >>> cell & 1) << bit;
    }
    return marks;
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
