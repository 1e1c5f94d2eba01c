package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Lattice;
import java.nio.ByteBuffer;

/** Reads what {@link SaveWriter} wrote. It trusts none of it, and throws at the first fault. */
final class SaveReader {
  /** Later than any game runs, and early enough that no sum of times overflows. */
  static final long MAX_TIME = 1L << 60;

  private final byte[] bytes;
  private final Lattice grid;
  private int at = SaveWriter.HEADER_BYTES;

  SaveReader(byte[] bytes, Lattice grid) {
    this.bytes = bytes;
    this.grid = grid;
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    require(
        bytes.length >= at + SaveWriter.CHECKSUM_BYTES,
        "there are only " + bytes.length + " bytes");
    require(buffer.getInt() == SaveWriter.MAGIC, "the bytes are not those of a saved crowd");
    int version = buffer.getInt();
    require(
        version == SaveWriter.VERSION,
        "the format's version is "
            + version
            + " but this release reads only "
            + SaveWriter.VERSION);
    int length = buffer.getInt();
    require(length == bytes.length, "there are " + bytes.length + " bytes but should be " + length);
    require(
        buffer.getInt(end()) == SaveWriter.checksum(bytes),
        "the bytes are damaged: their checksum is wrong");
  }

  private int end() {
    return bytes.length - SaveWriter.CHECKSUM_BYTES;
  }

  void require(boolean condition, String otherwise) {
    if (!condition) {
      throw refusal(otherwise);
    }
  }

  IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException("cannot load the crowd: " + cause);
  }

  long number(long min, long max) {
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
          "the number before byte "
              + at
              + " is "
              + value
              + " but must be from "
              + min
              + " to "
              + max);
    }
    return value;
  }

  long anyNumber() {
    return number(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  int integer(int min, int max) {
    return (int) number(min, max);
  }

  /**
   * The number of items in a list. Each takes a byte at least, so no count can claim much memory.
   */
  int count() {
    return integer(0, end() - at);
  }

  boolean flag() {
    return integer(0, 1) == 1;
  }

  long time() {
    return number(0, MAX_TIME);
  }

  int cell() {
    int cell = cellOrNone();
    require(cell != Lattice.NO_CELL, "a cell is missing");
    return cell;
  }

  int cellOrNone() {
    int index = integer(-1, grid.width() * grid.height() - 1);
    return index < 0 ? Lattice.NO_CELL : grid.cell(index % grid.width(), index / grid.width());
  }

  void finish() {
    require(at == end(), "there are bytes after the end");
  }
}
