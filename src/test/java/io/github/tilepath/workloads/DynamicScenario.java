package io.github.tilepath.workloads;

import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.io.MovingAi;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Edits and queries in order, on a grid that starts open, as in the GPPC dynamic track. */
public record DynamicScenario(int width, int height, List<Command> commands) {
  /** A patch or a query. */
  public sealed interface Command {}

  /** Overwrites the rectangle whose first cell is (x, y). */
  public record Patch(int x, int y, boolean[][] blocked) implements Command {}

  /** The length is infinite where there is no path. */
  public record Query(int startX, int startY, int goalX, int goalY, double length)
      implements Command {
    public boolean isAnsweredBy(GridPath path) {
      return path.found()
          ? Math.abs(path.cost() - length) <= 0.006 + 1e-5 * path.cost()
          : Double.isInfinite(length);
    }
  }

  public static DynamicScenario read(Path file) throws IOException {
    List<String[]> lines =
        Files.readAllLines(file).stream()
            .filter(line -> !line.isBlank())
            .map(line -> line.strip().split("\\s+"))
            .toList();
    List<boolean[][]> patches = readPatches(file.resolveSibling(lines.get(4)[1]));
    List<Command> commands = new ArrayList<>();
    for (String[] line : lines.subList(6, lines.size())) {
      int[] n =
          Arrays.stream(line, 2, Math.min(6, line.length)).mapToInt(Integer::parseInt).toArray();
      if (line[0].equals("P")) {
        commands.add(new Patch(n[1], n[2], patches.get(n[0])));
      } else {
        double length = Double.parseDouble(line[6]);
        commands.add(
            new Query(n[0], n[1], n[2], n[3], length < 0 ? Double.POSITIVE_INFINITY : length));
      }
    }
    return new DynamicScenario(
        Integer.parseInt(lines.get(2)[1]), Integer.parseInt(lines.get(1)[1]), commands);
  }

  private static List<boolean[][]> readPatches(Path file) throws IOException {
    String[] parts = Files.readString(file).split("(?m)^patch \\d+");
    List<boolean[][]> patches = new ArrayList<>();
    for (int i = 1; i < parts.length; i++) {
      Grid patch = MovingAi.readMap(new StringReader("type octile" + parts[i]));
      boolean[][] blocked = new boolean[patch.height()][patch.width()];
      for (int y = 0; y < patch.height(); y++) {
        for (int x = 0; x < patch.width(); x++) {
          blocked[y][x] = patch.isBlocked(x, y);
        }
      }
      patches.add(blocked);
    }
    return patches;
  }

  /** Replays everything with one solver, checks each length, and returns the number of queries. */
  public int replay(Function<Grid, Pathfinder> solver) {
    Grid grid = new Grid(width, height);
    Pathfinder finder = null;
    GridPath path = new GridPath();
    int queries = 0;
    for (Command command : commands) {
      if (command instanceof Patch patch) {
        for (int y = 0; y < patch.blocked.length; y++) {
          for (int x = 0; x < patch.blocked[y].length; x++) {
            grid.setBlocked(patch.x + x, patch.y + y, patch.blocked[y][x]);
          }
        }
      } else if (command instanceof Query query) {
        // Made at the first query, so that any landmarks are for the first map, not an empty one.
        finder = finder == null ? solver.apply(grid) : finder;
        if (!query.isAnsweredBy(
            finder.findPath(query.startX, query.startY, query.goalX, query.goalY, path))) {
          throw new AssertionError(query + " gave " + path.cost());
        }
        queries++;
      }
    }
    return queries;
  }
}
