package io.github.tilepath.examples.sandbox;

import io.github.tilepath.Cell;

/**
 * The maps to start from. Their widths and heights are even, so that hexes can wrap. A {@link
 * Bookmark} holds only what differs from its level, so a level that was released must never change.
 */
public enum Level {
  WIDE,
  NARROW,
  LARGE;

  /**
   * The rows use the letters of {@link Ground} and a few more. A link leads from a to b. A fence
   * surrounds the cells marked f, and a thin wall surrounds those marked h. An o is a gate.
   */
  private static final String WIDE_ROWS =
      """
      ..................#........#....ffffffff
      ..................#........#....ffffffff
      .......~~~........#........#....ffffffff
      ......~~~~~~......#........#....ffffffff
      .....~~~~~~~~.....#........#....ffffffff
      ......~~~~~~~.....#........#....ffffffff
      ........~~~~......#........#.........ooo
      ..................#........#.b..~~......
      ...........=============...#...~~~~.....
      ...........=...........=...#....~~~.....
      ...........=...........=...#............
      ..######...=......#....=...##########...
      .......#...=......#....=................
      .......#...=......#....=................
      .......#...=......#....====a......~~~...
      ...=========......#..............~~~~~~.
      ...=..............#..~~~..........~~~~..
      ...=.......~~~~...#.~~~~~~..............
      ...=......~~~~~~..#.~~~~~~....hhhhhh....
      ..........~~~~~~..#..~~~.....ohhhhhh....
      ...........~~~~...#...........hhhhhh....
      ..................#...........hhhhhh....
      ..................#.....................
      ..................#.....................
      """;

  private static final String NARROW_ROWS =
      """
      ...........#..ffffff
      ..~~~......#..ffffff
      .~~~~~.....#..ffffff
      .~~~~~.....#..ffffff
      ..~~~..a...#.b...ooo
      .......=...#........
      .......=...######...
      .......=............
      .......=......~~~...
      .......=............
      ######.=.###########
      .......=............
      .......=....~~~.....
      ..###..=...~~~~~....
      ....#..=....~~~~~...
      ....#..=......~~....
      ...=====............
      ...=........hhhhh...
      ...........ohhhhh...
      ............hhhhh...
      ....................
      ....................
      """;

  Cell start() {
    return switch (this) {
      case WIDE -> new Cell(3, 19);
      case NARROW -> new Cell(3, 18);
      case LARGE -> new Cell(12, 178);
    };
  }

  Cell goal() {
    return switch (this) {
      case WIDE -> new Cell(34, 2);
      case NARROW -> new Cell(16, 1);
      case LARGE -> new Cell(306, 14);
    };
  }

  Board newBoard() {
    return switch (this) {
      case WIDE -> draw(WIDE_ROWS);
      case NARROW -> draw(NARROW_ROWS);
      case LARGE -> Town.build();
    };
  }

  private static Board draw(String letters) {
    String[] rows = letters.split("\n", 0);
    Board board = new Board(rows);
    board.link(new Link(find(letters, 'a'), find(letters, 'b')));
    enclose(board, rows, 'f', Barrier.FENCE);
    enclose(board, rows, 'h', Barrier.WALL);
    return board;
  }

  private static Cell find(String letters, char letter) {
    int line = letters.indexOf('\n') + 1;
    return new Cell(letters.indexOf(letter) % line, letters.indexOf(letter) / line);
  }

  /** The diagonals get barriers too, so that there are no gaps on hexes. */
  private static void enclose(Board board, String[] rows, char inside, Barrier barrier) {
    for (int y = 0; y < rows.length; y++) {
      for (int x = rows[y].indexOf(inside); x >= 0; x = rows[y].indexOf(inside, x + 1)) {
        for (Cell other : board.around(new Cell(x, y))) {
          char letter = rows[other.y()].charAt(other.x());
          if (letter != inside && letter != 'o') {
            board.setBarrier(Side.between(new Cell(x, y), other), barrier);
          }
        }
      }
    }
  }
}
