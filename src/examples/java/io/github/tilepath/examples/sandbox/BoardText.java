package io.github.tilepath.examples.sandbox;

import java.util.Arrays;

/**
 * Encodes a board's ground and barriers as a short text. There is one letter for each cell,
 * followed by one for each {@link Side}. The letter {@code a} means the first {@link Ground} or
 * {@link Barrier}, {@code b} the second, and so on. The letters are run-length encoded, as in
 * {@code 12d}, and a run of {@code k} keeps the letters that the board began with.
 */
@SuppressWarnings("EnumOrdinal") // A test of stored bookmarks guards the order.
final class BoardText {
  private static final char KEEP = 'k';

  private final Board board;
  private final int width;
  private final int cells;
  private final char[] original;

  BoardText(Board board) {
    this.board = board;
    width = board.grid.width();
    cells = width * board.grid.height();
    original = letters();
  }

  private char[] letters() {
    char[] letters = new char[cells * (1 + Side.PER_CELL)];
    Arrays.fill(letters, letter(Barrier.OPEN));
    for (int cell = 0; cell < cells; cell++) {
      letters[cell] = letter(Ground.at(board.grid, cell % width, cell / width));
    }
    board.barriers.forEach((side, barrier) -> letters[cells + side] = letter(barrier));
    return letters;
  }

  private static char letter(Enum<?> constant) {
    return (char) ('a' + constant.ordinal());
  }

  String write() {
    char[] letters = letters();
    StringBuilder text = new StringBuilder();
    for (int from = 0; from < letters.length; ) {
      int kept = from;
      while (kept < letters.length && letters[kept] == original[kept]) {
        kept++;
      }
      int alike = from;
      while (alike < letters.length && letters[alike] == letters[from]) {
        alike++;
      }
      int length = Math.max(kept, alike) - from;
      text.append(length == 1 ? "" : length).append(kept >= alike ? KEEP : letters[from]);
      from += length;
    }
    return text.toString();
  }

  /**
   * Changes the board to match a text. A malformed text causes an exception and changes nothing.
   */
  void read(String text) {
    char[] wanted = expand(text);
    char[] present = letters();
    for (int cell = 0; cell < cells; cell++) {
      if (wanted[cell] != present[cell]) {
        Ground.values()[wanted[cell] - 'a'].paint(board.grid, cell % width, cell / width);
      }
    }
    // Barriers are removed first, so that the new ones stay within the limit.
    for (Barrier barrier : Barrier.values()) {
      for (int i = cells; i < wanted.length; i++) {
        if (wanted[i] != present[i] && wanted[i] == letter(barrier)) {
          board.setBarrier(Side.numbered(i - cells, width), barrier);
        }
      }
    }
  }

  private char[] expand(String text) {
    char[] letters = original.clone();
    int filled = 0;
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter >= '0' && letter <= '9') {
        length = 10 * length + letter - '0';
        require(length <= letters.length);
        continue;
      }
      int end = filled + Math.max(length, 1);
      require(end <= letters.length);
      if (letter != KEEP) {
        int kinds = end > cells ? Barrier.values().length : Ground.values().length;
        require(letter >= 'a' && letter < 'a' + kinds);
        Arrays.fill(letters, filled, end, letter);
      }
      filled = end;
      length = 0;
    }
    int barriers = 0;
    for (int i = cells; i < letters.length; i++) {
      barriers += letters[i] == letter(Barrier.OPEN) ? 0 : 1;
    }
    require(filled == letters.length && length == 0 && barriers <= Board.MAX_BARRIERS);
    return letters;
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException("the text is not that of this board");
    }
  }
}
