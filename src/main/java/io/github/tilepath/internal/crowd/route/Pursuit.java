package io.github.tilepath.internal.crowd.route;

import io.github.tilepath.internal.crowd.world.Board;
import io.github.tilepath.internal.crowd.world.Unit;
import io.github.tilepath.internal.crowd.world.Way;

/**
 * Keeps a chaser's way pointed at its quarry. From afar the way need only end somewhere near, and
 * just its end is drawn again. Close by it leads to a free position in range.
 */
final class Pursuit {
  /** A chaser is close once it is this many steps from being in range. */
  private static final int CLOSE = 10;

  /** From afar, a way may miss by this share of its length. */
  private static final int TOLERANCE = 4;

  private static final int EXPANSIONS = 128;
  private static final int PAUSE = 4;

  private final Board board;
  private final LocalSearch search;
  private final Mender mender;

  Pursuit(Board board, LocalSearch search, Mender mender) {
    this.board = board;
    this.search = search;
    this.mender = mender;
  }

  boolean isClose(Unit chaser) {
    return board.isWithin(chaser, chaser.cell, chaser.goal.range() + CLOSE);
  }

  /** Whether a chaser that is out of range needs another way. */
  boolean isDue(Unit chaser) {
    Way way = chaser.way;
    if (way.size() <= 1) {
      return true;
    }
    if (way.size() > 2 * CLOSE || !isClose(chaser)) {
      return !endsNear(chaser);
    }
    return !board.isNearEnough(chaser, way.last())
        || (board.otherAt(chaser, way.last()) != null
            && chaser.detours.isOver(board.now())
            && (board.hasRestingUnit(chaser, way.last()) || way.last() == board.site(chaser)));
  }

  private boolean endsNear(Unit chaser) {
    double miss = Math.max(chaser.goal.range(), 1) + (double) chaser.way.size() / TOLERANCE;
    return board.isWithin(chaser, chaser.way.last(), miss);
  }

  /** Returns whether the chaser has a way that will do. If not, it needs a whole route. */
  boolean steer(Unit chaser, Unit quarry) {
    Way way = chaser.way;
    if (isClose(chaser) && chaser.detours.isOver(board.now())) {
      if (search.closeIn(chaser, quarry, EXPANSIONS)) {
        way.reset(chaser.cell);
        way.replaceEnd(0, search.cells);
        return true;
      }
      chaser.detours.pause(board.now(), chaser.beats(PAUSE));
    }
    if (way.size() > 1 && board.isNearEnough(chaser, way.last())) {
      return true;
    }
    return way.size() > 1 && mender.redirect(chaser, quarry.cell);
  }
}
