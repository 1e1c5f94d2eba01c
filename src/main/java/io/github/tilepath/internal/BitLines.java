package io.github.tilepath.internal;

import java.util.Arrays;

/**
 * A bit for each cell, set where it is open, in lines of 64-bit words that run in one direction. A
 * closed margin of one line and one word lies all round, so a scan needs no test for the edge.
 */
public final class BitLines {
  private final long[] words;
  private final int wordsPerLine;

  // A cell's bit is that of cell (0, 0), plus so much for each x and y.
  private final int originBit;
  private final int bitsPerX;
  private final int bitsPerY;

  /** All open. */
  BitLines(int width, int height, int direction) {
    int dx = Directions.dx(direction);
    int dy = Directions.dy(direction);
    int lines = dx == 0 ? width : height;
    int length = dx == 0 ? height : width;
    wordsPerLine = (length + 63) / 64 + 1;
    originBit = 64 * index(0, 0) + (dx + dy > 0 ? 0 : length - 1);
    bitsPerX = dx == 0 ? 64 * wordsPerLine : dx;
    bitsPerY = dy == 0 ? 64 * wordsPerLine : dy;
    words = new long[(lines + 2) * wordsPerLine + 2];
    for (int line = 0; line < lines; line++) {
      Arrays.fill(words, index(line, 0), index(line, length), -1L);
      words[index(line, length)] = (1L << length) - 1;
    }
  }

  void copyFrom(BitLines other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  /** The number of a cell's bit among those of all words. A step along the lines adds 1 to it. */
  public int bit(int x, int y) {
    return originBit + x * bitsPerX + y * bitsPerY;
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

  void flip(int x, int y) {
    words[bit(x, y) >> 6] ^= 1L << bit(x, y);
  }

  long sizeInBytes() {
    return 8L * words.length;
  }
}
