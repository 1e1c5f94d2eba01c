package io.github.tilepath.examples.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks what the Path and Field scenes show, and the Java that they generate. */
class SearchSceneTest {
  private final Visitor visitor = new Visitor(Level.WIDE);
  private final Sandbox sandbox = visitor.sandbox;

  @TempDir private Path folder;

  private void assertTheJavaAgrees(Visitor visitor) throws Exception {
    Map<String, String> shown = visitor.sandbox.figures();
    String cost = shown.getOrDefault("Cost", shown.get("Cost to closest"));
    assertEquals(
        shown.get("Status") + " " + cost.replace("none", "Infinity"),
        ShownProgram.run(visitor.sandbox.java(), folder));
  }

  @Test
  void theJavaAsItIsShownGivesTheCostThatIsShown() throws Exception {
    Random random = new Random(1);
    List<String> solvers = Settings.CHOICES.get("solver");
    for (int round = 0; round < 2 * solvers.size(); round++) {
      visitor.scribble(random);
      visitor.choose("solver " + solvers.get(round / 2));
      assertTheJavaAgrees(visitor.choose(round % 4 == 0 ? "show FIELD" : "show PATH"));
    }
  }

  @Test
  void theFullestMapStillCompilesAndFitsInABookmark() throws Exception {
    visitor.choose("map LARGE", "tool FENCE");
    String noise = "abc".repeat(320 * 192 / 3) + 320 * 192 * Side.PER_CELL + "k";
    Level level = Level.LARGE;
    sandbox
        .setup()
        .restore(
            new Drawing(level, level.start(), level.goal(), List.of(), noise, Neighbors.EIGHT_WAY));
    for (int y = 130; y < 140; y++) {
      visitor.drag(new Point(20, y), new Point(319, y));
    }
    for (int x = 130; x < 300; x++) {
      sandbox.board().link(new Link(new Cell(x, 150), new Cell(x + 9, 160)));
    }
    sandbox.finishEdit();
    assertTrue(sandbox.note().endsWith("at most 100 links, and 2000 fences and thin walls."));
    assertTheJavaAgrees(visitor);
    assertEquals("", sandbox.openBookmark(sandbox.bookmark()));
  }

  @Test
  void aGoalOnAWallSaysWhatTheLineAndTheCostAre() {
    visitor.moveGoal(18, 3);
    assertEquals("UNREACHABLE", visitor.figure("Status"));
    assertEquals(
        "The goal is on a wall. The red line leads to the closest cell that can be reached, and"
            + (" costs " + visitor.figure("Cost to closest") + "."),
        sandbox.note());
  }

  @Test
  void aMoreExpensivePathSaysByHowMuch() {
    double cheapest = Double.parseDouble(visitor.figure("Cost"));
    assertTrue(sandbox.note().startsWith("This is the cheapest path."));
    double cost = Double.parseDouble(visitor.choose("solver WEIGHTED").figure("Cost"));
    String[] note =
        sandbox
            .note()
            .replace("This path is ", "")
            .split("% more expensive than the cheapest path, which costs ");
    assertEquals(100 * (cost / cheapest - 1), Double.parseDouble(note[0]), 0.1);
    assertTrue(note[1].startsWith(Figures.twoDecimals(cheapest)));
  }

  private List<Cell> goalsFootprint() {
    return visitor.cellsUnder(visitor.map().shapes(Painter.RED, false).get(0));
  }

  @Test
  void aBigUnitAtAnEdgeIsDrawnWhereItIs() {
    sandbox.clear();
    visitor.choose("size 2").moveGoal(39, 10);
    assertEquals(List.of(new Cell(39, 10), new Cell(39, 11)), goalsFootprint());
    assertTrue(
        sandbox.note().startsWith("A unit of 2 by 2 does not fit on the goal: it hangs over"));
    visitor.choose("wrap true");
    assertEquals(
        List.of(new Cell(39, 10), new Cell(0, 10), new Cell(39, 11), new Cell(0, 11)),
        goalsFootprint());
    assertEquals("FOUND", visitor.figure("Status"));
  }

