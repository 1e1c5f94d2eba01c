package io.github.tilepath;

import static io.github.tilepath.testing.Asserts.assertBadValue;
import static io.github.tilepath.testing.Asserts.assertOutside;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class ValueTypesTest {
  private final Pathfinder finder = new AStar(new Grid(5, 5), NeighborPolicy.FOUR_WAY);

  @Test
  void aPathListsItsCells() {
    GridPath path = finder.findPath(1, 2, 3, 2);
    assertEquals("FOUND, cost 2.0 (1, 2) (2, 2) (3, 2)", path.toString());
    assertEquals(new Cell(3, 2), new Cell(path.endX(), path.endY()));
    assertOutside("under the size, 0", new GridPath()::endX);
    assertOutside("index is 3", () -> path.x(3));
    assertOutside("index is -1", () -> path.y(-1));
    assertEquals("UNREACHABLE, cost Infinity", new GridPath().toString());
    assertThrows(NoSuchElementException.class, new GridPath().iterator()::next);
  }

  @Test
  void cellsAreValues() {
    assertEquals(new Cell(1, 2), new Cell(1, 2));
    assertEquals(new Cell(1, 2).hashCode(), new Cell(1, 2).hashCode());
    assertNotEquals(new Cell(1, 2).hashCode(), new Cell(2, 1).hashCode());
    assertNotEquals(new Cell(1, 2), new Cell(1, 3));
    assertNotEquals(new Cell(1, 2), new Cell(0, 2));
    assertNotEquals(new Cell(1, 2), "(1, 2)");
  }

  @Test
  void heuristicsMeasureInCells() {
    assertEquals(7, Heuristic.MANHATTAN.estimate(4, 1, 1, 5));
    assertEquals(1 + 3 * Math.sqrt(2), Heuristic.OCTILE.estimate(4, 1, 1, 5), 1e-12);
    assertEquals(5, Heuristic.EUCLIDEAN.estimate(4, 1, 1, 5));
    assertEquals(0, Heuristic.ZERO.estimate(4, 1, 1, 5));
    assertEquals(7.5, Heuristic.weighted(Heuristic.EUCLIDEAN, 1.5).estimate(4, 1, 1, 5));
    assertEquals("1.5 * EUCLIDEAN", Heuristic.weighted(Heuristic.EUCLIDEAN, 1.5).toString());
    assertBadValue(
        "weight is 0.9 but must be from 1.0 to 1000.0",
        () -> Heuristic.weighted(Heuristic.ZERO, 0.9));
  }

  @Test
  void aQueryRefusesBadOptionsAndKeepsItsOwn() {
    PathQuery query = new PathQuery().from(0, 0).to(4, 4);
    assertBadValue("maxCost is NaN", () -> query.maxCost(Double.NaN));
    assertBadValue("maxCost is -1", () -> query.maxCost(-1));
    assertBadValue("maxExpansions is -1", () -> query.maxExpansions(-1));
    assertBadValue("width is 0", () -> query.unitSize(0, 2));
    assertBadValue("height is 0", () -> query.unitSize(2, 0));
    assertBadValue("range is -1", () -> query.within(-1));
    assertEquals(8, finder.findPath(query).cost());
  }

  @Test
  void resetRemovesEverything() {
    PathQuery query =
        new PathQuery()
            .from(0, 0)
            .to(9, 9)
            .within(3)
            .avoiding((x, y) -> true)
            .stepCost((x, y, toX, toY, cost) -> 5)
            .unitSize(2, 2)
            .orClosest()
            .maxCost(1)
            .maxExpansions(1)
            .reset();
    assertBadValue("no start", () -> finder.findPath(query));
    assertEquals(8, finder.findPath(query.from(0, 0).orTo(4, 4)).cost());
    assertOutside("goal", () -> finder.findPath(query.to(9, 9)));
  }
}
