package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.EIGHT_WAY_SQUEEZE;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.field.FlowField;
import io.github.tilepath.motion.BoardGeometry.Point;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A follower that is given a new plan in mid-step. */
class ReplanningTest {
  private enum Plan {
    PATH,
    SMOOTHED,
    FIELD
  }

  private static Cell cell(PathFollower unit) {
    return new Cell(unit.cellX(), unit.cellY());
  }

  private static Cell nextCell(PathFollower unit) {
    return new Cell(unit.nextCellX(), unit.nextCellY());
  }

  /** A unit that plans in every frame, while its goal and the map change. */
  private static final class Game {
    final Random random;
    final BoardGeometry board;

    /** Null if the board has no edges. */
    final EdgeGeometry edges;

    final Plan plan;
    final boolean fromNextCell;
    final int size;
    final Grid ground;
    final PathFollower unit;
    final Pathfinder finder;
    final PathSmoother smoother;
    final FlowField field;
    final PathQuery query = new PathQuery();
    final GridPath path = new GridPath();
    Cell goal;

    Game(Random random) {
      this.random = random;
      size = random.nextInt(5) == 0 ? 2 : 1;
      board = new BoardGeometry(random, 14, 0.2 / size / size, true);
      boolean fenced = random.nextBoolean() && board.grid.width() > 2 && board.grid.height() > 2;
      edges = fenced ? new EdgeGeometry(board) : null;
      board.addLinks(random, random.nextInt(3) == 0 ? 4 : 0);
      plan = Plan.values()[random.nextInt(3)];
      fromNextCell = random.nextBoolean();
      boolean view = size > 1 && (plan == Plan.FIELD || random.nextBoolean());
      ground = view ? board.grid.view(size, size) : board.grid;
      query.unitSize(view ? 1 : size, view ? 1 : size).orClosest();
      unit = new PathFollower(ground, board.movement);
      finder = new AStar(ground, board.movement);
      smoother = new PathSmoother(ground, board.movement);
      field = new FlowField(ground, board.movement);
      goal = Grids.cell(random, ground);
    }

    void plan() {
      Cell from = fromNextCell ? nextCell(unit) : cell(unit);
      if (plan == Plan.FIELD) {
        field.compute(goal.x(), goal.y());
        boolean leads = Double.isFinite(field.cost(from.x(), from.y()));
        unit.moveTo(
            leads ? field.nextX(from.x(), from.y()) : from.x(),
            leads ? field.nextY(from.x(), from.y()) : from.y());
        return;
      }
      finder.findPath(query.from(from.x(), from.y()).to(goal.x(), goal.y()), path);
      if (plan == Plan.SMOOTHED) {
        unit.follow(smoother.smooth(path, query));
      } else {
        unit.follow(path);
      }
    }

    /** The cells under the unit's whole body. */
    List<Cell> covered() {
      List<Cell> cells = new ArrayList<>();
      for (Cell at : board.cellsAt(board.position(unit), true)) {
        for (int i = 0; i < size * size && board.isOnGrid(at); i++) {
          cells.add(board.wrap(new Cell(at.x() + i % size, at.y() + i / size)));
        }
      }
      return cells;
    }

    void edit() {
      Cell at = Grids.cell(random, ground);
      if (edges != null && random.nextInt(3) == 0) {
        edges.build(random, 1, 3, covered());
      } else if (random.nextInt(4) == 0) {
        board.grid.setCost(at.x(), at.y(), 1 + random.nextInt(3));
      } else if (!covered().contains(at)) {
        board.grid.setBlocked(at.x(), at.y(), random.nextInt(3 * size * size) == 0);
      }
    }

    void move(double stride) {
      Point before = board.position(unit);
      Cell left = cell(unit);
      unit.update(stride);
      Point after = board.position(unit);
      assertTrue(board.distance(before, after) <= stride + 1e-9, "it jumped");
      assertTrue(board.cellsAt(after, false).contains(cell(unit)), "its cell is elsewhere");
      assertTrue(board.distance(after, board.centre(nextCell(unit))) < 1.5, "its next cell is far");
      assertFalse(board.isWall(cell(unit)), "its cell is a wall");
      if (plan == Plan.PATH && !cell(unit).equals(left)) {
        List<Cell> cells = new ArrayList<>();
        path.forEach(cells::add);
        assertTrue(cells.contains(cell(unit)), "its cell is not on its path");
      }
      // On hexes, the walls in a large unit's way are those of its positions, and not of its cells.
      if (board.hasBody() && (size == 1 || board.layout == null)) {
        assertTrue(covered().stream().noneMatch(board::isWall), "its body is in a wall");
      }
      if (edges != null) {
        checkEdges(before, after, stride);
      }
      if (unit.isAtLink()) {
        assertEquals(0, after.distance(board.centre(cell(unit))), 1e-9);
        assertFalse(unit.isDone());
        unit.takeLink();
      }
    }

