package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_SQUEEZE;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.motion.BoardGeometry.Point;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sight, smoothing and following on hexes, across seams and through links. */
class BoardMotionTest {
  private static final Movement HEXES = Movement.hex(HexLayout.ODD_ROWS);

  private static boolean isClear(BoardGeometry board, Cell from, Cell to, boolean body) {
    for (Point point : board.samples(from, to, 700)) {
      List<Cell> cells = board.cellsAt(point, body);
      boolean blocked =
          body
              ? cells.stream().anyMatch(cell -> board.isWall(cell) && !cell.equals(from))
              : cells.stream()
                  .allMatch(
                      cell ->
                          (board.isWall(cell) || !board.isOnGrid(cell))
                              && !cell.equals(from)
                              && !cell.equals(to));
      if (blocked) {
        return false;
      }
    }
    return true;
  }

  @Property(tries = 1200, seed = "1")
  void linesAgreeWithGeometry(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 9, 0.15, true);
    LineOfSight sight = new LineOfSight(board.grid, board.movement);
    Cell a = Grids.cell(random, board.grid);
    Cell b = Grids.cell(random, board.grid);
    String what = a + " to " + b + " with " + board;
    List<Cell> copies = board.nearestCopies(a, b);
    boolean sees = sight.canSee(a.x(), a.y(), b.x(), b.y());
    boolean walks = sight.canWalk(a.x(), a.y(), b.x(), b.y());
    boolean centreClears = copies.stream().anyMatch(copy -> isClear(board, a, copy, false));
    assertEquals(sees, sight.canSee(b.x(), b.y(), a.x(), a.y()), what);
    assertTrue(sees || !walks, what);
    if (board.layout != null || board.policy == EIGHT_WAY_SQUEEZE) {
      assertEquals(centreClears, sees, what);
    } else {
      assertTrue(centreClears || !sees, what);
    }
    if (board.hasBody()) {
      assertEquals(copies.stream().anyMatch(copy -> isClear(board, a, copy, true)), walks, what);
    }
  }

  private static List<Cell> linkEnds(Waypoints points) {
    List<Cell> ends = new ArrayList<>();
    for (int i = 1; i < points.size(); i++) {
      if (points.isLink(i)) {
        ends.add(new Cell(points.x(i - 1), points.y(i - 1)));
        ends.add(new Cell(points.x(i), points.y(i)));
      }
    }
    return ends;
  }

  private static double length(BoardGeometry board, Waypoints points) {
    double length = 0;
    for (int i = 1; i < points.size(); i++) {
      Cell from = new Cell(points.x(i - 1), points.y(i - 1));
      Cell to = new Cell(from.x() + points.dx(i), from.y() + points.dy(i));
      assertEquals(points.isLink(i) ? from : new Cell(points.x(i), points.y(i)), board.wrap(to));
      length += board.centre(from).distance(board.centre(to));
    }
    return length;
  }

  /** Checks that a follower takes the links in order, and as long as the lines are. */
  private static void assertFollows(BoardGeometry board, Waypoints points) {
    PathFollower unit = new PathFollower(board.grid, board.movement);
    unit.follow(points);
    List<Cell> ends = new ArrayList<>();
    int frames = 0;
    while (!unit.isDone()) {
      assertTrue(unit.isWalkable());
      if (unit.isAtLink()) {
        ends.add(new Cell(unit.cellX(), unit.cellY()));
        unit.takeLink();
        ends.add(new Cell(unit.cellX(), unit.cellY()));
      } else {
        unit.update(0.2);
        frames++;
      }
    }
    assertEquals(linkEnds(points), ends);
    assertEquals(length(board, points), frames * 0.2, 0.2 * (1 + ends.size() / 2.0));
    int last = points.size() - 1;
    assertEquals(unit.toWorldX(points.x(last), points.y(last)), unit.x());
    assertEquals(unit.toWorldY(points.x(last), points.y(last)), unit.y());
  }

  @Property(tries = 1500, seed = "2")
  void waypointsKeepEveryLinkAndCanBeWalked(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 24, random.nextInt(4) * 0.06, true);
    board.addLinks(random, random.nextInt(6));
    Cell a = Grids.cell(random, board.grid);
    Cell b = Grids.cell(random, board.grid);
    GridPath path = new AStar(board.grid, board.movement).findPath(a.x(), a.y(), b.x(), b.y());
    if (!path.found()) {
      return;
    }
    Waypoints turns = new Waypoints().setToTurningPoints(path);
    Waypoints smooth = new PathSmoother(board.grid, board.movement).smooth(path);
    List<Cell> ends = new ArrayList<>();
    double walked = 0;
    for (int i = 1; i < path.size(); i++) {
      if (path.isLink(i)) {
        ends.addAll(
            List.of(new Cell(path.x(i - 1), path.y(i - 1)), new Cell(path.x(i), path.y(i))));
      } else {
        walked += path.costAt(i) - path.costAt(i - 1);
      }
    }
    assertEquals(ends, linkEnds(turns));
    assertEquals(ends, linkEnds(smooth));
    assertEquals(walked, length(board, turns), 1e-6);
    assertTrue(length(board, smooth) <= walked + 1e-6);
    LineOfSight sight = new LineOfSight(board.grid, board.movement);
    for (int i = 1; i < smooth.size(); i++) {
      assertTrue(
          smooth.isLink(i)
              || sight.canWalk(smooth.x(i - 1), smooth.y(i - 1), smooth.x(i), smooth.y(i)),
          () -> smooth + " " + board);
    }
    assertFollows(board, turns);
    assertFollows(board, smooth);
  }

  @Property(tries = 800, seed = "3")
  void everyBendIsBesideAWallOrAChangeOfCost(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 90, random.nextInt(3) * 0.004, false);
    Grid grid = board.grid;
    for (int i = random.nextInt(12); i > 0; i--) {
      Cell at = Grids.cell(random, grid);
      int width = Math.min(1 + random.nextInt(12), grid.width() - at.x());
      int height = Math.min(1 + random.nextInt(12), grid.height() - at.y());
      if (random.nextBoolean()) {
        grid.fillBlocked(at.x(), at.y(), width, height, true);
      } else {
        grid.fillCost(at.x(), at.y(), width, height, 0.5 + random.nextInt(4));
      }
    }
    Cell a = Grids.cell(random, grid);
    Cell b = Grids.cell(random, grid);
    GridPath path = new AStar(grid, board.movement).findPath(a.x(), a.y(), b.x(), b.y());
    Waypoints smooth = new PathSmoother(grid, board.movement).smooth(path);
    for (int i = 1; i < smooth.size() - 1; i++) {
      boolean beside = false;
      for (int near = 0; near < 9; near++) {
        int x = smooth.x(i) + near % 3 - 1;
        int y = smooth.y(i) + near / 3 - 1;
        beside |=
            grid.contains(x, y)
                && (grid.isBlocked(x, y) || grid.cost(x, y) != grid.cost(smooth.x(i), smooth.y(i)));
      }
      assertTrue(beside, () -> smooth + " " + board);
    }
  }

  @ParameterizedTest
  @CsvSource({"ODD_ROWS,64,35", "EVEN_ROWS,48,35", "ODD_COLUMNS,39,56", "EVEN_COLUMNS,39,42"})
  void hexCentresLieWhereTiledDrawsThem(HexLayout layout, double x, double y) {
    PathFollower unit =
        new PathFollower(new Grid(3, 3), Movement.hex(layout)).tileSize(32, 28, 14).placeAt(1, 1);
    assertEquals(x, unit.x());
    assertEquals(y, unit.y());
  }

  @Test
  void aFollowerPassesToTheOppositeEdgeAndNoticesWhenTheSeamIsParted() {
    Grid grid = new Grid(10, 3);
    grid.setWrap(true, false);
    GridPath path = new AStar(grid, EIGHT_WAY).findPath(8, 0, 2, 2);
    Waypoints line = new PathSmoother(grid, EIGHT_WAY).smooth(path);
    assertEquals("[(8, 0), (2, 2)]", line.toString());
    assertEquals(List.of(4, 2), List.of(line.dx(1), line.dy(1)));
    PathFollower unit = new PathFollower(grid, EIGHT_WAY);
    unit.follow(line);
    unit.update(Math.hypot(2, 1));
    assertEquals(0.5, unit.x(), 1e-9);
    assertEquals(9, unit.toCellX(-0.5));
    assertEquals(-1, unit.toCellY(-0.5));
    unit.placeAt(8, 0).follow(line);
    grid.setWrap(false, false);
    assertFalse(unit.isWalkable());
    unit.update(9);
    assertEquals(2.5, unit.x());
    assertBadValue("another size", () -> new PathFollower(new Grid(11, 3), EIGHT_WAY).follow(path));
  }

  @Test
  void aFollowerWaitsAtALinkThatASmootherDoesNotSkip() {
    Grid grid = new Grid(9, 1);
    grid.link(2, 0, 6, 0, 1);
    GridPath path = new AStar(grid, FOUR_WAY).findPath(0, 0, 8, 0);
    PathSmoother smoother = new PathSmoother(grid, FOUR_WAY);
    Waypoints points = smoother.smooth(path);
    assertEquals("[(0, 0), (2, 0), (6, 0), (8, 0)]", points.toString());
    PathFollower unit = new PathFollower(grid, FOUR_WAY);
    unit.follow(points);
    assertRefused(IllegalStateException.class, "not waiting at a link", unit::takeLink);
    unit.update(100);
    assertEquals(2.5, unit.x());
    assertEquals(2, unit.nextCellX());
    assertTrue(unit.isAtLink() && unit.isWalkable() && !unit.isDone());
    grid.setBlocked(6, 0, true);
    assertFalse(unit.isWalkable());
    grid.setBlocked(6, 0, false);
    grid.unlink(2, 0, 6, 0);
    assertFalse(unit.isWalkable());
    assertNoGarbage(
        () -> {
          unit.placeAt(0, 0).follow(smoother.smooth(path, points));
          unit.update(100);
          unit.takeLink();
          unit.update(0.3);
          unit.moveTo(8, 0);
          unit.update(100);
        });
    assertEquals(8.5, unit.x());
  }

  @Test
  void aLargeUnitsViewSeesThroughAGapThatItCannotWalk() {
    Grid view = Grid.fromRows("..#...", "......", "..#...").view(2, 2);
    LineOfSight sight = new LineOfSight(view, EIGHT_WAY);
    assertTrue(sight.canSee(0, 1, 4, 1));
    assertFalse(sight.canSee(0, 0, 4, 0));
    assertFalse(sight.canWalk(0, 1, 4, 1));
  }

  @Test
  void aLineAlongARaggedEdgeKeepsToTheGridAcrossASeam() {
    Grid column = new Grid(1, 6);
    column.setWrap(false, true);
    LineOfSight sight = new LineOfSight(column, HEXES);
    assertTrue(sight.canWalk(0, 0, 0, 4) && sight.canWalk(0, 1, 0, 5));
  }

  @Test
  void refusesWhatDoesNotFitTheBoard() {
    Grid grid = new Grid(4, 3);
    PathFollower onHexes = new PathFollower(grid, HEXES);
    PathFollower onSquares = new PathFollower(grid, EIGHT_WAY);
    LineOfSight sight = new LineOfSight(grid, HEXES);
    GridPath path = new AStar(grid, HEXES).findPath(0, 0, 3, 2);
    assertBadValue("found for hexes in ODD_ROWS", () -> onSquares.follow(path));
    assertBadValue("found for hexes", () -> new PathSmoother(grid, EIGHT_WAY).smooth(path));
    assertBadValue("hexSide is 9", () -> onHexes.tileSize(10, 8, 9));
    assertRefused(IllegalStateException.class, "for hexes", () -> onSquares.tileSize(8, 8, 4));
    assertRefused(IllegalStateException.class, "both coordinates", () -> onHexes.toCellX(1));
    assertBadValue("worldX is NaN", () -> onSquares.toCellX(Double.NaN));
    assertBadValue("worldY is NaN", () -> onSquares.toCellY(Double.NaN));
    assertBadValue("worldY is Infinity", () -> onHexes.toCellX(0, Double.POSITIVE_INFINITY));
    grid.setWrap(false, true);
    assertBadValue("must be even", () -> sight.canSee(0, 0, 1, 1));
    assertBadValue("must be even", () -> onHexes.follow(path));
    assertBadValue("must be even", () -> new PathSmoother(grid, HEXES));
  }
}
