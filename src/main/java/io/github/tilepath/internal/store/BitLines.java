package io.github.tilepath.internal.store;

import java.util.Arrays;

/**
 * One bit for each cell, set where the cell is open. A <em>line</em> is a row or a column of the
 * grid, stored in 64-bit words. A closed margin of one line and one word surrounds the grid, so a
 * reader needs no test for the border.
 */
public final class BitLines {
  private final long[] words;
  private final int lines;
  private final int wordsPerLine;

  /** Makes lines whose cells are all open. */
  public BitLines(int lines, int length) {
    this.lines = lines;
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

  /**
   * Works like {@link #word}, but each bit is that of the cell {@code shift} (-1, 0 or 1) further
   * along.
   */
  public long shifted(int line, int position, int shift) {
    return wordFrom(line, (position & -64) + shift);
  }

  /** Returns the 64 cells that begin at a position. All cells off the grid count as closed. */
  public long wordFrom(int line, int position) {
    if (line < 0 || line >= lines || position <= -64 || position >> 6 >= wordsPerLine - 1) {
      return 0;
    }
    int index = index(line, position);
    return words[index] >>> position | words[index + 1] << 1 << ~position;
  }

  /**
   * Copies one word of each line into an array: the 64 cells that begin at a position, which may be
   * -1.
   */
  public void copyWords(int position, long[] into, int first) {
    for (int line = 0, index = index(0, position); line < lines; line++, index += wordsPerLine) {
      into[first + line] = words[index] >>> position | words[index + 1] << 1 << ~position;
    }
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

  /** Flips a set of the cells in the word that holds a position. */
  void flipAll(int line, int position, long cells) {
    words[index(line, position)] ^= cells;
  }

  /** Flips one position in each of a set of the 64 lines that begin at {@code firstLine}. */
  void flipAcross(int firstLine, int position, long lines) {
    long[] words = this.words;
    int first = index(firstLine, position);
    int stride = wordsPerLine;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      words[first + Long.numberOfTrailingZeros(rest) * stride] ^= 1L << position;
    }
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
