package io.github.tilepath.replay;

import io.github.tilepath.Cell;
import io.github.tilepath.GridPath;

/** A running hash of answers: 64-bit FNV-1a, since TeaVM has no {@code MessageDigest}. */
final class Digest {
  private long hash = 0xcbf29ce484222325L;

  Digest add(long value) {
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      hash = (hash ^ ((value >>> shift) & 0xff)) * 0x100000001b3L;
    }
    return this;
  }

  /** Doubles go in as bits, because their decimal form differs between runtimes. */
  Digest add(double value) {
    return add(Double.doubleToLongBits(value));
  }

  Digest add(boolean value) {
    return add(value ? 1 : 0);
  }

  Digest add(String text) {
    return add(text.length()).add(text.hashCode());
  }

  Digest add(GridPath path) {
    add(path.status().name()).add(path.cost()).add(path.size());
    for (Cell cell : path) {
      add(cell.x()).add(cell.y());
    }
    return this;
  }

  @Override
  public String toString() {
    return Long.toHexString(hash);
  }
}
