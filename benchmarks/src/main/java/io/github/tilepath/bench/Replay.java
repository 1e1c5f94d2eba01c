package io.github.tilepath.bench;

import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The calls that one game made to its pathfinder, level by level. Every step costs 1. */
record Replay(Game game, List<Level> levels) {
  /** The two games differ in their boards, and in how a pathfinder learns of their edits. */
  enum Game {
    /** It is played on hexes, and reports every edit. */
    SETTLERS,
    /** It has eight neighbours and no corner rule, and fills an array before each query. */
    DUNGEON;

    Movement movement() {
      return this == SETTLERS
          ? Movement.hex(HexLayout.ODD_ROWS)
          : Movement.of(NeighborPolicy.EIGHT_WAY_SQUEEZE).withDiagonalCost(1);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  enum Kind {
    OPEN,
    BLOCK,
    PATH,
    FIELD
  }

  /**
   * One call on one layer. {@code steps} is the length of a path, or -1 if there is none. For a
   * field it is the radius, or -1 for the whole map.
   */
  record Call(Kind kind, int layer, int x, int y, int goalX, int goalY, int steps) {}

  /** The open cells of each layer at the start, row by row, and the calls that follow. */
  record Level(int width, int height, List<boolean[]> layers, List<Call> calls) {
    Level(int width, int height) {
      this(width, height, new ArrayList<>(), new ArrayList<>());
    }
  }

  long count(Kind kind) {
    return levels.stream()
        .flatMap(level -> level.calls.stream())
        .filter(call -> call.kind == kind)
        .count();
  }

  /** Reads a recording, whose format docs/performance.md describes. */
  static Replay read(Game game, Path file) throws IOException {
    List<Level> levels = new ArrayList<>();
    try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file))) {
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] words = line.strip().split("\\s+");
        int[] numbers =
            Arrays.copyOf(Stream.of(words).skip(1).mapToInt(Integer::parseInt).toArray(), 6);
        if (words[0].equalsIgnoreCase("map")) {
          if (numbers[0] == 0) {
            levels.add(new Level(numbers[1], numbers[2]));
          }
          levels.get(levels.size() - 1).layers.add(readRows(lines, numbers[1], numbers[2]));
        } else if (!line.isBlank()) {
          Kind kind = Kind.valueOf(words[0].toUpperCase(Locale.ROOT));
          int steps = numbers[kind == Kind.FIELD ? 3 : 5];
          levels
              .get(levels.size() - 1)
              .calls
              .add(
                  new Call(
                      kind, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], steps));
        }
      }
    }
    return new Replay(game, levels);
  }

  private static boolean[] readRows(BufferedReader lines, int width, int height)
      throws IOException {
    boolean[] open = new boolean[width * height];
    for (int y = 0; y < height; y++) {
      String row = lines.readLine();
      for (int x = 0; x < width; x++) {
        open[y * width + x] = row.charAt(x) == '.';
      }
    }
    return open;
  }
}
