package io.github.tilepath.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markdown, printed and saved line by line, so that a failure loses nothing before it. */
final class Report {
  private final Path file;
  private final StringBuilder text = new StringBuilder();

  Report(Path file) throws IOException {
    this.file = file;
    Files.createDirectories(file.getParent());
  }

  void table(String title, List<String> columns) {
    line("\n### " + title + "\n");
    line("| " + String.join(" | ", columns) + " |");
    line("|---|" + "--:|".repeat(columns.size() - 1));
  }

  void row(String name, Object... values) {
    line(
        "| "
            + name
            + " | "
            + Stream.of(values)
                .map(value -> value instanceof Double number ? number(number) : value.toString())
                .collect(Collectors.joining(" | "))
            + " |");
  }

  static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
  }

  /** About three significant digits. */
  static String number(double value) {
    return String.format(
        Locale.ROOT, value >= 100 || value == 0 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
  }

  void line(String line) {
    System.out.println(line);
    text.append(line).append('\n');
    try {
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
