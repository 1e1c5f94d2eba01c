package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks how fences and thin walls are drawn and erased. */
class BarrierTest {
  private final Visitor visitor = new Visitor(Level.WIDE);
  private final Sandbox sandbox = visitor.sandbox;

  @ParameterizedTest
  @EnumSource(Neighbors.class)
  void aFenceAcrossTheMapHasNoGapUntilOneIsErased(Neighbors neighbors) {
    sandbox.clear();
    visitor.choose("neighbors " + neighbors, "tool FENCE");
    visitor.drag(new Point(8.3, -1), new Point(25.5, 30));
    assertEquals("UNREACHABLE", visitor.figure("Status"));
    assertFalse(sandbox.board().grid.toString().contains("#"));
    visitor.choose("tool ERASE").drag(3, 10, 30, 10);
    assertEquals("FOUND", visitor.figure("Status"));
  }

  @Test
  void aShakyLineDownTheMiddleOfTheCellsGivesAStraightWall() {
    sandbox.clear();
    visitor.choose("tool THIN_WALL");
    sandbox.press(new Point(10.45, 2), false);
    for (int i = 1; i <= 80; i++) {
      sandbox.moveTo(new Point(10.5 + (i % 2 == 0 ? 0.1 : -0.1), 2 + i / 10.0));
    }
    sandbox.release();
    assertEquals(8, sandbox.board().barriers.size());
  }

  @Test
  void aClickPutsAFenceOnTheNearestSide() {
    visitor.choose("tool FENCE").drag(new Point(10.9, 1.6), new Point(10.9, 1.6));
    assertTrue(sandbox.java().contains("grid.setEdge(10, 1, 11, 1, Edge.FENCE);"));
  }

  /** Returns the thin walls in the picture, each as its two ends. */
  private List<List<Point>> drawnWalls() {
    return visitor.map().shapes(Painter.INK, false).stream()
        .map(bar -> bar.lines().get(0))
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"EIGHT_WAY", "ODD_ROWS", "ODD_COLUMNS"})
  void aDragGivesOneUnbranchedLineThatReachesThePointer(Neighbors neighbors) {
    visitor.choose("neighbors " + neighbors, "tool THIN_WALL");
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      sandbox.clear();
      Point from = new Point(random.nextDouble(6, 28), 1.5);
      Point to =
          new Point(i % 2 == 0 ? from.x() : random.nextDouble(6, 28), random.nextDouble(15, 19));
      visitor.drag(from, to);
      List<Point> corners = drawnWalls().stream().flatMap(List::stream).toList();
      List<Point> ends = new ArrayList<>(corners);
      ends.removeIf(
          end -> corners.stream().filter(other -> other.distanceTo(end) < 0.1).count() > 1);
      assertEquals(2, ends.size(), from + " to " + to);
      assertTrue(from.nearestOf(ends).distanceTo(from) < 0.75);
      assertTrue(to.nearestOf(ends).distanceTo(to) < 0.9, from + " to " + to);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"EIGHT_WAY", "ODD_ROWS", "ODD_COLUMNS"})
  void aDragFromBorderToBorderLeavesNoGap(Neighbors neighbors) {
    visitor.choose("neighbors " + neighbors, "tool THIN_WALL");
    Point size = sandbox.board().size();
    for (int i = 0; i < 40; i++) {
      double offset = 7 + i * 0.13;
      for (Point[] ends :
          new Point[][] {
            {new Point(offset, 0.05), new Point(offset, size.y() - 0.05)},
            {new Point(0.05, offset), new Point(size.x() - 0.05, offset)}
          }) {
        sandbox.clear();
        visitor.drag(ends[i % 2], ends[1 - i % 2]);
        Pathfinder finder = new AStar(sandbox.board().grid, sandbox.board().movement());
        assertFalse(finder.isConnected(3, 19, 34, 2), ends[0] + " to " + ends[1]);
      }
    }
  }

  /** Drags from each point to the next without letting go. */
  private void dragThrough(Point first, Point... rest) {
    sandbox.press(first, false);
    List.of(rest).forEach(sandbox::moveTo);
    sandbox.release();
  }

  private void assertClosedOnEveryShape() {
    for (String neighbors : List.of("ODD_ROWS", "ODD_COLUMNS", "EIGHT_WAY")) {
      assertEquals("UNREACHABLE", visitor.choose("neighbors " + neighbors).figure("Status"));
      Visitor friend = new Visitor(Level.WIDE);
      friend.sandbox.openBookmark(sandbox.bookmark());
      assertEquals("UNREACHABLE", friend.figure("Status"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"EIGHT_WAY", "ODD_ROWS", "ODD_COLUMNS"})
  void aClosedPenStaysClosedOnEveryShape(Neighbors drawnOn) {
    sandbox.clear();
    visitor.choose("neighbors " + drawnOn, "tool THIN_WALL").moveGoal(15, 10);
    Point first = new Point(10, 6);
    dragThrough(
        first, new Point(20, 6), new Point(23, 15), new Point(10, 14), first, new Point(12, 6));
    String bookmark = sandbox.bookmark();
    assertClosedOnEveryShape();

    visitor.choose("neighbors ODD_ROWS", "tool ERASE").drag(15, 4, 15, 8);
    assertEquals("FOUND", visitor.figure("Status"));
    sandbox.undo();
    assertEquals("UNREACHABLE", visitor.figure("Status"));
    visitor.choose("neighbors " + drawnOn, "tool THIN_WALL");
    assertEquals(bookmark, sandbox.bookmark());
  }

  @Test
  void aPenThatEndsAtASolidWallStaysClosedToo() {
    sandbox.clear();
    visitor.moveGoal(15, 10);
    visitor.drag(10, 7, 10, 13);
    visitor.choose("tool FENCE");
    dragThrough(new Point(11, 7), new Point(20, 7), new Point(20, 14), new Point(11, 14));
    assertClosedOnEveryShape();
  }

  @Test
  void aGateStaysOpenAndTheStockMapsGainNoBarriers() {
    for (Level level : List.of(Level.WIDE, Level.NARROW)) {
      visitor.choose("neighbors EIGHT_WAY", "map " + level);
      int barriers = sandbox.board().barriers.size();
      for (Neighbors neighbors : Neighbors.values()) {
        assertEquals("FOUND", visitor.choose("neighbors " + neighbors).figure("Status"));
        assertEquals(barriers, sandbox.board().barriers.size());
      }
    }
  }

  @Test
  void aThinWallStandsOnTheSeamWhileTheMapWraps() {
    sandbox.clear();
    visitor.moveGoal(37, 19);
    visitor.choose("tool THIN_WALL").drag(new Point(0, 0), new Point(0, 24));
    assertEquals("6.00", visitor.choose("wrap true").figure("Cost"));

    visitor.drag(new Point(0.1, -2), new Point(0.1, 26));
    assertEquals("34.00", visitor.figure("Cost"));
    assertEquals(2 * 24, drawnWalls().size());
    visitor.choose("wrap false");
    assertEquals(List.of(), drawnWalls());
    sandbox.openBookmark(sandbox.bookmark());
    assertEquals("34.00", visitor.choose("wrap true").figure("Cost"));

    visitor.choose("tool ERASE").drag(39, 19, 39, 19);
    assertEquals("6.00", visitor.figure("Cost"));
  }
}
