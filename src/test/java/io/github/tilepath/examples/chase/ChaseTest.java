package io.github.tilepath.examples.chase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.motion.PathFollower;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChaseTest {
  private final Chase chase = Level.newGame();

  private Set<Cell> cells() {
    return chase.skeletons.stream()
        .map(skeleton -> new Cell(skeleton.cellX, skeleton.cellY))
        .collect(Collectors.toSet());
  }

  private void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
      PathFollower body = chase.skeletons.get(0).body;
      double x = body.x();
      double y = body.y();
      chase.update(1 / 60.0);
      assertTrue(Math.hypot(body.x() - x, body.y() - y) < 1.42 / 60 / Chase.BEAT_SECONDS);
      assertEquals(chase.skeletons.size(), cells().size());
      cells().forEach(cell -> assertFalse(chase.grid.isBlocked(cell.x(), cell.y())));
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void skeletonsGlideToThePointerUnderEverySetting(Mode mode) {
    chase.setMode(mode);
    for (int setting = 0; setting < 5; setting++) {
      chase.point(setting % 2 == 0 ? 21 : 3, 8);
      play(15);
      assertTrue(cells().contains(chase.pointer()), chase.settings());
      chase.nextPolicy();
      chase.nextHeuristic();
    }
    chase.point(-5, 9);
    play(15);
    assertTrue(cells().contains(new Cell(0, 9)));
  }

  @Test
  void aStrokePaintsOrErasesByWhereItBegins() {
    chase.point(2, 8);
    chase.startPainting(false);
    chase.point(3, 8);
    chase.paint();
    chase.startPainting(false);
    chase.point(4, 8);
    chase.startPainting(true);
    chase.point(-1, 8);
    chase.paint();
    assertTrue(chase.grid.toString().lines().toList().get(8).startsWith("..#.5."));
  }
}
