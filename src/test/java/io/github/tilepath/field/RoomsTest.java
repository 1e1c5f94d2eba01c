package io.github.tilepath.field;

import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.Edge;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import io.github.tilepath.testing.Problem;
import io.github.tilepath.testing.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoomsTest {
  @Property(tries = 150, seed = "1")
  void matchesAFloodFillThroughEdits(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    World world =
        random.nextInt(10) == 0
            ? World.on(random, Grids.random(random, 70, 66)).addFences(random)
            : random.nextBoolean() ? World.fenced(random) : World.random(random);
    Rooms rooms = new Rooms(world.grid, world.movement());
    for (int round = 0; round < 4; round++) {
      check(world, rooms);
      world.edit(random);
    }
  }

  private static void check(World world, Rooms rooms) {
    Grid grid = world.grid;
    Rooms fresh = new Rooms(grid.copy(), world.movement());
    Set<Cell> seen = new HashSet<>();
    Set<Integer> ids = new HashSet<>();
    for (Cell at : Grids.cells(grid)) {
      int id = rooms.idAt(at.x(), at.y());
      assertEquals(fresh.idAt(at.x(), at.y()), id, world::toString);
      if (grid.isBlocked(at.x(), at.y())) {
        assertEquals(List.of(-1, 0, false), reading(rooms, at));
      } else if (seen.add(at)) {
        List<Cell> room = flood(world, at, seen);
        boolean atBorder = room.stream().anyMatch(cell -> isAtBorder(grid, cell));
        assertTrue(id >= 0 && id < rooms.count() && ids.add(id), world::toString);
        for (Cell cell : room) {
          assertEquals(List.of(id, room.size(), atBorder), reading(rooms, cell), world::toString);
        }
      }
    }
    assertEquals(ids.size(), rooms.count());
  }

  private static List<Object> reading(Rooms rooms, Cell at) {
    return List.of(
        rooms.idAt(at.x(), at.y()),
        rooms.sizeAt(at.x(), at.y()),
        rooms.touchesBorder(at.x(), at.y()));
  }

  private static boolean isAtBorder(Grid grid, Cell cell) {
    return (!grid.wrapsX() && (cell.x() == 0 || cell.x() == grid.width() - 1))
        || (!grid.wrapsY() && (cell.y() == 0 || cell.y() == grid.height() - 1));
  }

  private static List<Cell> flood(World world, Cell first, Set<Cell> seen) {
    Problem rules = new Problem(world, first, first);
    List<Cell> room = new ArrayList<>(List.of(first));
    for (int i = 0; i < room.size(); i++) {
      Cell at = room.get(i);
      for (Board.Step step : world.board.steps(at.x(), at.y())) {
        Cell to = rules.wrapped(at.x() + step.dx(), at.y() + step.dy());
        if (!seen.contains(to)
            && Double.isFinite(rules.step(at.x(), at.y(), step))
            && Double.isFinite(rules.step(to.x(), to.y(), back(world.board, to, step)))) {
          seen.add(to);
          room.add(to);
        }
      }
    }
    return room;
  }

  private static Board.Step back(Board board, Cell from, Board.Step step) {
    return board.steps(from.x(), from.y()).stream()
        .filter(other -> other.dx() == -step.dx() && other.dy() == -step.dy())
        .findAny()
        .orElseThrow();
  }

  @Test
  void theLastThinWallEnclosesARoomAndALedgeOrALinkDoesNotOpenIt() {
    Grid grid = new Grid(3, 3);
    Rooms rooms = new Rooms(grid, FOUR_WAY);
    grid.setEdge(1, 1, 0, 1, Edge.WALL);
    grid.setEdge(1, 1, 2, 1, Edge.FENCE);
    grid.setEdge(1, 1, 1, 0, Edge.WALL);
    assertTrue(rooms.touchesBorder(1, 1));
    grid.setEdge(1, 1, 1, 2, Edge.LEDGE);
    grid.link(0, 0, 1, 1, 1);
    assertFalse(rooms.touchesBorder(1, 1));
    assertEquals(List.of(2, 1, 8), List.of(rooms.count(), rooms.sizeAt(1, 1), rooms.sizeAt(0, 0)));
  }

  @Test
  void catchingUpAllocatesNothing() {
    Grid grid = Grids.town(new Random(1), 200, 150);
    Rooms rooms = new Rooms(grid, FOUR_WAY);
    assertNoGarbage(
        () -> {
          for (int i = 0; i < 2; i++) {
            grid.setBlocked(70, 70, i == 0);
            rooms.count();
          }
        });
  }

  @Test
  void badInputIsRefused() {
    Grid grid = new Grid(4, 3);
    Movement hexes = Movement.hex(HexLayout.ODD_ROWS);
    Rooms rooms = new Rooms(grid, hexes);
    assertOutside("cell (4, 0)", () -> rooms.sizeAt(4, 0));
    assertBadValue("grid", () -> new Rooms(null, FOUR_WAY));
    grid.setWrap(false, true);
    assertBadValue("height", rooms::count);
    assertBadValue("height", () -> new Rooms(grid, hexes));
  }
}
