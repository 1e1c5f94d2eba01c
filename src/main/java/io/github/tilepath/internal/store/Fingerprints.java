package io.github.tilepath.internal.store;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Zobrist hashing (1970): a grid's fingerprint is the exclusive or of the hashes of its parts, so
 * an edit updates it in constant time.
 */
final class Fingerprints {
  /**
   * This is 2 to the power 64 divided by the golden ratio. Multiplying by it spreads small numbers
   * over a whole long.
   */
  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  private Fingerprints() {}

  /**
   * Hashes one part, given two numbers that identify it and its value. Saved games depend on this
   * hash.
   */
  static long of(int one, int other, int value) {
    return HashCommon.murmurHash3(HashCommon.murmurHash3(((long) one << 32) + other) + value);
  }

  /** Hashes one word of a row's open cells, given the word's first cell. */
  static long ofWord(int firstCell, long open) {
    return HashCommon.murmurHash3(open ^ (~firstCell * GOLDEN_RATIO));
  }
}