    private void checkEdges(Point before, Point after, double stride) {
      assertFalse(
          board.hasBody() && edges.stopsBody(after, after, size, false), "its body is on a fence");
      // A longer stride may have turned a corner, and one across a seam is no line.
      if (stride <= 0.1 && before.distance(after) > stride - 1e-9 && before.distance(after) < 1) {
        for (List<Cell> pair : edges.crossed(before, after)) {
          assertTrue(
              edges.cost(pair.get(0), pair.get(1)) != EdgeGeometry.CLOSED, "it crossed " + pair);
        }
      }
    }

    @Override
    public String toString() {
      return "%s from next %s, size %d, at %s for %s, %s%n%s"
          .formatted(
              plan,
              fromNextCell,
              size,
              board.position(unit),
              goal,
              path,
              edges == null ? board : edges);
    }
  }

  @Property(tries = 150, seed = "1")
  void aUnitThatPlansInEveryFrameKeepsOutOfWallsAndArrives(@ForAll long seed) {
    Game game = new Game(Grids.seeded(seed));
    Random random = game.random;
    if (game.ground.width() < game.size || game.ground.height() < game.size) {
      return;
    }
    game.board.grid.fillBlocked(0, 0, game.size, game.size, false);
    game.unit.placeAt(0, 0);
    double stride = new double[] {0.1, 0.25, 0.5, Math.sqrt(0.5), 0.37, 1.3}[random.nextInt(6)];
    try {
      for (int frame = 0; frame < 3000; frame++) {
        if (frame < 120) {
          game.edit();
          game.goal = random.nextInt(6) == 0 ? Grids.cell(random, game.ground) : game.goal;
        }
        game.plan();
        if (frame >= 120 && game.unit.isDone()) {
          Cell at = cell(game.unit);
          assertTrue(
              at.equals(game.goal)
                  || !game.finder
                      .findPath(game.query.from(at.x(), at.y()).to(game.goal.x(), game.goal.y()))
                      .found());
          return;
        }
        assertTrue(game.unit.isWalkable(game.query), "a new plan is not walkable");
        game.move(stride);
      }
      fail("it never arrived");
    } catch (AssertionError e) {
      fail(e.getMessage() + ": " + game, e);
    }
  }

  /**
   * With outdated paths, far moves and walls built on the unit, the unit may enter a wall. It must
   * still never jump, and it must come to rest.
   */
  @Property(tries = 150, seed = "2")
  void anyMixOfOrdersMovesTheUnitSteadilyAndEnds(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 12, 0.1, true);
    board.addLinks(random, random.nextInt(4));
    if (random.nextBoolean()) {
      new EdgeGeometry(board).build(random, 6, 3, List.of());
    }
    Pathfinder finder = new AStar(board.grid, board.movement);
    PathSmoother smoother = new PathSmoother(board.grid, board.movement);
    PathFollower unit = new PathFollower(board.grid, board.movement).placeAt(0, 0);
    PathQuery query = new PathQuery().orClosest();
    query
        .unitSize(1 + random.nextInt(5) / 4, 1 + random.nextInt(5) / 4)
        .turnCost(random.nextInt(2));
    query.stepCost(
        random.nextBoolean()
            ? null
            : (x, y, toX, toY, cost) -> toX > x && y % 5 == 2 ? Math.min(cost + 2, 10_000) : cost);
    query.avoiding(random.nextBoolean() ? null : (x, y) -> (x * 7 + y * 3) % 23 == 1);
    for (int frame = 0; frame < 60 || !unit.isDone(); frame++) {
      assertTrue(frame < 5000);
      Cell to = Grids.cell(random, board.grid);
      Cell from =
          List.of(cell(unit), nextCell(unit), Grids.cell(random, board.grid))
              .get(random.nextInt(3));
      query.from(from.x(), from.y()).to(to.x(), to.y());
      Point before = board.position(unit);
      switch (frame < 60 ? random.nextInt(12) : -1) {
        case 0 -> unit.stop();
        case 1 -> unit.moveTo(to.x(), to.y());
        case 2 -> board.grid.setBlocked(from.x(), from.y(), random.nextBoolean());
        case 3 -> unit.follow(finder.findPath(query));
        case 4, 5 -> {
          Waypoints points = smoother.smooth(finder.findPath(query), query);
          PathFollower other = new PathFollower(board.grid, board.movement);
          other.follow(points);
          assertTrue(other.isWalkable(query), () -> points + " " + board);
          unit.follow(points);
        }
        default -> unit.isWalkable(query);
      }
      double stride = random.nextInt(6) / 8.0;
      unit.update(stride);
      double moved = board.distance(before, board.position(unit));
      assertTrue(moved <= stride + 1e-9, "it jumped");
      assertTrue(
          board.cellsAt(board.position(unit), false).contains(cell(unit)),
          () ->
              cell(unit)
                  + " does not hold "
                  + board.position(unit)
                  + ", from "
                  + before
                  + " with "
                  + board);
      if (unit.isAtLink()) {
        unit.takeLink();
      }
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "large", matches = "true")
  void soDoManyMoreGames() {
    for (long seed = 0; seed < 2000; seed++) {
      aUnitThatPlansInEveryFrameKeepsOutOfWallsAndArrives(seed);
      anyMixOfOrdersMovesTheUnitSteadilyAndEnds(seed);
    }
  }

