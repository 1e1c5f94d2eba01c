package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.io.MovingAi;
import io.github.tilepath.io.Scenario;
import io.github.tilepath.testing.Dijkstra;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.Solvers;
import io.github.tilepath.workloads.CrowdTrial;
import io.github.tilepath.workloads.DynamicScenario;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Published answers. {@code -Dmaps=FOLDER} turns it on; {@code -Drows=all} runs every row. */
@EnabledIfSystemProperty(named = "maps", matches = ".+")
class RealMapsTest {
  private static Path folder(String name) {
    return Path.of(System.getProperty("maps"), name);
  }

  private static List<Path> files(String name, String suffix) throws IOException {
    try (Stream<Path> files = Files.list(folder(name))) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }

  static Stream<Path> maps() throws IOException {
    return Stream.concat(files("bench", ".map").stream(), files("check", ".map").stream());
  }

  static List<Path> dynamicScenarios() throws IOException {
    return files("dynamic", ".scen");
  }

  @ParameterizedTest
  @MethodSource("maps")
  void everySolverMatchesThePublishedLengths(Path map) throws IOException {
    Grid grid = MovingAi.readMap(map.toFile());
    List<Scenario> rows = MovingAi.readScenarios(new File(map + ".scen"));
    String wanted = System.getProperty("rows", "100");
    int count =
        wanted.equals("all") ? rows.size() : Math.min(rows.size(), Integer.parseInt(wanted));
    List<Pathfinder> finders =
        Stream.of(Solvers.values()).map(kind -> kind.on(grid, NeighborPolicy.EIGHT_WAY)).toList();
    int skipped = 0;
    for (int i = 0; i < count; i++) {
      Scenario row = rows.get((int) ((long) i * rows.size() / count));
      if (grid.isBlocked(row.startX(), row.startY()) || grid.isBlocked(row.goalX(), row.goalY())) {
        skipped++;
        continue;
      }
      Problem problem =
          new Problem(
              grid,
              NeighborPolicy.EIGHT_WAY,
              new Cell(row.startX(), row.startY()),
              new Cell(row.goalX(), row.goalY()));
      for (Pathfinder finder : finders) {
        GridPath path = finder.findPath(problem.query());
        assertEquals(row.length(), path.cost(), 0.006 + 1e-5 * row.length(), row::toString);
        Dijkstra.checkSteps(problem, path);
      }
    }
    assertTrue(skipped <= (map.endsWith("darkforest.map") ? 15 : 0));
    System.out.printf(
        "%s: %d of %d rows match, %d skipped for a blocked end%n",
        map.getFileName(), count - skipped, rows.size(), skipped);
  }

  @ParameterizedTest
  @MethodSource("dynamicScenarios")
  void everySolverReplaysEditsAndQueries(Path file) throws IOException {
    DynamicScenario scenario = DynamicScenario.read(file);
    for (Solvers kind : Solvers.values()) {
      assertTrue(scenario.replay(grid -> kind.on(grid, NeighborPolicy.EIGHT_WAY)) >= 2000);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "random-32-32-10,50,1.05",
    "random-32-32-20,150,1.25",
    "den520d,500,1.05",
    "warehouse-10-20-10-2-1,200,1.15",
    "maze-32-32-2,100,1.5",
    "room-64-64-8,200,1.35"
  })
  void crowdsArriveInGoodTime(String map, int units, double ratio) throws IOException {
    CrowdTrial.Result result = CrowdTrial.read(folder("crowd"), map, units).runCrowd();
    assertEquals(units, result.arrived());
    assertTrue(result.ratio() <= ratio, result::toString);
  }

  @Test
  void aScenarioThatDoesNotFitItsMapStillReads() throws IOException {
    for (Path map : files("quirks", ".map")) {
      assertEquals(
          MovingAi.readMap(map.toFile()).width(),
          MovingAi.readScenarios(new File(map + ".scen")).get(0).mapWidth());
    }
  }
}
