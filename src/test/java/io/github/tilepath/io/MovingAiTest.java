package io.github.tilepath.io;

import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Grid;
import io.github.tilepath.testing.Asserts;
import io.github.tilepath.testing.Grids;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingAiTest {
  @Test
  void theEndpointsOfAWarehouseMapAreOpen() throws IOException {
    assertEquals(
        "...#", MovingAi.readMap(new StringReader("height 1\nwidth 4\nmap\n.ES@")).toString());
  }

  private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
  private static final String SCENARIOS =
      "version 1\n3\tmaps/my old.map\t4\t2\t0\t1\t3\t0\t2.41\n0 a 4 2 1 1 1 1 0\n0 a 4 2 0 1 1 1 0\n";

  private static Stream<String> asPeopleSaveIt(String text) {
    return Stream.of(
        text,
        text.strip(),
        text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        "\uFEFF" + text,
        "\n" + text.replace("\n", " \n\n"),
        text.replace(" ", "\t "),
        text.toUpperCase(Locale.ROOT),
        text.toLowerCase(Locale.ROOT));
  }

  @Test
  void readsMaps(@TempDir Path folder) throws IOException {
    for (String text : asPeopleSaveIt(MAP).toList()) {
      assertEquals(
          "...#\n###.",
          MovingAi.readMap(Files.writeString(folder.resolve("a.map"), text).toFile()).toString());
    }
    assertEquals(
        "..",
        MovingAi.readMap(new StringReader("type octile\nwidth 2\nheight 1\nmap\n..")).toString());
  }

  @Test
  void readsScenarios(@TempDir Path folder) throws IOException {
    for (String text : asPeopleSaveIt(SCENARIOS.replace("version 1", "version 1.0")).toList()) {
      List<Scenario> rows =
          MovingAi.readScenarios(Files.writeString(folder.resolve("a.scen"), text).toFile());
      Scenario row = rows.get(0);
      assertEquals("maps/my old.map", row.mapName().toLowerCase(Locale.ROOT));
      assertEquals(
          List.of(3, 4, 2, 0, 1, 3, 0),
          List.of(
              row.bucket(),
              row.mapWidth(),
              row.mapHeight(),
              row.startX(),
              row.startY(),
              row.goalX(),
              row.goalY()));
      assertEquals(
          "A (1, 1) TO (1, 1), LENGTH 0.0", rows.get(1).toString().toUpperCase(Locale.ROOT));
      assertEquals(List.of(1, 1), List.of(rows.get(1).startX(), rows.get(1).goalY()));
      assertEquals(
          List.of(2.41, 0.0, Double.POSITIVE_INFINITY),
          rows.stream().map(Scenario::length).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "height 1/width 2/map/.@",
        "width 2/height 1/map/.@",
        "height 1/type octile/width 2/map/.@",
        "height 1/width 2/type octile/map/.@"
      })
  void theTypeMayStandAnywhereInTheHeaderOrBeLeftOut(String map) throws IOException {
    for (String text : asPeopleSaveIt(map.replace('/', '\n')).toList()) {
      assertEquals(".#", MovingAi.readMap(new StringReader(text)).toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3 a.map 7 1 300 0 2.5,               a.map,      0,   0",
    "3 my old.map 7 1 300 0 2.5,          my old.map, 0,   0",
    "3 12 7 1 300 0 2.5,                  12,         0,   0",
    "version 0/3 level 2 7 1 300 0 2.5,   level 2,    0,   0",
    "version 0.0/3 a.map 7 1 300 0 2.5,   a.map,      0,   0",
    "3 a.map 400 2 7 1 300 0 2.5,         a.map,      400, 2",
    "3 level 2 400 2 7 1 300 0 2.5,       level 2,    400, 2"
  })
  void readsRowsWithNoVersionOrNoSize(String file, String name, int width, int height)
      throws IOException {
    for (String text : asPeopleSaveIt(file.replace('/', '\n')).toList()) {
      List<Scenario> rows = MovingAi.readScenarios(new StringReader(text));
      assertEquals(
          "[" + name + " (7, 1) to (300, 0), length 2.5]",
          rows.toString().toLowerCase(Locale.ROOT));
      Scenario row = rows.get(0);
      assertEquals(
          List.of(3, width, height), List.of(row.bucket(), row.mapWidth(), row.mapHeight()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      ""                                        | line 1: the file ends where 'type octile' or 'height' and a number should be
      type hex                                  | line 1: expected 'type octile' but found 'type hex'
      height 1/type hex                         | line 2: expected 'type octile' but found 'type hex'
      type octile/type octile                   | line 2: expected 'height' and a number
      height 1/map/..                           | line 2: expected 'width' and a number but found 'map'
      type octile/height x                      | line 2: the height is 'x' but must be a whole number from 1 to 65535
      type octile/height 2/height 2             | line 3: expected 'width' and a number
      type octile/height 2/width 0              | line 3: the width is '0'
      type octile/height 99999999999999999999   | line 2: the height is '99999999999999999999'
      type octile/height 60000/width 60000/map  | line 3: 60000 by 60000 is more than the 268435456 cells
      type octile/height 16384/width 16384/map/.| line 5: the row has 1 cells but the width is 16384
      type octile/height 1/width 2/..           | line 4: expected 'map'
      type octile/height 2/width 2/map//..      | line 7: the file ends where row 2 of 2 should be
      type octile/height 1/width 2/map/../..    | line 6: there are more rows than the height, 1
      type octile/height 1/width 2/map/.é       | line 5: cell (1, 0) is '\\u00e9'
      """)
  void namesTheLineAndCauseInAMap(String text, String message) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      assertRefused(
          MapFormatException.class,
          message,
          () -> MovingAi.readMap(new StringReader(text.replace("/", lineEnd))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      version 2                         | line 1: expected 'version 1'
      ""                                | line 1: the file ends where 'version 1' or a row should be
      0,a,0,0,1,1,1                     | line 1: without 'version 1', a row has 7 fields
      0 a 2 0 0 1 1 1                   | line 1: the row has 8 fields where 7 are expected
      0 a 0 0 1 1 1/0 a 4 2 0 0 1 1 1   | line 2: the row has 9 fields where 7 are expected
      0 a 4 2 0 0 1 1 1/0 a 0 0 1 1 1   | line 2: a row has 9 fields
      0 a 0 0 65535 1 1                 | goal x is '65535' but must be a whole number from 0 to 65534
      version 1/0 4 2 0 0 1 1 1         | line 2: a row has 9 fields
      version 1//0 a 4 2 4 0 1 1 1      | line 3: start x is '4' but must be a whole number from 0 to 3
      version 1/0 a 4 2 0 2 1 1 1       | start y is '2'
      version 1/0 a 4 2 0 0 4 1 1       | goal x is '4'
      version 1/0 a 4 2 0 0 1 2 1       | goal y is '2'
      version 1/0 a 4 2 0 0 1 1 1,5     | the length is '1,5'
      version 1/0 a 4 2 0 0 1 1 1e999   | the length is '1e999'
      version 1/0 a 4 2 0 0 1 1 2 7     | line 2
      """)
  void namesTheLineAndCauseInScenarios(String text, String message) {
    assertRefused(
        MapFormatException.class,
        message,
        () -> MovingAi.readScenarios(new StringReader(text.replace('/', '\n'))));
  }

  @Test
  void aNulIsNeitherALineEndNorTheEnd() {
    assertRefused(
        MapFormatException.class,
        "line 7: there are more rows",
        () -> MovingAi.readMap(new StringReader(MAP + "\0x")));
  }

  @Test
  void refusesAnEndlessLine() {
    Reader endless =
        new Reader() {
          @Override
          public int read(char[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, '.');
            return length;
          }

          @Override
          public void close() {}
        };
    assertRefused(
        MapFormatException.class, "line 1: the line is longer", () -> MovingAi.readMap(endless));
  }

  @Property(tries = 20_000, seed = "1")
  void damagedFilesGiveAResultOrAClearError(@ForAll long seed) throws IOException {
    Random random = Grids.seeded(seed);
    boolean map = random.nextBoolean();
    StringBuilder text = new StringBuilder(map ? MAP : SCENARIOS);
    if (random.nextBoolean()) {
      text.delete(0, text.indexOf("\n") + 1);
    }
    String[] junk = {
      "\n",
      "\r",
      " ",
      "\t",
      "-",
      ".",
      "0",
      "65535",
      "99999999999",
      "e",
      "\0",
      "٣",
      "map\n",
      "NaN",
      "@".repeat(99)
    };
    for (int i = 1 + random.nextInt(4); i > 0; i--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(
          at,
          at + random.nextInt(3),
          random.nextBoolean()
              ? junk[random.nextInt(junk.length)]
              : random.nextBoolean() ? "" : "" + (char) random.nextInt(300));
    }
    try {
      if (map) {
        Grid grid = MovingAi.readMap(new StringReader(text.toString()));
        assertTrue(grid.width() * grid.height() < text.length());
      } else {
        for (Scenario row : MovingAi.readScenarios(new StringReader(text.toString()))) {
          assertTrue(
              row.length() >= 0
                  && (row.mapWidth() == 0
                      || (row.goalX() < row.mapWidth() && row.startY() < row.mapHeight())));
        }
      }
    } catch (MapFormatException e) {
      assertTrue(e.getMessage().matches("line " + e.line() + ": [ -~]{10,400}"), e.getMessage());
      assertTrue(e.line() >= 1 && e.line() <= text.toString().lines().count() + 2);
    }
  }

  @Test
  void aFileInUtf16IsBlamedOnItsEncoding() {
    for (Charset wide : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)) {
      String map = new String("height 1\nwidth 1\nmap\n.".getBytes(wide), StandardCharsets.UTF_8);
      String rows = new String("version 1\n".getBytes(wide), StandardCharsets.UTF_8);
      Asserts.assertRefused(
          MapFormatException.class,
          "line 1: the file is not UTF-8",
          () -> MovingAi.readMap(new StringReader(map)));
      Asserts.assertRefused(
          MapFormatException.class,
          "line 1: the file is not UTF-8",
          () -> MovingAi.readScenarios(new StringReader(rows)));
    }
  }
}
