package io.github.tilepath.crowd;

import io.github.tilepath.internal.geometry.Lattice;
import java.util.ArrayList;
import java.util.List;

/** Lets units that cannot arrive come to rest, and sends them off again when something changes. */
final class Retries {
  /** A change within this many steps of a unit or its goal makes it try again at once. */
  private static final int NEAR = 24;

  /** After a change further off it waits this long, and twice as long after each defeat. */
  private static final int FIRST_PAUSE = 16;

  private static final int MOST_DOUBLINGS = 6;

  private final Board board;
  private final Router router;
  private final List<Unit> stuck = new ArrayList<>();
  private long lastChangeAt;

  Retries(Board board, Router router) {
    this.board = board;
    this.router = router;
  }

  /**
   * A unit that cannot get home makes its home where it is. One with a goal says that it is stuck.
   */
  void giveUp(Unit unit, boolean onGoal) {
    if (onGoal) {
      unit.progress.giveUp(board.now());
      stuck.add(unit);
    }
    router.restart(unit);
  }

  /** Notes that the game has added, removed, pinned or redirected a unit. */
  void noteChange(Unit changed) {
    lastChangeAt = board.now() + 1;
    for (int i = stuck.size() - 1; i >= 0; i--) {
      Unit unit = stuck.get(i);
      if (board.isWithin(NEAR, changed.cell, unit.cell)
          || board.isWithin(NEAR, changed.cell, site(unit))) {
        wake(i, true);
      }
    }
  }

  /** Notes that a unit has reached its goal, and so is out of the traffic. */
  void noteArrival() {
    lastChangeAt = board.now();
  }

  void noteChanges(Ground ground) {
    lastChangeAt = board.now() + 1;
    for (int i = stuck.size() - 1; i >= 0; i--) {
      if (isNearChange(ground, stuck.get(i).cell) || isNearChange(ground, site(stuck.get(i)))) {
        wake(i, true);
      }
    }
  }

  private static boolean isNearChange(Ground ground, int cell) {
    int x = ground.terrain.x(cell);
    int y = ground.terrain.y(cell);
    return ground.changes.touch(x, y, x, y, NEAR);
  }

  private int site(Unit unit) {
    Order order = unit.goal.order();
    int site = order == null ? unit.goal.cell() : order.site(board.grid);
    return site == Lattice.NO_CELL ? unit.cell : site;
  }

  /** Wakes the units whose pause is over, if anything has changed since they gave up. */
  void beginStep() {
    for (int i = stuck.size() - 1; i >= 0; i--) {
      Progress progress = stuck.get(i).progress;
      long pause = (long) FIRST_PAUSE << Math.min(progress.defeats(), MOST_DOUBLINGS);
      if (lastChangeAt > progress.stuckSince() && board.now() >= progress.stuckSince() + pause) {
        wake(i, false);
      }
    }
  }

  private void wake(int index, boolean afresh) {
    Unit unit = stuck.remove(index);
    unit.progress.tryAgain(afresh);
    router.restart(unit);
  }

  void write(SaveWriter out) {
    out.number(lastChangeAt);
  }

  /** The units must have been read. */
  void read(SaveReader in) {
    lastChangeAt = in.time();
    for (int id = 0; id < board.idLimit(); id++) {
      Unit unit = board.unit(id);
      if (unit != null && unit.progress.isStuck()) {
        stuck.add(unit);
      }
    }
  }
}
