package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes the bytes of a saved crowd. {@code docs/crowd-design.md} describes them. */
public final class SaveWriter {
  /** "TPCR". */
  public static final int MAGIC = 0x54504352;

  public static final int VERSION = 2;

  /** The magic number, the version and the length. */
  public static final int HEADER_BYTES = 12;

  public static final int CHECKSUM_BYTES = 4;

  private final Lattice grid;
  private byte[] bytes = new byte[256];
  private int size = HEADER_BYTES;

  public SaveWriter(Lattice grid) {
    this.grid = grid;
  }

  /**
   * A cell's place in the rows of its grid. Its number would tie the format to the memory layout.
   */
  public static int indexOf(Lattice grid, int cell) {
    return grid.y(cell) * grid.width() + grid.x(cell);
  }

  /** Adds a value to a hash. Saved bytes hold such hashes, so this must never change. */
  public static long mix(long hash, long value) {
    return (Long.rotateLeft(hash, 5) ^ value) * 0x9E3779B97F4A7C15L + 1;
  }

  public static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
    return (int) crc.getValue();
  }

  /** Seven bits a byte, lowest first, with the sign as the lowest bit of all. */
  public void number(long value) {
    long rest = value << 1 ^ value >> 63;
    do {
      bytes = ByteArrays.grow(bytes, size + 1);
      bytes[size++] = (byte) ((rest & 0x7F) | (rest >>> 7 == 0 ? 0 : 0x80));
      rest >>>= 7;
    } while (rest != 0);
  }

  public void flag(boolean value) {
    number(value ? 1 : 0);
  }

  /** It may be {@link Lattice#NO_CELL}. */
  public void cell(int cell) {
    number(cell == Lattice.NO_CELL ? -1 : indexOf(grid, cell));
  }

  public byte[] finish() {
    byte[] saved = Arrays.copyOf(bytes, size + CHECKSUM_BYTES);
    ByteBuffer buffer = ByteBuffer.wrap(saved).putInt(MAGIC).putInt(VERSION).putInt(saved.length);
    buffer.putInt(size, checksum(saved));
    return saved;
  }

  /** A cell, by how far it lies in the rows from one that was written before. */
  public void cellAfter(int previous, int cell) {
    number(indexOf(grid, cell) - indexOf(grid, previous));
  }

  /** One of an enum's constants, by its place among them. */
  public <T> void choice(T[] values, T value) {
    number(Arrays.asList(values).indexOf(value));
  }
}
