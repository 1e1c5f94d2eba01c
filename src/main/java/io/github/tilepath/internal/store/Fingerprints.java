package io.github.tilepath.internal.store;

import it.unimi.dsi.fastutil.HashCommon;

/** A content's fingerprint is the exclusive or of its parts' (Zobrist, 1970). */
final class Fingerprints {
  private Fingerprints() {}

  /** That of one part: two numbers that name it, and its value. Saved games depend on it. */
  static long of(int one, int other, int value) {
    return HashCommon.murmurHash3(HashCommon.murmurHash3(((long) one << 32) + other) + value);
  }
}
