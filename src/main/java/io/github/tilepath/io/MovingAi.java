package io.github.tilepath.io;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.util.Checks;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Reads the {@code .map} and {@code .scen} files of the Moving AI benchmarks (Sturtevant,
 * "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012).
 *
 * <pre>{@code
 * Grid grid = MovingAi.readMap(new StringReader("type octile\nheight 2\nwidth 3\nmap\n.T.\n..."));
 * Pathfinder finder = Pathfinder.of(grid, NeighborPolicy.EIGHT_WAY);
 * for (Scenario row : MovingAi.readScenarios(new StringReader("version 1\n0 a 3 2 0 0 2 0 4"))) {
 *   GridPath path = finder.findPath(row.startX(), row.startY(), row.goalX(), row.goalY());
 *   System.out.println(path.cost() - row.length()); // 0.0
 * }
 * }</pre>
 *
 * <p>Line ends, blank lines, letter case, and tabs or spaces make no difference. A malformed file
 * throws {@link MapFormatException}. Files are read as UTF-8. A {@link Reader} is read to its end
 * and left open. Any thread may call these methods.
 */
public final class MovingAi {
  private MovingAi() {}

  /** Reads a map file, as {@link #readMap(Reader)} does. */
  public static Grid readMap(File file) throws IOException {
    try (Reader reader = open(file)) {
      return readMap(reader);
    }
  }

  /**
   * Reads a map, in which {@code . G S E} are open at cost 1 and {@code @ O T W} are blocked.
   * {@code E} comes from the warehouse maps of the League of Robot Runners. The Moving AI format
   * lets a unit cross water ({@code W}) if it starts on water, and this reader departs from the
   * format by blocking it. The line {@code type octile} may be left out. A size past the limits of
   * {@link Grid} is refused at the header.
   */
  public static Grid readMap(Reader reader) throws IOException {
    return new MapParser(new LineReader(reader)).parse();
  }

  /** Reads a scenario file, as {@link #readScenarios(Reader)} does. */
  public static List<Scenario> readScenarios(File file) throws IOException {
    try (Reader reader = open(file)) {
      return readScenarios(reader);
    }
  }

  /**
   * Reads the rows of a scenario file, in order, into a new list. After the line {@code version 1},
   * each row holds the bucket, map, width, height, start x, start y, goal x, goal y and length.
   *
   * <p>Older files have {@code version 0}, and their rows have no width and height. {@link
   * Scenario#mapWidth} and {@link Scenario#mapHeight} are then 0. If a file has no version line,
   * its first row decides which form it has.
   */
  public static List<Scenario> readScenarios(Reader reader) throws IOException {
    return ScenarioParser.parse(new LineReader(reader));
  }

  private static Reader open(File file) throws IOException {
    return new InputStreamReader(
        new FileInputStream(Checks.notNull("file", file)), StandardCharsets.UTF_8);
  }
}
