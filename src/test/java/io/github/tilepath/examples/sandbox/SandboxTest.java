package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks what the pointer and the keyboard do to the map. */
class SandboxTest {
  private final Visitor visitor = new Visitor(Level.WIDE);
  private final Sandbox sandbox = visitor.sandbox;

  @ParameterizedTest
  @EnumSource(Level.class)
  void anyScribbleCanBeDrawnSharedAndUndone(Level level) {
    Random random = new Random(level.ordinal());
    Visitor visitor = new Visitor(level);
    Drawing first = visitor.sandbox.setup().drawing();
    for (int round = 0; round < (level == Level.LARGE ? 3 : 30); round++) {
      visitor.scribble(random);
      visitor.watch(1);
      visitor.units();
      assertFalse(visitor.sandbox.note().isBlank());
      Visitor friend = new Visitor(Level.NARROW);
      assertEquals("", friend.sandbox.openBookmark(visitor.sandbox.bookmark()));
      assertEquals(visitor.map().shapes, friend.map().shapes);
      assertEquals(visitor.sandbox.settings(), friend.sandbox.settings());
    }
    visitor.choose("neighbors " + first.drawnOn());
    Drawing last = visitor.sandbox.setup().drawing();
    while (visitor.sandbox.canUndo()) {
      visitor.sandbox.undo();
    }
    assertEquals(first, visitor.sandbox.setup().drawing());
    while (visitor.sandbox.canRedo()) {
      visitor.sandbox.redo();
    }
    assertEquals(last, visitor.sandbox.setup().drawing());
  }

  @ParameterizedTest
  @EnumSource(Neighbors.class)
  void cellsAreDrawnInsideThePictureAndPickedWhereTheyAreDrawn(Neighbors neighbors) {
    var board = Level.NARROW.newBoard();
    board.setNeighbors(neighbors);
    for (int i = 0; i < 20 * 22; i++) {
      Cell cell = new Cell(i % 20, i / 20);
      for (Point corner : neighbors.corners()) {
        Point point = board.center(cell).plus(corner.times(0.99));
        assertTrue(point.x() > 0 && point.x() < board.size().x());
        assertTrue(point.y() > 0 && point.y() < board.size().y());
        assertEquals(cell, board.cellAt(point));
      }
    }
  }

  @Test
  void aWallThatBeginsOnAWallIsAWall() {
    visitor.drag(18, 0, 21, 0);
    assertEquals("####.", visitor.row(0).substring(18, 23));
  }

  @Test
  void aClickBesideAMarkerUsesTheToolAndAFingerThereMovesNothing() {
    Point beside = sandbox.board().center(4, 19).minus(new Point(0.45, 0));
    sandbox.press(beside, true);
    sandbox.moveTo(beside);
    sandbox.release();
    assertFalse(sandbox.canUndo());
    visitor.drag(beside, beside);
    assertEquals(Level.WIDE.start(), sandbox.setup().start);
    assertEquals("....#", visitor.row(19).substring(0, 5));
  }

  @Test
  void aStrokeThatLeavesTheMapDoesNotPaintTheBorder() {
    sandbox.clear();
    sandbox.press(new Point(10.5, 1.5), false);
    List.of(new Point(10.5, -3), new Point(14.5, -3), new Point(14.5, 1.5))
        .forEach(sandbox::moveTo);
    sandbox.release();
    assertEquals(".#...#.", visitor.row(0).substring(9, 16));
  }

  @Test
  void aLinkCanBeginOnTheStartAndBeErasedThere() {
    sandbox.clear();
    visitor.choose("tool LINK").drag(3, 19, 33, 2);
    assertEquals(List.of(new Link(Level.WIDE.start(), new Cell(33, 2))), sandbox.board().links);
    assertEquals("2.00", visitor.figure("Cost"));
    visitor.choose("tool ERASE").drag(3, 19, 3, 19);
    assertEquals(List.of(), sandbox.board().links);
    visitor.moveStart(5, 5);
    assertEquals(new Cell(5, 5), sandbox.setup().start);
  }

  @Test
  void aLinkIsErasedByItsRingOnTheLargeMap() {
    visitor.choose("map LARGE", "tool LINK").drag(100, 100, 200, 100);
    visitor.choose("tool ERASE").drag(104, 100, 104, 100);
    assertEquals(1, sandbox.board().links.size());
    visitor.drag(102, 101, 102, 101);
    assertEquals(List.of(), sandbox.board().links);
  }

  @Test
  void undoGoesBackNoFurtherThanTheBookmarkThatWasOpened() {
    visitor.drag(0, 0, 3, 0);
    Visitor friend = new Visitor(Level.NARROW);
    friend.sandbox.openBookmark(sandbox.bookmark());
    assertFalse(friend.sandbox.canUndo());
    friend.drag(0, 1, 3, 1);
    friend.sandbox.undo();
    friend.sandbox.undo();
    assertEquals(sandbox.bookmark(), friend.sandbox.bookmark());
  }

  @Test
  void aFingerLeadsTheChaseAndDrawsNothing() {
    visitor.choose("show CHASE");
    Point held = sandbox.board().center(4, 7);
    sandbox.press(held, true);
    assertTheUnitsGatherAt(held);
    Point slid = sandbox.board().center(14, 13);
    sandbox.moveTo(slid);
    assertTheUnitsGatherAt(slid);
    sandbox.release();
    assertFalse(sandbox.canUndo());
  }

  private void assertTheUnitsGatherAt(Point point) {
    visitor.watch(900);
    assertFalse(visitor.units().isEmpty());
    visitor.units().forEach(unit -> assertTrue(unit.discs().get(0).center().distanceTo(point) < 7));
  }

  @Test
  void aCancelledStrokeLeavesNothing() {
    Drawing before = sandbox.setup().drawing();
    sandbox.press(new Point(1, 1), true);
    sandbox.moveTo(new Point(9, 9));
    sandbox.cancel();
    sandbox.release();
    assertEquals(before, sandbox.setup().drawing());
    assertFalse(sandbox.canUndo());
  }

  @Test
  void undoBringsBackTheDrawingThatAnotherMapReplacedAndKeepsTheSettings() {
    visitor.drag(0, 0, 3, 0);
    visitor.choose("map NARROW", "neighbors FOUR_WAY");
    sandbox.undo();
    assertTrue(visitor.row(0).startsWith("####."));
    assertEquals("WIDE", sandbox.settings().get("map"));
    assertTrue(sandbox.java().contains("FOUR_WAY"));
  }

  @Test
  void theKeyboardDrawsAndPlacesTheMarkers() {
    sandbox.clear();
    Cursor cursor = new Cursor(sandbox);
    for (String key : List.of("ArrowRight", " ", "ArrowRight", "ArrowRight")) {
      cursor.keyDown(key, false);
    }
    cursor.keyUp(" ");
    assertEquals("....###.", visitor.row(19).substring(0, 8));
    assertEquals("6, 19: wall", cursor.describe());
    cursor.keyDown("ArrowRight", true);
    cursor.keyDown("g", false);
    assertEquals("11, 19: grass, the goal", cursor.describe());
    visitor.choose("tool FENCE");
    cursor.keyDown(" ", false);
    cursor.keyDown("ArrowUp", true);
    cursor.keyUp(" ");
    assertEquals(5, sandbox.board().barriers.size());
    assertFalse(cursor.keyDown("Tab", false));
  }
}
