package io.github.tilepath.turns;

import io.github.tilepath.CellPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The rules by which a unit spends its movement points. Points have the same units as costs.
 *
 * <p>In this package, <em>time</em> means the points that have gone by, whether they were spent or
 * lost at the end of a turn. Less time therefore means fewer turns, or as many turns and more
 * points left.
 */
final class TurnRules {
  /** Stands for the points left after a step that the unit cannot take in this turn. */
  static final long UNAFFORDABLE = -1;

  // The flags of a cell: entering it ends the turn, or a unit may not stop on it.
  static final int ENDS_TURN = 1;
  static final int NO_STOP = 2;

  /** The points of a whole turn, or 0 if they have not been set. */
  long perTurn;

  /** The points that are left in the first turn. */
  long atStart;

  boolean overspends;
  @Nullable CellPredicate endingTurn;
  @Nullable CellPredicate neverStopping;

  // The start, where a unit may always stop.
  int startX;
  int startY;

  int flagsAt(int x, int y) {
    boolean noStop =
        neverStopping != null && (x != startX || y != startY) && neverStopping.test(x, y);
    return (endingTurn != null && endingTurn.test(x, y) ? ENDS_TURN : 0) | (noStop ? NO_STOP : 0);
  }

  /**
   * Returns the points left after a step into a cell with these flags, or {@link #UNAFFORDABLE}.
   */
  long afterStep(long left, long price, int flags) {
    if (overspends ? left == 0 : left < price) {
      return UNAFFORDABLE;
    }
    long after = (flags & ENDS_TURN) == 0 ? Math.max(left - price, 0) : 0;
    return after == 0 && (flags & NO_STOP) != 0 ? UNAFFORDABLE : after;
  }
}
