package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the units are drawn, and what the figures say of them. */
class CrowdSceneTest {
  private static final int LONGEST_CROSSING = 3600;

  private final Visitor visitor = new Visitor(Level.WIDE);

  private static Point place(Picture.Shape unit) {
    return unit.discs().get(0).center();
  }

  private long countEastOfTheDoor(int color) {
    return visitor.units().stream().filter(u -> u.color() == color && place(u).x() > 19).count();
  }

  private static void watchUntilAllArrive(Visitor visitor, Runnable onFrame) {
    for (int frame = 0; !visitor.figure("Arrived").equals(visitor.figure("Units")); frame++) {
      assertTrue(frame < LONGEST_CROSSING, visitor.sandbox.figures()::toString);
      visitor.watch(1);
      onFrame.run();
    }
  }

  /** Discs may brush as they pass, but none may cover the middle of another. */
  private static void assertApart(List<Picture.Shape> units) {
    for (int i = 0; i < units.size(); i++) {
      for (int j = 0; j < i; j++) {
        for (Picture.Disc one : units.get(i).discs()) {
          for (Picture.Disc other : units.get(j).discs()) {
            assertTrue(
                one.center().distanceTo(other.center()) >= Math.min(one.radius(), other.radius()),
                () -> one + " is drawn on " + other);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "WIDE, EIGHT_WAY, 1, false",
    "WIDE, EIGHT_WAY, 2, true",
    "WIDE, FOUR_WAY, 2, false",
    "WIDE, ODD_COLUMNS, 3, false",
    "NARROW, ODD_ROWS, 2, false"
  })
  void theArmiesChangePlacesAndAreNeverDrawnOnEachOther(
      Level level, String neighbors, int size, boolean wrap) {
    Visitor visitor = new Visitor(level);
    visitor.choose("neighbors " + neighbors, "size " + size, "wrap " + wrap, "show CROWD");
    watchUntilAllArrive(visitor, () -> assertApart(visitor.units()));
    var board = visitor.sandbox.board();
    for (Picture.Shape unit : visitor.units()) {
      Cell goal = unit.color() == Painter.BLUE ? level.goal() : level.start();
      assertEquals(unit.color() == Painter.BLUE ? size * size : 1, unit.discs().size());
      assertTrue(wrap || place(unit).distanceTo(board.center(goal)) < 10);
      for (Picture.Disc disc : unit.discs()) {
        assertEquals(0, disc.center().distanceTo(board.center(board.cellAt(disc.center()))), 1e-9);
      }
    }
  }

  @Test
  void aShutDoorBlocksThemUntilItOpens() {
    visitor.choose("show CROWD").watch(60);
    visitor.drag(18, 7, 18, 11);
    visitor.watch(900);
    assertEquals(List.of("0", "48"), List.of(visitor.figure("Arrived"), visitor.figure("Blocked")));
    assertEquals(0, countEastOfTheDoor(Painter.BLUE));
    assertEquals(24, countEastOfTheDoor(Painter.RED));
    List<Picture.Shape> waiting = visitor.units();
    visitor.watch(600);
    assertEquals(waiting, visitor.units());
    visitor.sandbox.undo();
    watchUntilAllArrive(visitor, () -> {});
    assertEquals(24, countEastOfTheDoor(Painter.BLUE));
    assertEquals(0, countEastOfTheDoor(Painter.RED));
  }

  @Test
  void aDoorThatIsShutOnThemLeavesNoneInTheWallAndNoFalseArrival() {
    visitor.choose("show CROWD");
    for (int frame = 0; countEastOfTheDoor(Painter.BLUE) < 8; frame++) {
      assertTrue(frame < LONGEST_CROSSING);
      visitor.watch(1);
    }
    visitor.drag(18, 7, 18, 11);
    visitor.watch(1200);
    visitor.units().forEach(unit -> assertNotEquals(18.5, place(unit).x()));
    long across = countEastOfTheDoor(Painter.BLUE) + 24 - countEastOfTheDoor(Painter.RED);
    assertEquals(String.valueOf(across), visitor.figure("Arrived"));
    assertEquals(String.valueOf(48 - across), visitor.figure("Blocked"));
  }

  @ParameterizedTest
  @CsvSource({"CROWD, 2", "CHASE, 1"})
  void theJavaLeavesTheUnitsWhereThePictureDoes(String show, int size, @TempDir Path folder)
      throws Exception {
    visitor.choose("size " + size, "show " + show);
    String printed = ShownProgram.run(visitor.sandbox.java(), folder);
    if (show.equals("CROWD")) {
      watchUntilAllArrive(visitor, () -> {});
    } else {
      visitor.watch(LONGEST_CROSSING);
    }
    List<String> drawn =
        visitor.units().stream()
            .map(unit -> visitor.sandbox.board().cellAt(place(unit)))
            .map(cell -> "ARRIVED " + cell.x() + " " + cell.y())
            .toList();
    assertEquals(drawn, printed.lines().toList());
  }

  @ParameterizedTest
  @CsvSource({"ERASE, 6", "ROAD, 12", "MUD, 1.5"})
  void theyChaseThePointerAtTheirTrueSpeed(String tool, double cellsASecond) {
    var board = visitor.sandbox.board();
    board.clear();
    visitor.choose("show CHASE", "neighbors FOUR_WAY", "tool " + tool);
    for (int y = 0; y < 24; y++) {
      visitor.drag(0, y, 39, y);
    }
    Point pointer = board.center(34, 19);
    visitor.sandbox.moveTo(pointer);
    visitor.watch(30);
    double[] walked = new double[24];
    for (int frame = 0; frame < CrowdScene.STEPS_PER_SECOND; frame++) {
      List<Picture.Shape> before = visitor.units();
      visitor.watch(1);
      List<Picture.Shape> after = visitor.units();
      for (int i = 0; i < walked.length; i++) {
        Point way = place(after.get(i)).minus(place(before.get(i)));
        walked[i] += Math.abs(way.x()) + Math.abs(way.y());
      }
    }
    assertEquals(cellsASecond, Arrays.stream(walked).max().getAsDouble(), 0.05 * cellsASecond);
    visitor.watch(LONGEST_CROSSING);
    visitor.units().forEach(unit -> assertTrue(place(unit).distanceTo(pointer) < 6));
  }
}
