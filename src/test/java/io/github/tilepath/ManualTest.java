package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the Java samples of the manual and of the Javadoc.
 *
 * <p>The samples of a page form one program, so a sample may use what earlier samples declare. A
 * {@code text} block directly after a sample holds the sample's expected output. Each Javadoc
 * example is a program of its own. A comment after a {@code println} gives the expected line, and
 * anything from a colon onward is ignored.
 */
class ManualTest {
  private static final Pattern SAMPLE =
      Pattern.compile("```java\\n(.*?)```(?:\\s*```text\\n(.*?)```)?", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
  private static final Pattern EXAMPLE =
      Pattern.compile("<pre>\\{@code(.*?)}</pre>", Pattern.DOTALL);
  private static final Pattern PRINTED = Pattern.compile("(?m)println\\(.*\\); // (.*?)(: .*)?$");

  /** The samples of this page need libGDX, so the tests in the gdx folder run them. */
  private static final Path LIBGDX_GUIDE = Path.of("docs", "gdx-ai.md");

  /** These values and callbacks need no example, because the types that use them show them. */
  private static final Set<String> MINOR_TYPES =
      Set.of(
          "AreaVisitor",
          "Cell",
          "CellCost",
          "CellPredicate",
          "Heuristic",
          "MapFormatException",
          "Scenario",
          "StepCost",
          "UnitKind");

  private static final Pattern PUBLIC_TYPE =
      Pattern.compile("(?m)^public [a-z ]*(?:class|interface) (\\w+)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")), docs.filter(page -> page.toString().endsWith(".md")))
          .toList();
    }
  }

  private static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      return files
          .filter(
              file -> file.toString().endsWith(".java") && !file.toString().contains("internal"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void samplesPrintWhatThePageSaysAndLinksLeadSomewhere(Path page, @TempDir Path folder)
      throws Exception {
    String text = Files.readString(page);
    for (MatchResult link : LINK.matcher(text).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertTrue(Files.exists(target), link.group());
      assertTrue(link.group(2).isEmpty() || anchors(target).contains(link.group(2)), link.group());
    }
    StringBuilder program = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    String samples = page.equals(LIBGDX_GUIDE) ? "" : text;
    for (MatchResult sample : SAMPLE.matcher(samples).results().toList()) {
      program.append(sample.group(1));
      expected.append(Objects.requireNonNullElse(sample.group(2), ""));
    }
    assertIterableEquals(
        expected.toString().lines().toList(), run(List.of(program.toString()), folder).get(0));
  }

  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .replace(' ', '-'))
        .toList();
  }

  @Test
  void javadocExamplesPrintWhatTheirCommentsSay(@TempDir Path folder) throws Exception {
    List<String> examples = new ArrayList<>();
    for (Path source : sources()) {
      for (MatchResult example : EXAMPLE.matcher(Files.readString(source)).results().toList()) {
        examples.add("// " + source.getFileName() + example.group(1).replaceAll("\n *\\*", "\n"));
      }
    }
    assertTrue(examples.size() > 0);
    List<List<String>> outputs = run(examples, folder);
    for (int i = 0; i < examples.size(); i++) {
      for (MatchResult line : PRINTED.matcher(examples.get(i)).results().toList()) {
        assertTrue(
            outputs.get(i).contains(line.group(1)), examples.get(i) + "printed " + outputs.get(i));
      }
    }
  }

  @Test
  void eachMainPublicTypeOpensWithAnExample() throws IOException {
    List<String> types = new ArrayList<>();
    for (Path source : sources()) {
      String text = Files.readString(source);
      Matcher type = PUBLIC_TYPE.matcher(text);
      if (type.find() && !MINOR_TYPES.contains(type.group(1))) {
        types.add(type.group(1));
        assertTrue(
            EXAMPLE.matcher(text).region(0, type.start()).find(), source + " has no example");
      }
    }
    assertTrue(types.containsAll(List.of("Grid", "Pathfinder", "Crowd")), types::toString);
  }

  /** Compiles the programs together, and returns the lines that each prints. */
  private static List<List<String>> run(List<String> programs, Path folder) throws Exception {
    StringBuilder code =
        new StringBuilder("import java.util.*; import java.util.concurrent.*; import java.io.*;\n");
    for (String name : List.of("", "crowd.", "fast.", "field.", "io.", "motion.", "turns.")) {
      code.append("import io.github.tilepath.").append(name).append("*;\n");
    }
    code.append("public class Samples {\n");
    for (int i = 0; i < programs.size(); i++) {
      code.append("public static void run" + i + "(PrintStream out) throws Exception {\n")
          .append(programs.get(i).replace("System.out", "out").replaceAll("(?m)^import .*", ""))
          .append("}\n");
    }
    compile(Files.writeString(folder.resolve("Samples.java"), code.append("}")));
    List<List<String>> outputs = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, ManualTest.class.getClassLoader())) {
      for (int i = 0; i < programs.size(); i++) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        loader
            .loadClass("Samples")
            .getMethod("run" + i, PrintStream.class)
            .invoke(null, new PrintStream(output, true));
        outputs.add(output.toString().lines().toList());
      }
    }
    return outputs;
  }

  private static void compile(Path source) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = System.getProperty("java.class.path");
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-cp", classPath, source.toString()),
        errors::toString);
  }
}
