package io.github.tilepath.internal.store;

import it.unimi.dsi.fastutil.HashCommon;

/** A content's fingerprint is the exclusive or of its parts' (Zobrist, 1970). */
final class Fingerprints {
  /** Multiplying by 2 to the 64 over the golden ratio spreads small numbers over a whole long. */
  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  private Fingerprints() {}

  /** That of one part: two numbers that name it, and its value. Saved games depend on it. */
  static long of(int one, int other, int value) {
    return HashCommon.murmurHash3(HashCommon.murmurHash3(((long) one << 32) + other) + value);
  }

  /** The part for the open cells among 64 of a row, which begin at a cell. */
  static long ofWord(int firstCell, long open) {
    return HashCommon.murmurHash3(open ^ (~firstCell * GOLDEN_RATIO));
  }
}
