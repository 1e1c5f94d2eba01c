package io.github.tilepath.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the benchmarks and prints their tables. */
public final class Main {
  private static final List<String> SECTIONS =
      List.of(
          "uniform",
          "terrain",
          "options",
          "policies",
          "speckled",
          "floods",
          "core",
          "memory",
          "dynamic",
          "crowd");
  private static final String USAGE =
      "usage: benchmarks/run [--smoke] [--only=" + String.join(",", SECTIONS) + "] [FOLDER]";

  private final Report report = new Report();
  private final Path results = Path.of(System.getProperty("results", "."));
  private final Timer timer;
  private final int rounds;
  private final Path folder;
  private final List<String> maps;
  private final QueryTables queries;
  private final CoreTables core;

  private Main(boolean smoke, Path folder) throws IOException {
    this.folder = folder;
    rounds = smoke ? 1 : 3;
    timer = new Timer(smoke);
    maps =
        folder == null
            ? GeneratedMaps.NAMES.stream().map(name -> name + (smoke ? ":64" : ":512")).toList()
            : files(
                Files.isDirectory(folder.resolve("bench")) ? folder.resolve("bench") : folder,
                ".map");
    if (maps.isEmpty()) {
      exit("there is no .map file in " + folder);
    }
    queries = new QueryTables(timer, report, maps);
    core = new CoreTables(timer, report);
  }

  public static void main(String[] args) throws IOException {
    boolean smoke = false;
    List<String> sections = SECTIONS;
    Path folder = null;
    for (String arg : args) {
      if (arg.equals("--smoke")) {
        smoke = true;
      } else if (arg.startsWith("--only=")
          && SECTIONS.containsAll(List.of(arg.substring(7).split(",")))) {
        sections = List.of(arg.substring(7).split(","));
      } else if (Files.isDirectory(Path.of(arg))) {
        folder = Path.of(arg);
      } else {
        exit(arg + " is neither an option nor a folder");
      }
    }
    Main main = new Main(smoke, folder);
    for (String section : sections) {
      main.run(section);
    }
    Files.writeString(main.results.resolve("results.md"), main.report.toString());
    if (sections.containsAll(List.of("uniform", "terrain"))) {
      main.drawChart();
    }
  }

  private static void exit(String problem) {
    System.err.println(problem + "\n" + USAGE);
    System.exit(2);
  }

  private void run(String section) throws IOException {
    String city =
        maps.stream()
            .filter(map -> map.matches(".*(Berlin|city).*"))
            .findFirst()
            .orElse(maps.get(0));
    switch (section) {
      case "uniform" -> {
        queries.inRounds(
            rounds,
            Variant.UNIFORM,
            Engine.GDX_AI,
            Engine.ASTAR,
            Engine.ASTAR_LANDMARKS,
            Engine.JUMP,
            Engine.JUMP_LANDMARKS);
        queries.byMap(
            "Uniform cost",
            Variant.UNIFORM,
            Engine.GAND,
            Engine.ASTAR,
            Engine.ASTAR_LANDMARKS,
            Engine.JUMP,
            Engine.JUMP_LANDMARKS);
      }
      case "terrain" ->
          queries.byMap(
              "Terrain costs", Variant.TERRAIN, Engine.GAND, Engine.ASTAR, Engine.ASTAR_LANDMARKS);
      case "options" -> queries.options();
      case "policies" -> queries.policies();
      case "speckled" -> queries.speckled(city);
      case "floods" -> queries.floods();
      case "memory" -> core.memory(city);
      case "core" -> {
        core.hotLoop(queries);
        core.shortQueries();
        core.sealedGoal();
        core.threads(city);
      }
      case "dynamic" -> {
        if (!subfolder("dynamic").isEmpty()) {
          core.dynamic(files(folder.resolve("dynamic"), ".scen"));
        }
      }
      default -> {
        if (!subfolder("crowd").isEmpty()) {
          CrowdTables.quality(report, subfolder("crowd"));
        }
        CrowdTables.speed(timer, report, subfolder("crowd"));
      }
    }
  }

  /** Empty if there is none. */
  private String subfolder(String name) {
    return folder != null && Files.isDirectory(folder.resolve(name))
        ? folder.resolve(name).toString()
        : "";
  }

  private static List<String> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(Path::toString).filter(file -> file.endsWith(suffix)).sorted().toList();
    }
  }

  private void drawChart() throws IOException {
    Map<String, Double> bars = new LinkedHashMap<>();
    for (Engine engine : Engine.values()) {
      bars.put(engine.label, queries.meanRatio(Variant.UNIFORM, engine));
    }
    for (Engine engine : List.of(Engine.ASTAR, Engine.ASTAR_LANDMARKS)) {
      bars.put(engine.label + ", terrain costs", queries.meanRatio(Variant.TERRAIN, engine));
    }
    Files.writeString(
        results.resolve("speed.svg"),
        Chart.svg(
            "Speed of an optimal query, in times gdx-ai (geometric mean of "
                + maps.size()
                + " maps)",
            bars));
  }
}
