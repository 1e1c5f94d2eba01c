package io.github.tilepath.examples.sandbox;

import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  /** Returns the number of frames that it took. */
  private static int watchUntilAllArrive(Visitor visitor, Runnable onFrame) {
    int frames = 0;
    for (; !visitor.figure("Arrived").equals(visitor.figure("Units")); frames++) {
      assertTrue(frames < LONGEST_CROSSING, visitor.sandbox.figures()::toString);
      visitor.watch(1);
      onFrame.run();
    }
    return frames;
  }

  /** Discs may touch as they pass, but they must not overlap. */
  private static void assertApart(List<Picture.Shape> units) {
    for (int i = 0; i < units.size(); i++) {
      for (int j = 0; j < i; j++) {
        for (Picture.Disc one : units.get(i).discs()) {
          for (Picture.Disc other : units.get(j).discs()) {
            assertTrue(
                one.center().distanceTo(other.center()) > one.radius() + other.radius() - 1e-9,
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
  void discsDoNotOverlapAndSeldomShrinkToPassEachOther() {
    visitor.choose("show CROWD");
    double fullRadius = visitor.units().get(0).discs().get(0).radius();
    DoubleSummaryStatistics radii = new DoubleSummaryStatistics();
    watchUntilAllArrive(
        visitor,
        () -> {
          List<Picture.Shape> units = visitor.units();
          assertApart(units);
          units.forEach(unit -> radii.accept(unit.discs().get(0).radius()));
        });
    assertTrue(radii.getAverage() > 0.98 * fullRadius, radii::toString);
    visitor.units().forEach(unit -> assertEquals(fullRadius, unit.discs().get(0).radius()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"CROWD", "CHASE"})
  void anArmyThatHadNoRoomAppearsWhenTheStartIsMoved(String show) {
    visitor.moveStart(39, 23);
    visitor.choose("size 3", "show " + show).watch(60);
    assertEquals(0, countBlue());
    assertTrue(visitor.sandbox.note().contains("does not fit on the start"));
    visitor.moveStart(3, 19);
    assertEquals(2, countBlue());
    assertFalse(visitor.sandbox.note().contains("does not fit"));
    visitor.sandbox.leave();
    visitor.watch(LONGEST_CROSSING / 4);
    assertEquals(2, countEastOfTheDoor(Painter.BLUE));
  }

  private long countBlue() {
    return visitor.units().stream().filter(unit -> unit.color() == Painter.BLUE).count();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void allArriveOnTheSmallMapWheneverItsDoorIsShut(int size) {
    for (int shutAt = 0; shutAt <= 360; shutAt += 15) {
      Visitor small = new Visitor(Level.NARROW).choose("size " + size, "show CROWD");
      small.watch(shutAt);
      small.drag(6, 10, 8, 10);
      assertEquals("#".repeat(20), small.row(10));
      small.watch(900 - shutAt);
      small.sandbox.undo();
      assertDoesNotThrow(() -> watchUntilAllArrive(small, () -> {}), "shut in frame " + shutAt);
    }
  }

  private static int framesToCross(Level level, int size) {
    return watchUntilAllArrive(new Visitor(level).choose("size " + size, "show CROWD"), () -> {});
  }

  @Test
  void largeUnitsCrossTheSmallMapAboutAsFastAsTheMediumOne() {
    assertAtMost(2 * framesToCross(Level.WIDE, 3), framesToCross(Level.NARROW, 3), "frames");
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
        Point move = place(after.get(i)).minus(place(before.get(i)));
        walked[i] += Math.abs(move.x()) + Math.abs(move.y());
      }
    }
    // Smoothing shifts the drawn units a little, which adds to the distance that they seem to walk.
    assertEquals(cellsASecond, Arrays.stream(walked).max().getAsDouble(), 0.1 * cellsASecond);
    visitor.watch(LONGEST_CROSSING);
    visitor.units().forEach(unit -> assertTrue(place(unit).distanceTo(pointer) < 6));
  }
}
