package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the packages to their layers, and keeps internal types out of the public API. */
class LayeringTest {
  private static final Path SOURCES = Path.of("src/main/java/io/github/tilepath");
  private static final Pattern MENTION =
      Pattern.compile("io\\.github\\.tilepath\\.((?:[a-z]+\\.)*)([A-Z]\\w*)");

  private static final Pattern TEXT =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\\n])*+\"|(?s:/\\*.*?\\*/)|//.*");
  private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");
  private static final Pattern OTHER_NAME =
      Pattern.compile("(?:import [\\w.]*\\.|(?:class|enum|interface) )([A-Z]\\w*)");

  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      Stream.of(
              "util",
              "geometry",
              "store",
              "graph",
              "search",
              "index",
              "heuristic",
              "expand",
              "landmark",
              "query",
              "jump",
              "hierarchy",
              "crowd.bytes",
              "crowd.world",
              "crowd.path",
              "crowd.move",
              "crowd.progress",
              "crowd.jam",
              "crowd",
              "crowd.save")
          .map(name -> "internal." + name + ".")
          .toList();

  /** The root's enums and callbacks, which any layer may use. */
  private static final Set<String> LEAVES =
      Set.of(
          "AreaVisitor",
          "CellCost",
          "CellPredicate",
          "Heuristic",
          "HexLayout",
          "NeighborPolicy",
          "Opacity",
          "PathStatus",
          "StepCost");

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files
          .filter(file -> file.toString().matches(".*[A-Z]\\w*\\.java"))
          .map(SOURCES::relativize)
          .toList();
    }
  }

  private static String layer(Path source) {
    return source.getParent() == null
        ? ""
        : source.getParent().toString().replace(File.separatorChar, '.') + ".";
  }

  private static boolean mayUse(String user, String used, String type) {
    if (LAYERS.contains(user)) {
      return used.isEmpty()
          ? LEAVES.contains(type)
          : LAYERS.contains(used) && LAYERS.indexOf(used) <= LAYERS.indexOf(user);
    }
    return used.isEmpty() || used.startsWith("internal.") || used.equals(user);
  }

  @Test
  void packagesUseOnlyTheLayersBelowThem() throws IOException {
    assertTrue(sources().size() > 50);
    for (Path source : sources()) {
      assertTrue(
          !layer(source).startsWith("internal.")
              || LAYERS.contains(layer(source))
              || layer(source).equals("internal."),
          source + " is in no layer");
      Matcher mention = MENTION.matcher(Files.readString(SOURCES.resolve(source)));
      while (mention.find()) {
        assertTrue(
            mayUse(layer(source), mention.group(1), mention.group(2)),
            source + " uses " + mention.group());
      }
    }
  }

  /** For each class of a package, the others there that its code names. */
  private static Map<Path, Set<Path>> usesWithinPackages() throws IOException {
    List<Path> sources = sources();
    Map<Path, Set<Path>> uses = new HashMap<>();
    for (Path source : sources) {
      String code = TEXT.matcher(Files.readString(SOURCES.resolve(source))).replaceAll("");
      Set<Path> named = new HashSet<>();
      NAME.matcher(code)
          .results()
          .forEach(name -> named.add(source.resolveSibling(name.group() + ".java")));
      // A class that is imported, or nested here, hides its namesake in the package.
      OTHER_NAME
          .matcher(code)
          .results()
          .forEach(name -> named.remove(source.resolveSibling(name.group(1) + ".java")));
      named.retainAll(sources);
      // The types that hand their content to RootAccess must also install it.
      named.remove(Path.of("RootAccess.java"));
      uses.put(source, named);
    }
    return uses;
  }

  private static Set<Path> usedThrough(Path source, Map<Path, Set<Path>> uses, Set<Path> seen) {
    uses.get(source).stream().filter(seen::add).forEach(used -> usedThrough(used, uses, seen));
    return seen;
  }

  @Test
  void noMoreThanTwoClassesOfAPackageFormACycle() throws IOException {
    Map<Path, Set<Path>> uses = usesWithinPackages();
    Map<Path, Set<Path>> usedThrough = new HashMap<>();
    uses.keySet()
        .forEach(source -> usedThrough.put(source, usedThrough(source, uses, new HashSet<>())));
    Set<Set<Path>> cycles = new HashSet<>();
    usedThrough.forEach(
        (source, used) ->
            cycles.add(
                new TreeSet<>(
                    used.stream()
                        .filter(other -> usedThrough.get(other).contains(source))
                        .toList())));
    assertTrue(cycles.stream().anyMatch(cycle -> cycle.size() == 2), "it finds the pairs");
    assertEquals(List.of(), cycles.stream().filter(cycle -> cycle.size() > 2).toList());
  }

  @Test
  void theSearchLoopKnowsNoGeometry() throws IOException {
    for (Path source : sources()) {
      if (layer(source).equals("internal.search.")) {
        MENTION
            .matcher(Files.readString(SOURCES.resolve(source)))
            .results()
            .filter(mention -> mention.group(1).equals("internal.geometry."))
            .forEach(mention -> assertEquals("Costs", mention.group(2), source.toString()));
      }
    }
  }

  @Test
  void thePublicApiShowsNoInternalType() throws Exception {
    Set<String> api = new TreeSet<>();
    for (Path source : sources()) {
      Class<?> type =
          Class.forName(
              "io.github.tilepath."
                  + source.toString().replace(File.separatorChar, '.').replace(".java", ""));
      if (!layer(source).startsWith("internal.") && isPublic(type.getModifiers())) {
        api.add(
            type.toGenericString()
                + " "
                + Arrays.toString(type.getGenericInterfaces())
                + " "
                + type.getSuperclass());
        Stream.of(
                type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
            .<Member>flatMap(Stream::of)
            .filter(member -> isPublic(member.getModifiers()))
            .forEach(member -> api.add(member.toString()));
      }
    }
    api.forEach(
        line -> assertFalse(line.contains(".internal.") || line.contains("fastutil"), line));
    assertTrue(api.size() > 200);
  }

  private static boolean isPublic(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
