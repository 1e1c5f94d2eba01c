package io.github.tilepath.examples.chase;

import io.github.tilepath.Cell;
import io.github.tilepath.examples.sandbox.Board;
import java.util.ArrayList;
import java.util.List;

/** The map that the game starts with. */
final class Level {
  private Level() {}

  static Chase newGame() {
    Board board =
        new Board(
            "..........#.......................",
            "..........#.......................",
            "..........#.....~~~.....#######...",
            "...............~~~~~..........#...",
            "..........#...~~~~~~~.........#...",
            "..........#...~~~~~~~...#.....#...",
            "####..#####....~~~~~....#.....#...",
            "................~~~.....#######...",
            "..................................",
            "......##...........#..............",
            "......##...........#.....~~~~~....",
            "............####...#....~~~~~~~...",
            "...................#.....~~~~~....",
            "..~~~..............#..............",
            ".~~~~~.....#.......######..####...",
            "..~~~......#......................",
            "...........#......................",
            "...........#......................");
    List<Cell> starts = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      starts.add(new Cell(1 + 2 * i, 1 + i % 2 * 3));
      starts.add(new Cell(1 + 2 * i, 16 + i % 2));
      starts.add(new Cell(13 + 2 * i, 17));
    }
    return new Chase(board, starts, new Cell(28, 4));
  }
}
