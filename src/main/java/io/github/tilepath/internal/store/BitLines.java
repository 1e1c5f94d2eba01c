package io.github.tilepath.internal.store;

import java.util.Arrays;

/**
 * A bit for each cell, set where it is open, in lines of 64-bit words: a grid's rows, or its
 * columns. A closed margin of one line and one word lies all round, so a reader needs no test for
 * the edge.
 */
public final class BitLines {
  private final long[] words;
  private final int wordsPerLine;

  /** All open. */
  public BitLines(int lines, int length) {
    wordsPerLine = (length + 63) / 64 + 1;
    words = new long[(lines + 2) * wordsPerLine + 2];
    for (int line = 0; line < lines; line++) {
      Arrays.fill(words, index(line, 0), index(line, length), -1L);
      words[index(line, length)] = (1L << length) - 1;
    }
  }

  void copyFrom(BitLines other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  private int index(int line, int position) {
    return (line + 1) * wordsPerLine + (position >> 6) + 1;
  }

  /** The word that holds a cell. Its bit is {@code position % 64}. */
  public long word(int line, int position) {
    return words[index(line, position)];
  }

  /** As {@link #word}, but each bit stands for the cell {@code shift} (-1, 0 or 1) further on. */
  public long shifted(int line, int position, int shift) {
    long word = word(line, position);
    if (shift == 0) {
      return word;
    }
    long beside = word(line, position + shift * 64);
    return shift > 0 ? word >>> 1 | beside << 63 : word << 1 | beside >>> 63;
  }

  /** Whether both cells, and all between them, are open. */
  public boolean isOpenBetween(int line, int one, int other) {
    int last = Math.max(one, other);
    for (int position = Math.min(one, other); position <= last; position = (position | 63) + 1) {
      if (Long.numberOfTrailingZeros(~word(line, position) >>> position)
          <= Math.min(last - position, 63)) {
        return false;
      }
    }
    return true;
  }

  public boolean get(int line, int position) {
    return (word(line, position) >>> position & 1) != 0;
  }

  public void flip(int line, int position) {
    words[index(line, position)] ^= 1L << position;
  }

  public void set(int line, int position, boolean value) {
    if (get(line, position) != value) {
      flip(line, position);
    }
  }

  long sizeInBytes() {
    return 8L * words.length;
  }
}
