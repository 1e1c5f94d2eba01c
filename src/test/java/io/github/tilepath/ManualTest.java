package io.github.tilepath;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the Java samples of the manual. A page's samples are one program, so each may
 * use what earlier ones declare. A {@code text} block straight after a sample is what it must
 * print.
 */
class ManualTest {
  private static final Pattern SAMPLE =
      Pattern.compile("```java\\n(.*?)```(?:\\s*```text\\n(.*?)```)?", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")), docs.filter(page -> page.toString().endsWith(".md")))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void samplesPrintWhatThePageSaysAndLinksLeadSomewhere(Path page, @TempDir Path folder)
      throws Exception {
    String text = Files.readString(page);
    LINK.matcher(text)
        .results()
        .forEach(
            link -> assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1)));
    StringBuilder program =
        new StringBuilder("import java.util.*; import java.util.concurrent.*; import java.io.*;\n");
    for (String name : List.of("", "crowd.", "fast.", "field.", "io.", "motion.")) {
      program.append("import io.github.tilepath.").append(name).append("*;\n");
    }
    program.append(
        "public class Page { public static void run(PrintStream out) throws Exception {\n");
    StringBuilder expected = new StringBuilder();
    SAMPLE
        .matcher(text)
        .results()
        .forEach(
            sample -> {
              program.append(
                  sample.group(1).replace("System.out", "out").replaceAll("(?m)^import .*", ""));
              expected.append(Objects.requireNonNullElse(sample.group(2), ""));
            });
    Path source = Files.writeString(folder.resolve("Page.java"), program.append("}}"));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                output,
                output,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString()),
        output::toString);
    output.reset();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("Page")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(output, true));
    }
    assertEquals(expected.toString().lines().toList(), output.toString().lines().toList());
  }
}
