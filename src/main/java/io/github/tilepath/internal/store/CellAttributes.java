package io.github.tilepath.internal.store;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Stores the {@link PackedCell#ATTRIBUTES} of all cells. It takes four bits a cell once any cell
 * has an attribute, and no memory before.
 */
final class CellAttributes {
  private static final int FIRST = Integer.numberOfTrailingZeros(PackedCell.ATTRIBUTES);

  private final int cells;
  private int[] nibbles = {};
  private int[] counts = new int[4];

  /** The attributes that at least one cell has. */
  private int present;

  CellAttributes(int cells) {
    this.cells = cells;
  }

  void copyFrom(CellAttributes other) {
    nibbles = other.nibbles.clone();
    counts = other.counts.clone();
    present = other.present;
  }

  boolean anyCellHas(int bit) {
    return (present & bit) != 0;
  }

  /** Returns those attributes in a mask that a cell has. */
  int get(int cell, int among) {
    return (present & among) == 0 ? 0 : nibbles[cell >> 3] >>> (cell << 2) << FIRST & among;
  }

  void flip(int cell, int bits) {
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      nibbles = IntArrays.grow(nibbles, cells / 8 + 1);
      int bit = Integer.lowestOneBit(rest);
      int kind = Integer.numberOfTrailingZeros(bit) - FIRST;
      counts[kind] += get(cell, bit) == 0 ? 1 : -1;
      nibbles[cell >> 3] ^= 1 << kind << (cell << 2);
      present = counts[kind] == 0 ? present & ~bit : present | bit;
    }
  }
}
