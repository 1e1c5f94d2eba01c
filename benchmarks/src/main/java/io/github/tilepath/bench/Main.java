package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs the benchmarks and prints their tables. */
public final class Main {
  private static final List<String> SECTIONS =
      List.of(
          "game",
          "maps",
          "policies",
          "boards",
          "floors",
          "edits",
          "setup",
          "growth",
          "core",
          "memory",
          "release",
          "crowd");
  private static final String USAGE =
      "usage: benchmarks/run [--quick | --smoke] [--only="
          + String.join(",", SECTIONS)
          + "] [--workloads="
          + String.join(",", QueryTables.workloads())
          + "] [FOLDER]";

  /** A quick run leaves out maps with more cells. */
  private static final int QUICK_CELLS = 600 * 600;

  private final Report report = new Report();
  private final Path results = Path.of(System.getProperty("results", "."));
  private final Timer timer;
  private final Path folder;
  private final List<String> maps;
  private final String city;
  private final QueryTables queries;

  private Main(Effort effort, Path folder, List<String> workloads) throws IOException {
    this.folder = folder;
    timer = new Timer(effort);
    List<String> all =
        folder == null
            ? GeneratedMaps.NAMES.stream().map(name -> name + ":" + effort.side(512)).toList()
            : files(subfolder("bench").isEmpty() ? folder.toString() : subfolder("bench"), ".map");
    if (all.isEmpty()) {
      exit("there is no .map file in " + folder);
    }
    List<String> small = all.stream().filter(Main::isSmall).toList();
    maps = effort == Effort.FULL || small.isEmpty() ? all : small;
    city = mapNamed("(Berlin|city).*");
    queries = new QueryTables(timer, report, maps, files(subfolder("terrain"), ".map"), workloads);
  }

  /** The first map if none matches. */
  private String mapNamed(String pattern) {
    return maps.stream()
        .filter(map -> Maps.name(map).matches(pattern))
        .findFirst()
        .orElse(maps.get(0));
  }

  private static boolean isSmall(String map) {
    Grid grid = Maps.load(map);
    return grid.width() * grid.height() <= QUICK_CELLS;
  }

  public static void main(String[] args) throws IOException {
    Effort effort = Effort.FULL;
    List<String> sections = SECTIONS;
    List<String> workloads = QueryTables.workloads();
    Path folder = null;
    for (String arg : args) {
      List<String> values = List.of(arg.substring(arg.indexOf('=') + 1).split(","));
      if (arg.equals("--smoke") || arg.equals("--quick")) {
        effort = arg.equals("--smoke") ? Effort.SMOKE : Effort.QUICK;
      } else if (arg.startsWith("--only=") && SECTIONS.containsAll(values)) {
        sections = values;
      } else if (arg.startsWith("--workloads=") && QueryTables.workloads().containsAll(values)) {
        workloads = values;
      } else if (Files.isDirectory(Path.of(arg))) {
        folder = Path.of(arg);
      } else {
        exit(arg + " is neither an option nor a folder");
      }
    }
    System.exit(new Main(effort, folder, workloads).run(sections) ? 0 : 1);
  }

  /** Returns false if a section failed. The others still run, since a run is long. */
  private boolean run(List<String> sections) throws IOException {
    if (sections.contains("maps")) {
      queries.wantByMap(city);
    }
    boolean passed = true;
    for (String section : sections) {
      long start = System.nanoTime();
      try {
        run(section);
      } catch (RuntimeException e) {
        e.printStackTrace();
        report.line("\nThe section " + section + " failed: " + e);
        passed = false;
      }
      Files.writeString(results.resolve("results.md"), report.toString());
      System.err.printf(
          Locale.ROOT, "(%s took %.0f s)%n", section, (System.nanoTime() - start) / 1e9);
    }
    return passed;
  }

  private static void exit(String problem) {
    System.err.println(problem + "\n" + USAGE);
    System.exit(2);
  }

  private void run(String section) throws IOException {

    switch (section) {
      case "game" ->
          Files.writeString(
              results.resolve("speed.svg"),
              Chart.svg(
                  "Speed of a query, in times gdx-ai (geometric mean over the maps)",
                  queries.game()));
      case "maps" -> queries.byMap(city);
      case "policies" -> queries.policies();
      case "boards" -> queries.boards();
      case "floors" -> FloorTables.print(timer, report, maps);
      case "edits" -> {
        EditTables.print(timer, report, maps);
        if (timer.effort == Effort.FULL && !subfolder("dynamic").isEmpty()) {
          EditTables.scenarios(timer, report, files(subfolder("dynamic"), ".scen"));
        }
      }
      case "setup" -> SetUpTables.wholeMap(timer, report, maps);
      case "growth" -> SetUpTables.growth(timer, report);
      case "core" -> new CoreTables(timer, report).print(city);
      case "memory" -> Memory.print(report, maps, city);
      case "release" -> ReleaseHeat.print(timer, report, maps, System.getProperty("released", ""));
      default -> {
        if (!subfolder("crowd").isEmpty()) {
          CrowdTables.quality(report, subfolder("crowd"));
        }
        CrowdTables.marches(timer.effort, report, mapNamed("Aftershock|city.*"));
        CrowdTables.rushes(timer.effort, report, city);
      }
    }
  }

  /** Empty if there is none. */
  private String subfolder(String name) {
    return folder != null && Files.isDirectory(folder.resolve(name))
        ? folder.resolve(name).toString()
        : "";
  }

  private static List<String> files(String folder, String suffix) throws IOException {
    if (folder.isEmpty()) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return files.map(Path::toString).filter(file -> file.endsWith(suffix)).sorted().toList();
    }
  }
}
