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

class DrawPathTest {
  @Test
  void drawsTheBuiltInMapOrAFile(@TempDir Path folder) throws IOException {
    assertTrue(DrawPath.draw().contains("FOUND: "));
    String file =
        Files.writeString(
                folder.resolve("a.map"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
            .toString();
    assertEquals(
        List.of("S#G", "***", "FOUND: 5 cells, cost 4.00"),
        DrawPath.draw(file, "0", "0", "2", "0").lines().toList());
    Asserts.assertBadValue(
        "'x' is not a coordinate", () -> DrawPath.draw(file, "0", "0", "x", "0"));
    Asserts.assertBadValue("arguments:", () -> DrawPath.draw(file));
  }
}
