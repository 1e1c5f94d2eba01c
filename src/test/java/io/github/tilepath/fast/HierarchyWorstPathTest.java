package io.github.tilepath.fast;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.NeighborPolicy.FOUR_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.AStar;
import io.github.tilepath.Grid;
import io.github.tilepath.GridPath;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.PathQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The hierarchy's worst paths, on maps of a few rectangles. */
class HierarchyWorstPathTest {
  private static final Movement SQUARES = Movement.of(EIGHT_WAY);
  private static final List<Movement> BOARDS =
      List.of(SQUARES, Movement.of(FOUR_WAY), Movement.hex(HexLayout.ODD_ROWS));
  private static final int SIDE = 80;
  private static final int RECTANGLES = 4;
  private static final int MUTATIONS = 400;

  enum Kind {
    WALL,
    ROAD,
    FOREST,
    AVOIDED,
    DANGER
  }

  /** The value is a cell cost, or what a danger zone adds to it. */
  private record Rectangle(Kind kind, int x, int y, int width, int height, double value) {
    boolean holds(int cellX, int cellY) {
      return cellX >= x && cellX < x + width && cellY >= y && cellY < y + height;
    }
  }

  /** Later rectangles are painted over earlier ones. The ends are x and y of start and goal. */
  private record Trip(int side, Movement movement, List<Integer> ends, List<Rectangle> rectangles) {
    /** The cost of the hierarchy's path over that of the cheapest, or 0 if there is no path. */
    double ratio() {
      Grid grid = new Grid(side, side);
      PathQuery query = new PathQuery().from(ends.get(0), ends.get(1)).to(ends.get(2), ends.get(3));
      for (Rectangle it : rectangles) {
        int width = Math.min(it.width, side - it.x);
        int height = Math.min(it.height, side - it.y);
        switch (it.kind) {
          case WALL -> grid.fillBlocked(it.x, it.y, width, height, true);
          case AVOIDED -> query.avoiding((x, y) -> sumAt(Kind.AVOIDED, x, y) > 0);
          case DANGER ->
              query.stepCost((x, y, toX, toY, cost) -> cost + sumAt(Kind.DANGER, toX, toY));
          default -> grid.fillCost(it.x, it.y, width, height, it.value);
        }
      }
      GridPath best = new AStar(grid, movement).findPath(query);
      GridPath path = new HierarchicalSearch(grid, movement).findPath(query);
      assertEquals(best.status(), path.status(), this::toString);
      return best.found() && best.cost() > 0 ? path.cost() / best.cost() : 0;
    }

    private double sumAt(Kind kind, int x, int y) {
      double sum = 0;
      for (Rectangle it : rectangles) {
        sum += it.kind == kind && it.holds(x, y) ? it.value : 0;
      }
      return sum;
    }
  }

  private static Rectangle cost(int x, int y, int width, int height, double cost) {
    return new Rectangle(cost < 1 ? Kind.ROAD : Kind.FOREST, x, y, width, height, cost);
  }

  private static Rectangle area(Kind kind, int x, int y, int width, int height) {
    return new Rectangle(kind, x, y, width, height, 1);
  }

  private static void check(int side, Movement movement, List<Integer> ends, Rectangle... map) {
    assertEquals(1, new Trip(side, movement, ends, List.of(map)).ratio(), 0.1);
  }

  @Test
  void itTakesARoadThatBeginsInAForest() {
    check(
        80,
        SQUARES,
        List.of(48, 13, 47, 42),
        cost(41, 9, 15, 13, 3),
        cost(48, 18, 1, 15, 0.5),
        cost(49, 32, 5, 42, 0.5));
  }

  @Test
  void aStartInAWallMayStepOntoABorderAlongThatWall() {
    check(
        80,
        SQUARES,
        List.of(31, 25, 66, 34),
        cost(34, 21, 18, 30, 5),
        cost(19, 22, 45, 10, 0.5),
        area(Kind.WALL, 25, 2, 7, 47));
  }

  @Test
  void itTakesARoadThatIsTooShortToLowerTheHeuristic() {
    check(80, SQUARES, List.of(47, 14, 56, 55), cost(55, 23, 1, 25, 0.5));
  }

