package io.github.tilepath.examples.chase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.tilepath.Cell;
import io.github.tilepath.examples.sandbox.Ground;
import io.github.tilepath.examples.sandbox.Point;
import io.github.tilepath.examples.sandbox.Solver;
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
        .map(skeleton -> new Cell(skeleton.cellX(), skeleton.cellY()))
        .collect(Collectors.toSet());
  }

  private void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
      PathFollower body = chase.skeletons.get(0).body;
      double x = body.x();
      double y = body.y();
      chase.update(1 / 60.0);
      assertTrue(Math.hypot(body.x() - x, body.y() - y) < 1.42 / 60 / Walker.BEAT_SECONDS);
      assertEquals(chase.skeletons.size(), cells().size());
      cells().forEach(cell -> assertFalse(chase.board.grid.isBlocked(cell.x(), cell.y())));
    }
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void skeletonsGlideToThePointerUnderEverySetting(Mode mode) {
    chase.setMode(mode);
    for (int setting = 0; setting < Solver.values().length; setting++) {
      int x = setting % 2 == 0 ? 21 : 3;
      chase.point(chase.board.center(x, 8));
      play(15);
      assertTrue(cells().contains(new Cell(x, 8)), chase.settings());
      chase.nextNeighbors();
      chase.nextSolver();
    }
    chase.point(new Point(-5, 9.5));
    play(15);
    assertTrue(cells().contains(chase.pointer()));
  }

  @Test
  void aStrokeLaysItsGroundWhereverItBegins() {
    chase.startStroke(Ground.WALL, new Point(2.5, 8.5)).to(new Point(4.5, 8.5));
    chase.startStroke(Ground.WALL, new Point(2.5, 8.5));
    chase.startStroke(Ground.GRASS, new Point(3.5, 8.5));
    chase.startStroke(Ground.MUD, new Point(5.5, 8.5));
    assertTrue(chase.board.grid.toString().lines().toList().get(8).startsWith("..#.#4."));
  }

  @Test
  void noWallIsBuiltOnASkeleton() {
    chase.startStroke(Ground.WALL, new Point(0.5, 1.5)).to(new Point(2.5, 1.5));
    assertTrue(chase.board.grid.toString().lines().toList().get(1).startsWith("#.#."));
  }
}
