package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.PathQuery;
import io.github.tilepath.Pathfinder;
import io.github.tilepath.testing.Grids;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A follower that is put back from plain numbers. */
class SavedFollowerTest {
  /** Copies the waypoints through their public numbers, as a saved game would. */
  private static Waypoints reloaded(PathFollower unit, int size) {
    Waypoints saved = unit.remaining(new Waypoints());
    Waypoints loaded = new Waypoints().unitSize(size, size);
    for (int i = 0; i < saved.size(); i++) {
      loaded.add(saved.x(i), saved.y(i), saved.dx(i), saved.dy(i), saved.isLink(i));
    }
    return loaded;
  }

  private static List<Object> state(PathFollower unit) {
    return List.of(
        new Cell(unit.cellX(), unit.cellY()),
        new Cell(unit.nextCellX(), unit.nextCellY()),
        unit.isDone(),
        unit.isAtLink(),
        unit.isWalkable());
  }

  @Test
  void aUnitInMidStepGoesOnAsItWouldHave() {
    Grid grid = Grid.fromRows("....");
    PathFollower unit = new PathFollower(grid, EIGHT_WAY);
    unit.follow(new AStar(grid, EIGHT_WAY).findPath(0, 0, 3, 0));
    unit.update(1.4);
    assertEquals("[(0, 0), (3, 0)]", unit.remaining(new Waypoints()).toString());
    assertEquals(2.5, unit.targetX());
    PathFollower loaded = new PathFollower(grid, EIGHT_WAY);
    Waypoints cells = new Waypoints().add(0, 0).add(3, 0);
    loaded.resume(cells, 1.9, 0.5, 2.5, 0.5);
    assertEquals(1.9, loaded.x(), 1e-12);
    loaded.update(1.5);
    assertEquals(3.4, loaded.x(), 1e-12);
    assertNoGarbage(() -> unit.remaining(cells).clear().add(0, 0));
  }

  /** One unit is saved and loaded in every frame, and its twin never, under the same orders. */
  @Property(tries = 120, seed = "1")
  void savingChangesNothing(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    BoardGeometry board = new BoardGeometry(random, 14, 0.1, true);
    board.addLinks(random, random.nextInt(4));
    if (random.nextBoolean()) {
      new EdgeGeometry(board).build(random, 6, 3, List.of());
    }
    TileLayout tiles =
        board.layout != null
            ? TileLayout.hex(board.layout, 30, 34, 11)
            : random.nextBoolean() ? TileLayout.square(32, 24) : TileLayout.isometric(64, 32);
    tiles = (random.nextBoolean() ? tiles : tiles.withYFlipped()).withOrigin(-70.3, 9);
    int size = 1 + random.nextInt(5) / 4;
    PathQuery query = new PathQuery().orClosest().unitSize(size, size);
    Pathfinder finder = new AStar(board.grid, board.movement);
    PathSmoother smoother = new PathSmoother(board.grid, board.movement);
    PathFollower twin = new PathFollower(board.grid, board.movement).layout(tiles);
    PathFollower unit = new PathFollower(board.grid, board.movement).layout(tiles);
    PathFollower rough = new PathFollower(board.grid, board.movement).layout(tiles);
    int calm = 6 + random.nextInt(30);
    for (int frame = 0; frame < 80; frame++) {
      Cell to = Grids.cell(random, board.grid);
      int order = random.nextInt(calm);
      query.from(
          order % 2 == 0 ? twin.cellX() : twin.nextCellX(),
          order % 2 == 0 ? twin.cellY() : twin.nextCellY());
      GridPath path = finder.findPath(query.to(to.x(), to.y()));
      double stride = random.nextDouble() * 25;
      for (PathFollower each : List.of(twin, unit)) {
        switch (order) {
          case 0, 1 -> each.follow(path);
          case 2, 3 -> each.follow(smoother.smooth(path, query));
          case 4 -> each.moveTo(to.x(), to.y());
          case 5 -> each.stop();
          default -> each.update(stride);
        }
        if (each.isAtLink() && order % 3 == 0) {
          each.takeLink();
        }
      }
      Waypoints rest = reloaded(unit, unit.remaining(new Waypoints()).unitWidth);
      unit.resume(rest, unit.x(), unit.y(), unit.targetX(), unit.targetY());
      String what = "frame " + frame + ", " + rest + " with " + board;
      assertEquals(twin.x(), unit.x(), 1e-7, what);
      assertEquals(twin.y(), unit.y(), 1e-7, what);
      assertEquals(twin.targetX(), unit.targetX(), 1e-7, what);
      assertEquals(twin.targetY(), unit.targetY(), 1e-7, what);
      assertEquals(state(twin), state(unit), what);
      rough.resume(
          rest, (float) unit.x(), (float) unit.y(), (float) unit.targetX(), (float) unit.targetY());
      assertEquals(twin.isDone(), rough.isDone(), what);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "large", matches = "true")
  void savingChangesNothingInManyMoreGames() {
    LongStream.range(0, 2000).forEach(this::savingChangesNothing);
  }

  @Test
  void aUnitAtRestKeepsItsPlaceAndItsHeading() {
    PathFollower unit = new PathFollower(new Grid(4, 4), EIGHT_WAY).facing(0, -3);
    unit.resume(new Waypoints().add(2, 1), 2.25, 1.75, 2.25, 1.75);
    unit.update(1);
    assertTrue(unit.isDone());
    assertEquals(List.of(2.25, 1.75, -1.0), List.of(unit.x(), unit.y(), unit.headingY()));
  }

  @Test
  void cellsOfYourOwnAreWalkedAndChecked() {
    Grid grid = Grid.fromRows("..#", "...");
    PathFollower unit = new PathFollower(grid, EIGHT_WAY);
    unit.follow(new Waypoints().add(0, 0).add(0, 1).add(2, 1).add(2, 0));
    assertFalse(unit.isWalkable());
    unit.update(2);
    assertEquals(List.of(1.5, 1.5), List.of(unit.x(), unit.y()));
  }

  @Test
  void numbersThatDoNotBelongTogetherChangeNothing() {
    PathFollower unit = new PathFollower(new Grid(9, 9), EIGHT_WAY).placeAt(7, 7);
    Waypoints line = new Waypoints().add(0, 0).add(3, 0);
    assertBadValue("saved together", () -> unit.resume(line, 1.9, 4.5, 2.5, 4.5));
    assertBadValue("saved together", () -> unit.resume(line, 0.5, 0.5, 3.5, 0.5));
    assertBadValue("saved together", () -> unit.resume(line, 10.9, 0.5, 11.5, 0.5));
    assertBadValue("saved together", () -> unit.resume(line, Double.NaN, 0.5, 2.5, 0.5));
    assertBadValue("dx or dy", () -> unit.follow(new Waypoints().add(0, 0).add(3, 0, 2, 0, false)));
    assertBadValue("first waypoint", () -> new Waypoints().add(0, 0, 0, 0, true));
    assertBadValue("a link is no line", () -> line.add(4, 0, 1, 0, true));
    assertBadValue("x is -1", () -> line.add(-1, 0));
    assertBadValue("height is 0", () -> line.unitSize(2, 0));
    assertBadValue("length is 0.0", () -> unit.facing(0, 0));
    assertEquals(List.of(7.5, 2, 1), List.of(unit.x(), line.size(), line.unitWidth));
  }
}