  /** The trip is too long for the exact check, so the road needs entrances of its own. */
  @Test
  void itKeepsToARoadThatPassesCheaperCellsAtEachBorder() {
    List<Rectangle> map =
        new ArrayList<>(List.of(cost(0, 0, 400, 400, 1.5), cost(0, 38, 400, 1, 0.6)));
    for (int x = 15; x < 400; x += 16) {
      map.add(cost(x, 33, 3, 1, 0.5));
    }
    check(400, SQUARES, List.of(2, 38, 397, 38), map.toArray(Rectangle[]::new));
  }

  @Test
  void itReopensAnEntranceThatItFirstReachedThroughAForest() {
    check(
        128,
        SQUARES,
        List.of(127, 49, 56, 10),
        cost(84, 46, 44, 14, 10),
        cost(58, 1, 61, 23, 3),
        area(Kind.WALL, 60, 3, 32, 54));
  }

  @Test
  void itPassesALongBlockOfAvoidedCellsAtTheNearEnd() {
    check(
        160,
        SQUARES,
        List.of(138, 63, 54, 156),
        area(Kind.AVOIDED, 1, 132, 82, 13),
        area(Kind.AVOIDED, 3, 91, 125, 14),
        area(Kind.AVOIDED, 79, 121, 3, 35));
  }

  @Test
  void itFindsTheGapBetweenADangerZoneAndAForest() {
    check(
        80,
        SQUARES,
        List.of(58, 51, 6, 30),
        cost(0, 32, 40, 33, 10),
        cost(6, 22, 28, 10, 0.75),
        area(Kind.DANGER, 7, 20, 56, 11));
  }

  /**
   * Changes a random map bit by bit, and keeps each change that makes the path no better. The maps
   * have walls, roads, forests and the given kind. No bound is proved, and far longer climbs than
   * these do find worse paths.
   */
  @ParameterizedTest
  @EnumSource(names = {"FOREST", "AVOIDED", "DANGER"})
  void hillClimbingFindsNoPathThatCostsAQuarterMore(Kind special) {
    Random random = new Random(1);
    List<Kind> kinds = List.of(Kind.WALL, Kind.ROAD, Kind.FOREST, special);
    double worstOfAll = 0;
    for (Movement board : BOARDS) {
      Trip worst =
          new Trip(
              SIDE,
              board,
              random.ints(4, 0, SIDE).boxed().toList(),
              Stream.generate(() -> rectangle(random, kinds)).limit(RECTANGLES).toList());
      double worstRatio = worst.ratio();
      for (int i = 0; i < MUTATIONS; i++) {
        Trip trip = mutated(random, kinds, worst);
        double ratio = trip.ratio();
        if (ratio >= worstRatio) {
          worst = trip;
          worstRatio = ratio;
        }
      }
      assertAtMost(1.25, worstRatio, worst.toString());
      worstOfAll = Math.max(worstOfAll, worstRatio);
    }
    assertTrue(worstOfAll > 1.02, "the climbs went nowhere");
  }

  private static Rectangle rectangle(Random random, List<Kind> kinds) {
    Kind kind = kinds.get(random.nextInt(kinds.size()));
    return new Rectangle(
        kind,
        random.nextInt(SIDE),
        random.nextInt(SIDE),
        length(random),
        length(random),
        kind == Kind.ROAD ? 0.5 : 2 + random.nextInt(4));
  }

  private static int length(Random random) {
    return 1 + random.nextInt(random.nextBoolean() ? 6 : SIDE / 2);
  }

  private static Trip mutated(Random random, List<Kind> kinds, Trip trip) {
    List<Integer> ends = new ArrayList<>(trip.ends);
    List<Rectangle> rectangles = new ArrayList<>(trip.rectangles);
    int index = random.nextInt(rectangles.size());
    Rectangle old = rectangles.get(index);
    switch (random.nextInt(4)) {
      case 0 -> ends.replaceAll(it -> nudged(random, it, 0));
      case 1 -> rectangles.set(index, rectangle(random, kinds));
      default ->
          rectangles.set(
              index,
              new Rectangle(
                  old.kind,
                  nudged(random, old.x, 0),
                  nudged(random, old.y, 0),
                  nudged(random, old.width, 1),
                  nudged(random, old.height, 1),
                  old.value));
    }
    return new Trip(trip.side, trip.movement, ends, rectangles);
  }

  private static int nudged(Random random, int value, int least) {
    int change = random.nextBoolean() ? 0 : random.nextInt(9) - 4;
    return Math.max(least, Math.min(value + change, SIDE - 1));
  }
}
