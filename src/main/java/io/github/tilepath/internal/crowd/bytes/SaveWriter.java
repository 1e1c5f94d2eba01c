package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes the bytes of a saved crowd. {@code docs/crowd-design.md} describes the format. */
public final class SaveWriter {
  /** The letters "TPCR" in ASCII. */
  static final int MAGIC = 0x54504352;

  public static final int VERSION = 3;

  /** The header holds the magic number, the version and the length. */
  static final int HEADER_BYTES = 12;

  static final int CHECKSUM_BYTES = 4;

  private final Lattice grid;
  private byte[] bytes = new byte[256];
  private int size = HEADER_BYTES;

  public SaveWriter(Lattice grid) {
    this.grid = grid;
  }

  /** Returns a cell's index in row order. A cell's own number depends on the layout in memory. */
  static int indexOf(Lattice grid, int cell) {
    return grid.y(cell) * grid.width() + grid.x(cell);
  }

  /** Adds a value to a hash. Saves hold such hashes, so this must never change. */
  public static long mix(long hash, long value) {
    return (Long.rotateLeft(hash, 5) ^ value) * 0x9E3779B97F4A7C15L + 1;
  }

  /** Returns a hash of a grid's links and seams. Saves hold it, so it must never change. */
  public static long hashOfLinks(Terrain terrain) {
    long hash = (terrain.wrapsX() ? 1L : 0) + (terrain.wrapsY() ? 2 : 0);
    Links links = terrain.linksOut();
    for (int link = 0; link < links.size(); link++) {
      hash = mix(hash, indexOf(terrain, links.cell(link)));
      hash = mix(hash, indexOf(terrain, links.otherEnd(link)));
      hash = mix(hash, links.cost(link));
    }
    return hash;
  }

  static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
    return (int) crc.getValue();
  }

  /** Writes seven bits in each byte, lowest first, with the sign as the lowest bit of all. */
  public void number(long value) {
    long rest = value << 1 ^ value >> 63;
    do {
      bytes = size == bytes.length ? Arrays.copyOf(bytes, 2 * size) : bytes;
      bytes[size++] = (byte) ((rest & 0x7F) | (rest >>> 7 == 0 ? 0 : 0x80));
      rest >>>= 7;
    } while (rest != 0);
  }

  public void real(double value) {
    number(Double.doubleToLongBits(value));
  }

  @SuppressWarnings("EnumOrdinal") // Tests load stored saves, and so hold the order.
  public void choice(Enum<?> value) {
    number(value.ordinal());
  }

  public void flag(boolean value) {
    number(value ? 1 : 0);
  }

  /** The cell may be {@link Lattice#NO_CELL}. */
  public void cell(int cell) {
    number(cell == Lattice.NO_CELL ? -1 : indexOf(grid, cell));
  }

  /** Writes a cell as its difference from an earlier cell, which is short if the two are near. */
  public void cellAfter(int previous, int cell) {
    number(indexOf(grid, cell) - indexOf(grid, previous));
  }

  public byte[] finish() {
    byte[] saved = Arrays.copyOf(bytes, size + CHECKSUM_BYTES);
    ByteBuffer buffer = ByteBuffer.wrap(saved).putInt(MAGIC).putInt(VERSION).putInt(saved.length);
    buffer.putInt(size, checksum(saved));
    return saved;
  }
}
