package io.github.tilepath.examples;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.io.MovingAi;
import java.io.File;
import java.io.IOException;
import java.util.Locale;

/** Finds a path and draws it as text, on a built-in map or a Moving AI map file. */
public final class DrawPath {
  private static final String USAGE = "arguments: [MAP_FILE START_X START_Y GOAL_X GOAL_Y]";

  private DrawPath() {}

  public static void main(String[] args) {
    try {
      System.out.println(draw(args));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  static String draw(String... args) throws IOException {
    if (args.length == 0) {
      return draw(builtInMap(), 1, 1, 30, 5);
    }
    if (args.length != 5) {
      throw new IllegalArgumentException(USAGE);
    }
    return draw(
        MovingAi.readMap(new File(args[0])),
        number(args[1]),
        number(args[2]),
        number(args[3]),
        number(args[4]));
  }

  private static String draw(Grid grid, int startX, int startY, int goalX, int goalY) {
    GridPath path =
        new AStar(grid, NeighborPolicy.EIGHT_WAY).findPath(startX, startY, goalX, goalY);
    return String.format(
        Locale.ROOT,
        "%s%n%s: %d cells, cost %.2f",
        grid.toString(path),
        path.status(),
        path.size(),
        path.cost());
  }

  private static int number(String text) {
    if (!text.matches("-?\\d{1,9}")) {
      throw new IllegalArgumentException("'" + text + "' is not a coordinate; " + USAGE);
    }
    return Integer.parseInt(text);
  }

  private static Grid builtInMap() {
    return Grid.fromRows(
        ".......#...............#........",
        ".......#......555......#........",
        ".......#.....55555.....#...###..",
        ".......#....5555555........#....",
        "............5555555....#...#....",
        ".......#.....55555.....#...#....",
        ".......#......555......#...#....");
  }
}
