package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_CUT_CORNERS;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_SQUEEZE;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.Opacity;
import io.github.tilepath.PathQuery;
import io.github.tilepath.motion.BoardGeometry.Point;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Sight, smoothing and following among edges, opaque cells and walls that can be broken. */
class EdgeMotionTest {
  private static Cell start(Waypoints points, int leg) {
    return new Cell(points.x(leg - 1), points.y(leg - 1));
  }

  private static Cell end(Waypoints points, int leg) {
    return new Cell(points.x(leg - 1) + points.dx(leg), points.y(leg - 1) + points.dy(leg));
  }

  /** Cuts a line into pieces that each meet one corner, or run along one side, at most. */
  private static List<Point> pieces(BoardGeometry board, Cell from, Cell to) {
    Point a = board.centre(from);
    Point b = board.centre(to);
    List<Point> centres = new ArrayList<>();
    for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
      for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
        Point centre = board.centre(new Cell(x, y));
        if (a.distance(centre) + centre.distance(b) < a.distance(b) + 1e-11) {
          centres.add(centre);
        }
      }
    }
    centres.sort((one, other) -> Double.compare(a.distance(one), a.distance(other)));
    // A line across hexes may pass two corners between centres, unless it runs along a side.
    for (int i = centres.size() - 1; i > 0 && board.layout != null; i--) {
      if (centres.get(i - 1).distance(centres.get(i)) > 2) {
        centres.add(i, centres.get(i - 1).toward(centres.get(i), 0.4567));
      }
    }
    return centres;
  }

  private static double edgeCost(BoardGeometry board, EdgeGeometry edges, Cell from, Cell to) {
    List<Point> centres = pieces(board, from, to);
    double edgeCost = 0;
    for (int i = 1; i < centres.size(); i++) {
      edgeCost += edges.edgeCost(centres.get(i - 1), centres.get(i));
    }
    return edgeCost;
  }

  @Property(tries = 500, seed = "1")
  void linesAgreeWithGeometry(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 9, 0, true);
    EdgeGeometry edges = new EdgeGeometry(board);
    edges.build(random, 1 + random.nextInt(5), 4, List.of());
    LineOfSight sight = new LineOfSight(board.grid, board.movement);
    Cell a = Grids.cell(random, board.grid);
    Cell b = Grids.cell(random, board.grid);
    boolean centrePasses = false;
    boolean bodyPasses = false;
    for (Cell copy : board.nearestCopies(a, b)) {
      centrePasses |= edgeCost(board, edges, a, copy) != EdgeGeometry.CLOSED;
      bodyPasses |= !edges.stopsBody(board.centre(a), board.centre(copy), 1, true);
    }
    boolean walks = sight.canWalk(a.x(), a.y(), b.x(), b.y());
    Supplier<String> what = () -> a + " to " + b + " with " + edges;
    if (board.layout == null) {
      assertEquals(board.hasBody() ? bodyPasses : centrePasses, walks, what);
    } else {
      assertTrue(!walks || (centrePasses && bodyPasses), what);
      assertEquals(
          board.nearestCopies(a, b).stream().anyMatch(copy -> isRoomy(board, edges, a, copy)),
          walks,
          what);
    }
  }

  /**
   * Whether a body on hexes never overlaps both sides of an edge that is closed in its direction.
   */
  private static boolean isRoomy(BoardGeometry board, EdgeGeometry edges, Cell from, Cell to) {
    Point far = board.centre(from).toward(board.centre(to), 1e4);
    for (Point point : board.samples(from, to, 300)) {
      List<Cell> cells = board.cellsAt(point, true);
      for (Cell one : cells) {
        for (Cell other : cells) {
          if (edges.cost(one, other) == EdgeGeometry.CLOSED
              && far.distance(board.centre(other)) < far.distance(board.centre(one)) + 1e-3) {
            return false;
          }
        }
      }
    }
    return true;
  }

  @Property(tries = 500, seed = "2")
  void sightGoesByOpacityAlone(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 9, 0.1, true);
    EdgeGeometry edges = new EdgeGeometry(board);
    edges.build(random, random.nextInt(4), 4, List.of());
    Grid grid = board.grid;
    for (int i = 0; i < 6; i++) {
      Cell at = Grids.cell(random, grid);
      grid.setOpacity(at.x(), at.y(), random.nextInt(3) == 0 ? Opacity.OPAQUE : Opacity.CLEAR);
    }
    Cell a = Grids.cell(random, grid);
    Cell b = Grids.cell(random, grid);
    LineOfSight sight =
        new LineOfSight(
            random.nextBoolean() ? grid : grid.viewThroughWalls((x, y, cost) -> 5), board.movement);
    boolean sees = sight.canSee(a.x(), a.y(), b.x(), b.y());
    Supplier<String> what = () -> a + " to " + b + " with " + edges;
    assertEquals(sees, sight.canSee(b.x(), b.y(), a.x(), a.y()), what);
    if (board.policy != EIGHT_WAY_SQUEEZE) {
      assertEquals(
          board.nearestCopies(a, b).stream().anyMatch(copy -> isSeen(board, edges, a, copy)),
          sees,
          what);
    }
  }

  /** At each corner, a ray just to one side must be clear. If corners may not be cut, both must. */
  private static boolean isSeen(BoardGeometry board, EdgeGeometry edges, Cell from, Cell to) {
    List<Point> centres = pieces(board, from, to);
    for (int i = 1; i < centres.size(); i++) {
      int clear = 0;
      for (List<List<Cell>> way : edges.crossingsOnEachSide(centres.get(i - 1), centres.get(i))) {
        boolean hidden = false;
        for (List<Cell> pair : way) {
          hidden |=
              edges.hides(pair.get(0), pair.get(1))
                  || (!pair.get(1).equals(to) && isOpaque(board, pair.get(1)));
        }
        clear += hidden ? 0 : 1;
      }
      if (clear < (board.layout != null || board.policy == EIGHT_WAY_CUT_CORNERS ? 1 : 2)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOpaque(BoardGeometry board, Cell cell) {
    if (!board.isOnGrid(cell)) {
      return true;
    }
    Opacity opacity = board.grid.opacity(board.wrap(cell).x(), board.wrap(cell).y());
    return opacity == Opacity.OPAQUE || (opacity == Opacity.IF_BLOCKED && board.isWall(cell));
  }

  @Property(tries = 400, seed = "3")
  void smoothingCrossesNothingClosedAndPaysNoMore(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 20, random.nextInt(3) * 0.02, true);
    EdgeGeometry edges = new EdgeGeometry(board);
    edges.build(random, 1 + random.nextInt(12), 8, List.of());
    int size = random.nextInt(3) == 0 ? 2 : 1;
    boolean view = size > 1 && random.nextBoolean();
    Grid ground = view ? board.grid.view(size, size) : board.grid;
    Cell a = Grids.cell(random, ground);
    Cell b = Grids.cell(random, ground);
    PathQuery query = new PathQuery().from(a.x(), a.y()).to(b.x(), b.y()).orClosest();
    GridPath path =
        new AStar(ground, board.movement)
            .findPath(query.unitSize(view ? 1 : size, view ? 1 : size));
    Waypoints points = new PathSmoother(ground, board.movement).smooth(path, query);
    LineOfSight sight = new LineOfSight(ground, board.movement);
    Supplier<String> what = () -> path + " as " + points + ", size " + size + " with " + edges;
    boolean startsAstride = edges.stopsBody(board.centre(a), board.centre(a), size, false);
    double cost = 0;
    for (int i = 1; i < points.size(); i++) {
      Cell from = start(points, i);
      Cell to = end(points, i);
      assertTrue(sight.canWalk(from.x(), from.y(), points.x(i), points.y(i), query), what);
      cost += board.centre(from).distance(board.centre(to)) + edgeCost(board, edges, from, to);
      for (int part = 0; part < size * size && board.layout == null; part++) {
        Cell partFrom = new Cell(from.x() + part % size, from.y() + part / size);
        Cell partTo = new Cell(to.x() + part % size, to.y() + part / size);
        assertTrue(edgeCost(board, edges, partFrom, partTo) != EdgeGeometry.CLOSED, what);
      }
      if (board.hasBody() && !(startsAstride && i == 1)) {
        assertFalse(edges.stopsBody(board.centre(from), board.centre(to), size, true), what);
      }
    }
    assertTrue(points.size() == 0 || cost <= path.cost() + 1e-6, what);
    for (Waypoints each : List.of(points, new Waypoints().setToTurningPoints(path))) {
      PathFollower unit = new PathFollower(ground, board.movement);
      unit.follow(each);
      for (; !unit.isDone(); unit.update(0.7)) {
        assertTrue(unit.isWalkable(query), what);
      }
    }
  }

  @Property(tries = 150, seed = "4")
  void everyBendIsBesideAnEdge(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 70, 0, false);
    EdgeGeometry edges = new EdgeGeometry(board);
    edges.build(random, random.nextInt(14), 25, List.of());
    Cell a = Grids.cell(random, board.grid);
    Cell b = Grids.cell(random, board.grid);
    GridPath path = new AStar(board.grid, board.movement).findPath(a.x(), a.y(), b.x(), b.y());
    Waypoints points = new PathSmoother(board.grid, board.movement).smooth(path);
    for (int i = 2; i < points.size(); i++) {
      Point bend = board.centre(start(points, i));
      assertTrue(
          edges.near(bend, bend, 1).stream()
              .anyMatch(
                  pair ->
                      edges.cost(pair.get(0), pair.get(1)) != 0
                          && pair.stream()
                              .allMatch(cell -> board.centre(cell).distance(bend) < 1.5)),
          () -> points + " with " + edges);
    }
  }

  @Property(tries = 150, seed = "5")
  void aFollowerNoticesJustTheFencesAheadOfIt(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 14, 0, true);
    EdgeGeometry edges = new EdgeGeometry(board);
    Cell a = Grids.cell(random, board.grid);
    Cell b = board.nearestCopies(a, Grids.cell(random, board.grid)).get(0);
    Waypoints line = new Waypoints().add(a.x(), a.y());
    line.add(board.wrap(b).x(), board.wrap(b).y(), b.x() - a.x(), b.y() - a.y(), false);
    Point from = board.centre(a);
    Point to = board.centre(b);
    double share = random.nextDouble();
    Point at = from.toward(to, share);
    for (List<Cell> pair : edges.crossed(from, to)) {
      PathFollower unit = new PathFollower(board.grid, board.movement);
      unit.follow(line);
      unit.update(share * from.distance(to));
      edges.set(pair.get(0), pair.get(1), 9, EdgeGeometry.CLOSED, true);
      assertTrue(unit.isWalkable(), () -> "down a ledge, " + line + " with " + edges);
      edges.set(pair.get(0), pair.get(1), EdgeGeometry.CLOSED, 0, false);
      boolean ahead = edges.crossed(at, to).contains(pair);
      boolean farBehind = board.centre(pair.get(1)).distance(at) > 1.6 && !ahead;
      assertTrue(
          ahead ? !unit.isWalkable() : unit.isWalkable() || !farBehind,
          () -> pair + " at " + at + ", " + line + " with " + edges);
      edges.set(pair.get(0), pair.get(1), 0, 0, false);
    }
  }

  @Test
  void aDoorThatShutsInFrontOfAUnitTurnsItBack() {
    Grid grid = new Grid(3, 2);
    AStar finder = new AStar(grid, EIGHT_WAY);
    PathFollower unit = new PathFollower(grid, EIGHT_WAY);
    unit.follow(finder.findPath(0, 0, 2, 0));
    unit.update(0.4);
    assertEquals(1, unit.nextCellX());
    grid.setEdge(0, 0, 1, 0, Edge.WALL);
    assertFalse(unit.isWalkable());
    assertEquals(0, unit.nextCellX());
    unit.follow(finder.findPath(unit.nextCellX(), unit.nextCellY(), 2, 0));
    for (; !unit.isDone(); unit.update(0.05)) {
      assertTrue(unit.isWalkable() && (unit.x() < 1 || unit.x() > 2 || unit.y() > 1));
    }
    assertEquals(2.5, unit.x());
  }

  @Test
  void aLineKeepsToTheBridgeUnlessTheFordIsCheaper() {
    Grid grid = new Grid(12, 7);
    PathSmoother smoother = new PathSmoother(grid, EIGHT_WAY);
    for (int y = 0; y < 6; y++) {
      grid.setEdge(5, y, 6, y, Edge.of(9, 0.1));
    }
    AStar finder = new AStar(grid, EIGHT_WAY);
    GridPath there = finder.findPath(0, 0, 11, 2);
    assertEquals("[(0, 0), (5, 6), (11, 2)]", smoother.smooth(there).toString());
    assertEquals("[(11, 2), (0, 0)]", smoother.smooth(finder.findPath(11, 2, 0, 0)).toString());
    Waypoints points = new Waypoints();
    PathFollower unit = new PathFollower(grid, EIGHT_WAY);
    assertNoGarbage(
        () -> {
          unit.follow(smoother.smooth(there, points));
          unit.update(1.3);
          unit.isWalkable();
        });
  }

  @Property(tries = 200, seed = "6")
  void smoothingBreaksJustTheWallsThatThePathDoes(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 16, 0.1 + random.nextDouble() * 0.3, true);
    double price = random.nextBoolean() ? 1 : 4;
    Grid view = board.grid.viewThroughWalls((x, y, cost) -> price);
    Cell a = Grids.cell(random, view);
    Cell b = Grids.cell(random, view);
    GridPath path = new AStar(view, board.movement).findPath(a.x(), a.y(), b.x(), b.y());
    Waypoints points = new PathSmoother(view, board.movement).smooth(path);
    Supplier<String> what = () -> path + " as " + points + " with " + board;
    List<Cell> broken = new ArrayList<>();
    path.forEach(broken::add);
    broken.remove(0);
    broken.removeIf(cell -> !board.isWall(cell));
    List<Cell> entered = new ArrayList<>();
    for (int i = 1; i < points.size(); i++) {
      Cell from = start(points, i);
      Cell to = end(points, i);
      for (Point point : board.samples(from, to, 97)) {
        List<Cell> cells = board.cellsAt(point, board.hasBody());
        assertTrue(
            cells.stream()
                .noneMatch(cell -> board.isWall(cell) && !cell.equals(from) && !cell.equals(to)),
            what);
      }
      if (board.isWall(to)) {
        entered.add(board.wrap(to));
      }
    }
    assertEquals(broken, entered, what);
    for (Waypoints each : List.of(points, new Waypoints().setToTurningPoints(path))) {
      PathFollower unit = new PathFollower(view, board.movement);
      unit.follow(each);
      assertTrue(unit.isWalkable(), what);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "large", matches = "true")
  void allThisHoldsOnManyMoreBoards() {
    for (long seed = 0; seed < 4000; seed++) {
      linesAgreeWithGeometry(seed);
      sightGoesByOpacityAlone(seed);
      smoothingCrossesNothingClosedAndPaysNoMore(seed);
      everyBendIsBesideAnEdge(seed);
      aFollowerNoticesJustTheFencesAheadOfIt(seed);
      smoothingBreaksJustTheWallsThatThePathDoes(seed);
    }
  }

  @Test
  void noLineSlipsBetweenWallsThatCanBeBroken() {
    Grid view = Grid.fromRows(".#..", "#...").viewThroughWalls((x, y, cost) -> 9);
    for (NeighborPolicy policy : List.of(EIGHT_WAY, EIGHT_WAY_CUT_CORNERS)) {
      LineOfSight sight = new LineOfSight(view, policy);
      assertTrue(sight.canWalk(0, 0, 3, 0));
      assertFalse(
          sight.canWalk(0, 0, 1, 1) || sight.canWalk(0, 0, 3, 1) || sight.canSee(0, 0, 3, 0));
    }
  }
}
