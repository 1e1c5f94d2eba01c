package io.github.tilepath.internal.crowd.bytes;

import io.github.tilepath.internal.geometry.Lattice;
import io.github.tilepath.internal.store.Links;
import io.github.tilepath.internal.store.Terrain;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Writes the bytes of a saved crowd. {@code docs/crowd-design.md} describes the format. */
public final class SaveWriter extends Archive {
  private byte[] bytes = new byte[256];
  private int size = HEADER_BYTES;

  public SaveWriter(Lattice grid) {
    super(grid);
  }

  @Override
  public boolean isLoading() {
    return false;
  }

  @Override
  public int version() {
    return VERSION;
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

  /** Writes seven bits in each byte, lowest first, with the sign as the lowest bit of all. */
  @Override
  public long number(long value, long min, long max) {
    long rest = value << 1 ^ value >> 63;
    do {
      bytes = size == bytes.length ? Arrays.copyOf(bytes, 2 * size) : bytes;
      bytes[size++] = (byte) ((rest & 0x7F) | (rest >>> 7 == 0 ? 0 : 0x80));
      rest >>>= 7;
    } while (rest != 0);
    return value;
  }

  @Override
  public int count(int value) {
    return anyInteger(value);
  }

  public byte[] finish() {
    byte[] saved = Arrays.copyOf(bytes, size + CHECKSUM_BYTES);
    ByteBuffer buffer = ByteBuffer.wrap(saved).putInt(MAGIC).putInt(VERSION).putInt(saved.length);
    buffer.putInt(size, checksum(saved));
    return saved;
  }
}
