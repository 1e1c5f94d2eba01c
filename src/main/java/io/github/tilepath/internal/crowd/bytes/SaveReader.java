package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import java.nio.ByteBuffer;

/**
 * Reads what {@link SaveWriter} wrote. It trusts none of the bytes, and throws at the first fault.
 */
public final class SaveReader {
  /** This step is later than any game runs, and early enough that no time in ticks overflows. */
  private static final long MAX_TIME = 1L << 40;

  private final byte[] bytes;
  private final Lattice grid;
  private final int version;
  private int at = SaveWriter.HEADER_BYTES;

  public SaveReader(byte[] bytes, Lattice grid) {
    this.bytes = bytes;
    this.grid = grid;
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    require(
        bytes.length >= at + SaveWriter.CHECKSUM_BYTES,
        "there are only " + bytes.length + " bytes");
    require(buffer.getInt() == SaveWriter.MAGIC, "the bytes are not those of a saved crowd");
    version = buffer.getInt();
    require(
        version >= 1 && version <= SaveWriter.VERSION,
        ("the format's version is " + version)
            + (" but this release reads only 1 to " + SaveWriter.VERSION));
    int length = buffer.getInt();
    require(length == bytes.length, "there are " + bytes.length + " bytes but should be " + length);
    require(
        buffer.getInt(end()) == SaveWriter.checksum(bytes),
        "the bytes are damaged: their checksum is wrong");
  }

  public int version() {
    return version;
  }

  private int end() {
    return bytes.length - SaveWriter.CHECKSUM_BYTES;
  }

  public void require(boolean condition, String otherwise) {
    if (!condition) {
      throw refusal(otherwise);
    }
  }

  public IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException("cannot load the crowd: " + cause);
  }

  public long number(long min, long max) {
    long bits = 0;
    int shift = 0;
    do {
      require(at < end() && shift < Long.SIZE, "a number has no end");
      bits |= (bytes[at] & 0x7FL) << shift;
      shift += 7;
    } while (bytes[at++] < 0);
    long value = bits >>> 1 ^ -(bits & 1);
    if (value < min || value > max) {
      throw refusal(
          ("the number before byte " + at + " is " + value)
              + (" but must be from " + min + " to " + max));
    }
    return value;
  }

  public long anyNumber() {
    return number(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public int integer(int min, int max) {
    return (int) number(min, max);
  }

  public int anyInteger() {
    return integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public double real() {
    return Double.longBitsToDouble(anyNumber());
  }

  /**
   * Reads the length of a list. Each item takes a byte at least, so no list can claim much memory.
   */
  public int count() {
    return integer(0, end() - at);
  }

  public boolean flag() {
    return integer(0, 1) == 1;
  }

  /** Reads one of an enum's constants by its ordinal. */
  public <T> T choice(T[] values) {
    return values[integer(0, values.length - 1)];
  }

  /** Passes over numbers that are no longer needed. */
  public void skip(long count) {
    for (long left = count; left > 0; left--) {
      anyNumber();
    }
  }

  public long time() {
    return number(0, MAX_TIME);
  }

  public int cell() {
    return cellAfter(0);
  }

  public int cellOrNone() {
    return cellAt(integer(-1, grid.width() * grid.height() - 1));
  }

  public int cellAfter(int previous) {
    int index = SaveWriter.indexOf(grid, previous);
    return cellAt(index + integer(-index, grid.width() * grid.height() - 1 - index));
  }

  private int cellAt(int index) {
    return index < 0 ? Lattice.NO_CELL : grid.cell(index % grid.width(), index / grid.width());
  }

  public void finish() {
    require(at == end(), "there are bytes after the end");
  }
}
