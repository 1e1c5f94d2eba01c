package io.github.tilepath.motion;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertNoGarbage;
import static io.github.tilepath.testing.Asserts.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Cell;
import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.testing.Grids;
import java.awt.geom.Path2D;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TileLayoutTest {
  private static void assertCentre(double x, double y, TileLayout tiles, int cellX, int cellY) {
    assertEquals(x, tiles.toWorldX(cellX, cellY));
    assertEquals(y, tiles.toWorldY(cellX, cellY));
    assertEquals(new Cell(cellX, cellY), new Cell(tiles.toCellX(x, y), tiles.toCellY(x, y)));
  }

  @Test
  void centresLieWhereTheirShapeSays() {
    assertCentre(80, -12, TileLayout.square(32, 24), 2, -1);
    assertCentre(85, 64, TileLayout.square(32, 24).withOrigin(5, 100).withYFlipped(), 2, 1);
    assertCentre(0, 16, TileLayout.isometric(64, 32), 0, 0);
    assertCentre(-128, -16, TileLayout.isometric(64, 32), -3, 1);
    assertCentre(128, 0, TileLayout.ofAxes(32, -16, 32, 16).withOrigin(0, 16), 2, 1);
    assertCentre(64, 35, TileLayout.hex(HexLayout.ODD_ROWS, 32, 28), 1, 1);
    assertCentre(0, 7, TileLayout.hex(HexLayout.ODD_ROWS, 32, 28).withYFlipped(), -1, -1);
    assertCentre(39, 42, TileLayout.hex(HexLayout.EVEN_COLUMNS, 32, 28, 14), 1, 1);
    assertCentre(128, 32, TileLayout.hex(HexLayout.ODD_ROWS, 64, 32, 0), 1, 1);
  }

  @Property(tries = 1000, seed = "1")
  void thePickedTileHoldsThePointer(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    HexLayout hexes = HexLayout.values()[random.nextInt(4)];
    boolean rows = hexes == HexLayout.ODD_ROWS || hexes == HexLayout.EVEN_ROWS;
    double width = 10 + random.nextInt(50);
    double height = 10 + random.nextInt(50);
    // The share of its length that a tile's straight sides have: all for a square, none for a
    // diamond.
    double side = random.nextInt(5) / 4.0;
    TileLayout tiles = TileLayout.hex(hexes, width, height, side * (rows ? height : width));
    if (side == 1 && random.nextBoolean()) {
      tiles = TileLayout.square(width, height);
    } else if (side == 0 && random.nextBoolean()) {
      tiles =
          random.nextBoolean()
              ? TileLayout.isometric(width, height)
              : TileLayout.ofAxes(width / 2, -height / 2, width / 2, height / 2);
    }
    tiles = (random.nextBoolean() ? tiles : tiles.withYFlipped()).withOrigin(7, -30);
    double x = random.nextDouble() * 600 - 300;
    double y = random.nextDouble() * 600 - 300;
    double dx = 2 * (x - tiles.toWorldX(tiles.toCellX(x, y), tiles.toCellY(x, y))) / width;
    double dy = 2 * (y - tiles.toWorldY(tiles.toCellX(x, y), tiles.toCellY(x, y))) / height;
    Path2D outline = new Path2D.Double();
    outline.moveTo(0, 1);
    outline.lineTo(1, side);
    outline.lineTo(1, -side);
    outline.lineTo(0, -1);
    outline.lineTo(-1, -side);
    outline.lineTo(-1, side);
    assertTrue(rows ? outline.contains(dx, dy) : outline.contains(dy, dx));
  }

  @Property(tries = 200, seed = "2")
  void aFractionOfAHexStepLiesOnItsLine(@ForAll long seed) {
    Random random = Grids.seeded(seed);
    HexLayout hexes = HexLayout.values()[random.nextInt(4)];
    TileLayout tiles = TileLayout.hex(hexes, 30, 20, 6);
    int x = random.nextInt(9) - 4;
    int y = random.nextInt(9) - 4;
    int index = random.nextInt(6);
    int toX = Movement.hex(hexes).neighborX(x, y, index);
    int toY = Movement.hex(hexes).neighborY(x, y, index);
    double partX = 0.75 * x + 0.25 * toX;
    double partY = 0.75 * y + 0.25 * toY;
    assertEquals(
        0.75 * tiles.toWorldX(x, y) + 0.25 * tiles.toWorldX(toX, toY),
        tiles.toWorldX(partX, partY));
    assertEquals(
        0.75 * tiles.toWorldY(x, y) + 0.25 * tiles.toWorldY(toX, toY),
        tiles.toWorldY(partX, partY));
  }

  @Test
  void aFollowerWalksOverDiamondsAtItsSpeed() {
    Grid grid = new Grid(5, 5);
    TileLayout tiles = TileLayout.isometric(8, 6).withOrigin(100, 0);
    PathFollower unit = new PathFollower(grid, EIGHT_WAY).layout(tiles).speed(5);
    unit.follow(new AStar(grid, EIGHT_WAY).findPath(0, 0, 0, 4));
    unit.update(1.25);
    assertEquals(tiles.toWorldX(0, 1.25), unit.x(), 1e-9);
    assertEquals(tiles.toWorldY(0, 1.25), unit.y(), 1e-9);
    assertEquals(-0.8, unit.headingX(), 1e-9);
    assertEquals(1, unit.toCellY(unit.x(), unit.y()));
    assertEquals(90, unit.tileSize(16, 12).x(), 1e-9);
    assertEquals(96, tiles.toWorldX(0, 1));
    assertRefused(IllegalStateException.class, "both coordinates", () -> unit.toCellX(1));
    assertNoGarbage(() -> unit.layout(tiles).origin(tiles.toCellX(1, 2), tiles.toWorldX(1, 2)));
  }

  @Test
  void refusesWhatNoTilesCanBe() {
    TileLayout squares = TileLayout.square(1e-12, 1e-12);
    assertEquals(Integer.MIN_VALUE, squares.toCellX(-1e308, 1e308));
    assertBadValue("width is 0.0", () -> TileLayout.isometric(0, 1));
    assertBadValue("parallel", () -> TileLayout.ofAxes(1, 2, 2, 4));
    assertBadValue("finite", () -> TileLayout.ofAxes(1, 0, 0, Double.NaN));
    assertBadValue("hexSide is 9", () -> TileLayout.hex(HexLayout.ODD_ROWS, 10, 8, 9));
    assertBadValue("y is NaN", () -> squares.withOrigin(0, Double.NaN));
    assertBadValue("worldY is NaN", () -> squares.toCellX(0, Double.NaN));
    PathFollower unit = new PathFollower(new Grid(2, 2), Movement.hex(HexLayout.ODD_ROWS));
    assertBadValue("is for squares", () -> unit.layout(squares));
    assertBadValue("EVEN_ROWS", () -> unit.layout(TileLayout.hex(HexLayout.EVEN_ROWS, 1, 1)));
  }
}
