package io.github.tilepath.crowd;

import static io.github.tilepath.NeighborPolicy.EIGHT_WAY;
import static io.github.tilepath.testing.Asserts.assertAtMost;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Grid;
import io.github.tilepath.HexLayout;
import io.github.tilepath.Movement;
import io.github.tilepath.NeighborPolicy;
import io.github.tilepath.motion.TileLayout;
import io.github.tilepath.testing.Board;
import io.github.tilepath.testing.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The positions that {@code smoothX} and {@code smoothY} give. */
class DrawingTest {
  private static TileLayout layout(HexLayout hexes) {
    if (hexes == null) {
      return TileLayout.square(1, 1);
    }
    double length = 2 / Math.sqrt(3);
    boolean rows = hexes == HexLayout.ODD_ROWS || hexes == HexLayout.EVEN_ROWS;
    return TileLayout.hex(hexes, rows ? 1 : length, rows ? length : 1);
  }

  private static double[] point(TileLayout layout, double x, double y) {
    return new double[] {layout.toWorldX(x, y), layout.toWorldY(x, y)};
  }

  private static double heading(double[] from, double[] to) {
    return Math.toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"EIGHT_WAY", "FOUR_WAY", "ODD_ROWS", "EVEN_COLUMNS"})
  void aLoneUnitIsDrawnOnAStraightLineAtAnyAngle(String board) {
    HexLayout hexes = board.endsWith("WAY") ? null : HexLayout.valueOf(board);
    Movement movement =
        hexes == null ? Movement.of(NeighborPolicy.valueOf(board)) : Movement.hex(hexes);
    TileLayout layout = layout(hexes);
    Random random = new Random(1);
    double worst = 0;
    for (int trip = 0; trip < Seeds.count("angles", 150); trip++) {
      int[] ends = random.ints(4, 0, 60).toArray();
      Crowd crowd = new Crowd(new Grid(60, 60), movement);
      int unit = crowd.add(ends[0], ends[1]);
      crowd.setSpeed(unit, 0.25);
      crowd.setGoal(unit, ends[2], ends[3]);
      double line = heading(point(layout, ends[0], ends[1]), point(layout, ends[2], ends[3]));
      List<Double> errors = new ArrayList<>();
      for (int move = 0; crowd.status(unit) != UnitStatus.ARRIVED; ) {
        double[] before = point(layout, crowd.smoothX(unit), crowd.smoothY(unit));
        int cell = 60 * crowd.y(unit) + crowd.x(unit);
        crowd.step();
        double drawn = heading(before, point(layout, crowd.smoothX(unit), crowd.smoothY(unit)));
        if (cell != 60 * crowd.y(unit) + crowd.x(unit)) {
          errors.add(0.0);
          move++;
        } else {
          double error = Math.abs(Math.IEEEremainder(drawn - line, 360));
          errors.set(move - 1, Math.max(errors.get(move - 1), error));
        }
      }
      for (int move = 2; move < errors.size() - 2; move++) {
        worst = Math.max(worst, errors.get(move));
      }
    }
    assertAtMost(15, worst, "degrees off the line");
  }

  @Test
  void inACrowdThePositionIsContinuousNearTheTrueOneAndOutOfWalls() {
    for (int seed = 0; seed < Seeds.count("drawings", 30); seed++) {
      Random random = Grids.seeded(seed);
      Grid grid = Grids.walled(random, 30, 20, 0.03 * random.nextInt(6));
      Board board = Board.random(random);
      TileLayout layout = layout(board.layout);
      Crowd crowd = new Crowd(grid, board.movement());
      double[][] before = new double[12][];
      while (crowd.size() < before.length) {
        var cell = Grids.openCell(random, grid);
        if (crowd.unitAt(cell.x(), cell.y()) == Crowd.NO_UNIT) {
          before[crowd.size()] = point(layout, cell.x(), cell.y());
          crowd.setSpeed(crowd.add(cell.x(), cell.y()), 0.1);
        }
      }
      for (int step = 0; step < 1500; step++) {
        if (step < 500 && random.nextInt(10) == 0) {
          order(random, crowd, random.nextInt(before.length));
        }
        crowd.step();
        for (int unit = 0; unit < before.length; unit++) {
          double x = crowd.smoothX(unit);
          double y = crowd.smoothY(unit);
          double[] drawn = point(layout, x, y);
          double left = 1 - crowd.progress(unit);
          double trueX = crowd.x(unit) + left * (crowd.fromX(unit) - crowd.x(unit));
          double trueY = crowd.y(unit) + left * (crowd.fromY(unit) - crowd.y(unit));
          assertAtMost(0.5, Math.hypot(x - trueX, y - trueY), "the offset");
          assertAtMost(
              0.25, Math.hypot(drawn[0] - before[unit][0], drawn[1] - before[unit][1]), "a frame");
          // A unit that cuts a corner touches the wall's very tip.
          boolean isOnCorner = Math.abs(left - 0.5) < 1e-9;
          int cellX = layout.toCellX(drawn[0], drawn[1]);
          int cellY = layout.toCellY(drawn[0], drawn[1]);
          assertFalse(
              !isOnCorner && grid.contains(cellX, cellY) && grid.isBlocked(cellX, cellY),
              "seed " + seed);
          before[unit] = drawn;
        }
      }
      for (int unit = 0; unit < before.length; unit++) {
        assertEquals(crowd.x(unit), crowd.smoothX(unit));
        assertEquals(crowd.y(unit), crowd.smoothY(unit));
      }
    }
  }

  @Test
  void unitsWhosePathsCrossAreDrawnApart() {
    Random random = new Random(2);
    for (int game = 0; game < 300; game++) {
      Crowd crowd = new Crowd(new Grid(12, 12), EIGHT_WAY);
      for (int unit = 0; unit < 2; unit++) {
        crowd.setSpeed(crowd.add(3 + 3 * unit, random.nextInt(12)), 0.1);
        crowd.setGoal(unit, 10 - 8 * unit, random.nextInt(12));
      }
      for (int step = 0; step < 150; step++) {
        crowd.step();
        double apart =
            Math.hypot(crowd.smoothX(0) - crowd.smoothX(1), crowd.smoothY(0) - crowd.smoothY(1));
        assertTrue(apart >= 0.4, "game " + game);
      }
    }
  }

  private static void order(Random random, Crowd crowd, int unit) {
    switch (random.nextInt(8)) {
      case 0 -> crowd.clearGoal(unit);
      case 1 -> crowd.setPinned(unit, !crowd.isPinned(unit));
      case 2 -> crowd.chase(unit, (unit + 1) % crowd.size(), 2);
      default -> crowd.setGoal(unit, random.nextInt(30), random.nextInt(20));
    }
  }

  @Test
  void aUnitIsOnItsGoalAsItsLastMoveEndsAndJumpsAlongALinkAndAcrossASeam() {
    Grid grid = Grid.fromRows("..#####...");
    grid.setWrap(true, false);
    grid.link(1, 0, 7, 0, 1);
    Crowd crowd = new Crowd(grid, EIGHT_WAY);
    int unit = crowd.add(1, 0);
    crowd.setSpeed(unit, 0.25);
    List<Double> drawn = new ArrayList<>();
    for (int goal : new int[] {7, 9, 0}) {
      crowd.setGoal(unit, goal, 0);
      while (!crowd.meetsGoal(unit) || crowd.progress(unit) < 1) {
        crowd.step();
        drawn.add(crowd.smoothX(unit));
      }
    }
    assertEquals(List.of(1.0, 7.0, 7.0, 7.0), drawn.subList(0, 4));
    assertEquals(List.of(9.0, 9.25, -0.5, -0.25, 0.0), drawn.subList(11, 16));
  }
}
