package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the packages to their layers, and the public API to its list. */
class LayeringTest {
  private static final Path SOURCES = Path.of("src/main/java/io/github/tilepath");
  private static final Pattern MENTION =
      Pattern.compile("io\\.github\\.tilepath\\.(?:([a-z]+)\\.)?[A-Z]");

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files
          .filter(file -> file.toString().matches(".*[A-Z]\\w*\\.java"))
          .map(SOURCES::relativize)
          .toList();
    }
  }

  private static String layer(Path source) {
    return source.getNameCount() == 1 ? "root" : source.getName(0).toString();
  }

  @Test
  void packagesDependOnlyOnTheRootAndOnInternal() throws IOException {
    assertTrue(sources().size() > 50);
    for (Path source : sources()) {
      List<String> allowed =
          layer(source).equals("internal")
              ? List.of("internal")
              : List.of("internal", "root", layer(source));
      Matcher mention = MENTION.matcher(Files.readString(SOURCES.resolve(source)));
      while (mention.find()) {
        assertTrue(
            allowed.contains(Objects.requireNonNullElse(mention.group(1), "root")),
            source + " uses " + mention.group());
      }
    }
  }

  /** Lines may be added to the list, but a released one may never change or go. */
  @Test
  void thePublicApiIsTheListedOneAndShowsNoInternalType() throws Exception {
    Set<String> api = new TreeSet<>();
    for (Path source : sources()) {
      Class<?> type =
          Class.forName(
              "io.github.tilepath."
                  + source.toString().replace(File.separatorChar, '.').replace(".java", ""));
      if (!layer(source).equals("internal") && isPublic(type.getModifiers())) {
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
    List<String> lines =
        api.stream()
            .map(line -> line.replace("io.github.tilepath.", "").replace("java.lang.", ""))
            .toList();
    Path actual = Files.write(Path.of("target/api.txt"), lines);
    assertTrue(
        Files.readAllLines(Path.of("src/test/resources/api.txt")).equals(lines),
        "src/test/resources/api.txt differs from " + actual);
  }

  private static boolean isPublic(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
