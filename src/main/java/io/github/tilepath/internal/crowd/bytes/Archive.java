package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.zip.CRC32;

/**
 * Saves or loads the values of a crowd. Each method takes a value's present state, and returns the
 * state that it is to have: the same one when saving, and the saved one when loading. One {@code
 * transfer} method therefore describes both directions for a class, and the two cannot disagree.
 */
public abstract class Archive {
  /** The letters "TPCR" in ASCII. */
  static final int MAGIC = 0x54504352;

  static final int VERSION = 3;

  /** The header holds the magic number, the version and the length. */
  static final int HEADER_BYTES = 12;

  static final int CHECKSUM_BYTES = 4;

  /** This step is later than any game runs, and early enough that no time in ticks overflows. */
  private static final long MAX_TIME = 1L << 40;

  private final Lattice grid;

  Archive(Lattice grid) {
    this.grid = grid;
  }

  public abstract boolean isLoading();

  /** The version of the format. */
  public abstract int version();

  /** Transfers a number. Loading refuses one that is outside the range. */
  public abstract long number(long value, long min, long max);

  /** Transfers the length of a list. */
  public abstract int count(int value);

  static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
    return (int) crc.getValue();
  }

  /** Returns a cell's index in row order. A cell's own number depends on the layout in memory. */
  static int indexOf(Lattice grid, int cell) {
    return cell == Lattice.NO_CELL ? -1 : grid.y(cell) * grid.width() + grid.x(cell);
  }

  public void require(boolean condition, String otherwise) {
    if (!condition) {
      throw refusal(otherwise);
    }
  }

  public static IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException("cannot load the crowd: " + cause);
  }

  public long anyNumber(long value) {
    return number(value, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public int integer(int value, int min, int max) {
    return (int) number(value, min, max);
  }

  public int anyInteger(int value) {
    return integer(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public double real(double value) {
    return Double.longBitsToDouble(anyNumber(Double.doubleToLongBits(value)));
  }

  public boolean flag(boolean value) {
    return integer(value ? 1 : 0, 0, 1) == 1;
  }

  @SuppressWarnings("EnumOrdinal") // Tests load stored saves, and so hold the order.
  public <T extends Enum<T>> T choice(T value, T[] values) {
    return values[integer(value.ordinal(), 0, values.length - 1)];
  }

  public long time(long step) {
    return number(step, 0, MAX_TIME);
  }

  public int cell(int cell) {
    return cellAfter(Lattice.NO_CELL, cell);
  }

  public int cellOrNone(int cell) {
    return cellAt(integer(indexOf(grid, cell), -1, grid.width() * grid.height() - 1));
  }

  /** Transfers a cell as its difference from an earlier one, which is short if the two are near. */
  public int cellAfter(int previous, int cell) {
    int base = Math.max(indexOf(grid, previous), 0);
    int last = grid.width() * grid.height() - 1;
    return cellAt(base + integer(indexOf(grid, cell) - base, -base, last - base));
  }

  private int cellAt(int index) {
    return index < 0 ? Lattice.NO_CELL : grid.cell(index % grid.width(), index / grid.width());
  }

  /** Transfers the cells that follow a start. When loading, the list must be empty. */
  public void path(int start, IntArrayList cells) {
    for (int i = 0, count = count(cells.size()), last = start; i < count; i++) {
      last = cellAfter(last, isLoading() ? last : cells.getInt(i));
      if (isLoading()) {
        cells.add(last);
      }
    }
  }
}
