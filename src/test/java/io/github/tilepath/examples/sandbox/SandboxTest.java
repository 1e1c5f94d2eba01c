package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SandboxTest {
  private static final class CheckingPen implements Pen {
    @Override
    public void moveTo(double x, double y) {
      assertTrue(Math.abs(x) < 100 && Math.abs(y) < 100, "a point is far off the picture");
    }

    @Override
    public void lineTo(double x, double y) {
      moveTo(x, y);
    }

    @Override
    public void circle(double x, double y, double radius) {
      moveTo(x, y);
    }

    @Override
    public void closeShape() {}

    @Override
    public void fill(int color) {}

    @Override
    public void stroke(int color, double width) {}
  }

  private static String pick(Random random, Object... values) {
    return values[random.nextInt(values.length)].toString();
  }

  private static void changeASetting(Sandbox sandbox, Random random) {
    switch (random.nextInt(6)) {
      case 0 -> sandbox.set("solver", pick(random, (Object[]) Solver.values()));
      case 1 -> sandbox.set("policy", pick(random, (Object[]) NeighborPolicy.values()));
      case 2 -> sandbox.set("tiling", pick(random, (Object[]) Tiling.values()));
      case 3 -> sandbox.set("wrap", pick(random, true, false));
      case 4 -> sandbox.set("size", pick(random, 1, 2, 3));
      default -> sandbox.set("show", pick(random, "PATH", "FIELD", "CROWD"));
    }
  }

  /** A large unit does not fit there. */
  private static void dragTheStartIntoTheCorner(Sandbox sandbox) {
    Point start = sandbox.board().center(Level.WIDE.find('S'));
    sandbox.press(start.x(), start.y());
    sandbox.dragTo(99, 99);
    sandbox.release();
    sandbox.set("wrap", "false");
    sandbox.set("size", "3");
    sandbox.set("show", "CROWD");
  }

  @Test
  void theJavaThatItShowsGivesTheCostThatItShows(@TempDir Path folder) throws Exception {
    Random random = new Random(1);
    Sandbox sandbox = new Sandbox(Level.WIDE);
    List<Map<String, String>> shown = new ArrayList<>();
    StringBuilder program = new StringBuilder();
    Stream.of("", "crowd.", "fast.", "field.")
        .forEach(name -> program.append("import io.github.tilepath." + name + "*;\n"));
    program.append("public class Shown {\n");
    for (int i = 0; i < 64; i++) {
      changeASetting(sandbox, random);
      sandbox.set("solver", Solver.values()[i % Solver.values().length].name());
      if (i == 40) {
        dragTheStartIntoTheCorner(sandbox);
      }
      shown.add(sandbox.figures());
      String result = shown.get(i).containsKey("Cost") ? "path" : "crowd";
      program.append(
          "public static Object run%d(Grid grid) {\n%s\nreturn %s; }\n"
              .formatted(i, sandbox.java(), result));
    }
    Path source = Files.writeString(folder.resolve("Shown.java"), program.append("}"));
    String[] options = {"-proc:none", "-cp", System.getProperty("java.class.path"), source + ""};
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, options));
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int i = 0; i < shown.size(); i++) {
        Board unlinked = Level.WIDE.newBoard();
        unlinked.unlink(Level.WIDE.find('a'));
        Object result =
            loader.loadClass("Shown").getMethod("run" + i, Grid.class).invoke(null, unlinked.grid);
        if (result instanceof GridPath path) {
          assertEquals(shown.get(i).get("Cost"), SearchScene.twoDecimals(path.cost()), "run" + i);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void anyScribbleUnderAnySettingsCanBeDrawn(Level level) {
    Random random = new Random(level.ordinal());
    Sandbox sandbox = new Sandbox(level);
    for (int round = 0; round < 60; round++) {
      changeASetting(sandbox, random);
      sandbox.set("tool", pick(random, "WALL", "MUD", "ROAD", "LINK", "GRASS", "GRASS"));
      sandbox.press(random.nextDouble(-1, 41), random.nextDouble(-1, 25));
      sandbox.dragTo(random.nextDouble(-9, 50), random.nextDouble(-9, 30));
      sandbox.update(0.1);
      sandbox.release();
      sandbox.update(0.1);
      sandbox.paint(new CheckingPen());
    }
  }

  @ParameterizedTest
  @EnumSource(Tiling.class)
  void cellsAreDrawnInsideThePictureAndPickedWhereTheyAreDrawn(Tiling tiling) {
    Board board = new Board("....", "....", "....", "....");
    board.setRules(tiling, NeighborPolicy.EIGHT_WAY);
    for (int i = 0; i < 16; i++) {
      Cell cell = new Cell(i % 4, i / 4);
      for (Point corner : tiling.corners()) {
        double x = board.center(cell).x() + 0.99 * corner.x();
        double y = board.center(cell).y() + 0.99 * corner.y();
        assertTrue(x > 0 && x < board.size().x() && y > 0 && y < board.size().y());
        assertEquals(cell, board.cellAt(x, y));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"WIDE, SQUARES, 2", "NARROW, HEX_COLUMNS, 3", "NARROW, HEX_ROWS, 1"})
  void theArmiesChangePlaces(Level level, String tiling, String size) {
    Sandbox sandbox = new Sandbox(level);
    sandbox.set("tiling", tiling);
    sandbox.set("size", size);
    sandbox.set("show", "CROWD");
    int beats = 0;
    do {
      sandbox.update(Walker.BEAT_SECONDS);
      assertTrue(++beats < 400, sandbox.figures()::toString);
    } while (!sandbox.figures().get("Arrived").equals(sandbox.figures().get("Units")));
  }
}
