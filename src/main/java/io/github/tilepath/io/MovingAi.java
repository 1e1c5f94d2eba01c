package io.github.tilepath.io;

import io.github.tilepath.Grid;
import io.github.tilepath.internal.util.Checks;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the {@code .map} and {@code .scen} files of the Moving AI benchmarks (Sturtevant,
 * "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012).
 *
 * <p>Line ends, blank lines, letter case, and tabs or spaces make no difference. A malformed file
 * throws {@link MapFormatException}. Files are read as UTF-8; a reader is read to its end and left
 * open. Any thread may call these methods.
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
   * Reads a map, in which {@code . G S} are open at cost 1 and {@code @ O T W} are blocked. A size
   * past the limits of {@link Grid} is refused at the header.
   */
  public static Grid readMap(Reader reader) throws IOException {
    return new MapParser(new Lines(reader)).parse();
  }

  /** Reads a scenario file, as {@link #readScenarios(Reader)} does. */
  public static List<Scenario> readScenarios(File file) throws IOException {
    try (Reader reader = open(file)) {
      return readScenarios(reader);
    }
  }

  /** Reads the rows of a version 1 scenario file, in order, into a new list. */
  public static List<Scenario> readScenarios(Reader reader) throws IOException {
    Lines lines = new Lines(reader);
    String header = lines.require("'version 1'");
    if (!header.matches("(?i)version\\s+1(\\.0+)?")) {
      throw lines.fault("expected 'version 1' but found " + Lines.quote(header));
    }
    List<Scenario> scenarios = new ArrayList<>();
    for (String row = lines.next(); row != null; row = lines.next()) {
      scenarios.add(new Scenario(lines, Lines.fields(row)));
    }
    return scenarios;
  }

  private static Reader open(File file) throws IOException {
    return new InputStreamReader(
        new FileInputStream(Checks.notNull("file", file)), StandardCharsets.UTF_8);
  }
}