  @Test
  void aBigUnitIsNotShadedAcrossAClosedEdge() {
    visitor.choose("size 3").moveStart(39, 23);
    Picture.Shape shaded = visitor.map().shapes(Painter.withAlpha(Painter.BLUE, 0x48), true).get(0);
    assertEquals(List.of(new Cell(39, 23)), visitor.cellsUnder(shaded));
    assertTrue(sandbox.note().contains("does not fit on the start"), sandbox.note());
  }

  @Test
  void aShotPassesAFenceButNotAThinWall() {
    sandbox.clear();
    visitor.moveGoal(15, 19);
    visitor.choose("shoot true", "tool FENCE").drag(new Point(12, 0), new Point(12, 24));
    assertEquals("6.00", visitor.figure("Cost"));
    visitor.choose("tool THIN_WALL").drag(new Point(12, 0), new Point(12, 24));
    assertTrue(sandbox.note().startsWith("No path leads to a clear shot."));
  }

  @Test
  void aStraightPathCostsTheSameAndKeepsToTheLine() {
    sandbox.clear();
    String cost = visitor.figure("Cost");
    assertFalse(sandbox.note().contains("zigzags"));
    assertEquals(cost, visitor.choose("straight true").figure("Cost"));
    assertTrue(sandbox.note().contains("zigzags to stay near a straight line"));
    Point start = sandbox.board().center(Level.WIDE.start());
    Point normal = sandbox.board().center(Level.WIDE.goal()).minus(start).turned();
    for (List<Point> line : visitor.map().shapes(Painter.BLUE, false).get(0).lines()) {
      Point offset = line.get(0).minus(start);
      assertTrue(Math.abs(offset.x() * normal.x() + offset.y() * normal.y()) <= normal.length());
    }
  }

  private int exploredCells(String solver) {
    Picture map = visitor.choose("solver " + solver).map();
    return map.shapes(Painter.EXPLORED, true).get(0).discs().size();
  }

  @Test
  void theFigureCountsTheCellsThatAreMarkedAsExplored() {
    for (String solver : List.of("A_STAR", "JUMP_POINTS", "WEIGHTED", "DIJKSTRA")) {
      assertEquals(String.valueOf(exploredCells(solver)), visitor.figure("Cells explored"));
    }
    assertTrue(exploredCells("DIJKSTRA") > exploredCells("A_STAR"));
  }

  @Test
  void aUnitThatDoesNotFitOnTheStartIsSaidToStepOut() {
    sandbox.clear();
    visitor.drag(4, 20, 4, 20);
    visitor.choose("size 2");
    assertTrue(sandbox.note().contains("The unit steps out first. This is the cheapest path."));
    // A field has no step for a position where the unit does not fit.
    assertEquals("UNREACHABLE", visitor.choose("show FIELD").figure("Status"));
    assertTrue(sandbox.note().contains("is in the way. One search"), sandbox.note());
    visitor.choose("show PATH").drag(10, 0, 10, 23);
    assertTrue(sandbox.note().contains("wide enough leads to the goal"), sandbox.note());
  }

  @Test
  void theJavaHasTheBarriersOnTheSeam() throws Exception {
    sandbox.clear();
    visitor.choose("wrap true", "tool FENCE").drag(new Point(0, 0), new Point(0, 24));
    visitor.drag(new Point(0, 24), new Point(40, 24));
    assertTheJavaAgrees(visitor);
    assertTheJavaAgrees(visitor.choose("neighbors ODD_ROWS"));
    assertTheJavaAgrees(visitor.choose("wrap false"));
  }

  @Test
  void solversMarkWhatTheyExplored() {
    sandbox.clear();
    assertTrue(exploredCells("JUMP_POINTS") > 0);
    assertTrue(exploredCells("DIJKSTRA") > 2 * exploredCells("A_STAR"));
    visitor.choose("map LARGE", "solver HIERARCHICAL");
    assertTrue(visitor.map().shapes(Painter.EXPLORED, false).size() > 10);
    assertTrue(sandbox.note().contains("framed cluster"));
  }
}
