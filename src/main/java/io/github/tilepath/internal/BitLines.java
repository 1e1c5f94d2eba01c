package io.github.tilepath.internal;

import java.util.Arrays;

/**
 * A bit for each cell, set where it is open, in lines of 64-bit words. A closed margin of one line
 * and one word lies all round, so a scan needs no test for the edge.
 */
public final class BitLines {
  private final long[] words;
  private final int wordsPerLine;

  /** All open. */
  BitLines(int lines, int length) {
    wordsPerLine = (length + 63) / 64 + 1;
    words = new long[(lines + 2) * wordsPerLine + 2];
    for (int line = 0; line < lines; line++) {
      Arrays.fill(words, index(line, 0), index(line, length), -1L);
      words[index(line, length)] = (1L << length) - 1;
    }
  }

  BitLines(BitLines other) {
    wordsPerLine = other.wordsPerLine;
    words = other.words.clone();
  }

  /** The index of the word that holds a cell. Its bit is {@code position % 64}. */
  public int index(int line, int position) {
    return (line + 1) * wordsPerLine + (position >> 6) + 1;
  }

  public long word(int index) {
    return words[index];
  }

  /** The word that holds a cell. */
  public long word(int line, int position) {
    return words[index(line, position)];
  }

  /** The distance in words from one line to the next. */
  public int wordsPerLine() {
    return wordsPerLine;
  }

  boolean get(int line, int position) {
    return (word(line, position) >>> position & 1) != 0;
  }

  void flip(int line, int position) {
    words[index(line, position)] ^= 1L << position;
  }

  long sizeInBytes() {
    return 8L * words.length;
  }
}