  @Test
  void aUnitLedFromItsNextCellGoesRoundAnExpensiveEdge() {
    Grid grid = new Grid(2, 2);
    grid.setEdge(0, 0, 1, 0, Edge.of(9, 9));
    PathFollower unit = new PathFollower(grid, Movement.hex(HexLayout.ODD_ROWS)).placeAt(0, 0);
    unit.moveTo(0, 1);
    unit.update(0.1);
    unit.moveTo(1, 0);
    unit.update(0.9);
    assertEquals(new Cell(0, 1), cell(unit));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyGoesRoundACornerAndNotAcrossIt(boolean byField) {
    Grid grid = Grid.fromRows(".#", "..");
    PathFollower unit = new PathFollower(grid, FOUR_WAY).placeAt(0, 0);
    FlowField field = new FlowField(grid, FOUR_WAY);
    field.compute(1, 1);
    for (int frame = 0; frame < 20; frame++) {
      int x = unit.cellX();
      int y = unit.cellY();
      if (byField) {
        unit.moveTo(x + field.dx(x, y), y + field.dy(x, y));
      } else {
        unit.follow(new AStar(grid, FOUR_WAY).findPath(x, y, 1, 1));
      }
      unit.update(0.1);
      assertTrue(unit.x() < 0.5 + 1e-9 || unit.y() > 1.5 - 1e-9);
    }
    assertEquals(1.5, unit.x(), 1e-9);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.5, 0.7})
  void plannedFromItsNextCellAUnitEndsItsStep(double walked) {
    Grid grid = new Grid(6, 3);
    Pathfinder finder = new AStar(grid, FOUR_WAY);
    PathFollower unit = new PathFollower(grid, FOUR_WAY);
    unit.follow(finder.findPath(0, 1, 5, 1));
    assertEquals(new Cell(0, 1), nextCell(unit));
    unit.update(walked);
    assertEquals(new Cell(1, 1), nextCell(unit));
    assertEquals(unit.toCellX(unit.x()), unit.cellX());
    grid.setBlocked(4, 1, true);
    unit.follow(finder.findPath(unit.nextCellX(), unit.nextCellY(), 5, 1));
    unit.update(1 - walked);
    assertEquals(1.5, unit.x(), 1e-9);
    assertEquals(1.5, unit.y(), 1e-9);
    unit.update(6);
    assertTrue(unit.isDone());
    assertEquals(new Cell(5, 1), nextCell(unit));
  }

  @Test
  void aUnitThatSlidesAlongAWallIsInACellOfItsPath() {
    Grid grid = Grid.fromRows("...", "..#", "##.");
    Pathfinder finder = new AStar(grid, EIGHT_WAY_SQUEEZE);
    PathFollower unit = new PathFollower(grid, EIGHT_WAY_SQUEEZE);
    unit.follow(finder.findPath(1, 1, 2, 0));
    unit.update(Math.sqrt(0.5));
    unit.follow(finder.findPath(unit.cellX(), unit.cellY(), 2, 2));
    unit.update(0.1);
    assertEquals(new Cell(1, 1), cell(unit));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void smoothingInEveryFrameStillCutsTheStaircase(boolean fromNextCell) {
    Grid grid = new Grid(41, 21);
    Pathfinder finder = new AStar(grid, EIGHT_WAY);
    PathSmoother smoother = new PathSmoother(grid, EIGHT_WAY);
    PathFollower unit = new PathFollower(grid, EIGHT_WAY).placeAt(0, 0);
    int frames = 0;
    do {
      Cell from = fromNextCell ? nextCell(unit) : cell(unit);
      unit.follow(smoother.smooth(finder.findPath(from.x(), from.y(), 40, 17)));
      unit.update(0.1);
      frames++;
    } while (!unit.isDone() && frames < 1000);
    assertTrue(frames * 0.1 < 23 + 17 * Math.sqrt(2), frames + " frames");
  }
}
