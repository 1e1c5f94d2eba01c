package io.github.tilepath.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.testing.Asserts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawPathTest {
  @TempDir Path folder;

  private String file(String text) throws IOException {
    return Files.writeString(folder.resolve("a.map"), text).toString();
  }

  @Test
  void drawsTheBuiltInMap() throws IOException {
    assertTrue(DrawPath.draw().contains("FOUND: "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
        ".#.\n...",
        "\uFEFF\r\n.#. \r\n...\r\n\r\n"
      })
  void drawsAFileInEitherFormatWithALegend(String text) throws IOException {
    assertEquals(
        List.of(
            "S#G",
            "***",
            "S start   G goal   * path   # wall   . costs 1   2 to 9 cost that much",
            "FOUND: 5 cells, cost 4.00"),
        DrawPath.draw(file(text), "0", "0", "2", "0").lines().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"})
  void blamesAWideEncodingAndNotTheRows(String encoding) throws IOException {
    String file =
        Files.write(folder.resolve("wide.txt"), ".#.\r\n...".getBytes(encoding)).toString();
    Asserts.assertBadValue("is not UTF-8 text", () -> DrawPath.draw(file, "0", "0", "2", "0"));
  }

  @Test
  void saysWhenAnEndIsAWall() throws IOException {
    String file = file("..#..\n..3..\n");
    assertTrue(DrawPath.draw(file, "2", "0", "4", "0").contains("The start (2, 0) is a wall."));
    assertTrue(
        DrawPath.draw(file, "0", "0", "2", "0")
            .endsWith("UNREACHABLE: there is no path\nThe goal (2, 0) is a wall."));
  }

  @Test
  void namesWhatIsWrongWithItsInput() throws IOException {
    String file = file(".?.");
    Asserts.assertBadValue("cell (1, 0) is '?'", () -> DrawPath.draw(file, "0", "0", "2", "0"));
    file("\n");
    Asserts.assertBadValue("is empty", () -> DrawPath.draw(file, "0", "0", "2", "0"));
    file("...");
    Asserts.assertBadValue(
        "'x' is not a coordinate", () -> DrawPath.draw(file, "0", "0", "x", "0"));
    Asserts.assertBadValue("arguments:", () -> DrawPath.draw(file));
    Asserts.assertBadValue("there is no file", () -> DrawPath.draw(file + "x", "0", "0", "2", "0"));
  }
}
