package io.github.tilepath.examples.chase;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import java.util.ArrayList;
import java.util.List;

/** The map that the game starts with. */
final class Level {
  private Level() {}

  static Chase newGame() {
    Grid grid =
        Grid.fromRows(
            "..........#.......................",
            "..........#.......................",
            "..........#.....555.....#######...",
            "...............55555..........#...",
            "..........#...5555555.........#...",
            "..........#...5555555...#.....#...",
            "####..#####....55555....#.....#...",
            "................555.....#######...",
            "..................................",
            "......##...........#..............",
            "......##...........#.....55555....",
            "............####...#....5555555...",
            "...................#.....55555....",
            "..555..............#..............",
            ".55555.....#.......######..####...",
            "..555......#......................",
            "...........#......................",
            "...........#......................");
    List<Cell> starts = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      starts.add(new Cell(1 + 2 * i, 1 + i % 2 * 3));
      starts.add(new Cell(1 + 2 * i, 16 + i % 2));
      starts.add(new Cell(13 + 2 * i, 17));
    }
    Chase chase = new Chase(grid, starts);
    chase.point(28, 4);
    return chase;
  }
}
