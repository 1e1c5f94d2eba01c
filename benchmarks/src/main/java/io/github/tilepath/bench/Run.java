package io.github.tilepath.bench;

import io.github.tilepath.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the command line asks for. The folder is null for generated maps. */
record Run(Effort effort, List<Section> sections, List<Variant> workloads, Path folder) {
  static final Path RESULTS = Path.of(System.getProperty("results", "."));
  static final String USAGE =
      "usage: benchmarks/run [--quick | --smoke] [--only=SECTION,...] [--workloads=NAME,...] [FOLDER]\n"
          + "       benchmarks/run jmh JMH_ARGUMENTS";

  /** A quick run leaves out maps with more cells. */
  private static final int QUICK_CELLS = 600 * 600;

  static Run parse(String[] args) {
    Effort effort = Effort.FULL;
    List<Section> sections = List.of(Section.values());
    List<Variant> workloads = Variant.PUBLISHED;
    Path folder = null;
    for (String arg : args) {
      if (arg.equals("--smoke") || arg.equals("--quick")) {
        effort = arg.equals("--smoke") ? Effort.SMOKE : Effort.QUICK;
      } else if (arg.startsWith("--only=")) {
        sections = named(arg, List.of(Section.values()));
      } else if (arg.startsWith("--workloads=")) {
        workloads = named(arg, List.of(Variant.values()));
      } else if (Files.isDirectory(Path.of(arg))) {
        folder = Path.of(arg);
      } else {
        throw new IllegalArgumentException(arg + " is neither an option nor a folder");
      }
    }
    Run run = new Run(effort, sections, workloads, folder);
    if (run.allMaps().isEmpty()) {
      throw new IllegalArgumentException("there is no .map file in " + folder);
    }
    return run;
  }

  private static <T> List<T> named(String arg, List<T> known) {
    List<String> names = known.stream().map(T::toString).toList();
    List<String> asked = List.of(arg.substring(arg.indexOf('=') + 1).split(","));
    if (!names.containsAll(asked)) {
      throw new IllegalArgumentException(arg + " may name only " + String.join(",", names));
    }
    return asked.stream().map(name -> known.get(names.indexOf(name))).toList();
  }

  private List<String> allMaps() {
    if (folder == null) {
      return GeneratedMaps.NAMES.stream().map(this::generated).toList();
    }
    return files(has("bench") ? "bench" : "", ".map");
  }

  /** The generated map of this name, which is 512 by 512 in a real run. */
  String generated(String name) {
    return name + ":" + effort.side(512);
  }

  List<String> maps() {
    if (effort == Effort.FULL) {
      return allMaps();
    }
    List<String> small = allMaps().stream().filter(Run::isSmall).toList();
    return small.isEmpty() ? allMaps() : small;
  }

  /** The maps on which a variant can be posed. */
  List<String> maps(Variant variant) {
    return switch (variant) {
      case LETTERS -> files("terrain", ".map");
      case BIG_NO_PATH ->
          maps().stream().filter(map -> !new Workload(map, variant, 1).trips.isEmpty()).toList();
      default -> maps();
    };
  }

  private static boolean isSmall(String map) {
    Grid grid = Maps.load(map);
    return grid.width() * grid.height() <= QUICK_CELLS;
  }

  String city() {
    return mapNamed("(Berlin|city).*");
  }

  /** The first map if none matches. */
  String mapNamed(String pattern) {
    List<String> maps = maps();
    return maps.stream()
        .filter(map -> Maps.name(map).matches(pattern))
        .findFirst()
        .orElse(maps.get(0));
  }

  boolean has(String subfolder) {
    return folder != null && Files.isDirectory(folder.resolve(subfolder));
  }

  List<String> files(String subfolder, String suffix) {
    if (!has(subfolder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder.resolve(subfolder))) {
      return files.map(Path::toString).filter(file -> file.endsWith(suffix)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
