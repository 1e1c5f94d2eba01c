package io.github.tilepath.examples;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.io.MovingAi;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Finds a path and draws it as text. The map is built in, or comes from a file that holds either
 * rows in the letters of {@link Grid#fromRows} or a Moving AI map.
 */
public final class DrawPath {
  private static final String USAGE = "arguments: [MAP_FILE START_X START_Y GOAL_X GOAL_Y]";
  private static final String LEGEND =
      "S start   G goal   * path   # wall   . costs 1   2 to 9 cost that much";
  private static final Pattern HEADER = Pattern.compile("(?i)\\W*(type|height|width)\\s");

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
        readMap(Path.of(args[0])),
        number(args[1]),
        number(args[2]),
        number(args[3]),
        number(args[4]));
  }

  private static Grid readMap(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("there is no file " + file + "; " + USAGE);
    }
    String text =
        new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    if (text.indexOf('\0') >= 0) {
      throw new IllegalArgumentException(
          file + " is not UTF-8 text: it has zero bytes, as UTF-16 does. Save it as UTF-8");
    }
    if (text.isBlank()) {
      throw new IllegalArgumentException(file + " is empty");
    }
    // A Moving AI map begins with a header word, which no row of cells can contain.
    return HEADER.matcher(text).lookingAt()
        ? MovingAi.readMap(new StringReader(text))
        : Grid.fromRows(text.strip().lines().map(String::strip).toArray(String[]::new));
  }

  private static String draw(Grid grid, int startX, int startY, int goalX, int goalY) {
    GridPath path =
        Pathfinder.of(grid, NeighborPolicy.EIGHT_WAY).findPath(startX, startY, goalX, goalY);
    StringJoiner lines = new StringJoiner("\n").add(grid.toString(path)).add(LEGEND);
    lines.add(
        path.found()
            ? String.format(Locale.ROOT, "FOUND: %d cells, cost %.2f", path.size(), path.cost())
            : path.status() + ": there is no path");
    if (grid.isBlocked(startX, startY)) {
      lines.add(
          "The start "
              + new Cell(startX, startY)
              + " is a wall. A path may leave one, but never enters one.");
    }
    if (!path.found() && grid.isBlocked(goalX, goalY)) {
      lines.add("The goal " + new Cell(goalX, goalY) + " is a wall.");
    }
    return lines.toString();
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
