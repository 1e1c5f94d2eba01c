package io.github.tilepath.internal.store;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * A copy of a {@code boolean[]} with one bit for each item. The items are first copied to bytes,
 * because the JIT vectorises that loop, and one multiplication then gathers eight bytes into eight
 * bits. That is four times as fast as shifting each item into place.
 */
final class PackedBooleans {
  /** Moves the lowest bit of each byte of a long into its highest byte. */
  private static final long GATHER = 0x0102_0408_1020_4080L;

  private final byte[] bytes;
  private final LongBuffer bytesAsLongs;
  private final long[] eights;
  private final long[] words;

  PackedBooleans(int length) {
    words = new long[length / 64 + 2];
    eights = new long[8 * (words.length - 1)];
    bytes = new byte[8 * eights.length];
    bytesAsLongs = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }

  void pack(boolean[] items) {
    copy(items, bytes);
    // The cast selects the overload that exists in Java 8.
    ((Buffer) bytesAsLongs).rewind();
    bytesAsLongs.get(eights);
    for (int word = 0, at = 0; word < words.length - 1; word++, at += 8) {
      words[word] =
          sixteen(at) | sixteen(at + 2) << 16 | sixteen(at + 4) << 32 | sixteen(at + 6) << 48;
    }
  }

  private static void copy(boolean[] items, byte[] bytes) {
    for (int i = 0; i < items.length; i++) {
      bytes[i] = (byte) (items[i] ? 1 : 0);
    }
  }

  private long sixteen(int at) {
    return (eights[at] * GATHER) >>> 56 | (eights[at + 1] * GATHER) >>> 56 << 8;
  }

  /** Returns from 1 to 64 items that begin at an index, with the first in the lowest bit. */
  long word(int from, int count) {
    return (words[from >> 6] >>> from | words[(from >> 6) + 1] << 1 << ~from) & (-1L >>> -count);
  }
}
