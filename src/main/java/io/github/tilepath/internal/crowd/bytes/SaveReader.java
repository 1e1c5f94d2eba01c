package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import java.nio.ByteBuffer;

/**
 * Reads what {@link SaveWriter} wrote. It trusts none of the bytes, and throws at the first fault.
 */
public final class SaveReader extends Archive {
  private final byte[] bytes;
  private final int version;
  private int at = HEADER_BYTES;

  public SaveReader(byte[] bytes, Lattice grid) {
    super(grid);
    this.bytes = bytes;
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    require(bytes.length >= at + CHECKSUM_BYTES, "there are only " + bytes.length + " bytes");
    require(buffer.getInt() == MAGIC, "the bytes are not those of a saved crowd");
    version = buffer.getInt();
    require(
        version >= 1 && version <= VERSION,
        ("the format's version is " + version) + (" but this release reads only 1 to " + VERSION));
    int length = buffer.getInt();
    require(length == bytes.length, "there are " + bytes.length + " bytes but should be " + length);
    require(
        buffer.getInt(end()) == checksum(bytes), "the bytes are damaged: their checksum is wrong");
  }

  @Override
  public boolean isLoading() {
    return true;
  }

  @Override
  public int version() {
    return version;
  }

  private int end() {
    return bytes.length - CHECKSUM_BYTES;
  }

  @Override
  public long number(long unused, long min, long max) {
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

  /** Each item of a list takes a byte at least, so no list can claim much memory. */
  @Override
  public int count(int unused) {
    return integer(0, 0, end() - at);
  }

  /** Passes over numbers that are no longer needed. */
  public void skip(long count) {
    for (long left = count; left > 0; left--) {
      anyNumber(0);
    }
  }

  public void finish() {
    require(at == end(), "there are bytes after the end");
  }
}
