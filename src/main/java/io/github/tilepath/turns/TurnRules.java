package io.github.tilepath.turns;

import io.github.tilepath.CellPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How a unit spends its points, which are in the units of costs. <em>Time</em> is the points that
 * have gone by, spent or lost. So less of it means fewer turns, or as many and more points left.
 */
final class TurnRules {
  /** The points left after a step that cannot be taken. */
  static final long CANNOT = -1;

  // What a cell is, as bits.
  static final int ENDS_TURN = 1;
  static final int NO_STOP = 2;

  /** The points of a whole turn; 0 until they are set. */
  long perTurn;

  long atStart;
  boolean overspends;
  @Nullable CellPredicate endingTurn;
  @Nullable CellPredicate neverStopping;

  // The start, where a unit may always stop.
  int startX;
  int startY;

  int kindOf(int x, int y) {
    boolean noStop =
        neverStopping != null && (x != startX || y != startY) && neverStopping.test(x, y);
    return (endingTurn != null && endingTurn.test(x, y) ? ENDS_TURN : 0) | (noStop ? NO_STOP : 0);
  }

  /** The points left after a step into a cell of some kind, or {@link #CANNOT}. */
  long afterStep(long left, long price, int kind) {
    if (overspends ? left == 0 : left < price) {
      return CANNOT;
    }
    long after = (kind & ENDS_TURN) == 0 ? Math.max(left - price, 0) : 0;
    return after == 0 && (kind & NO_STOP) != 0 ? CANNOT : after;
  }
}
